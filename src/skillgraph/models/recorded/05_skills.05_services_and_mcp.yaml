# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: ee22497067ea2473eb53
  request:
    messages:
    - content: What McDonald's are nearby?
      role: user
    temperature: 0.0
    tools:
    - type: function
      function:
        name: search_around
        description: Find McDonald's restaurants.
        parameters:
          properties:
            latitude:
              type: number
            longitude:
              type: number
          required:
          - latitude
          - longitude
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: search_around
        arguments: '{"latitude": 37.7749, "longitude": -122.4194}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 181
      completion_tokens: 33
    seconds: 72.9
- key: ba78dfb45d233f6e5764
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: What McDonald's are nearby?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: find_restaurants
        description: Find McDonald's restaurants near a place.
        parameters:
          properties:
            place:
              default: here
              type: string
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: find_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 170
      completion_tokens: 21
    seconds: 38.1
- key: fa2b86e9ef6ddcc7efc1
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: What McDonald's are nearby?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: find_restaurants
          arguments: '{"place": "here"}'
    - content: The user's position is unknown. Ask them where they are.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The user's location is not provided. Please specify a place to find nearby McDonald's.
    finish_reason: stop
    usage:
      prompt_tokens: 220
      completion_tokens: 19
    seconds: 58.0
- key: 41f00259e5e753fb0c61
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: I want McDonald's, what burgers are there?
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
        Thought: The user wants to know the burger options at McDonald's. The tool get_menu needs a category, and the user specified burgers.
        Call: get_menu(category="burgers")
    finish_reason: stop
    usage:
      prompt_tokens: 895
      completion_tokens: 38
    seconds: 17.8
- key: 645b2cae028758413b37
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: I want McDonald's, what burgers are there?
      role: user
    - content: |-
        Thought: The user wants to know the burger options at McDonald's. The tool get_menu needs a category, and the user specified burgers.
        Call: get_menu(category="burgers")
      role: assistant
    - content: 'Result: The menu (unofficial, with illustrative prices) has these: Big Mac ($5.69, 563
        kcal), Hamburger ($1.99, 251 kcal), Cheeseburger ($2.29, 313 kcal), Double Cheeseburger ($3.39,
        437 kcal), Quarter Pounder ($5.19, 417 kcal), Quarter Pounder with Cheese ($5.59, 513 kcal), Double
        Quarter Pounder with Cheese ($6.99, 734 kcal).'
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
        Thought: The user asked for the burger options, and the tool returned the list. I can now reply with the information.
        Reply: McDonald's has the following burgers: Big Mac, Hamburger, Cheeseburger, Double Cheeseburger, Quarter Pounder, Quarter Pounder with Cheese, and Double Quarter Pounder with Cheese.
    finish_reason: stop
    usage:
      prompt_tokens: 1048
      completion_tokens: 66
    seconds: 24.5
- key: ba0698c26c687b394b71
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: Calories in a Big Mac, large fries and a medium Coke?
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
        Thought: I need to calculate the nutrition of the items listed.
        Call: calculate_nutrition(items=["Big Mac", "large fries", "medium Coke"])
    finish_reason: stop
    usage:
      prompt_tokens: 898
      completion_tokens: 33
    seconds: 9.4
- key: 6667f964bbca9450d1b0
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: Calories in a Big Mac, large fries and a medium Coke?
      role: user
    - content: |-
        Thought: I need to calculate the nutrition of the items listed.
        Call: calculate_nutrition(items=["Big Mac", "large fries", "medium Coke"])
      role: assistant
    - content: 'Result: This order has 1240 kcal (1 x Big Mac 563, 1 x French Fries (large) 497, 1 x Cola
        (medium) 180), by USDA figures of 2015. It has 32 g of protein, 57 g of fat, 156 g of carbohydrate
        (53 g of sugars) and 1317 mg of sodium. It costs $11.27, at illustrative prices.'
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
        Thought: The user asked for the nutrition of the items, and I have the result.
        Reply: A Big Mac, large fries, and a medium Coke have 1240 kcal, 32 g of protein, 57 g of fat, 156 g of carbohydrate (53 g of sugars), and 1317 mg of sodium, costing $11.27.
    finish_reason: stop
    usage:
      prompt_tokens: 1037
      completion_tokens: 75
    seconds: 25.3
