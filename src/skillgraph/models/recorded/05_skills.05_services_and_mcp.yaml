# Replies of the local model, written by `skillgraph record`. Do not edit.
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
- key: 476645d8085e186a4c87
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
        Thought: The user wants to know the burgers available at McDonald's. The tool get_menu(category="burgers") will provide that information.
        Call: get_menu(category="burgers")
    finish_reason: stop
    usage:
      prompt_tokens: 908
      completion_tokens: 37
    seconds: 5.8
- key: 2534fc4689e5265f94e0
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: I want McDonald's, what burgers are there?
      role: user
    - content: |-
        Thought: The user wants to know the burgers available at McDonald's. The tool get_menu(category="burgers") will provide that information.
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
        Thought: The user asked for the burgers available at McDonald's. The tool has provided the list of burgers with their prices and calories.
        Reply: McDonald's has the following burgers: Big Mac ($5.69, 563 kcal), Hamburger ($1.99, 251 kcal), Cheeseburger ($2.29, 313 kcal), Double Cheeseburger ($3.39, 437 kcal), Quarter Pounder ($5.19, 417 kcal), Quarter Pounder with Cheese ($5.59, 513 kcal), Double Quarter Pounder with Cheese ($6.99, 734 kcal).
    finish_reason: stop
    usage:
      prompt_tokens: 1061
      completion_tokens: 122
    seconds: 8.5
- key: 324993bca30a6dfeef67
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
        Thought: The user wants the nutritional information for a Big Mac, large fries, and a medium Coke. The tool calculate_nutrition can handle this.
        Call: calculate_nutrition(items=["Big Mac", "large fries", "medium Coke"])
    finish_reason: stop
    usage:
      prompt_tokens: 911
      completion_tokens: 50
    seconds: 2.5
- key: 4b05f5e91edf867cecd3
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: Calories in a Big Mac, large fries and a medium Coke?
      role: user
    - content: |-
        Thought: The user wants the nutritional information for a Big Mac, large fries, and a medium Coke. The tool calculate_nutrition can handle this.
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
        Thought: The user asked for the nutritional information, which has been provided. The reply includes calories, protein, fat, carbohydrate, sugars, sodium, and price.
        Reply: The Big Mac, large fries, and medium Coke have 1240 kcal, 32 g of protein, 57 g of fat, 156 g of carbohydrate (53 g of sugars), 1317 mg of sodium, and cost $11.27.
    finish_reason: stop
    usage:
      prompt_tokens: 1068
      completion_tokens: 88
    seconds: 6.6
- key: 0f4c1d09c7a4b02efeb6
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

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
        Thought: find_nearby_restaurants needs a place. The user said "here", so I use that.
        Call: find_nearby_restaurants(place="here")
    finish_reason: stop
    usage:
      prompt_tokens: 904
      completion_tokens: 37
    seconds: 20.8
- key: 6f93dafa8d1d712558e0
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
        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.

        - find_nearby_restaurants(place="here"): Find McDonald's restaurants near a place.
        - get_menu(category="all"): List McDonald's menu items in a category, such as burgers.
        - get_meal_categories(): List the menu's categories.
        - calculate_nutrition(items: list[str]): Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        - check_promotions(): List McDonald's deals.

        User: What McDonald's are nearby?
      role: user
    - content: |-
        Thought: find_nearby_restaurants needs a place. The user said "here", so I use that.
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
        Thought: The user asked for nearby McDonald's, and I have the list.
        Reply: The nearest McDonald's is 310 meters away at 18 Sample Road, followed by 1.1 km at 240 Example Street and 1.3 km at 7 Demo Lane.
    finish_reason: stop
    usage:
      prompt_tokens: 1010
      completion_tokens: 58
    seconds: 26.2
- key: ddc0ca7cfdcf69850b5c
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
        Thought: The user wants a list of files in the current directory and a nearby McDonald's recommendation.
        Call: list_dir(path=".")
    finish_reason: stop
    usage:
      prompt_tokens: 982
      completion_tokens: 27
    seconds: 7.3
- key: f9f2c12d7beef87d3995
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
        Thought: The user wants a list of files in the current directory and a nearby McDonald's recommendation.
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
        Thought: The user has asked for a nearby McDonald's recommendation, but I only have the file list.
        Call: find_nearby_restaurants(place="here")
    finish_reason: stop
    usage:
      prompt_tokens: 1037
      completion_tokens: 32
    seconds: 2.2
- key: c34fd76b9ac8e9082c59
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
        Thought: The user wants a list of files in the current directory and a nearby McDonald's recommendation.
        Call: list_dir(path=".")
      role: assistant
    - content: |-
        Result: budget.csv (8 bytes)
        notes.txt (25 bytes)
      role: user
    - content: |-
        Thought: The user has asked for a nearby McDonald's recommendation, but I only have the file list.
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
        Thought: The user has received the file list and a nearby McDonald's recommendation.
        Reply: The files here are budget.csv and notes.txt. The nearest McDonald's is at 18 Sample Road, 310 meters away.
    finish_reason: stop
    usage:
      prompt_tokens: 1142
      completion_tokens: 44
    seconds: 4.0
- key: 9ca673f53609ddd16f96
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
      content: |-
        Thought: The user wants directions from Tiananmen to the Capital Airport. I need to get their coordinates and the airport's coordinates.
        Call: geocode(place="Tiananmen")
    finish_reason: stop
    usage:
      prompt_tokens: 961
      completion_tokens: 38
    seconds: 8.7
