# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: e03ae77c9028f69bee53
  request:
    messages:
    - content: Is repair 103 ready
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
      prompt_tokens: 702
      completion_tokens: 13
    seconds: 4.5
- key: d6e6f96fcefaee93ed00
  request:
    messages:
    - content: when do we close on Friday?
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
      prompt_tokens: 704
      completion_tokens: 12
    seconds: 4.9
- key: 48cee25fe0c0c15a2643
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Is repair 103 ready, and when do we close on Friday?
      role: user
    temperature: 0.0
    tools:
    - type: function
      function:
        name: repair_status
        description: The owner, the work and the date of a repair, by its ticket number.
        parameters:
          properties:
            ticket:
              type: integer
          required:
          - ticket
          type: object
  reply:
    message:
      content: |+
        Call the repair_status function with the ticket number 103.

      tool_calls:
      - name: repair_status
        arguments: '{"ticket": 103}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 213
      completion_tokens: 31
    seconds: 8.9
- key: 35b86e45a58a7ba2017f
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Is repair 103 ready, and when do we close on Friday?
      role: user
    - content: |+
        Call the repair_status function with the ticket number 103.

      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: repair_status
          arguments: '{"ticket": 103}'
    - content: '[sample data] Ticket 103: owner Chen Wei, full service, ready on Wednesday'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tool_choice: required
    tools:
    - type: function
      function:
        name: opening_hours
        description: The opening hours on a day, from Monday to Sunday.
        parameters:
          properties:
            day:
              type: string
          required:
          - day
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: opening_hours
        arguments: '{"day": "Friday"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 277
      completion_tokens: 17
    seconds: 15.3
- key: 89c7ad781dd402f345fe
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Is repair 103 ready, and when do we close on Friday?
      role: user
    - content: |+
        Call the repair_status function with the ticket number 103.

      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: repair_status
          arguments: '{"ticket": 103}'
    - content: '[sample data] Ticket 103: owner Chen Wei, full service, ready on Wednesday'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: opening_hours
          arguments: '{"day": "Friday"}'
    - content: '[sample data] Friday: open from 08:30 to 18:15'
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools:
    - type: function
      function:
        name: repair_status
        description: The owner, the work and the date of a repair, by its ticket number.
        parameters:
          properties:
            ticket:
              type: integer
          required:
          - ticket
          type: object
    - type: function
      function:
        name: opening_hours
        description: The opening hours on a day, from Monday to Sunday.
        parameters:
          properties:
            day:
              type: string
          required:
          - day
          type: object
  reply:
    message:
      content: The repair for ticket 103 is ready on Wednesday. The store is open from 08:30 to 18:15
        on Friday.
    finish_reason: stop
    usage:
      prompt_tokens: 385
      completion_tokens: 29
    seconds: 14.8
