# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 22d128da7036ce1ac4b0
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 128 times 46?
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
        arguments: '{"a": 128, "b": 46}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 375
      completion_tokens: 24
    seconds: 3.5
- key: 7eaf8fb6be8f2c919f2a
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
    tools: *id001
  reply:
    message:
      content: The result of 128 times 46 is 5888.
    finish_reason: stop
    usage:
      prompt_tokens: 419
      completion_tokens: 14
    seconds: 1.7
- key: 17387933fe1a5424f5e4
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: How many words are in "to be or not to be"?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: count_words
        description: Count the words and characters of a text.
        parameters:
          properties:
            text:
              type: string
          required:
          - text
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: count_words
        arguments: '{"text": "to be or not to be"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 187
      completion_tokens: 24
    seconds: 2.6
- key: a4a1f8d1a2dca88698a9
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: How many words are in "to be or not to be"?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: count_words
          arguments: '{"text": "to be or not to be"}'
    - content: 6 words, 18 characters
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The text "to be or not to be" contains 6 words and 18 characters.
    finish_reason: stop
    usage:
      prompt_tokens: 235
      completion_tokens: 20
    seconds: 2.7
- key: 7097f74497ace604ddbf
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Write "buy soil" to the file todo.txt
      role: user
    temperature: 0.0
    tools: &id003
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
      - name: write_file
        arguments: '{"path": "todo.txt", "content": "buy soil"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 320
      completion_tokens: 27
    seconds: 3.0
- key: 50cfa42a5d57d58af1c9
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Write "buy soil" to the file todo.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: write_file
          arguments: '{"path": "todo.txt", "content": "buy soil"}'
    - content: |-
        The user changed this call. Executed instead: write_file with arguments {"path": "todo.txt", "content": "buy soil and seeds"}.

        Tool response:
        Created todo.txt (18 bytes).
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The file todo.txt has been created with the content "buy soil and seeds".
    finish_reason: stop
    usage:
      prompt_tokens: 405
      completion_tokens: 17
    seconds: 2.1
