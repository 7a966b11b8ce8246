# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: a5f7facdf8675f720033
  request:
    messages:
    - content: "You route messages to an assistant's skills. The skills are:\n\n- customers: Customers'\
        \ phone numbers and email addresses, by name. For example: What is Ana Silva's phone number? /\
        \ How do I reach Bo Jensen? / I need the email address of Chen Wei\n- hire: What it costs to hire\
        \ a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?\
        \ / What do we charge to hire a tandem? / Price of an electric bike for a week\n- hours: The shop's\
        \ opening hours on each day of the week. For example: When do we open on Monday? / Are we open\
        \ on Sunday? / What time do we close on Friday?\n- math: Exact arithmetic, to add or multiply\
        \ numbers. For example: What is 128 times 46? / Add 19.5 and 240 / Multiply that by 3\n- orders:\
        \ Order spare parts from the supplier. For example: Order 20 inner tubes / Get five more saddles\
        \ from the supplier / Place an order for brake pads\n- parts: The price of each spare part, and\
        \ how many are in stock. For example: How much is a chain? / Do we have any inner tubes left?\
        \ / Are brake pads in stock?\n- repairs: Repair jobs by ticket number, with the owner of the bike,\
        \ the work and when it is ready. For example: Is repair 101 ready? / What is being done on ticket\
        \ 102? / Whose bike is job 103?\n- weather: Tomorrow's weather forecast for a town. For example:\
        \ What is the forecast for Utrecht? / Will it be sunny in Ghent tomorrow? / How warm will it be\
        \ in Bremen?\n- lockers: The shop's bike lockers. Says who has one, and frees one. For example:\
        \ \n\nReply in JSON. List each task in the message, in English, with the skill whose subject it\
        \ touches.\nSmall talk has no tasks."
      role: system
    - content: |-
        Message: Who has locker A1?
        Which skills are relevant?
      role: user
    response_format:
      type: json_schema
      json_schema:
        name: Choice
        strict: false
        schema:
          type: object
          properties:
            tasks:
              type: array
              items:
                type: object
                properties:
                  task:
                    type: string
                  skill:
                    type: string
                    enum:
                    - customers
                    - hire
                    - hours
                    - math
                    - orders
                    - parts
                    - repairs
                    - weather
                    - lockers
                required:
                - task
                - skill
          required:
          - tasks
    temperature: 0.0
  reply:
    message:
      content: |-
        {
          "tasks": [
            {
              "task": "Who has locker A1?",
              "skill": "lockers"
            }
          ]
        }
    finish_reason: stop
    usage:
      prompt_tokens: 457
      completion_tokens: 33
    seconds: 3.8
- key: 1b2e4c2f99f69629aa87
  request:
    messages:
    - content: |-
        You are a helpful assistant. Call a tool for anything that it can look up or do, and
        never make up facts. If a request has several parts, make the call for each before you answer.
        If you have no tool for an action, say that you cannot do it. Answer in a sentence or two.
      role: system
    - content: Who has locker A1?
      role: user
    - content: |-
        Use these skills for the request above.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.
      name: skills
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: load_skill
        description: 'Get the tools of one more skill: customers, hire, hours, math, orders, parts, repairs,
          weather, lockers.'
        parameters:
          properties:
            name:
              type: string
          required:
          - name
          type: object
    - type: function
      function:
        name: get_locker
        description: Who has a locker, such as B1.
        parameters:
          type: object
          properties:
            code:
              type: string
          required:
          - code
    - type: function
      function:
        name: free_locker
        description: Make a locker free again.
        parameters:
          type: object
          properties:
            code:
              type: string
          required:
          - code
  reply:
    message:
      content: ''
      tool_calls:
      - name: get_locker
        arguments: '{"code": "A1"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 379
      completion_tokens: 21
    seconds: 14.8
- key: 1cb78b88a57883a4988a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Call a tool for anything that it can look up or do, and
        never make up facts. If a request has several parts, make the call for each before you answer.
        If you have no tool for an action, say that you cannot do it. Answer in a sentence or two.
      role: system
    - content: Who has locker A1?
      role: user
    - content: |-
        Use these skills for the request above.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.
      name: skills
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: get_locker
          arguments: '{"code": "A1"}'
    - content: '"[sample data] A1 is held by Ana Silva"'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Ana Silva has locker A1.
    finish_reason: stop
    usage:
      prompt_tokens: 429
      completion_tokens: 7
    seconds: 27.6
