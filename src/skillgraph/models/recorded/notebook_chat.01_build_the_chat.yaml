# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 8010dc312d41dac7c8d9
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: When did I last water the fern?
      role: user
    temperature: 0.0
  reply:
    message:
      content: I'm unable to provide personal information or track your activities.
    finish_reason: stop
    usage:
      prompt_tokens: 78
      completion_tokens: 13
    seconds: 4.8
- key: b04aa69f946d30deda3d
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: When did I last water the fern?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: last_watered
        description: When a house plant was last watered.
        parameters:
          properties:
            plant:
              type: string
          required:
          - plant
          type: object
    - type: function
      function:
        name: load_skill
        description: Get another skill's tools, only if yours cannot do the task.
        parameters:
          type: object
          properties:
            name:
              type: string
              enum:
              - cli
              - code
              - database
              - dates
              - economy
              - file
              - location
              - maps
              - math
              - mcdonalds
              - memory
              - stocks
              - units
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: last_watered
        arguments: '{"plant": "fern"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 292
      completion_tokens: 21
    seconds: 23.5
- key: d8192bbb919c1b577951
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: When did I last water the fern?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: last_watered
          arguments: '{"plant": "fern"}'
    - content: 6 days ago
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The fern was last watered 6 days ago.
    finish_reason: stop
    usage:
      prompt_tokens: 333
      completion_tokens: 12
    seconds: 33.5
- key: b20418a7b8dde6e671ce
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 128 times 46?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: add
        description: Add a and b.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: subtract
        description: Subtract b from a.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: multiply
        description: Multiply a by b.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: divide
        description: Divide a by b.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: load_skill
        description: Get another skill's tools, only if yours cannot do the task.
        parameters:
          type: object
          properties:
            name:
              type: string
              enum:
              - cli
              - code
              - database
              - dates
              - economy
              - file
              - location
              - maps
              - mcdonalds
              - memory
              - plants
              - stocks
              - units
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: multiply
        arguments: '{"a": 128, "b": 46}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 484
      completion_tokens: 25
    seconds: 376.5
- key: dcb5e76a490b1c4b0b3b
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 128 times 46?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: multiply
          arguments: '{"a": 128, "b": 46}'
    - content: '5888'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The result of 128 times 46 is 5888.
    finish_reason: stop
    usage:
      prompt_tokens: 528
      completion_tokens: 14
    seconds: 180.0
- key: 83aa3f2ecd52354bb905
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Convert 5 miles to kilometres
      role: user
    temperature: 0.0
    tools: &id003
    - type: function
      function:
        name: convert_length
        description: Convert a length to another unit.
        parameters:
          properties:
            amount:
              type: number
            from_unit:
              enum:
              - km
              - m
              - cm
              - miles
              - feet
              - inches
              type: string
            to_unit:
              enum:
              - km
              - m
              - cm
              - miles
              - feet
              - inches
              type: string
          required:
          - amount
          - from_unit
          - to_unit
          type: object
    - type: function
      function:
        name: load_skill
        description: Get another skill's tools, only if yours cannot do the task.
        parameters:
          type: object
          properties:
            name:
              type: string
              enum:
              - cli
              - code
              - database
              - dates
              - economy
              - file
              - location
              - maps
              - math
              - mcdonalds
              - memory
              - plants
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: convert_length
        arguments: '{"amount": 5, "from_unit": "miles", "to_unit": "km"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 363
      completion_tokens: 35
    seconds: 138.8
- key: 8f1ab0ecfee7c4e7ff63
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Convert 5 miles to kilometres
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: convert_length
          arguments: '{"amount": 5, "from_unit": "miles", "to_unit": "km"}'
    - content: 8.04672 km
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The conversion of 5 miles to kilometers is 8.04672 km.
    finish_reason: stop
    usage:
      prompt_tokens: 420
      completion_tokens: 17
    seconds: 45.1
