# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 2bf3ff5571053dcc6078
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
        Thought: I need to read the limits for Paris hotels from the file.
        Call: read_skill_file(path="references/limits.md", skill="hotel", offset=0)
    finish_reason: stop
    usage:
      prompt_tokens: 848
      completion_tokens: 36
    seconds: 15.0
- key: a0c2976eb0ceff6d6772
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
        Skill expenses:
        The limits differ by city. Call read_skill_file with the path references/limits.md, then answer
        from it in one sentence.
        Files for read_skill_file: references/limits.md

        - read_skill_file(path, skill="", offset: int=0): Read one of a skill's files.

        User: How much may I spend on a hotel in Paris?
      role: user
    - content: |-
        Thought: I need to read the limits for Paris hotels from the file.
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
        Thought: The limit for Paris hotels is 185 euros a night.
        Reply: You may spend up to 185 euros per night on a hotel in Paris.
    finish_reason: stop
    usage:
      prompt_tokens: 976
      completion_tokens: 33
    seconds: 15.9
