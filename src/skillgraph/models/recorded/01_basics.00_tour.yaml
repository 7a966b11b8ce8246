# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 0b4ae4d145364ab44c0b
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 48271 times 69623?
      role: user
    temperature: 0.0
    tools: &id001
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
              - economy
              - file
              - location
              - maps
              - mcdonalds
              - memory
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: multiply
        arguments: '{"a": 48271, "b": 69623}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 477
      completion_tokens: 27
    seconds: 99.1
- key: 950f30660efcec80da81
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 48271 times 69623?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: multiply
          arguments: '{"a": 48271, "b": 69623}'
    - content: '3360771833'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The result of 48271 times 69623 is 3360771833.
    finish_reason: stop
    usage:
      prompt_tokens: 525
      completion_tokens: 18
    seconds: 17.8
- key: 94c5d3e7b603ffb5ba3c
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 48271 times 69623?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: multiply
          arguments: '{"a": 48271, "b": 69623}'
    - content: '3360771833'
      role: tool
      tool_call_id: call_1
    - content: The result of 48271 times 69623 is 3360771833.
      role: assistant
    - content: |-
        Now divide that by 7.

        (Use a tool for this. Do not guess.)
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: divide
        arguments: '{"a": 3360771833, "b": 7}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 574
      completion_tokens: 28
    seconds: 6.8
- key: a66508a91b2f7433fe06
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 48271 times 69623?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: multiply
          arguments: '{"a": 48271, "b": 69623}'
    - content: '3360771833'
      role: tool
      tool_call_id: call_1
    - content: The result of 48271 times 69623 is 3360771833.
      role: assistant
    - content: Now divide that by 7.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: divide
          arguments: '{"a": 3360771833, "b": 7}'
    - content: '480110261.85714287'
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The result of dividing 3360771833 by 7 is 480110261.85714287.
    finish_reason: stop
    usage:
      prompt_tokens: 615
      completion_tokens: 23
    seconds: 17.8
- key: 294558168beb2d2fd676
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: |-
        Read the file list.txt

        (To see what list.txt says, call read_file first.)
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: read_file
        description: Read a text file.
        parameters:
          properties:
            path:
              type: string
            page:
              default: 1
              type: integer
          required:
          - path
          type: object
    - type: function
      function:
        name: write_file
        description: Create or replace a text file.
        parameters:
          properties:
            path:
              type: string
            content:
              type: string
          required:
          - path
          - content
          type: object
    - type: function
      function:
        name: list_dir
        description: List the files in a folder. "." is the current folder.
        parameters:
          properties:
            path:
              default: .
              type: string
            page:
              default: 1
              type: integer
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
              - economy
              - location
              - maps
              - math
              - mcdonalds
              - memory
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: read_file
        arguments: '{"path": "list.txt"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 429
      completion_tokens: 21
    seconds: 6.1
- key: 347d7b664ba3e91b8e50
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Read the file list.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: read_file
          arguments: '{"path": "list.txt"}'
    - content: eggs, rice, green tea
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: 'The file list.txt contains the following items: ["eggs", "rice", "green tea"].'
    finish_reason: stop
    usage:
      prompt_tokens: 460
      completion_tokens: 21
    seconds: 8.1
