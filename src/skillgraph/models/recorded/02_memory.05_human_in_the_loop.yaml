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
- key: 7e75a2cca3fe6720d2bc
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Write 'buy tofu' to the file shopping.txt
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "file", "
    finish_reason: stop
    usage:
      prompt_tokens: 233
      completion_tokens: 4
    seconds: 9.1
    logprobs:
    - [file, -0.0006, [[file, -0.0006], [write, -7.4903], [filename, -12.7467], [files, -13.1023], [append,
          -14.0001], [create, -14.0195], [writing, -14.2468], [command, -14.3434], [buy, -14.462], [File,
          -14.6369]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.153], ['"', -12.8536], ["\",\n", -15.0677], [',"', -16.6284],
        [' ",', -16.9098], ['.",', -17.3872], [_write, -17.4379], ['".', -17.6982], ['"}', -17.8924]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.9075], [' ', -18.3765], [' **', -20.8338], [' "--', -21.0387],
        [' "**', -21.6307], [' "(', -21.7905], [' ''', -22.1226], ['''action', -22.6664], [' "_', -22.8509]]]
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
- key: 6f158d3756f528e49c97
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Write 'buy tofu' to the file shopping.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: file
          arguments: '{}'
    - content: Created shopping.txt (8 bytes).
      role: tool
      tool_call_id: call_1
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "file", "
    finish_reason: stop
    usage:
      prompt_tokens: 271
      completion_tokens: 4
    seconds: 2.5
    logprobs:
    - [file, -0.0752, [[file, -0.0752], [final, -2.6403], [message, -8.9388], [error, -9.414], [command,
          -9.4895], [write, -9.995], [shopping, -9.9987], [finalize, -10.2377], [action, -10.3156], [
          filename, -10.3996]]]
    - ['",', -0.0001, [['",', -0.0001], ['"}', -9.9482], ["\",\n", -11.4049], ["\"}\n", -11.4331], ['","',
          -11.6408], ['"', -11.7701], ['"},', -11.8223], ["\"}\n\n", -13.1141], [_write, -13.6193], [
          '".', -14.2521]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -10.3437], [' {"', -12.3191], [' "",', -13.1931], [" }\n", -13.2737],
        ["}\n", -13.6895], [' ', -14.0897], [' {}', -14.1977], [' "...', -14.3699], [' "--', -14.7271]]]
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
