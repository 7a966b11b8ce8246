# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 2b51041bb176550906cd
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
        Thought: I need to multiply 48271 by 69623.
        Call: multiply(a=48271, b=69623)
    finish_reason: stop
    usage:
      prompt_tokens: 863
      completion_tokens: 28
    seconds: 19.5
- key: 5fec262911e98669da6c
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
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
      role: user
    - content: |-
        Thought: I need to multiply 48271 by 69623.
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
        Thought: The multiplication is complete. The result is 3360771833.
        Reply: The product of 48271 and 69623 is 3360771833.
    finish_reason: stop
    usage:
      prompt_tokens: 911
      completion_tokens: 36
    seconds: 29.8
- key: 94f3e4c7440e8fbac193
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
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
      role: user
    - content: |-
        Thought: I need to multiply 48271 by 69623.
        Call: multiply(a=48271, b=69623)
      role: assistant
    - content: 'Result: 3360771833'
      role: user
    - content: |-
        Thought: The multiplication is complete. The result is 3360771833.
        Reply: The product of 48271 and 69623 is 3360771833.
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
        Thought: I need to divide the previous result by 7.
        Call: divide(a=3360771833, b=7)
    finish_reason: stop
    usage:
      prompt_tokens: 969
      completion_tokens: 28
    seconds: 18.8
- key: 83fa9acacdd0df331230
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
        Skill math: Use a tool for each step of a calculation, one step at a time.

        - add(a: float, b: float): Add a and b.
        - subtract(a: float, b: float): Subtract b from a.
        - multiply(a: float, b: float): Multiply a by b.
        - divide(a: float, b: float): Divide a by b.

        User: What is 48271 times 69623?
      role: user
    - content: |-
        Thought: I need to multiply 48271 by 69623.
        Call: multiply(a=48271, b=69623)
      role: assistant
    - content: 'Result: 3360771833'
      role: user
    - content: |-
        Thought: The multiplication is complete. The result is 3360771833.
        Reply: The product of 48271 and 69623 is 3360771833.
      role: assistant
    - content: 'User: Now divide that by 7.'
      role: user
    - content: |-
        Thought: I need to divide the previous result by 7.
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
        Thought: The division is complete. The result is 480110261.85714287.
        Reply: The result of dividing 3360771833 by 7 is 480110261.85714287.
    finish_reason: stop
    usage:
      prompt_tokens: 1020
      completion_tokens: 44
    seconds: 18.9
- key: cd5741ec20ebe71bbaae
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
        Thought: The user wants to read a file. The skill to use is read_file.
        Call: read_file(path="groceries.txt")
    finish_reason: stop
    usage:
      prompt_tokens: 851
      completion_tokens: 29
    seconds: 14.8
- key: 4b771feb4bb85db4c9c1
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
        Skill file: Read, write and list the files and folders in the working directory.

        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Read the file groceries.txt
      role: user
    - content: |-
        Thought: The user wants to read a file. The skill to use is read_file.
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
        Thought: The file groceries.txt contains the text "eggs, rice, green tea". The user has successfully read the file.
        Reply: The file groceries.txt contains the text "eggs, rice, green tea".
    finish_reason: stop
    usage:
      prompt_tokens: 901
      completion_tokens: 45
    seconds: 13.0
