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
- key: 45d196a36ab4cbbde46b
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Work in steps. Each step is one line of Thought, and then one Call or the Reply.
        Take every argument from the user's words or from a Result. If a tool needs a value that you lack, first call the tool that gives it. Write arguments in English, and reply in the user's language.

        Examples from a library, whose tools you do not have:
        - find_member(name): A member's card number and phone.
        - loans(card): The books on loan to a card, such as C-10.
        - find_shelf(title): Where a book stands.
        - opening_hours(day): When the library is open.

        User: What has Mara Lind got out?
        Thought: loans needs a card number. The user gave a name, not a card number, so first I look up the name with find_member.
        Call: find_member(name="Mara Lind")
        Result: {"card": "C-52"}
        Thought: Her card is C-52. I still need her books, from loans.
        Call: loans(card="C-52")
        Result: ["Salt Roads"]
        Thought: I have the books, which is what was asked.
        Reply: Mara Lind has Salt Roads on loan.

        User: Phew, what a morning!
        Thought: This is small talk.
        Reply: It sounds like a busy one. How can I help?

        User: ¿A qué hora cerráis el lunes? Y dime dónde está Night Ferry.
        Thought: Two things: Monday's closing time, and the shelf of Night Ferry. First opening_hours.
        Call: opening_hours(day="Monday")
        Result: 9:00 to 17:30
        Thought: It closes at 17:30. I still need the shelf, from find_shelf.
        Call: find_shelf(title="Night Ferry")
        Result: {"shelf": "B3"}
        Thought: I have both things.
        Reply: El lunes cerramos a las 17:30, y Night Ferry está en el estante B3.

        User: Order us more printer paper.
        Thought: That needs a tool that places orders, and I have none.
        Reply: I can't order paper: I have no tool for that.

        User: Remind me, who wrote Emma?
        Thought: This is common knowledge, and I know it.
        Reply: Jane Austen.

        User: Where does the book on card C-17 go back?
        Thought: find_shelf needs a title. The user gave a card, not a title, so first I look up the card with loans.
        Call: loans(card="C-17")
        Result: ["Low Tide"]
        Thought: The title is Low Tide. I still need its shelf, from find_shelf.
        Call: find_shelf(title="Low Tide")
        Result: {"shelf": "F12"}
        Thought: I have the shelf, which is what was asked.
        Reply: Low Tide goes back on shelf F12.

        User: When does Ivo Brandt's card run out?
        Thought: find_member needs a name, and the user gave it.
        Call: find_member(name="Ivo Brandt")
        Result: No member is called Ivo Brandt.
        Thought: There is no such member, so I say that.
        Reply: I can't find a member called Ivo Brandt.

        Your own tools:
        - load_skill(name): Get another skill's instructions and tools, when yours cannot do the task.
      role: system
    - content: |-
        There are more skills than can be listed. Tell load_skill in English what you need.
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
      prompt_tokens: 846
      completion_tokens: 34
    seconds: 12.2
- key: 04a3752a062f343cb93a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Work in steps. Each step is one line of Thought, and then one Call or the Reply.
        Take every argument from the user's words or from a Result. If a tool needs a value that you lack, first call the tool that gives it. Write arguments in English, and reply in the user's language.

        Examples from a library, whose tools you do not have:
        - find_member(name): A member's card number and phone.
        - loans(card): The books on loan to a card, such as C-10.
        - find_shelf(title): Where a book stands.
        - opening_hours(day): When the library is open.

        User: What has Mara Lind got out?
        Thought: loans needs a card number. The user gave a name, not a card number, so first I look up the name with find_member.
        Call: find_member(name="Mara Lind")
        Result: {"card": "C-52"}
        Thought: Her card is C-52. I still need her books, from loans.
        Call: loans(card="C-52")
        Result: ["Salt Roads"]
        Thought: I have the books, which is what was asked.
        Reply: Mara Lind has Salt Roads on loan.

        User: Phew, what a morning!
        Thought: This is small talk.
        Reply: It sounds like a busy one. How can I help?

        User: ¿A qué hora cerráis el lunes? Y dime dónde está Night Ferry.
        Thought: Two things: Monday's closing time, and the shelf of Night Ferry. First opening_hours.
        Call: opening_hours(day="Monday")
        Result: 9:00 to 17:30
        Thought: It closes at 17:30. I still need the shelf, from find_shelf.
        Call: find_shelf(title="Night Ferry")
        Result: {"shelf": "B3"}
        Thought: I have both things.
        Reply: El lunes cerramos a las 17:30, y Night Ferry está en el estante B3.

        User: Order us more printer paper.
        Thought: That needs a tool that places orders, and I have none.
        Reply: I can't order paper: I have no tool for that.

        User: Remind me, who wrote Emma?
        Thought: This is common knowledge, and I know it.
        Reply: Jane Austen.

        User: Where does the book on card C-17 go back?
        Thought: find_shelf needs a title. The user gave a card, not a title, so first I look up the card with loans.
        Call: loans(card="C-17")
        Result: ["Low Tide"]
        Thought: The title is Low Tide. I still need its shelf, from find_shelf.
        Call: find_shelf(title="Low Tide")
        Result: {"shelf": "F12"}
        Thought: I have the shelf, which is what was asked.
        Reply: Low Tide goes back on shelf F12.

        User: When does Ivo Brandt's card run out?
        Thought: find_member needs a name, and the user gave it.
        Call: find_member(name="Ivo Brandt")
        Result: No member is called Ivo Brandt.
        Thought: There is no such member, so I say that.
        Reply: I can't find a member called Ivo Brandt.

        Your own tools:
        - load_skill(name): Get another skill's instructions and tools, when yours cannot do the task.
      role: system
    - content: |-
        There are more skills than can be listed. Tell load_skill in English what you need.
        Today is <today 1>.
        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.

        - remember(fact): Save one fact about the user for later conversations.
        - recall(topic): Look up saved facts about the user.
        - forget(fact): Delete one saved fact.

        User: Do you recall which food I must avoid?
      role: user
    - content: |-
        Thought: The user asked about a food they must avoid. I need to recall the fact they saved about food allergies.
        Call: recall(food_allergy="nuts")
      role: assistant
    - content: 'Result: Invalid arguments. topic: Field required.'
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
        Thought: The recall call failed because the user didn't provide a topic. I need to ask the user which topic they want to recall.
        Call: recall(topic="food_allergy")
    finish_reason: stop
    usage:
      prompt_tokens: 903
      completion_tokens: 38
    seconds: 9.4
