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
