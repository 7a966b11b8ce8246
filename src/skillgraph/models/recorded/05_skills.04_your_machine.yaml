# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 279f4a897047f0911a32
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
        arguments: '{"path": "."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 417
      completion_tokens: 19
    seconds: 60.4
- key: c7f5cc3da7e6a0f0e159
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
        - budget.csv (8 bytes)
        - notes.txt (25 bytes)
    finish_reason: stop
    usage:
      prompt_tokens: 464
      completion_tokens: 23
    seconds: 17.4
- key: 44e34fd731cf1ab237bb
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
      prompt_tokens: 420
      completion_tokens: 28
    seconds: 108.9
- key: 4b99b225834e0c91ce69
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
      prompt_tokens: 471
      completion_tokens: 15
    seconds: 39.2
- key: 3b5fa2c693a03e9e1a41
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
              - code
              - database
              - economy
              - file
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
      - name: dig_query
        arguments: '{"domain": "example.com", "record_type": "A"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 319
      completion_tokens: 28
    seconds: 55.2
- key: a598947da7f3cb392196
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
      prompt_tokens: 384
      completion_tokens: 17
    seconds: 50.4
