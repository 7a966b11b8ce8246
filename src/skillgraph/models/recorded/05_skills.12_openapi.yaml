# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: b902aabb609a8e68a2be
  request:
    messages:
    - content: Who has locker A1?
      role: user
    temperature: 0.0
    tool_choice: required
    tools: &id002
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
        name: lockers
        description: 'The shop''s bike lockers. Says who has one, and frees one. For example: '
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
      - name: lockers
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 749
      completion_tokens: 13
    seconds: 10.6
- key: 0513e3fe9287cfd94a1e
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Who has locker A1?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: get_locker
        description: Who has a locker, such as B1.
        parameters:
          type: object
          properties:
            code:
              type: string
          required:
          - code
    - type: function
      function:
        name: free_locker
        description: Make a locker free again.
        parameters:
          type: object
          properties:
            code:
              type: string
          required:
          - code
  reply:
    message:
      content: ''
      tool_calls:
      - name: get_locker
        arguments: '{"code": "A1"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 247
      completion_tokens: 21
    seconds: 10.5
- key: 27a6f947d4559f70304a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Who has locker A1?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: get_locker
          arguments: '{"code": "A1"}'
    - content: '"[sample data] A1 is held by Ana Silva"'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: A1 is held by Ana Silva.
    finish_reason: stop
    usage:
      prompt_tokens: 297
      completion_tokens: 9
    seconds: 4.1
- key: 59451b7c861daba7df6e
  request:
    messages:
    - content: Free up locker A2
      role: user
    temperature: 0.0
    tool_choice: required
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: lockers
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 748
      completion_tokens: 13
    seconds: 4.0
- key: 5bbadf31647acecaed23
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Free up locker A2
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: free_locker
        arguments: '{"code": "A2"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 246
      completion_tokens: 21
    seconds: 6.0
- key: 17e5c49b9f0b0608ca8b
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Free up locker A2
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: free_locker
          arguments: '{"code": "A2"}'
    - content: '"[sample data] A2 is now free"'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The locker A2 has been made free.
    finish_reason: stop
    usage:
      prompt_tokens: 294
      completion_tokens: 10
    seconds: 3.9
- key: f6e3fe5d5d8e142e2151
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "lockers", "description": "The shop's bike lockers. Says who has one, and frees one."}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Who has locker A1?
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
        {"name": "lockers", "
    finish_reason: stop
    usage:
      prompt_tokens: 206
      completion_tokens: 5
    seconds: 9.1
    logprobs:
    - [lock, -0.0, [[lock, -0.0], [locker, -11.4476], [locks, -11.4501], [locked, -12.8001], [' lock',
          -12.9344], [block, -13.42], [shop, -13.4213], [(lock, -13.6856], [-lock, -13.8895], [open, -14.1217]]]
    - [ers, -0.0, [[ers, -0.0], [ERS, -15.9862], [eros, -16.6444], [iers, -17.9332], [eres, -18.1339],
        [er, -18.3954], [eras, -18.7807], [yers, -19.3464], [ern, -19.3852], [lers, -19.958]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.5833], ['"', -13.8929], [' ",', -15.5631], ["\",\n", -16.4667],
        [',"', -17.2281], ["\"}\n\n", -17.2548], ['"}', -17.9487], ['.",', -18.0554], ['”,', -18.3333]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.3494], [" \n", -18.8258], [' ''', -19.7155], [' **', -20.2366],
        [' "",', -22.0617], [' "--', -22.1834], [',', -22.2555], [' "**', -22.3378], [' "_', -22.4206]]]
- key: a7d7ecc7b1416b76e694
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Who has locker A1?
      role: user
    temperature: 0.0
    tools: &id003
    - type: function
      function:
        name: get_locker
        description: Who has a locker, such as B1.
        parameters:
          properties:
            code:
              type: string
          type: object
          required:
          - code
    - type: function
      function:
        name: free_locker
        description: Make a locker free again.
        parameters:
          properties:
            code:
              type: string
          type: object
          required:
          - code
  reply:
    message:
      content: ''
      tool_calls:
      - name: get_locker
        arguments: '{"code": "A1"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 230
      completion_tokens: 21
    seconds: 14.0
- key: 096308a5a9c2a55e8974
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "lockers", "description": "The shop's bike lockers. Says who has one, and frees one."}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Who has locker A1?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: lockers
          arguments: '{}'
    - content: '{"result":"[sample data] A1 is held by Ana Silva"}'
      role: tool
      tool_call_id: call_1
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
      prompt_tokens: 253
      completion_tokens: 5
    seconds: 3.9
    logprobs:
    - [final, -0.0021, [[final, -0.0021], [lock, -6.313], [sample, -9.4459], [locker, -9.7141], [finally,
          -10.2815], [locking, -11.2493], [unlock, -11.4978], [none, -11.5008], [finalize, -11.7312],
        [free, -11.8709]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -11.2858], [_ans, -14.164], [' ANSW', -14.7267], [
          Answer, -14.7765], [-answer, -15.3073], [_answers, -15.6762], [_ANS, -15.7255], [(answer, -15.9058],
        [.answer, -16.7618]]]
    - ['",', -0.0001, [['",', -0.0001], ["\"}\n", -9.7555], ['","', -10.068], ["\",\n", -10.5069], ['"',
          -12.4377], ['"}', -12.9877], ["\"}\n\n", -13.2848], [' ",', -13.6127], ['"},', -14.0926], [
          "\"};\n", -14.8507]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -13.439], [' ''', -14.6347], [' ', -16.8555], [' "...', -16.9052],
        [' "",', -17.3191], [' "--', -17.7182], [' "\', -18.1798], [' ""', -18.2276], [" \"\n", -18.6565]]]
- key: 10a3498a44131a337fc3
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Who has locker A1?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: get_locker
          arguments: '{"code": "A1"}'
    - content: '{"result":"[sample data] A1 is held by Ana Silva"}'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The person holding locker A1 is Ana Silva.
    finish_reason: stop
    usage:
      prompt_tokens: 283
      completion_tokens: 11
    seconds: 4.1
- key: 0d28cde49b24e56e4273
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "lockers", "description": "The shop's bike lockers. Says who has one, and frees one."}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Free up locker A1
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
        {"name": "lockers", "
    finish_reason: stop
    usage:
      prompt_tokens: 205
      completion_tokens: 5
    seconds: 2.3
    logprobs:
    - [lock, -0.0002, [[lock, -0.0002], [free, -9.932], [locker, -10.4567], [locks, -10.8777], [lib, -11.7043],
        [block, -11.9616], [unlock, -11.9715], [open, -12.0459], [fre, -12.3188], [loc, -12.3479]]]
    - [ers, -0.0, [[ers, -0.0], [eros, -14.2578], [er, -15.6678], [ERS, -16.0514], [eres, -16.0866], [
          eras, -16.5038], [ors, -16.9062], [iers, -16.936], [yers, -17.6806], [ern, -18.3633]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.9084], ['"', -14.9912], [' ",', -16.4181], ["\",\n", -16.7019],
        ['\",', -17.6133], [.free, -17.8439], [''',', -17.8765], [fre, -17.9972], [_free, -18.6287]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -18.3649], [' **', -19.6541], [' ''', -19.9171], [" \n", -20.6159],
        [' "**', -22.9269], ['''action', -22.9537], [' "--', -23.4454], [' "...', -23.8152], [' "_', -23.8746]]]
- key: 72644a468ed545631ee0
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Free up locker A1
      role: user
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: ''
      tool_calls:
      - name: free_locker
        arguments: '{"code": "A1"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 229
      completion_tokens: 21
    seconds: 5.7
