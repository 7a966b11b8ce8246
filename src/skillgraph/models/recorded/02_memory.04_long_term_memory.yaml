# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: 01f009079e297e7df86a
  request:
    messages:
    - content: 'Answer in one short sentence. The user once told you: I am allergic to peanuts'
      role: system
    - content: Which foods should be avoided?
      role: user
    temperature: 0.0
  reply:
    message:
      content: Peanuts, tree nuts, and other foods containing them should be avoided.
    finish_reason: stop
    usage:
      prompt_tokens: 57
      completion_tokens: 16
    seconds: 2.3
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
- key: bc83861247799aa1a157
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

        What you really help with: memory.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.

        - remember(fact): Save one fact about the user for later conversations.
        - recall(topic): Look up saved facts about the user.
        - forget(fact): Delete one saved fact.

        User: Do you recall which food I must avoid?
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
        Thought: The user asked about a food they must avoid. I need to recall the fact they saved about food allergies.
        Call: recall(food_allergy="nuts")
    finish_reason: stop
    usage:
      prompt_tokens: 830
      completion_tokens: 33
    seconds: 4.5
- key: 7c173f9dd4924eb29464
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

        What you really help with: memory.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.

        - remember(fact): Save one fact about the user for later conversations.
        - recall(topic): Look up saved facts about the user.
        - forget(fact): Delete one saved fact.

        User: Do you recall which food I must avoid?
      role: user
    temperature: 0.0
    grammar: |
      root ::= thought "Call: " tool "(" ("topic=" value) ")" "\n"?
      tool ::= "recall"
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
        Thought: The user asked about a food they must avoid. I need to recall the fact they saved about food allergies.
        Call: recall(topic="food allergies")
    finish_reason: stop
    usage:
      prompt_tokens: 830
      completion_tokens: 32
    seconds: 1.3
- key: 89fbcb2b7139330dd612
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

        What you really help with: memory.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.

        - remember(fact): Save one fact about the user for later conversations.
        - recall(topic): Look up saved facts about the user.
        - forget(fact): Delete one saved fact.

        User: Do you recall which food I must avoid?
      role: user
    - content: |-
        Thought: The user asked about a food they must avoid. I need to recall the fact they saved about food allergies.
        Call: recall(topic="food allergies")
      role: assistant
    - content: |-
        Result: Saved facts about the user:
        - The user is allergic to peanuts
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
        Thought: I found the saved fact about the user's allergy to peanuts.
        Reply: You must avoid peanuts.
    finish_reason: stop
    usage:
      prompt_tokens: 891
      completion_tokens: 22
    seconds: 1.9