- key: 48aefd412d996d178be4
  request:
    messages:
    - content: "You route messages to an assistant's skills. The skills are:\n\n- customers: Customers'\
        \ phone numbers and email addresses, by name. For example: What is Ana Silva's phone number? /\
        \ How do I reach Bo Jensen? / I need the email address of Chen Wei\n- hire: What it costs to hire\
        \ a city bike, an electric bike or a tandem. For example: How much is a city bike for two days?\
        \ / What do we charge to hire a tandem? / Price of an electric bike for a week\n- hours: The shop's\
        \ opening hours on each day of the week. For example: When do we open on Monday? / Are we open\
        \ on Sunday? / What time do we close on Friday?\n- math: Exact arithmetic, to add or multiply\
        \ numbers. For example: What is 128 times 46? / Add 19.5 and 240 / Multiply that by 3\n- orders:\
        \ Order spare parts from the supplier. For example: Order 20 inner tubes / Get five more saddles\
        \ from the supplier / Place an order for brake pads\n- parts: The price of each spare part, and\
        \ how many are in stock. For example: How much is a chain? / Do we have any inner tubes left?\
        \ / Are brake pads in stock?\n- repairs: Repair jobs by ticket number, with the owner of the bike,\
        \ the work and when it is ready. For example: Is repair 101 ready? / What is being done on ticket\
        \ 102? / Whose bike is job 103?\n- weather: Tomorrow's weather forecast for a town. For example:\
        \ What is the forecast for Utrecht? / Will it be sunny in Ghent tomorrow? / How warm will it be\
        \ in Bremen?\n- lockers: The shop's bike lockers. Says who has one, and frees one. For example:\
        \ \n\nReply in JSON. List each task in the message, in English, with the skill whose subject it\
        \ touches.\nSmall talk has no tasks."
      role: system
    - content: |-
        Message: Free up locker A2
        Which skills are relevant?
      role: user
    response_format:
      type: json_schema
      json_schema:
        name: Choice
        strict: false
        schema:
          type: object
          properties:
            tasks:
              type: array
              items:
                type: object
                properties:
                  task:
                    type: string
                  skill:
                    type: string
                    enum:
                    - customers
                    - hire
                    - hours
                    - math
                    - orders
                    - parts
                    - repairs
                    - weather
                    - lockers
                required:
                - task
                - skill
          required:
          - tasks
    temperature: 0.0
  reply:
    message:
      content: |-
        {
          "tasks": [
            {
              "task": "Free up locker A2",
              "skill": "lockers"
            }
          ]
        }
    finish_reason: stop
    usage:
      prompt_tokens: 457
      completion_tokens: 32
    seconds: 2.9
- key: 5258ac990f2b67b6b423
  request:
    messages:
    - content: |-
        You are a helpful assistant. Call a tool for anything that it can look up or do, and
        never make up facts. If a request has several parts, make the call for each before you answer.
        If you have no tool for an action, say that you cannot do it. Answer in a sentence or two.
      role: system
    - content: Free up locker A2
      role: user
    - content: |-
        Use these skills for the request above.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.
      name: skills
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: free_locker
        arguments: '{"code": "A2"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 378
      completion_tokens: 21
    seconds: 8.1
- key: b3cd73f60aacf19f5ee4
  request:
    messages:
    - content: |-
        You are a helpful assistant. Call a tool for anything that it can look up or do, and
        never make up facts. If a request has several parts, make the call for each before you answer.
        If you have no tool for an action, say that you cannot do it. Answer in a sentence or two.
      role: system
    - content: Free up locker A2
      role: user
    - content: |-
        Use these skills for the request above.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.
      name: skills
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: free_locker
          arguments: '{"code": "A2"}'
    - content: '"[sample data] A2 is now free"'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The locker A2 has been freed.
    finish_reason: stop
    usage:
      prompt_tokens: 426
      completion_tokens: 8
    seconds: 1.2
- key: 2221ea3bca49d15b44ed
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

        What you really help with: lockers.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.

        - get_locker(code): Who has a locker, such as B1.
        - free_locker(code): Make a locker free again.

        User: Who has locker A1?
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
        Thought: get_locker needs a code, and the user gave it.
        Call: get_locker(code="A1")
    finish_reason: stop
    usage:
      prompt_tokens: 813
      completion_tokens: 25
    seconds: 5.1
- key: b87fe1825dffc4fc1ef9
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

        What you really help with: lockers.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.

        - get_locker(code): Who has a locker, such as B1.
        - free_locker(code): Make a locker free again.

        User: Who has locker A1?
      role: user
    - content: |-
        Thought: get_locker needs a code, and the user gave it.
        Call: get_locker(code="A1")
      role: assistant
    - content: 'Result: {"result":"[sample data] A1 is held by Ana Silva"}'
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
        Thought: The result shows that A1 is held by Ana Silva.
        Reply: Locker A1 is held by Ana Silva.
    finish_reason: stop
    usage:
      prompt_tokens: 869
      completion_tokens: 25
    seconds: 2.3
- key: 8d3c733cb6bcccc12207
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

        What you really help with: lockers.
        Your own tools:
      role: system
    - content: |-
        Today is <today 1>.
        Skill lockers: The shop's bike lockers. Says who has one, and frees one.

        - get_locker(code): Who has a locker, such as B1.
        - free_locker(code): Make a locker free again.

        User: Free up locker A1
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
        Thought: The user wants to free up locker A1. I need to call the free_locker tool with the code A1.
        Call: free_locker(code="A1")
    finish_reason: stop
    usage:
      prompt_tokens: 812
      completion_tokens: 37
    seconds: 2.4
