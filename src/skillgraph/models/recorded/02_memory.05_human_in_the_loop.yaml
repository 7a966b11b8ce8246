# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 5cb8f7374ebbba780a0b
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: send_email
        description: Send an email.
        parameters:
          properties:
            to:
              type: string
            text:
              type: string
          required:
          - to
          - text
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: send_email
        arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 191
      completion_tokens: 34
    seconds: 68.8
- key: d4afb52ee06dee972198
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: send_email
          arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    - content: Sent to mei@example.com.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Email sent to mei@example.com with the message "Lunch is at noon."
    finish_reason: stop
    usage:
      prompt_tokens: 248
      completion_tokens: 18
    seconds: 37.2
- key: bee761cfee724eed4007
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: send_email
          arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    - content: |-
        Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: send_email with arguments {"to": "mei.lin@example.com", "text": "Lunch is at noon."}.

        Tool response:
        Sent to mei.lin@example.com.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Email sent to mei.lin@example.com with the message "Lunch is at noon."
    finish_reason: stop
    usage:
      prompt_tokens: 327
      completion_tokens: 19
    seconds: 46.6
- key: ec32b9beede6c38d28a1
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: send_email
          arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    - content: 'User rejected the tool call for `send_email` with reason: Lunch is cancelled. Send nothing.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Lunch is cancelled, so no email is sent.
    finish_reason: stop
    usage:
      prompt_tokens: 261
      completion_tokens: 12
    seconds: 13.7
- key: 18ddb2941212294fddc8
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Write 'buy tofu' to the file shopping.txt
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
      - name: write_file
        arguments: '{"path": "shopping.txt", "content": "buy tofu"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 320
      completion_tokens: 28
    seconds: 88.6
- key: f916cc0ce47debcae347
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Write 'buy tofu' to the file shopping.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: write_file
          arguments: '{"path": "shopping.txt", "content": "buy tofu"}'
    - content: Created shopping.txt (8 bytes).
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The file 'shopping.txt' has been created with the content 'buy tofu'.
    finish_reason: stop
    usage:
      prompt_tokens: 371
      completion_tokens: 17
    seconds: 70.1
