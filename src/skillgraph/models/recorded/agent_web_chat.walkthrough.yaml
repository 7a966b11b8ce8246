# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 94680db4436d78e586d5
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
        Thought: I need to multiply 128 by 46.
        Call: multiply(a=128, b=46)
    finish_reason: stop
    usage:
      prompt_tokens: 899
      completion_tokens: 24
    seconds: 19.5
- key: a8093af74b8b27984d84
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
        Thought: I need to multiply 128 by 46.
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
        Thought: The result of multiplying 128 by 46 is 5888.
        Reply: 128 times 46 is 5888.
    finish_reason: stop
    usage:
      prompt_tokens: 941
      completion_tokens: 29
    seconds: 7.3
- key: 530734bd13345213a52f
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
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.
        Tools that may help: count_words.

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
        Thought: The user wants the word count of a specific text.
        Call: count_words(text="to be or not to be")
    finish_reason: stop
    usage:
      prompt_tokens: 833
      completion_tokens: 27
    seconds: 7.7
- key: a85b0df28507f8c79774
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
        Roll dice, toss a coin or pick a random number. Never make up a roll. A coin is a die with two sides, where 1 is heads.
        - roll_dice(count: int=1, sides: int=6): Roll dice.
        Count the words and characters in a piece of text.
        - count_words(text): Count the words and characters of a text.
      role: system
    - content: |-
        Today is <today 1>.
        Tools that may help: count_words.

        User: How many words are in "to be or not to be"?
      role: user
    - content: |-
        Thought: The user wants the word count of a specific text.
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
        Thought: The count_words tool has provided the word and character count.
        Reply: "to be or not to be" has 6 words and 18 characters.
    finish_reason: stop
    usage:
      prompt_tokens: 882
      completion_tokens: 34
    seconds: 8.4
- key: ba1b950724fa31045af9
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
        Thought: The user wants to write "buy soil" to the file todo.txt.
        Call: write_file(path="todo.txt", content="buy soil")
    finish_reason: stop
    usage:
      prompt_tokens: 894
      completion_tokens: 32
    seconds: 13.4
- key: 502a7dad71460614f252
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
        Thought: The user wants to write "buy soil" to the file todo.txt.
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
        Thought: The user added "and seeds" to the content.
        Call: write_file(path="todo.txt", content="buy soil and seeds")
    finish_reason: stop
    usage:
      prompt_tokens: 982
      completion_tokens: 30
    seconds: 9.7
