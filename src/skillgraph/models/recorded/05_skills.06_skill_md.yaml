# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 7778999806824439c980
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill expenses:
        The limits differ by city. Call read_skill_file with the path references/limits.md, then answer
        from it in one sentence.
        Files for read_skill_file: references/limits.md
      role: system
    - content: How much may I spend on a hotel in Paris?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: read_skill_file
        description: Read one of a skill's files.
        parameters:
          properties:
            path:
              type: string
            skill:
              default: ''
              type: string
            offset:
              default: 0
              type: integer
          required:
          - path
          type: object
  reply:
    message:
      content: '{"name": "read_skill_file", "arguments": {"path": "references/limits.md", "skill": "hotel",
        "offset": 0}}'
    finish_reason: stop
    usage:
      prompt_tokens: 254
      completion_tokens: 33
    seconds: 90.6
- key: a5dbb2ba4aac25049e95
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill expenses:
        The limits differ by city. Call read_skill_file with the path references/limits.md, then answer
        from it in one sentence.
        Files for read_skill_file: references/limits.md
      role: system
    - content: How much may I spend on a hotel in Paris?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: read_skill_file
          arguments: '{"path": "references/limits.md", "skill": "hotel", "offset": 0}'
    - content: |
        Limits in euros
        Berlin: hotel 140 a night, meals 45 a day
        Lisbon: hotel 115 a night, meals 35 a day
        London: hotel 210 a night, meals 60 a day
        Paris: hotel 185 a night, meals 55 a day
        Anywhere else: hotel 120 a night, meals 40 a day
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: You may spend up to 185 euros a night on a hotel in Paris.
    finish_reason: stop
    usage:
      prompt_tokens: 383
      completion_tokens: 17
    seconds: 51.3