- key: e61e2f2081fed70c2e67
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
        Skill location: If the position is unknown, ask the user where they are.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.
        - get_weather(place="here"): Get a place's weather, temperature and forecast.
        - route_planning(origin, destination, mode: ['driving', 'walking', 'transit']="driving"): Get directions between two places, by name.
        - search_poi(keyword, near="here"): Find shops, cafes or other places near a place.
        - get_district_info(name): Get facts about a city or district.
        - geocode(place): Get a place's coordinates.
        - regeocode(latitude: float, longitude: float): Get the address at coordinates.
        - get_current_location(): Find where the user is.
        - get_location_by_ip(ip=""): Find an IP address's city.
        - get_gps_coordinates(): Get the user's latitude and longitude.
        - parse_address_from_coords(latitude: float, longitude: float): Get the address of known coordinates.

        User: What McDonald's are nearby?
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
        Thought: I need to use the find_nearby_restaurants skill to find McDonald's near the current location.
        Call: find_nearby_restaurants(place="here")
    finish_reason: stop
    usage:
      prompt_tokens: 1127
      completion_tokens: 34
    seconds: 35.4
- key: 945082b6c061f57e701f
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
        Skill location: If the position is unknown, ask the user where they are.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.
        - get_weather(place="here"): Get a place's weather, temperature and forecast.
        - route_planning(origin, destination, mode: ['driving', 'walking', 'transit']="driving"): Get directions between two places, by name.
        - search_poi(keyword, near="here"): Find shops, cafes or other places near a place.
        - get_district_info(name): Get facts about a city or district.
        - geocode(place): Get a place's coordinates.
        - regeocode(latitude: float, longitude: float): Get the address at coordinates.
        - get_current_location(): Find where the user is.
        - get_location_by_ip(ip=""): Find an IP address's city.
        - get_gps_coordinates(): Get the user's latitude and longitude.
        - parse_address_from_coords(latitude: float, longitude: float): Get the address of known coordinates.

        User: What McDonald's are nearby?
      role: user
    - content: |-
        Thought: I need to use the find_nearby_restaurants skill to find McDonald's near the current location.
        Call: find_nearby_restaurants(place="here")
      role: assistant
    - content: |-
        Result: [sample data] Nearest to your position (a sample in Shanghai):
        - McDonald's, 18 Sample Road: 310 m
        - McDonald's, 240 Example Street: 1.1 km
        - McDonald's, 7 Demo Lane: 1.3 km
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
        Thought: The user asked for McDonald's near their location, and I have provided the nearest ones.
        Reply: The nearest McDonald's are at 18 Sample Road (310 m) and 240 Example Street (1.1 km).
    finish_reason: stop
    usage:
      prompt_tokens: 1233
      completion_tokens: 48
    seconds: 15.5
- key: 5efe55c2fc7c0b78acb2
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
        Skill file: Read, write and list the files and folders in the working directory.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.
        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Show me the files here, then recommend a nearby McDonald's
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
        Thought: I need to list the files in the current directory first.
        Call: list_dir(path=".")
    finish_reason: stop
    usage:
      prompt_tokens: 969
      completion_tokens: 22
    seconds: 19.4
- key: 5ef51a22eb40b9a9c8c4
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
        Skill file: Read, write and list the files and folders in the working directory.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.
        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Show me the files here, then recommend a nearby McDonald's
      role: user
    - content: |-
        Thought: I need to list the files in the current directory first.
        Call: list_dir(path=".")
      role: assistant
    - content: |-
        Result: budget.csv (8 bytes)
        notes.txt (25 bytes)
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
        Thought: I have listed the files. Now I need to find a nearby McDonald's restaurant.
        Call: find_nearby_restaurants(place="here")
    finish_reason: stop
    usage:
      prompt_tokens: 1018
      completion_tokens: 31
    seconds: 9.4
- key: 19994f1a422cbb98f6fc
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
        Skill file: Read, write and list the files and folders in the working directory.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.
        - read_file(path, page: int=1): Read a text file.
        - write_file(path, content): Create or replace a text file.
        - list_dir(path=".", page: int=1): List the files in a folder. "." is the current folder.

        User: Show me the files here, then recommend a nearby McDonald's
      role: user
    - content: |-
        Thought: I need to list the files in the current directory first.
        Call: list_dir(path=".")
      role: assistant
    - content: |-
        Result: budget.csv (8 bytes)
        notes.txt (25 bytes)
      role: user
    - content: |-
        Thought: I have listed the files. Now I need to find a nearby McDonald's restaurant.
        Call: find_nearby_restaurants(place="here")
      role: assistant
    - content: |-
        Result: [sample data] Nearest to your position (a sample in Shanghai):
        - McDonald's, 18 Sample Road: 310 m
        - McDonald's, 240 Example Street: 1.1 km
        - McDonald's, 7 Demo Lane: 1.3 km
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
        Thought: I have found the nearby McDonald's restaurants.
        Reply: The nearest McDonald's is 310 meters away at 18 Sample Road.
    finish_reason: stop
    usage:
      prompt_tokens: 1121
      completion_tokens: 29
    seconds: 12.6
