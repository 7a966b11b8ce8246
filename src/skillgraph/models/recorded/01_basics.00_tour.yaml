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
- key: 3a8098dbfe2d3b33966d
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
      prompt_tokens: 563
      completion_tokens: 28
    seconds: 81.1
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
- key: bc1bfe9fa8a6d6ed891b
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Read the file list.txt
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
      - name: list_dir
        arguments: '{"path": "list.txt"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 415
      completion_tokens: 21
    seconds: 65.6
- key: 0e7ec18cbd80719d3045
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
          name: list_dir
          arguments: '{"path": "list.txt"}'
    - content: '''list.txt'' is a file. Use read_file.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: read_file
        arguments: '{"path": "list.txt"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 464
      completion_tokens: 21
    seconds: 118.0
- key: d969902ac7ab278c5cc9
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
          name: list_dir
          arguments: '{"path": "list.txt"}'
    - content: '''list.txt'' is a file. Use read_file.'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: read_file
          arguments: '{"path": "list.txt"}'
    - content: eggs, rice, green tea
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: |-
        The file list.txt contains:
        eggs, rice, green tea
    finish_reason: stop
    usage:
      prompt_tokens: 509
      completion_tokens: 14
    seconds: 40.4
