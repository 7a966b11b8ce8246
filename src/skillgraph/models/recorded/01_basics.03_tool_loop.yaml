# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: cbc785f0ae20c58ccc13
  request:
    messages:
    - content: What is 48271 * 69623?
      role: user
    parallel_tool_calls: false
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
      prompt_tokens: 294
      completion_tokens: 27
    seconds: 34.4
- key: ed7b3f5aa921c5142aaf
  request:
    messages:
    - content: |+
        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "multiply", "description": "Multiply a by b.", "parameters": {"properties": {"a": {"type": "number"}, "b": {"type": "number"}}, "required": ["a", "b"], "type": "object"}}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>

      role: system
    - content: What is 48271 * 69623?
      role: user
    temperature: 0.0
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "multiply", "arguments": {"a": 48271, "b": 69623}}
        </tool_call>
    finish_reason: stop
    usage:
      prompt_tokens: 176
      completion_tokens: 27
    seconds: 16.7
- key: 371be597142c21229db4
  request:
    messages:
    - content: What is 48271 * 69623?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: multiply
          arguments: '{"a": 48271, "b": 69623}'
    - content: '3360771833.0'
      role: tool
      tool_call_id: call_1
    parallel_tool_calls: false
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The result of multiplying 48271 by 69623 is 3360771833.0.
    finish_reason: stop
    usage:
      prompt_tokens: 344
      completion_tokens: 21
    seconds: 5.1
- key: 2d9759140adb5fb7e512
  request:
    messages:
    - content: Add 3 and 4, then multiply by 5.
      role: user
    parallel_tool_calls: false
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: add
        arguments: '{"a": 3, "b": 4}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 297
      completion_tokens: 26
    seconds: 5.9
- key: 30e73760e3029068fd1a
  request:
    messages:
    - content: Add 3 and 4, then multiply by 5.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: add
          arguments: '{"a": 3, "b": 4}'
    - content: '7.0'
      role: tool
      tool_call_id: call_1
    parallel_tool_calls: false
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: multiply
        arguments: '{"a": 7.0, "b": 5}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 342
      completion_tokens: 27
    seconds: 6.2
- key: 57ec0b053c6a6d35fa00
  request:
    messages:
    - content: Add 3 and 4, then multiply by 5.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: add
          arguments: '{"a": 3, "b": 4}'
    - content: '7.0'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: multiply
          arguments: '{"a": 7.0, "b": 5}'
    - content: '35.0'
      role: tool
      tool_call_id: call_2
    parallel_tool_calls: false
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The result of adding 3 and 4, then multiplying by 5 is 35.0.
    finish_reason: stop
    usage:
      prompt_tokens: 387
      completion_tokens: 22
    seconds: 6.3
- key: 9e4d2723958fd7b489d1
  request:
    messages:
    - content: Add 3 and 4, then multiply by 5.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: add
          arguments: '{"a": 3, "b": 4}'
    - content: '7.0'
      role: tool
      tool_call_id: call_1
    - content: Now state the tool's result as the final answer, in one sentence.
      role: user
    temperature: 0.0
  reply:
    message:
      content: The result of adding 3 and 4, then multiplying by 5 is 35.
    finish_reason: stop
    usage:
      prompt_tokens: 118
      completion_tokens: 20
    seconds: 8.2
- key: bebb2afe708557646055
  request:
    messages:
    - content: Divide 1000 by 8, then add 17.
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: divide
        arguments: '{"a": 1000, "b": 8}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 298
      completion_tokens: 27
    seconds: 6.9
- key: 2609bfe095a99751a8c6
  request:
    messages:
    - content: Divide 1000 by 8, then add 17.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: divide
          arguments: '{"a": 1000, "b": 8}'
    - content: '125.0'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: add
        arguments: '{"a": 125.0, "b": 17}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 344
      completion_tokens: 27
    seconds: 7.3
- key: 38351a0e412246d409b4
  request:
    messages:
    - content: Divide 1000 by 8, then add 17.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: divide
          arguments: '{"a": 1000, "b": 8}'
    - content: '125.0'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: add
          arguments: '{"a": 125.0, "b": 17}'
    - content: '142.0'
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The final result is 142.0.
    finish_reason: stop
    usage:
      prompt_tokens: 389
      completion_tokens: 10
    seconds: 4.1
