# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 61f585633b6c5657efc6
  request:
    messages:
    - content: Save "buy milk" to the file todo.txt
      role: user
    temperature: 0.0
    tool_choice: required
    tools:
    - type: function
      function:
        name: files
        description: 'Read and write text files. For example: '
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
      - name: files
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 219
      completion_tokens: 12
    seconds: 12.9
- key: 22ccd1601554425bc5f5
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
      role: system
    - content: Save "buy milk" to the file todo.txt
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
          required:
          - path
          type: object
    - type: function
      function:
        name: write_file
        description: Write a text file, replacing any of that name.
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
  reply:
    message:
      content: ''
      tool_calls:
      - name: write_file
        arguments: '{"path": "todo.txt", "content": "buy milk"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 259
      completion_tokens: 27
    seconds: 17.3
- key: 850df462784f9a02c6ce
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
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
    - content: The user refused this call, so nothing was done. Tell them so.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The action was not performed. The user did not request any action to be taken.
    finish_reason: stop
    usage:
      prompt_tokens: 318
      completion_tokens: 18
    seconds: 5.9
- key: ee365ccbaf850472c311
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer in a sentence or two, and never make up facts.

        Call a tool for anything that it can look up or do.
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
    - content: Wrote todo.txt.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The text "buy milk" has been written to the file todo.txt.
    finish_reason: stop
    usage:
      prompt_tokens: 308
      completion_tokens: 16
    seconds: 3.3
