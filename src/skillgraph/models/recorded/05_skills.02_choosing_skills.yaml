# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 71031b034fd00c838917
  request:
    messages:
    - content: Is my bike fixed? Ticket 102
      role: user
    temperature: 0.0
    tool_choice: required
    tools: &id001
    - type: function
      function:
        name: customers
        description: 'Customers'' phone numbers and email addresses, by name. For example: What is Ana
          Silva''s phone number?; How do I reach Bo Jensen?; I need the email address of Chen Wei'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: hire
        description: 'What it costs to hire a city bike, an electric bike or a tandem. For example: How
          much is a city bike for two days?; What do we charge to hire a tandem?; Price of an electric
          bike for a week'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: hours
        description: 'The shop''s opening hours on each day of the week. For example: When do we open
          on Monday?; Are we open on Sunday?; What time do we close on Friday?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: math
        description: 'Exact arithmetic, to add or multiply numbers. For example: What is 128 times 46?;
          Add 19.5 and 240; Multiply that by 3'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: orders
        description: 'Order spare parts from the supplier. For example: Order 20 inner tubes; Get five
          more saddles from the supplier; Place an order for brake pads'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: parts
        description: 'The price of each spare part, and how many are in stock. For example: How much is
          a chain?; Do we have any inner tubes left?; Are brake pads in stock?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: repairs
        description: 'Repair jobs by ticket number, with the owner of the bike, the work and when it is
          ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job
          103?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: weather
        description: 'Tomorrow''s weather forecast for a town. For example: What is the forecast for Utrecht?;
          Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: final_answer
        description: 'Reply without another tool: for small talk, general knowledge, what was said in
          this chat, or a request that no tool can do.'
        parameters:
          type: object
          properties: {}
  reply:
    message:
      content: ''
      tool_calls:
      - name: repairs
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 705
      completion_tokens: 13
    seconds: 4.4
- key: 542aeb528089c8c054e9
  request:
    messages:
    - content: Can I rent a bicycle?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: hire
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 12
    seconds: 3.1
- key: a85562eb064de826d236
  request:
    messages:
    - content: Good morning!
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: final_answer
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 700
      completion_tokens: 13
    seconds: 3.0
- key: a20f92a818670db6ceae
  request:
    messages:
    - content: price of brake pads
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: parts
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 701
      completion_tokens: 12
    seconds: 3.4
- key: bcaacd76f1b05a4f3274
  request:
    messages:
    - content: have we got sadles
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: parts
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 702
      completion_tokens: 12
    seconds: 2.9
- key: 773a529e3aceba9c1110
  request:
    messages:
    - content: Do I need an umbrella in Ghent?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: weather
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 706
      completion_tokens: 12
    seconds: 3.0
- key: d3f7249098b4e1cd4dda
  request:
    messages:
    - content: Can I drop by at seven tonight?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: final_answer
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 705
      completion_tokens: 13
    seconds: 4.0
- key: 53f3436add3e68806b60
  request:
    messages:
    - content: I have to call Mrs Silva
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: customers
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 12
    seconds: 4.0
- key: eafce0439a34679a77ab
  request:
    messages:
    - content: Buy in a dozen bells
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: final_answer
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 702
      completion_tokens: 13
    seconds: 3.3
- key: 9fa45fd2eab08a0732a9
  request:
    messages:
    - content: 91 times 7
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: math
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 701
      completion_tokens: 12
    seconds: 3.9
- key: ff40b847a5d6e6ebe5a9
  request:
    messages:
    - content: 你们星期天开门吗
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: hours
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 12
    seconds: 2.4
- key: f3a04943ffb07d263266
  request:
    messages:
    - content: Get the price of a chain
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: parts
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 12
    seconds: 3.0
- key: 31ff0fe56908add480bf
  request:
    messages:
    - content: multiply it by 30
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: math
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 702
      completion_tokens: 12
    seconds: 3.9
- key: 9cd6311471d451d41a5a
  request:
    messages:
    - content: When do we close today
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: hours
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 702
      completion_tokens: 12
    seconds: 4.7
- key: 89b76671dce882f40a54
  request:
    messages:
    - content: is job 101 done?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: repairs
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 13
    seconds: 5.2
- key: 0b7fc66aa52b18a01290
  request:
    messages:
    - content: My name is Xiaoming
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: customers
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 702
      completion_tokens: 12
    seconds: 4.5
- key: f6390c437d48b0d9ef15
  request:
    messages:
    - content: Book me a flight to Rome
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: final_answer
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 13
    seconds: 5.1
- key: 4be23b4aad4c12b6e040
  request:
    messages:
    - content: Why is the sky blue?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: final_answer
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 703
      completion_tokens: 13
    seconds: 5.0