- key: aec57ed7d31deed49edd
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
        Thought: The user wants directions from Tiananmen to the Capital Airport. I need to get their coordinates and the airport's coordinates.
        Call: geocode(place="Tiananmen")
      role: assistant
    - content: 'Result: [sample data] Tiananmen, Beijing: latitude 39.9073, longitude 116.3912'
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
        Thought: I have Tiananmen's coordinates. Now I need the Capital Airport's coordinates.
        Call: geocode(place="Capital Airport")
    finish_reason: stop
    usage:
      prompt_tokens: 1038
      completion_tokens: 28
    seconds: 8.7
- key: 2b192e793fc72fadd725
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
        Thought: The user wants directions from Tiananmen to the Capital Airport. I need to get their coordinates and the airport's coordinates.
        Call: geocode(place="Tiananmen")
      role: assistant
    - content: 'Result: [sample data] Tiananmen, Beijing: latitude 39.9073, longitude 116.3912'
      role: user
    - content: |-
        Thought: I have Tiananmen's coordinates. Now I need the Capital Airport's coordinates.
        Call: geocode(place="Capital Airport")
      role: assistant
    - content: 'Result: [sample data] Capital Airport, Beijing: latitude 40.0773, longitude 116.5975'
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
        Thought: I have both coordinates. Now I need to call route_planning with driving mode.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
    finish_reason: stop
    usage:
      prompt_tokens: 1104
      completion_tokens: 41
    seconds: 3.2
- key: 934af8d17732989d9b45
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
        Thought: The user wants directions from Tiananmen to the Capital Airport. I need to get their coordinates and the airport's coordinates.
        Call: geocode(place="Tiananmen")
      role: assistant
    - content: 'Result: [sample data] Tiananmen, Beijing: latitude 39.9073, longitude 116.3912'
      role: user
    - content: |-
        Thought: I have Tiananmen's coordinates. Now I need the Capital Airport's coordinates.
        Call: geocode(place="Capital Airport")
      role: assistant
    - content: 'Result: [sample data] Capital Airport, Beijing: latitude 40.0773, longitude 116.5975'
      role: user
    - content: |-
        Thought: I have both coordinates. Now I need to call route_planning with driving mode.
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
        Thought: The user asked for directions, and I provided the route. They might want to know the estimated time.
        Reply: The estimated driving time from Tiananmen to Capital Airport is about 38 minutes.
    finish_reason: stop
    usage:
      prompt_tokens: 1226
      completion_tokens: 42
    seconds: 7.5
- key: e6637f84106bc358d130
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
        Thought: The user wants directions from Tiananmen to the Capital Airport. I need to get their coordinates and the airport's coordinates.
        Call: geocode(place="Tiananmen")
      role: assistant
    - content: 'Result: [sample data] Tiananmen, Beijing: latitude 39.9073, longitude 116.3912'
      role: user
    - content: |-
        Thought: I have Tiananmen's coordinates. Now I need the Capital Airport's coordinates.
        Call: geocode(place="Capital Airport")
      role: assistant
    - content: 'Result: [sample data] Capital Airport, Beijing: latitude 40.0773, longitude 116.5975'
      role: user
    - content: |-
        Thought: I have both coordinates. Now I need to call route_planning with driving mode.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
      role: assistant
    - content: |-
        Result: [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: user
    - content: |-
        Thought: The user asked for directions, and I provided the route. They might want to know the estimated time.
        Reply: The estimated driving time from Tiananmen to Capital Airport is about 38 minutes.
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
        Thought: The user wants directions on foot. I need to call route_planning again with walking mode.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="walking")
    finish_reason: stop
    usage:
      prompt_tokens: 1288
      completion_tokens: 42
    seconds: 2.2
- key: bf7febd082e3dad60ef5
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
        Thought: The user wants directions from Tiananmen to the Capital Airport. I need to get their coordinates and the airport's coordinates.
        Call: geocode(place="Tiananmen")
      role: assistant
    - content: 'Result: [sample data] Tiananmen, Beijing: latitude 39.9073, longitude 116.3912'
      role: user
    - content: |-
        Thought: I have Tiananmen's coordinates. Now I need the Capital Airport's coordinates.
        Call: geocode(place="Capital Airport")
      role: assistant
    - content: 'Result: [sample data] Capital Airport, Beijing: latitude 40.0773, longitude 116.5975'
      role: user
    - content: |-
        Thought: I have both coordinates. Now I need to call route_planning with driving mode.
        Call: route_planning(origin="Tiananmen", destination="Capital Airport", mode="driving")
      role: assistant
    - content: |-
        Result: [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: user
    - content: |-
        Thought: The user asked for directions, and I provided the route. They might want to know the estimated time.
        Reply: The estimated driving time from Tiananmen to Capital Airport is about 38 minutes.
      role: assistant
    - content: 'User: And on foot?'
      role: user
    - content: |-
        Thought: The user wants directions on foot. I need to call route_planning again with walking mode.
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
        Thought: The user asked for directions on foot, and I provided the route. They might want to know the estimated time.
        Reply: The estimated walking time from Tiananmen to Capital Airport is about 5 hours and 48 minutes.
    finish_reason: stop
    usage:
      prompt_tokens: 1413
      completion_tokens: 48
    seconds: 5.1
