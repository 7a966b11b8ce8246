# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: f50087d894a1daccb63f
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Work in steps. Each step is one line of Thought, and then one Call or the Reply.
        Take every argument from the user's words or from a Result. If a tool needs a value that you lack, first call the tool that gives it. Write arguments in English, and reply in the user's language.

        These examples use made-up tools, which you do not have:
        - find_keeper(name): A beekeeper's badge number.
        - hives(badge): The hives of a badge, such as K-10.
        - weigh_hive(hive): How heavy a hive is.
        - in_bloom(plant): When a plant flowers.

        User: Which hive is Mara Lind's?
        Thought: hives needs a badge number. The user gave a name, not a badge number, so first I look up the name with find_keeper.
        Call: find_keeper(name="Mara Lind")
        Result: {"badge": "K-52"}
        Thought: Her badge is K-52. I still need her hive, from hives.
        Call: hives(badge="K-52")
        Result: ["Old Oak"]
        Thought: I have the hive, which is what was asked.
        Reply: Mara Lind's hive is Old Oak.

        User: Phew, what a morning!
        Thought: This is small talk.
        Reply: It sounds like a busy one. How can I help?

        User: ¿Cuándo florece el brezo? Y dime cuánto pesa Long Wall.
        Thought: Two things: when heather flowers, and the weight of Long Wall. First in_bloom.
        Call: in_bloom(plant="heather")
        Result: July to September
        Thought: It flowers from July to September. I still need the weight, from weigh_hive.
        Call: weigh_hive(hive="Long Wall")
        Result: {"kg": 34}
        Thought: I have both things, and the reply gives both.
        Reply: El brezo florece de julio a septiembre, y Long Wall pesa 34 kg.

        User: Get the smoker engraved for me.
        Thought: That needs a tool that engraves, and I have none.
        Reply: I can't get it engraved: I have no tool for that.

        User: Remind me, who wrote Emma?
        Thought: This is common knowledge, and I know it.
        Reply: Jane Austen.

        User: How heavy is the hive of badge K-17?
        Thought: weigh_hive needs a hive. The user gave a badge, not a hive, so first I look up the badge with hives.
        Call: hives(badge="K-17")
        Result: ["Far Gate"]
        Thought: The hive is Far Gate. I still need its weight, from weigh_hive.
        Call: weigh_hive(hive="Far Gate")
        Result: {"kg": 28}
        Thought: I have the weight, which is what was asked.
        Reply: That hive, Far Gate, weighs 28 kg.

        User: What badge does Ivo Brandt wear?
        Thought: find_keeper needs a name, and the user gave it.
        Call: find_keeper(name="Ivo Brandt")
        Result: No keeper is called Ivo Brandt.
        Thought: There is no such keeper, so I say that.
        Reply: I can't find a keeper called Ivo Brandt.

        What you really help with: expenses.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill expenses:
        The limits differ by city. Call read_skill_file with the path references/limits.md, then answer
        from it in one sentence.
        Files for read_skill_file: references/limits.md

        - read_skill_file(path, skill="", offset: int=0): Read one of a skill's files.

        User: How much may I spend on a hotel in Paris?
      role: user
    temperature: 0.0
    grammar: |
      root ::= thought (call | reply)
      tool ::= name
      thought ::= "Thought:" [^\n]{1,300} "\n"
      reply ::= "Reply: " [^\x00]+
      call ::= "Call: " tool "(" (argument (", " argument)*)? ")" "\n"?
      name ::= [a-zA-Z0-9_.-]{1,64}
      argument ::= [a-zA-Z_$\u00c0-\uffff] [a-zA-Z0-9_$.\[\]\u00c0-\uffff-]{0,63} "=" value
      value ::= string | number | "true" | "false" | "null" | array | object
      string ::= "\"" ([^"\\\x00-\x1f] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
      number ::= "-"? ("0" | [1-9] [0-9]{0,17}) ("." [0-9]{1,16})? ([eE] [-+]? [0-9]{1,3})?
      array ::= "[" (value (", " value)*)? "]"
      object ::= "{" (string ": " value (", " string ": " value)*)? "}"
    stop:
    - |2-

      Thought:
  reply:
    message:
      content: |
        Thought: The user is asking about hotel expenses in Paris. I need to read the limits file to find the specific limit for Paris.
        Call: read_skill_file(path="references/limits.md", skill="hotel", offset=0)
    finish_reason: stop
    usage:
      prompt_tokens: 832
      completion_tokens: 50
    seconds: 10.8
- key: f747a4d31294a81d18a3
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Work in steps. Each step is one line of Thought, and then one Call or the Reply.
        Take every argument from the user's words or from a Result. If a tool needs a value that you lack, first call the tool that gives it. Write arguments in English, and reply in the user's language.

        These examples use made-up tools, which you do not have:
        - find_keeper(name): A beekeeper's badge number.
        - hives(badge): The hives of a badge, such as K-10.
        - weigh_hive(hive): How heavy a hive is.
        - in_bloom(plant): When a plant flowers.

        User: Which hive is Mara Lind's?
        Thought: hives needs a badge number. The user gave a name, not a badge number, so first I look up the name with find_keeper.
        Call: find_keeper(name="Mara Lind")
        Result: {"badge": "K-52"}
        Thought: Her badge is K-52. I still need her hive, from hives.
        Call: hives(badge="K-52")
        Result: ["Old Oak"]
        Thought: I have the hive, which is what was asked.
        Reply: Mara Lind's hive is Old Oak.

        User: Phew, what a morning!
        Thought: This is small talk.
        Reply: It sounds like a busy one. How can I help?

        User: ¿Cuándo florece el brezo? Y dime cuánto pesa Long Wall.
        Thought: Two things: when heather flowers, and the weight of Long Wall. First in_bloom.
        Call: in_bloom(plant="heather")
        Result: July to September
        Thought: It flowers from July to September. I still need the weight, from weigh_hive.
        Call: weigh_hive(hive="Long Wall")
        Result: {"kg": 34}
        Thought: I have both things, and the reply gives both.
        Reply: El brezo florece de julio a septiembre, y Long Wall pesa 34 kg.

        User: Get the smoker engraved for me.
        Thought: That needs a tool that engraves, and I have none.
        Reply: I can't get it engraved: I have no tool for that.

        User: Remind me, who wrote Emma?
        Thought: This is common knowledge, and I know it.
        Reply: Jane Austen.

        User: How heavy is the hive of badge K-17?
        Thought: weigh_hive needs a hive. The user gave a badge, not a hive, so first I look up the badge with hives.
        Call: hives(badge="K-17")
        Result: ["Far Gate"]
        Thought: The hive is Far Gate. I still need its weight, from weigh_hive.
        Call: weigh_hive(hive="Far Gate")
        Result: {"kg": 28}
        Thought: I have the weight, which is what was asked.
        Reply: That hive, Far Gate, weighs 28 kg.

        User: What badge does Ivo Brandt wear?
        Thought: find_keeper needs a name, and the user gave it.
        Call: find_keeper(name="Ivo Brandt")
        Result: No keeper is called Ivo Brandt.
        Thought: There is no such keeper, so I say that.
        Reply: I can't find a keeper called Ivo Brandt.

        What you really help with: expenses.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill expenses:
        The limits differ by city. Call read_skill_file with the path references/limits.md, then answer
        from it in one sentence.
        Files for read_skill_file: references/limits.md

        - read_skill_file(path, skill="", offset: int=0): Read one of a skill's files.

        User: How much may I spend on a hotel in Paris?
      role: user
    - content: |-
        Thought: The user is asking about hotel expenses in Paris. I need to read the limits file to find the specific limit for Paris.
        Call: read_skill_file(path="references/limits.md", skill="hotel", offset=0)
      role: assistant
    - content: |
        Result: Limits in euros
        Berlin: hotel 140 a night, meals 45 a day
        Lisbon: hotel 115 a night, meals 35 a day
        London: hotel 210 a night, meals 60 a day
        Paris: hotel 185 a night, meals 55 a day
        Anywhere else: hotel 120 a night, meals 40 a day
      role: user
    temperature: 0.0
    grammar: |
      root ::= thought (call | reply)
      tool ::= name
      thought ::= "Thought:" [^\n]{1,300} "\n"
      reply ::= "Reply: " [^\x00]+
      call ::= "Call: " tool "(" (argument (", " argument)*)? ")" "\n"?
      name ::= [a-zA-Z0-9_.-]{1,64}
      argument ::= [a-zA-Z_$\u00c0-\uffff] [a-zA-Z0-9_$.\[\]\u00c0-\uffff-]{0,63} "=" value
      value ::= string | number | "true" | "false" | "null" | array | object
      string ::= "\"" ([^"\\\x00-\x1f] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
      number ::= "-"? ("0" | [1-9] [0-9]{0,17}) ("." [0-9]{1,16})? ([eE] [-+]? [0-9]{1,3})?
      array ::= "[" (value (", " value)*)? "]"
      object ::= "{" (string ": " value (", " string ": " value)*)? "}"
    stop:
    - |2-

      Thought:
  reply:
    message:
      content: |-
        Thought: The limit for hotel expenses in Paris is 185 euros a night.
        Reply: You may spend up to 185 euros per night on a hotel in Paris.
    finish_reason: stop
    usage:
      prompt_tokens: 972
      completion_tokens: 34
    seconds: 7.6
