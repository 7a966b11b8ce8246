# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: e61c085cf492603610f2
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: List the files in the current directory
      role: user
    temperature: 0.0
    tools: &id001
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
  reply:
    message:
      content: ''
      tool_calls:
      - name: list_dir
        arguments: '{"path": "."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 317
      completion_tokens: 18
    seconds: 1.0
- key: f4ae4bbfb461bf1d4598
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: List the files in the current directory
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: list_dir
          arguments: '{"path": "."}'
    - content: |-
        budget.csv (8 bytes)
        notes.txt (25 bytes)
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: |-
        The files in the current directory are:
        - budget.csv
        - notes.txt
    finish_reason: stop
    usage:
      prompt_tokens: 364
      completion_tokens: 16
    seconds: 1.9
- key: 2be4565382ffc022f8b0
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Save "buy milk" to the file todo.txt
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: write_file
        arguments: '{"path": "todo.txt", "content": "buy milk"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 320
      completion_tokens: 27
    seconds: 2.2
- key: 9af2498bf390ab416966
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Save "buy milk" to the file todo.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: write_file
          arguments: '{"path": "todo.txt", "content": "buy milk"}'
    - content: Created todo.txt (8 bytes).
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The file todo.txt has been created with the content "buy milk".
    finish_reason: stop
    usage:
      prompt_tokens: 371
      completion_tokens: 15
    seconds: 1.9
- key: 25b046cb216273f3a935
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Look up the A record of example.com
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: dig_query
        description: Look up a domain's DNS records.
        parameters:
          properties:
            domain:
              type: string
            record_type:
              default: A
              enum:
              - A
              - AAAA
              - MX
              - NS
              - TXT
              - CNAME
              type: string
          required:
          - domain
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: dig_query
        arguments: '{"domain": "example.com", "record_type": "A"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 219
      completion_tokens: 27
    seconds: 2.0
- key: e0f823f1f52e49cce9e5
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Look up the A record of example.com
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: dig_query
          arguments: '{"domain": "example.com", "record_type": "A"}'
    - content: '[sample data] example.com has 1 A record: 192.0.2.10'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The A record for example.com is 192.0.2.10.
    finish_reason: stop
    usage:
      prompt_tokens: 284
      completion_tokens: 17
    seconds: 1.3
