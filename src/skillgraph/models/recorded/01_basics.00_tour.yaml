# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: a10071808138a97f1447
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
  reply:
    message:
      content: ''
      tool_calls:
      - name: multiply
        arguments: '{"a": 48271, "b": 69623}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 377
      completion_tokens: 26
    seconds: 2.5
- key: fe9c304e14dae391eda4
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
      prompt_tokens: 425
      completion_tokens: 18
    seconds: 1.6
- key: c6fdcc301a01ed1315af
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
      prompt_tokens: 474
      completion_tokens: 27
    seconds: 1.9
- key: 9dfb5523db37a55633e4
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
      prompt_tokens: 515
      completion_tokens: 23
    seconds: 2.6
- key: 6f9a1d9ca825c94cfab5
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: |-
        Read the file groceries.txt

        (To see what groceries.txt says, call read_file first.)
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
  reply:
    message:
      content: ''
      tool_calls:
      - name: read_file
        arguments: '{"path": "groceries.txt"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 329
      completion_tokens: 21
    seconds: 3.1
- key: ba063211a2965fde65e0
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Read the file groceries.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: read_file
          arguments: '{"path": "groceries.txt"}'
    - content: eggs, rice, green tea
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: 'The file groceries.txt contains the following items: eggs, rice, green tea.'
    finish_reason: stop
    usage:
      prompt_tokens: 361
      completion_tokens: 17
    seconds: 2.7
