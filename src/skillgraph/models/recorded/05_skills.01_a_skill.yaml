# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 4dfb2540aed8f3789a56
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: What day of the week was 9 November 1989?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: weekday
        description: The day of the week of a date, given as YYYY-MM-DD.
        parameters:
          properties:
            day:
              format: date
              type: string
          required:
          - day
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: weekday
        arguments: '{"day": "1989-11-09"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 188
      completion_tokens: 24
    seconds: 234.0
- key: ad19ca8ed5cd56fefee1
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: What day of the week was 9 November 1989?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: weekday
          arguments: '{"day": "1989-11-09"}'
    - content: Thursday
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Thursday
    finish_reason: stop
    usage:
      prompt_tokens: 230
      completion_tokens: 2
    seconds: 3.3
- key: 71d316821a59940bd27f
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill units: Always name both units in your answer.
      role: system
    - content: A marathon is 42.195 km. How many miles is that?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: km_to_miles
        description: Convert kilometres to miles.
        parameters:
          properties:
            km:
              type: number
          required:
          - km
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: km_to_miles
        arguments: '{"km": 42.195}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 198
      completion_tokens: 24
    seconds: 45.8
- key: 3214c77b355fde77c79a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill units: Always name both units in your answer.
      role: system
    - content: A marathon is 42.195 km. How many miles is that?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: km_to_miles
          arguments: '{"km": 42.195}'
    - content: '26.2'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The marathon distance of 42.195 km is approximately 26.2 miles.
    finish_reason: stop
    usage:
      prompt_tokens: 242
      completion_tokens: 18
    seconds: 14.0