- key: 93f74f428c1718a962d2
  request:
    messages:
    - content: When do we close today
      role: user
    temperature: 0.0
    tool_choice: required
    tools: &id002
    - type: function
      function:
        name: hours
        description: 'The shop''s opening hours on each day of the week. For example: When do we open
          on Monday?; Are we open on Sunday?; What time do we close on Friday?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: repairs
        description: 'Repair jobs by ticket number, with the owner of the bike, the work and when it is
          ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job
          103?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: weather
        description: 'Tomorrow''s weather forecast for a town. For example: What is the forecast for Utrecht?;
          Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?'
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-10
        description: 'The rota of depot 10. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-49
        description: 'The rota of depot 49. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-99
        description: 'The rota of depot 99. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-100
        description: 'The rota of depot 100. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-101
        description: 'The rota of depot 101. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-102
        description: 'The rota of depot 102. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: depot-113
        description: 'The rota of depot 113. For example: '
        parameters:
          type: object
          properties: {}
    - type: function
      function:
        name: final_answer
        description: 'Reply without another tool: for small talk, general knowledge, what was said in
          this chat, or a request that no tool can do.'
        parameters:
          type: object
          properties: {}
  reply:
    message:
      content: ''
      tool_calls:
      - name: hours
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 661
      completion_tokens: 12
    seconds: 32.0
- key: d47074ae9ac73bd9b3d4
  request:
    messages:
    - content: is job 101 done?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: repairs
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 662
      completion_tokens: 13
    seconds: 3.1
