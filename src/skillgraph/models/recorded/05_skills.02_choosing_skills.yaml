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
