# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: 1f06699e5548c9cb957b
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

        What you really help with: cli, code, database, economy, file, location, maps, math, mcdonalds, memory, stocks, weather alerts, web search.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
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
        Thought: The user wants to multiply two large numbers. I'll use the multiply tool for this.
        Call: multiply(a=48271, b=69623)
    finish_reason: stop
    usage:
      prompt_tokens: 876
      completion_tokens: 33
    seconds: 13.6
- key: 0ee43c50f97864ed3005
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

        What you really help with: cli, code, database, economy, file, location, maps, math, mcdonalds, memory, stocks, weather alerts, web search.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
      role: user
    - content: |-
        Thought: The user wants to multiply two large numbers. I'll use the multiply tool for this.
        Call: multiply(a=48271, b=69623)
      role: assistant
    - content: 'Result: 3360771833'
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
        Thought: The multiplication is complete. I have the result, which is the answer to the user's question.
        Reply: 48271 times 69623 equals 3360771833.
    finish_reason: stop
    usage:
      prompt_tokens: 930
      completion_tokens: 38
    seconds: 2.5
- key: c6883205e596264d335a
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

        What you really help with: cli, code, database, economy, file, location, maps, math, mcdonalds, memory, stocks, weather alerts, web search.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
      role: user
    - content: |-
        Thought: The user wants to multiply two large numbers. I'll use the multiply tool for this.
        Call: multiply(a=48271, b=69623)
      role: assistant
    - content: 'Result: 3360771833'
      role: user
    - content: |-
        Thought: The multiplication is complete. I have the result, which is the answer to the user's question.
        Reply: 48271 times 69623 equals 3360771833.
      role: assistant
    - content: 'User: Now divide that by 7.'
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
        Thought: The user wants to divide the previous result by 7. I'll use the divide tool for this.
        Call: divide(a=3360771833, b=7)
    finish_reason: stop
    usage:
      prompt_tokens: 991
      completion_tokens: 37
    seconds: 3.4
- key: 16e34c068404c0bfb679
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

        What you really help with: cli, code, database, economy, file, location, maps, math, mcdonalds, memory, stocks, weather alerts, web search.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
      role: user
    - content: |-
        Thought: The user wants to multiply two large numbers. I'll use the multiply tool for this.
        Call: multiply(a=48271, b=69623)
      role: assistant
    - content: 'Result: 3360771833'
      role: user
    - content: |-
        Thought: The multiplication is complete. I have the result, which is the answer to the user's question.
        Reply: 48271 times 69623 equals 3360771833.
      role: assistant
    - content: 'User: Now divide that by 7.'
      role: user
    - content: |-
        Thought: The user wants to divide the previous result by 7. I'll use the divide tool for this.
        Call: divide(a=3360771833, b=7)
      role: assistant
    - content: 'Result: 480110261.85714287'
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
        Thought: The division is complete. I have the result, which is the answer to the user's question.
        Reply: 3360771833 divided by 7 equals 480110261.85714287.
    finish_reason: stop
    usage:
      prompt_tokens: 1052
      completion_tokens: 43
    seconds: 3.2
- key: a8b0b102cf1493a34323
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

        What you really help with: cli, code, database, economy, file, location, maps, math, mcdonalds, memory, stocks, weather alerts, web search.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill file: Read, write and list the files and folders in the working directory.

        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Read the file groceries.txt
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
        Thought: The user wants to read the file groceries.txt.
        Call: read_file(path="groceries.txt")
    finish_reason: stop
    usage:
      prompt_tokens: 864
      completion_tokens: 22
    seconds: 3.8
- key: 2468c82f527ee0b57a47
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

        What you really help with: cli, code, database, economy, file, location, maps, math, mcdonalds, memory, stocks, weather alerts, web search.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill file: Read, write and list the files and folders in the working directory.

        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Read the file groceries.txt
      role: user
    - content: |-
        Thought: The user wants to read the file groceries.txt.
        Call: read_file(path="groceries.txt")
      role: assistant
    - content: 'Result: eggs, rice, green tea'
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
        Thought: The file groceries.txt contains the text "eggs, rice, green tea".
        Reply: The contents of groceries.txt are: eggs, rice, green tea.
    finish_reason: stop
    usage:
      prompt_tokens: 908
      completion_tokens: 34
    seconds: 2.2
