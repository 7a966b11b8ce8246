# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 086b26a9b9ae5f93cbd5
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Remember that I am allergic to peanuts.
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: remember
        description: Save a fact about the user.
        parameters:
          properties:
            fact:
              type: string
          required:
          - fact
          type: object
    - type: function
      function:
        name: recall
        description: Look up saved facts about the user.
        parameters:
          properties:
            topic:
              type: string
          required:
          - topic
          type: object
    - type: function
      function:
        name: forget
        description: Delete a saved fact about the user.
        parameters:
          properties:
            fact:
              type: string
          required:
          - fact
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: remember
        arguments: '{"fact": "I am allergic to peanuts."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 269
      completion_tokens: 24
    seconds: 66.2
- key: 834dd1382ab7b32db093
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Remember that I am allergic to peanuts.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: remember
          arguments: '{"fact": "I am allergic to peanuts."}'
    - content: Saved.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Remembering that you are allergic to peanuts.
    finish_reason: stop
    usage:
      prompt_tokens: 311
      completion_tokens: 10
    seconds: 5.7
- key: ad1032986e737e1362b5
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Do you recall which food I must avoid?
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: recall
        arguments: '{"topic": "food allergies"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 270
      completion_tokens: 20
    seconds: 28.2
- key: 7a9642890f501a000be7
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Do you recall which food I must avoid?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: recall
          arguments: '{"topic": "food allergies"}'
    - content: I am allergic to peanuts.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: You are allergic to peanuts.
    finish_reason: stop
    usage:
      prompt_tokens: 312
      completion_tokens: 7
    seconds: 6.5
- key: e7407310992679fff62b
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Do you recall which food I must avoid?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: recall
          arguments: '{"topic": "food allergies"}'
    - content: Nothing is saved.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: No saved facts about food allergies were found.
    finish_reason: stop
    usage:
      prompt_tokens: 310
      completion_tokens: 10
    seconds: 35.6
- key: bea35eefe1b27a8960b9
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Forget that I am allergic to peanuts.
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: forget
        arguments: '{"fact": "I am allergic to peanuts."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 269
      completion_tokens: 24
    seconds: 47.9
- key: 597032828467d28c4f10
  request:
    messages:
    - content: Always call a tool first. Then answer in one short sentence.
      role: system
    - content: Forget that I am allergic to peanuts.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: forget
          arguments: '{"fact": "I am allergic to peanuts."}'
    - content: 'Deleted: I am allergic to peanuts.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: You have successfully forgotten that you are allergic to peanuts.
    finish_reason: stop
    usage:
      prompt_tokens: 317
      completion_tokens: 12
    seconds: 41.7
- key: 3426e17fc75b10336935
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Do you recall which food I must avoid?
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
        {"name": "memory", "
    finish_reason: stop
    usage:
      prompt_tokens: 242
      completion_tokens: 4
    seconds: 10.8
    logprobs:
    - [memory, -0.0947, [[memory, -0.0947], [long, -2.4544], [final, -6.0105], [recall, -6.8832], [remember,
          -7.4674], [history, -8.8507], [mem, -10.2367], [short, -10.3672], [internal, -11.5188], [query,
          -11.722]]]
    - ['",', -0.0, [['",', -0.0], ['"', -11.5163], ['","', -14.379], [' ",', -14.5162], ["\"}\n\n", -15.9158],
        ["\",\n", -15.9201], ['"}', -16.6255], ['"},', -16.8283], ['\",', -17.0161], [e, -17.4391]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -18.3095], [' ', -18.8678], [' **', -19.9863], [' ''', -20.4761],
        [' "**', -21.1114], [' "_', -21.2127], [' "...', -21.3071], [' "--', -21.9943], [' "",', -22.2075]]]
- key: 34e7f050161417325a74
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.
      role: system
    - content: Do you recall which food I must avoid?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: remember
        description: Save one fact about the user for later conversations.
        parameters:
          properties:
            fact:
              type: string
          required:
          - fact
          type: object
    - type: function
      function:
        name: recall
        description: Look up saved facts about the user.
        parameters:
          properties:
            topic:
              type: string
          required:
          - topic
          type: object
    - type: function
      function:
        name: forget
        description: Delete one saved fact.
        parameters:
          properties:
            fact:
              type: string
          required:
          - fact
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: recall
        arguments: '{"topic": "food allergies"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 298
      completion_tokens: 20
    seconds: 69.5
- key: d641bcb9cb85dac9ac56
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Do you recall which food I must avoid?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: memory
          arguments: '{}'
    - content: |-
        Saved facts about the user:
        - The user is allergic to peanuts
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 287
      completion_tokens: 5
    seconds: 6.1
    logprobs:
    - [final, -0.0112, [[final, -0.0112], [memory, -4.6651], [all, -7.784], [recall, -8.5187], [message,
          -8.7941], [remember, -9.8187], [favorite, -9.9866], [answer, -10.0766], [response, -10.3974],
        [dialog, -10.5896]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -11.8225], [_ans, -13.5179], [_answers, -13.6359],
        [' ANSW', -14.3632], [Answer, -14.755], [.answer, -15.3683], [(answer, -15.6186], [-answer, -15.6243],
        [_ANS, -16.2461]]]
    - ['",', -0.0, [['",', -0.0], ['"', -11.8501], ['","', -12.7976], ["\",\n", -13.2635], ['"}', -13.3691],
        ["\"}\n", -13.6866], [',', -13.9321], ['"},', -13.976], [' ",', -14.2153], ["\"}\n\n", -14.3577]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.9353], [' ''', -16.1611], [' ', -16.3478], [' ""', -17.2558],
        [' "",', -17.5921], [' "--', -18.0285], [' "$', -18.606], [' "...', -18.6188], [' "__', -18.659]]]
- key: f908e5f5d7232e107b6a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.
      role: system
    - content: Do you recall which food I must avoid?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: recall
          arguments: '{"topic": "food allergies"}'
    - content: |-
        Saved facts about the user:
        - The user is allergic to peanuts
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: You are allergic to peanuts.
    finish_reason: stop
    usage:
      prompt_tokens: 348
      completion_tokens: 7
    seconds: 12.1
