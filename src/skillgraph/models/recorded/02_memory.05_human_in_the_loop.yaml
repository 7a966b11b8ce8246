# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 5cb8f7374ebbba780a0b
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: send_email
        description: Send an email.
        parameters:
          properties:
            to:
              type: string
            text:
              type: string
          required:
          - to
          - text
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: send_email
        arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 191
      completion_tokens: 34
    seconds: 68.8
- key: d4afb52ee06dee972198
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: send_email
          arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    - content: Sent to mei@example.com.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Email sent to mei@example.com with the message "Lunch is at noon."
    finish_reason: stop
    usage:
      prompt_tokens: 248
      completion_tokens: 18
    seconds: 37.2
- key: bee761cfee724eed4007
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: send_email
          arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    - content: |-
        Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: send_email with arguments {"to": "mei.lin@example.com", "text": "Lunch is at noon."}.

        Tool response:
        Sent to mei.lin@example.com.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Email sent to mei.lin@example.com with the message "Lunch is at noon."
    finish_reason: stop
    usage:
      prompt_tokens: 327
      completion_tokens: 19
    seconds: 46.6
- key: ec32b9beede6c38d28a1
  request:
    messages:
    - content: Use the tool. Then say what happened, in one short sentence.
      role: system
    - content: Email mei@example.com that lunch is at noon.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: send_email
          arguments: '{"to": "mei@example.com", "text": "Lunch is at noon."}'
    - content: 'User rejected the tool call for `send_email` with reason: Lunch is cancelled. Send nothing.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Lunch is cancelled, so no email is sent.
    finish_reason: stop
    usage:
      prompt_tokens: 261
      completion_tokens: 12
    seconds: 13.7
- key: a6b5d7b897ca4a306d46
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

        User: Write 'buy tofu' to the file shopping.txt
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
        Thought: The user wants to write a message to a file. The write_file tool needs a path and content.
        Call: write_file(path="shopping.txt", content="buy tofu")
    finish_reason: stop
    usage:
      prompt_tokens: 856
      completion_tokens: 38
    seconds: 9.4
- key: 29e67af4731fa1eb4c3d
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

        User: Write 'buy tofu' to the file shopping.txt
      role: user
    - content: |-
        Thought: The user wants to write a message to a file. The write_file tool needs a path and content.
        Call: write_file(path="shopping.txt", content="buy tofu")
      role: assistant
    - content: 'Result: Created shopping.txt (8 bytes).'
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
        Thought: The file was created successfully. The task is complete.
        Reply: The file shopping.txt has been created with the message "buy tofu".
    finish_reason: stop
    usage:
      prompt_tokens: 916
      completion_tokens: 30
    seconds: 7.7