- key: 6c141f4dfe60ffaa8449
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "customers", "description": "Customers' phone numbers and email addresses, by name. For example: What is Ana Silva's phone number?; How do I reach Bo Jensen?; I need the email address of Chen Wei"}
        {"name": "hire", "description": "What it costs to hire a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?; What do we charge to hire a tandem?; Price of an electric bike for a week"}
        {"name": "hours", "description": "The shop's opening hours on each day of the week. For example: When do we open on Monday?; Are we open on Sunday?; What time do we close on Friday?"}
        {"name": "math", "description": "Exact arithmetic, to add or multiply numbers. For example: What is 128 times 46?; Add 19.5 and 240; Multiply that by 3"}
        {"name": "orders", "description": "Order spare parts from the supplier. For example: Order 20 inner tubes; Get five more saddles from the supplier; Place an order for brake pads"}
        {"name": "parts", "description": "The price of each spare part, and how many are in stock. For example: How much is a chain?; Do we have any inner tubes left?; Are brake pads in stock?"}
        {"name": "repairs", "description": "Repair jobs by ticket number, with the owner of the bike, the work and when it is ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job 103?"}
        {"name": "weather", "description": "Tomorrow's weather forecast for a town. For example: What is the forecast for Utrecht?; Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Is my bike fixed? Ticket 102
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "repairs", "
    finish_reason: stop
    usage:
      prompt_tokens: 587
      completion_tokens: 5
    seconds: 26.2
    logprobs:
    - [rep, -0.0004, [[rep, -0.0004], [re, -8.2901], [repair, -10.1237], [' Rep', -10.2316], [reb, -10.3298],
        [.rep, -11.4246], [Rep, -12.0957], ["\trep", -12.2622], [' repairs', -12.6414], [fix, -12.814]]]
    - [airs, -0.0001, [[airs, -0.0001], [ares, -10.8529], [ays, -11.0059], [resents, -11.112], [ains,
          -12.564], [aires, -12.6459], [aint, -12.6751], [ies, -12.8818], [plies, -13.3325], [ars, -13.4414]]]
    - ['",', -0.0, [['",', -0.0], ['","', -14.2604], [' ",', -15.2655], ['"', -15.423], [',"', -17.4907],
        ["\",\n", -17.9041], [',', -18.8077], [':",', -19.4266], ['.",', -19.5119], ['”,', -19.7089]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.5555], [' "_', -19.5955], [' **', -19.8983], [" \n", -20.1765],
        [' ''', -20.4941], [' "**', -21.2607], [' "--', -21.6009], [' "(', -21.683], [' "\', -22.1086]]]
- key: 2604bda61ca88eec5ece
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "customers", "description": "Customers' phone numbers and email addresses, by name. For example: What is Ana Silva's phone number?; How do I reach Bo Jensen?; I need the email address of Chen Wei"}
        {"name": "hire", "description": "What it costs to hire a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?; What do we charge to hire a tandem?; Price of an electric bike for a week"}
        {"name": "hours", "description": "The shop's opening hours on each day of the week. For example: When do we open on Monday?; Are we open on Sunday?; What time do we close on Friday?"}
        {"name": "math", "description": "Exact arithmetic, to add or multiply numbers. For example: What is 128 times 46?; Add 19.5 and 240; Multiply that by 3"}
        {"name": "orders", "description": "Order spare parts from the supplier. For example: Order 20 inner tubes; Get five more saddles from the supplier; Place an order for brake pads"}
        {"name": "parts", "description": "The price of each spare part, and how many are in stock. For example: How much is a chain?; Do we have any inner tubes left?; Are brake pads in stock?"}
        {"name": "repairs", "description": "Repair jobs by ticket number, with the owner of the bike, the work and when it is ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job 103?"}
        {"name": "weather", "description": "Tomorrow's weather forecast for a town. For example: What is the forecast for Utrecht?; Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Is my bike fixed
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "repairs", "
    finish_reason: stop
    usage:
      prompt_tokens: 583
      completion_tokens: 5
    seconds: 1.7
    logprobs:
    - [rep, -0.0376, [[rep, -0.0376], [final, -3.6273], [repair, -5.89], [parts, -5.8989], [orders, -6.6347],
        [re, -7.7925], [customers, -7.8909], [hours, -7.9894], [math, -8.1515], [weather, -8.6233]]]
    - [airs, -0.0001, [[airs, -0.0001], [resents, -10.3156], [ays, -11.4507], [ares, -12.2139], [ains,
          -12.2308], [aint, -12.6213], [ies, -13.1086], [aires, -13.4189], [ars, -13.4191], [plies, -13.5447]]]
    - ['",', -0.0, [['",', -0.0], ['","', -13.5731], ['"', -14.7673], ["\",\n", -15.0425], [' ",', -15.0474],
        [',', -16.9615], [',"', -16.9633], ["\"}\n\n", -17.2427], [_by, -17.4715], ['”,', -17.551]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -16.6456], [' ''', -17.7311], [" \n", -17.8537], [' "_', -18.6902],
        [' "",', -19.4737], [' "--', -19.708], [' "\', -20.3837], [' "(', -20.4216], [' "<', -20.7218]]]
- key: 51cfda89d2e2d2b733e9
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "customers", "description": "Customers' phone numbers and email addresses, by name. For example: What is Ana Silva's phone number?; How do I reach Bo Jensen?; I need the email address of Chen Wei"}
        {"name": "hire", "description": "What it costs to hire a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?; What do we charge to hire a tandem?; Price of an electric bike for a week"}
        {"name": "hours", "description": "The shop's opening hours on each day of the week. For example: When do we open on Monday?; Are we open on Sunday?; What time do we close on Friday?"}
        {"name": "math", "description": "Exact arithmetic, to add or multiply numbers. For example: What is 128 times 46?; Add 19.5 and 240; Multiply that by 3"}
        {"name": "orders", "description": "Order spare parts from the supplier. For example: Order 20 inner tubes; Get five more saddles from the supplier; Place an order for brake pads"}
        {"name": "parts", "description": "The price of each spare part, and how many are in stock. For example: How much is a chain?; Do we have any inner tubes left?; Are brake pads in stock?"}
        {"name": "repairs", "description": "Repair jobs by ticket number, with the owner of the bike, the work and when it is ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job 103?"}
        {"name": "weather", "description": "Tomorrow's weather forecast for a town. For example: What is the forecast for Utrecht?; Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Ticket 102
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "repairs", "
    finish_reason: stop
    usage:
      prompt_tokens: 582
      completion_tokens: 5
    seconds: 2.2
    logprobs:
    - [rep, -0.0006, [[rep, -0.0006], [re, -8.0714], [repair, -9.1318], [' Rep', -10.5093], [.rep, -10.6652],
        [reb, -10.7391], [orders, -10.7448], ["\trep", -11.4682], [Rep, -11.7534], [' repairs', -12.2327]]]
    - [airs, -0.0001, [[airs, -0.0001], [ays, -10.5918], [resents, -10.9737], [ares, -11.6604], [aint,
          -11.9411], [aires, -12.5287], [ains, -12.5414], [ies, -13.1922], [plies, -13.2039], [urchases,
          -13.4707]]]
    - ['",', -0.0, [['",', -0.0], ['","', -13.5304], [' ",', -15.117], ['"', -15.7134], [',"', -17.1473],
        [',', -17.6798], ["\",\n", -18.1916], ['.",', -18.3523], ["\"}\n\n", -18.744], ['”,', -18.9762]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -16.9607], [" \n", -18.0457], [' "_', -19.3103], [' **', -19.8875],
        [' ''', -20.0825], [' "**', -21.2204], [' "--', -21.4938], [' "\', -21.6028], [' "__', -21.7282]]]
- key: be4b92ce30e0cfee803d
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "customers", "description": "Customers' phone numbers and email addresses, by name. For example: What is Ana Silva's phone number?; How do I reach Bo Jensen?; I need the email address of Chen Wei"}
        {"name": "hire", "description": "What it costs to hire a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?; What do we charge to hire a tandem?; Price of an electric bike for a week"}
        {"name": "hours", "description": "The shop's opening hours on each day of the week. For example: When do we open on Monday?; Are we open on Sunday?; What time do we close on Friday?"}
        {"name": "math", "description": "Exact arithmetic, to add or multiply numbers. For example: What is 128 times 46?; Add 19.5 and 240; Multiply that by 3"}
        {"name": "orders", "description": "Order spare parts from the supplier. For example: Order 20 inner tubes; Get five more saddles from the supplier; Place an order for brake pads"}
        {"name": "parts", "description": "The price of each spare part, and how many are in stock. For example: How much is a chain?; Do we have any inner tubes left?; Are brake pads in stock?"}
        {"name": "repairs", "description": "Repair jobs by ticket number, with the owner of the bike, the work and when it is ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job 103?"}
        {"name": "weather", "description": "Tomorrow's weather forecast for a town. For example: What is the forecast for Utrecht?; Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Can I rent a bicycle?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "hire", "
    finish_reason: stop
    usage:
      prompt_tokens: 585
      completion_tokens: 4
    seconds: 2.8
    logprobs:
    - [hire, -0.0567, [[hire, -0.0567], [hours, -2.9465], [h, -6.9306], [rent, -7.7673], [orders, -8.8236],
        [parts, -8.8675], [repair, -9.9669], [hour, -9.9691], [hir, -9.9917], [rep, -10.0308]]]
    - ['",', -0.0, [['",', -0.0], ['","', -13.1014], [' ",', -14.458], ["\"}\n", -14.8859], ['"', -15.9039],
        ["\",\n", -16.2748], ["\"}\n\n", -16.7358], [',"', -17.1911], [',', -17.6658], ['"}', -17.7568]]]
    - [' "', -0.0, [[' "', -0.0], [' "",', -12.1674], [' ""', -12.6107], [' ', -12.8235], [" \n", -12.9461],
        [' null', -13.918], [" \"\"}\n", -14.1379], ["}\n", -14.5672], [' "<', -14.6568], [' "...', -14.9458]]]
- key: c9bb3107d1f2f17cf4c1
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "customers", "description": "Customers' phone numbers and email addresses, by name. For example: What is Ana Silva's phone number?; How do I reach Bo Jensen?; I need the email address of Chen Wei"}
        {"name": "hire", "description": "What it costs to hire a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?; What do we charge to hire a tandem?; Price of an electric bike for a week"}
        {"name": "hours", "description": "The shop's opening hours on each day of the week. For example: When do we open on Monday?; Are we open on Sunday?; What time do we close on Friday?"}
        {"name": "math", "description": "Exact arithmetic, to add or multiply numbers. For example: What is 128 times 46?; Add 19.5 and 240; Multiply that by 3"}
        {"name": "orders", "description": "Order spare parts from the supplier. For example: Order 20 inner tubes; Get five more saddles from the supplier; Place an order for brake pads"}
        {"name": "parts", "description": "The price of each spare part, and how many are in stock. For example: How much is a chain?; Do we have any inner tubes left?; Are brake pads in stock?"}
        {"name": "repairs", "description": "Repair jobs by ticket number, with the owner of the bike, the work and when it is ready. For example: Is repair 101 ready?; What is being done on ticket 102?; Whose bike is job 103?"}
        {"name": "weather", "description": "Tomorrow's weather forecast for a town. For example: What is the forecast for Utrecht?; Will it be sunny in Ghent tomorrow?; How warm will it be in Bremen?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Good morning!
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 582
      completion_tokens: 5
    seconds: 1.9
    logprobs:
    - [final, -0.0004, [[final, -0.0004], [chat, -8.8658], [finally, -9.9353], [none, -10.0434], ['null',
          -10.6902], [text, -10.9496], [nothing, -11.0332], [finalize, -11.4921], ['no', -11.5761], [
          (final, -12.1754]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.4528], [_ans, -13.8088], [_answers, -14.1703],
        [Answer, -14.2507], [(answer, -14.3854], [' ANSW', -14.4518], [.answer, -15.2637], [_ANS, -15.6375],
        [-answer, -15.6656]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.8433], ['"', -12.231], ["\",\n", -14.6166], [' ",', -14.7719],
        [',', -15.289], [',"', -15.5032], ['\",', -17.2459], [',",', -17.5234], ['.",', -18.0677]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.3048], [' "<', -17.672], [' ''', -17.6996], [' ', -18.019],
        [' "",', -18.6125], [' "\', -19.3846], [' "...', -19.5037], [' **', -19.6221], [' "_', -19.8418]]]
