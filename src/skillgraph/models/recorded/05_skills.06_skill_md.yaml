# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: b614f292c1c16129f570
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "expenses", "description": "The firm's limits on travel expenses. Use for what staff may spend on hotels and meals."}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How much may I spend on a hotel in Paris?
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
        {"name": "expenses", "
    finish_reason: stop
    usage:
      prompt_tokens: 213
      completion_tokens: 4
    seconds: 8.3
    logprobs:
    - [expenses, -0.0005, [[expenses, -0.0005], [final, -8.1251], [exp, -8.9859], [' expenses', -9.9398],
        [expense, -12.3615], [errors, -13.1611], [hotel, -13.4199], [budget, -13.5459], [' Expenses',
          -13.6099], [cost, -13.6873]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.0814], ['"', -14.7942], [' ",', -15.4664], ["\",\n", -16.5107],
        ['.",', -16.6475], ["\"}\n\n", -17.6301], [',', -18.0754], ['\",', -18.09], ['”,', -18.3173]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -15.4729], [" \n", -16.9843], [' ''', -17.991], [' "",', -19.7455],
        [' "__', -19.8083], [' **', -20.2724], [' "_', -20.3777], [' "**', -20.6062], [' "--', -20.6394]]]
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