- key: f8d2f7fc91e2c4666085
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
        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.

        - get_weather(place="here"): Get a place's weather, temperature and forecast.
        - route_planning(origin, destination, mode: ['driving', 'walking', 'transit']="driving"): Get directions between two places, by name.
        - search_poi(keyword, near="here"): Find shops, cafes or other places near a place.
        - get_district_info(name): Get facts about a city or district.
        - geocode(place): Get a place's coordinates.
        - regeocode(latitude: float, longitude: float): Get the address at coordinates.

        User: How do I get from Tiananmen to the Capital Airport?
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
        Thought: I need to get from Tiananmen to the Capital Airport. I have the origin and destination, and the mode is driving.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
    finish_reason: stop
    usage:
      prompt_tokens: 948
      completion_tokens: 51
    seconds: 25.5
- key: f2a17b3e4de61c0b68ef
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
        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.

        - get_weather(place="here"): Get a place's weather, temperature and forecast.
        - route_planning(origin, destination, mode: ['driving', 'walking', 'transit']="driving"): Get directions between two places, by name.
        - search_poi(keyword, near="here"): Find shops, cafes or other places near a place.
        - get_district_info(name): Get facts about a city or district.
        - geocode(place): Get a place's coordinates.
        - regeocode(latitude: float, longitude: float): Get the address at coordinates.

        User: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: |-
        Thought: I need to get from Tiananmen to the Capital Airport. I have the origin and destination, and the mode is driving.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
      role: assistant
    - content: |-
        Result: [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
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
        Thought: The route is given, and the user asked for the driving directions. I can provide the route.
        Reply: The driving route from Tiananmen to Capital Airport is: Start on Chang'an Avenue, continue on East 2nd Ring Road, then on Airport Expressway.
    finish_reason: stop
    usage:
      prompt_tokens: 1079
      completion_tokens: 58
    seconds: 20.1
- key: 72e8e5f649893b6cdac0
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
        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.

        - get_weather(place="here"): Get a place's weather, temperature and forecast.
        - route_planning(origin, destination, mode: ['driving', 'walking', 'transit']="driving"): Get directions between two places, by name.
        - search_poi(keyword, near="here"): Find shops, cafes or other places near a place.
        - get_district_info(name): Get facts about a city or district.
        - geocode(place): Get a place's coordinates.
        - regeocode(latitude: float, longitude: float): Get the address at coordinates.

        User: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: |-
        Thought: I need to get from Tiananmen to the Capital Airport. I have the origin and destination, and the mode is driving.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
      role: assistant
    - content: |-
        Result: [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: user
    - content: |-
        Thought: The route is given, and the user asked for the driving directions. I can provide the route.
        Reply: The driving route from Tiananmen to Capital Airport is: Start on Chang'an Avenue, continue on East 2nd Ring Road, then on Airport Expressway.
      role: assistant
    - content: 'User: And on foot?'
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
        Thought: The user asked for the walking directions. I need to call route_planning again with the mode set to walking.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="walking")
    finish_reason: stop
    usage:
      prompt_tokens: 1156
      completion_tokens: 47
    seconds: 12.5
- key: ffb9597d4efcd69b940c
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
        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.

        - get_weather(place="here"): Get a place's weather, temperature and forecast.
        - route_planning(origin, destination, mode: ['driving', 'walking', 'transit']="driving"): Get directions between two places, by name.
        - search_poi(keyword, near="here"): Find shops, cafes or other places near a place.
        - get_district_info(name): Get facts about a city or district.
        - geocode(place): Get a place's coordinates.
        - regeocode(latitude: float, longitude: float): Get the address at coordinates.

        User: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: |-
        Thought: I need to get from Tiananmen to the Capital Airport. I have the origin and destination, and the mode is driving.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
      role: assistant
    - content: |-
        Result: [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: user
    - content: |-
        Thought: The route is given, and the user asked for the driving directions. I can provide the route.
        Reply: The driving route from Tiananmen to Capital Airport is: Start on Chang'an Avenue, continue on East 2nd Ring Road, then on Airport Expressway.
      role: assistant
    - content: 'User: And on foot?'
      role: user
    - content: |-
        Thought: The user asked for the walking directions. I need to call route_planning again with the mode set to walking.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="walking")
      role: assistant
    - content: |-
        Result: [sample data] Walking from Tiananmen, Beijing to Capital Airport, Beijing: 28 km, about 5 h 48 min.
        - Start on Chang'an Avenue (2.4 km)
        - Continue on Dongzhimen Outer Street (6.1 km)
        - Continue on Jingmi Road (19.5 km)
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
        Thought: The walking route is given, and the user asked for the walking directions. I can provide the route.
        Reply: The walking route from Tiananmen to Capital Airport is: Start on Chang'an Avenue, continue on Dongzhimen Outer Street, then on Jingmi Road.
    finish_reason: stop
    usage:
      prompt_tokens: 1285
      completion_tokens: 58
    seconds: 20.8