- key: 01738d8716a2653838d4
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Work in steps. Each step is one line of Thought, and then one Call or the Reply.
        Take every argument from the user's words or from a Result. If a tool needs a value that you lack, first call the tool that gives it. Write arguments in English, and reply in the user's language.

        Examples from a library, whose tools you do not have:
        - find_member(name): A member's card number and phone.
        - loans(card): The books on loan to a card, such as C-10.
        - find_shelf(title): Where a book stands.
        - opening_hours(day): When the library is open.

        User: What has Mara Lind got out?
        Thought: loans needs a card number. The user gave a name, not a card number, so first I look up the name with find_member.
        Call: find_member(name="Mara Lind")
        Result: {"card": "C-52"}
        Thought: Her card is C-52. I still need her books, from loans.
        Call: loans(card="C-52")
        Result: ["Salt Roads"]
        Thought: I have the books, which is what was asked.
        Reply: Mara Lind has Salt Roads on loan.

        User: Phew, what a morning!
        Thought: This is small talk.
        Reply: It sounds like a busy one. How can I help?

        User: ¿A qué hora cerráis el lunes? Y dime dónde está Night Ferry.
        Thought: Two things: Monday's closing time, and the shelf of Night Ferry. First opening_hours.
        Call: opening_hours(day="Monday")
        Result: 9:00 to 17:30
        Thought: It closes at 17:30. I still need the shelf, from find_shelf.
        Call: find_shelf(title="Night Ferry")
        Result: {"shelf": "B3"}
        Thought: I have both things.
        Reply: El lunes cerramos a las 17:30, y Night Ferry está en el estante B3.

        User: Order us more printer paper.
        Thought: That needs a tool that places orders, and I have none.
        Reply: I can't order paper: I have no tool for that.

        User: Remind me, who wrote Emma?
        Thought: This is common knowledge, and I know it.
        Reply: Jane Austen.

        User: Where does the book on card C-17 go back?
        Thought: find_shelf needs a title. The user gave a card, not a title, so first I look up the card with loans.
        Call: loans(card="C-17")
        Result: ["Low Tide"]
        Thought: The title is Low Tide. I still need its shelf, from find_shelf.
        Call: find_shelf(title="Low Tide")
        Result: {"shelf": "F12"}
        Thought: I have the shelf, which is what was asked.
        Reply: Low Tide goes back on shelf F12.

        User: When does Ivo Brandt's card run out?
        Thought: find_member needs a name, and the user gave it.
        Call: find_member(name="Ivo Brandt")
        Result: No member is called Ivo Brandt.
        Thought: There is no such member, so I say that.
        Reply: I can't find a member called Ivo Brandt.

        Your own tools:
        - load_skill(name): Get another skill's instructions and tools, when yours cannot do the task.
      role: system
    - content: |-
        There are more skills than can be listed. Tell load_skill in English what you need.
        Today is <today 1>.
        Skill memory: Call remember to save a fact, as a full sentence. Call recall before you answer a question about the user.

        - remember(fact): Save one fact about the user for later conversations.
        - recall(topic): Look up saved facts about the user.
        - forget(fact): Delete one saved fact.

        User: Do you recall which food I must avoid?
      role: user
    - content: |-
        Thought: The user asked about a food they must avoid. I need to recall the fact they saved about food allergies.
        Call: recall(food_allergy="nuts")
      role: assistant
    - content: 'Result: Invalid arguments. topic: Field required.'
      role: user
    - content: |-
        Thought: The recall call failed because the user didn't provide a topic. I need to ask the user which topic they want to recall.
        Call: recall(topic="food_allergy")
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
        Thought: The user is allergic to peanuts. I can now tell them which food they must avoid.
        Reply: You must avoid peanuts.
    finish_reason: stop
    usage:
      prompt_tokens: 969
      completion_tokens: 28
    seconds: 8.2
