# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: a0c3f6083cca6b3ac6ec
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

        Your own tools:
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 128 times 46?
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
        Thought: The user wants to multiply 128 by 46. I'll use the multiply tool.
        Call: multiply(a=128, b=46)
    finish_reason: stop
    usage:
      prompt_tokens: 913
      completion_tokens: 32
    seconds: 15.5
- key: 0714b2fe6ff565ae40d9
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

        Your own tools:
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 128 times 46?
      role: user
    - content: |-
        Thought: The user wants to multiply 128 by 46. I'll use the multiply tool.
        Call: multiply(a=128, b=46)
      role: assistant
    - content: 'Result: 5888'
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
        Thought: The result of multiplying 128 by 46 is 5888. I've completed the calculation.
        Reply: 128 times 46 equals 5888.
    finish_reason: stop
    usage:
      prompt_tokens: 963
      completion_tokens: 35
    seconds: 6.4
- key: 18396c860ac0ae2f42a1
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

        Your own tools:
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.

        User: How many words are in "to be or not to be"?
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
        Thought: I need to count the words in the given text.
        Call: count_words(text="to be or not to be")
    finish_reason: stop
    usage:
      prompt_tokens: 839
      completion_tokens: 26
    seconds: 4.7
- key: 095b9cc217a3b578e827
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

        Your own tools:
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.

        User: How many words are in "to be or not to be"?
      role: user
    - content: |-
        Thought: I need to count the words in the given text.
        Call: count_words(text="to be or not to be")
      role: assistant
    - content: 'Result: 6 words, 18 characters'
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
        Thought: The text "to be or not to be" has 6 words and 18 characters.
        Reply: The text "to be or not to be" has 6 words and 18 characters.
    finish_reason: stop
    usage:
      prompt_tokens: 888
      completion_tokens: 42
    seconds: 2.3
- key: 2784db4c997f6334cdf9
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

        Your own tools:
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.
        Skill file: Read, write and list the files and folders in the working directory.

        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Write "buy soil" to the file todo.txt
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
        Thought: The user wants to write "buy soil" to the file todo.txt. I need to use the write_file tool.
        Call: write_file(path="todo.txt", content="buy soil")
    finish_reason: stop
    usage:
      prompt_tokens: 908
      completion_tokens: 41
    seconds: 11.3
- key: 4a7410c306020013eb22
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

        Your own tools:
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.
        Skill file: Read, write and list the files and folders in the working directory.

        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Write "buy soil" to the file todo.txt
      role: user
    - content: |-
        Thought: The user wants to write "buy soil" to the file todo.txt. I need to use the write_file tool.
        Call: write_file(path="todo.txt", content="buy soil")
      role: assistant
    - content: |-
        Result: The user changed this call. Executed instead: write_file with arguments {"path": "todo.txt", "content": "buy soil and seeds"}.

        Tool response:
        Created todo.txt (18 bytes).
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
        Thought: The user added "and seeds" to the content. I have executed the write_file command with the updated content.
        Reply: The file todo.txt now contains "buy soil and seeds".
    finish_reason: stop
    usage:
      prompt_tokens: 1005
      completion_tokens: 40
    seconds: 9.0
