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
- key: e9402a5fc1b9b7b7512c
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: I want McDonald's, what burgers are there?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1016
      completion_tokens: 7
    seconds: 2.5
    logprobs:
    - [m, -0.0007, [[m, -0.0007], [mc, -8.7711], [fast, -8.9488], [Mc, -9.2543], [M, -9.9653], [restaurants,
          -10.0675], [food, -10.2478], [menu, -10.3079], [web, -10.7708], [restaurant, -11.1732]]]
    - [cd, -0.0, [[cd, -0.0], [cm, -16.4132], [' McDonald', -16.7956], [ild, -17.1939], [cc, -17.3288],
        [cr, -17.3918], [ced, -17.4847], [ich, -17.7865], [CD, -18.0851], [cp, -18.2056]]]
    - [onald, -0.0, [[onald, -0.0], ['on', -10.9913], [onal, -11.1932], [onn, -13.1743], [' Ronald', -16.5261],
        [ald, -16.8742], ['ON', -17.3259], [ons, -17.3937], [' McDonald', -17.597], [Donald, -17.7101]]]
    - [s, -0.0, [[s, -0.0], ['''s', -12.7394], [ss, -13.1992], [sr, -15.7045], [sb, -16.0763], [sand,
          -16.0978], [sd, -16.6466], [sl, -16.9518], [sx, -16.97], [sp, -17.0583]]]
    - ['",', -0.0002, [['",', -0.0002], [_menu, -9.3182], ['","', -9.9011], [/menu, -12.2408], [_get,
          -12.2439], [',', -12.2751], [-menu, -12.3778], [menus, -12.5848], [menu, -12.6767], ['"', -12.9061]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -15.8903], [' ', -16.1511], [' ''', -17.1247], [' "--', -18.9369],
        [' "",', -19.1992], [' "-', -19.4559], [' "_', -19.5667], [' "<', -19.5883], [' **', -19.6844]]]
- key: acffd8be5061d0a55262
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: I want McDonald's, what burgers are there?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: find_nearby_restaurants
        description: Find McDonald's restaurants near a place.
        parameters:
          properties:
            place:
              default: here
              type: string
          type: object
    - type: function
      function:
        name: get_menu
        description: List McDonald's menu items in a category, such as burgers.
        parameters:
          properties:
            category:
              default: all
              type: string
          type: object
    - type: function
      function:
        name: get_meal_categories
        description: List the menu's categories.
        parameters:
          properties: {}
          type: object
    - type: function
      function:
        name: calculate_nutrition
        description: Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"].
        parameters:
          properties:
            items:
              items:
                type: string
              type: array
          required:
          - items
          type: object
    - type: function
      function:
        name: check_promotions
        description: List McDonald's deals.
        parameters:
          properties: {}
          type: object
  reply:
    message:
      content: '{"name": "get_menu", "arguments": {"category": "burgers"}}'
    finish_reason: stop
    usage:
      prompt_tokens: 393
      completion_tokens: 18
    seconds: 1.8
- key: c9a4dfa208c0b5a9f6bf
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: I want McDonald's, what burgers are there?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: mcdonalds
          arguments: '{}'
    - content: 'The menu (unofficial, with illustrative prices) has these: Big Mac ($5.69, 563 kcal),
        Hamburger ($1.99, 251 kcal), Cheeseburger ($2.29, 313 kcal), Double Cheeseburger ($3.39, 437 kcal),
        Quarter Pounder ($5.19, 417 kcal), Quarter Pounder wit'
      role: tool
      tool_call_id: call_1
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1126
      completion_tokens: 7
    seconds: 7.4
    logprobs:
    - [m, -0.0738, [[m, -0.0738], [final, -3.0077], [web, -4.2622], [mc, -6.4368], [memory, -8.1852],
        [output, -8.5027], [search, -8.6675], [webs, -8.814], [response, -8.8275], [error, -9.0713]]]
    - [cd, -0.0, [[cd, -0.0], [cc, -14.5771], [ld, -14.9979], [cs, -15.2834], [ild, -15.6568], [cm, -15.6588],
        [cl, -15.8559], [cr, -16.0241], [' McDonald', -16.0338], [ood, -16.1519]]]
    - [onald, -0.0, [[onald, -0.0], ['on', -13.8696], [onal, -14.0915], [' McDonald', -15.3259], [onn,
          -16.7214], [ald, -17.1811], [' Ronald', -17.3123], [ons, -17.3193], [elson, -17.5385], [erson,
          -17.9373]]]
    - [s, -0.0, [[s, -0.0], ['''s', -13.699], [ss, -13.8954], [sd, -14.8384], [sr, -15.0577], [sand, -15.3231],
        ['",', -15.9684], [sb, -16.3914], [sys, -16.4274], [ns, -16.6835]]]
    - ['",', -0.002, [['",', -0.002], ["\"}\n", -7.6661], [_menu, -7.6763], [':', -8.3233], [/menu, -9.5153],
        [-menu, -9.6807], ['"}', -9.8347], ['","', -9.9202], ["\"}\n\n", -10.0657], [',', -10.3875]]]
    - [' "', -0.0002, [[' "', -0.0002], [" \n", -8.414], [' {"', -12.7521], [' "$', -13.0229], [' ', -13.0594],
        [' "__', -13.3656], [' ''', -13.6943], ["}\n", -13.8708], [' "",', -13.9505], [' ""', -13.9541]]]
- key: 4cc312641dfd9df66e7d
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: I want McDonald's, what burgers are there?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: get_menu
          arguments: '{"category": "burgers"}'
    - content: 'The menu (unofficial, with illustrative prices) has these: Big Mac ($5.69, 563 kcal),
        Hamburger ($1.99, 251 kcal), Cheeseburger ($2.29, 313 kcal), Double Cheeseburger ($3.39, 437 kcal),
        Quarter Pounder ($5.19, 417 kcal), Quarter Pounder with Cheese ($5.59, 513 kcal), Double Quarter
        Pounder with Cheese ($6.99, 734 kcal).'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The menu includes Big Mac, Hamburger, Cheeseburger, Double Cheeseburger, Quarter Pounder,
        Quarter Pounder with Cheese, and Double Quarter Pounder with Cheese.
    finish_reason: stop
    usage:
      prompt_tokens: 530
      completion_tokens: 35
    seconds: 4.3
- key: 64da01dcab6183caa0f1
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Calories in a Big Mac, large fries and a medium Coke?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1020
      completion_tokens: 7
    seconds: 2.8
    logprobs:
    - [m, -0.1949, [[m, -0.1949], [web, -2.5361], [food, -2.8111], [nutrition, -4.9016], [final, -5.2098],
        [fast, -5.2341], [math, -6.1462], [mc, -6.1815], [health, -6.4811], [e, -7.029]]]
    - [cd, -0.0, [[cd, -0.0], [cr, -14.6674], [cc, -14.8216], [ich, -14.8726], [ild, -15.5591], [cm, -15.6989],
        [ilk, -15.8521], [CD, -16.2542], [ck, -16.3378], [cb, -16.5399]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -12.2201], ['on', -13.6149], [onn, -15.705], [' Ronald', -15.9699],
        [ald, -17.0123], [' McDonald', -17.1497], [oubles, -17.3661], [elson, -17.6309], ['",', -17.9763]]]
    - [s, -0.0, [[s, -0.0], ['''s', -15.0364], [ss, -15.3035], [sr, -17.8295], [sand, -17.8962], [sp,
          -17.9934], [sb, -18.1061], [sd, -18.5976], [sx, -19.0412], [sch, -19.3912]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -10.7427], [_menu, -11.6004], ['"', -12.3702], ["\",\n",
          -12.6399], ["\"}\n", -12.9481], [_cal, -13.367], [_food, -13.5588], [_get, -13.8184], ["\"}\n\
            \n", -13.9504]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.1985], [' ', -16.0472], [' ''', -17.426], [' "--', -18.667],
        [' **', -19.2993], [' "_', -19.3757], [' "",', -19.6966], [' "-', -19.7982], [' "**', -20.0411]]]
- key: 072eb32c2d4a7a82c297
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Calories in a Big Mac, large fries
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1015
      completion_tokens: 7
    seconds: 2.0
    logprobs:
    - [m, -0.2411, [[m, -0.2411], [web, -2.1052], [food, -2.8824], [nutrition, -5.044], [final, -5.146],
        [fast, -5.4053], [mc, -6.1095], [math, -6.6863], [health, -6.7672], [e, -7.0084]]]
    - [cd, -0.0, [[cd, -0.0], [ich, -14.8163], [cc, -15.037], [cr, -15.2139], [ild, -15.4685], [cm, -15.7504],
        [ilk, -16.004], [ck, -16.5223], [CD, -16.6036], [cb, -16.618]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -12.227], ['on', -13.5697], [' Ronald', -15.6919], [onn, -15.7197],
        [ald, -16.556], [oubles, -16.5688], [' McDonald', -16.6909], ['",', -17.0864], [elson, -17.2353]]]
    - [s, -0.0, [[s, -0.0], ['''s', -14.6217], [ss, -15.2674], [sand, -17.3268], [sr, -17.8481], [sb,
          -17.9275], [sp, -18.0788], [sd, -18.2784], [sx, -18.746], [sch, -19.0847]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -10.4386], [_menu, -10.5724], [_food, -12.429], [_get,
          -12.5372], ['"', -12.5693], [_cal, -12.7932], ["\",\n", -12.9867], ["\"}\n", -13.2729], [_,
          -13.3261]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.2774], [' ''', -16.5043], [' ', -17.021], [' "--', -18.7308],
        [' **', -19.6453], [' "_', -19.6729], [' "-', -19.8449], [' "<', -20.0046], [' "",', -20.3665]]]
- key: 87e3f2709b9b559acb16
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: a medium Coke?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1010
      completion_tokens: 7
    seconds: 2.3
    logprobs:
    - [m, -0.3707, [[m, -0.3707], [final, -2.0083], [web, -2.2131], [Mc, -4.4833], [food, -4.9028], [
          mc, -4.9824], [fast, -5.1619], [memory, -5.2823], [cli, -6.0362], [M, -6.202]]]
    - [cd, -0.0, [[cd, -0.0], [ilk, -13.141], [ich, -14.6332], [cm, -15.026], [ild, -15.2194], [cc, -15.2262],
        [cr, -15.3099], [ichael, -15.4562], [ced, -15.9685], [ood, -16.1587]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -13.3325], ['on', -14.099], [' Ronald', -16.1264], [onn, -16.2539],
        [' McDonald', -17.2683], [onth, -17.96], [ald, -18.1932], [ons, -18.3127], [Donald, -18.5032]]]
    - [s, -0.0, [[s, -0.0], ['''s', -13.2542], [ss, -16.1649], [sr, -18.4791], [sb, -19.0857], [sys, -19.1486],
        [sand, -19.604], [sd, -19.7686], [sp, -19.786], ['",', -19.8387]]]
    - ['",', -0.0, [['",', -0.0], ['","', -10.8376], ['"', -12.2765], [_menu, -12.3581], ["\"}\n", -12.653],
        ["\"}\n\n", -13.4184], ['"}', -13.5991], [',', -14.0183], [' ",', -14.0273], ["\",\n", -14.2205]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.7959], [' ', -16.0025], [' ''', -17.4284], [' "--', -18.2246],
        [' "-', -18.8029], [' "_', -18.9384], [' "<', -19.1199], [' "",', -19.2273], [' "/', -19.2487]]]
- key: fe4eeffa824bcd731fa9
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: Calories in a Big Mac, large fries and a medium Coke?
      role: user
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: '{"name": "calculate_nutrition", "arguments": {"items": ["Big Mac", "large fries", "medium
        Coke"]}}'
    finish_reason: stop
    usage:
      prompt_tokens: 397
      completion_tokens: 29
    seconds: 2.7
- key: 4c2e4ddf725b094a352a
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Calories in a Big Mac, large fries and a medium Coke?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: mcdonalds
          arguments: '{}'
    - content: This order has 1240 kcal (1 x Big Mac 563, 1 x French Fries (large) 497, 1 x Cola (medium)
        180), by USDA figures of 2015. It has 32 g of protein, 57 g of fat, 156 g of carbohydrate (53
        g of sugars) and 1317 mg of sodium. It costs $11.27, at
      role: tool
      tool_call_id: call_1
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1142
      completion_tokens: 7
    seconds: 8.2
    logprobs:
    - [m, -0.0502, [[m, -0.0502], [final, -3.6824], [web, -3.9425], [mc, -7.7724], [memory, -8.0151],
        [food, -8.341], [webs, -8.6374], [database, -8.7868], [w, -9.3403], [cli, -9.3842]]]
    - [cd, -0.0, [[cd, -0.0], [ild, -15.9304], [cc, -16.1628], [ld, -16.33], [cs, -16.3325], [' McDonald',
          -16.3774], [cr, -16.8195], [ced, -16.9345], [ich, -17.0439], [cm, -17.0827]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -13.9033], ['on', -15.0689], [' McDonald', -15.3689], [elson,
          -16.3226], [ald, -16.3716], [' Ronald', -16.575], [onn, -16.8682], [ons, -17.2756], [erson,
          -18.1294]]]
    - [s, -0.0, [[s, -0.0], [ss, -14.9798], [sd, -16.1511], [sr, -16.3483], [sand, -16.3506], ['",', -16.3558],
        ['''s', -17.1717], [ns, -17.6688], [sl, -17.6814], [sp, -17.8121]]]
    - ['",', -0.0007, [['",', -0.0007], ["\"}\n", -7.8791], ["\",\n", -10.3023], ["\"}\n\n", -10.4001],
        ['"},', -10.5913], ['"}', -10.81], [_search, -10.9933], ['","', -11.1391], [_web, -11.764], [
          '"', -11.8087]]]
    - [' "', -0.0003, [[' "', -0.0003], [" \n", -8.7549], [' {"', -10.2525], [" }\n", -11.2156], [' "?',
          -11.8108], ["}\n", -11.8456], [' "",', -12.0046], [' ', -12.4548], [" {\n", -12.4714], [' ""',
          -12.7009]]]
- key: 82efc06344fd41db1591
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: Calories in a Big Mac, large fries and a medium Coke?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: calculate_nutrition
          arguments: '{"items": ["Big Mac", "large fries", "medium Coke"]}'
    - content: This order has 1240 kcal (1 x Big Mac 563, 1 x French Fries (large) 497, 1 x Cola (medium)
        180), by USDA figures of 2015. It has 32 g of protein, 57 g of fat, 156 g of carbohydrate (53
        g of sugars) and 1317 mg of sodium. It costs $11.27, at illustrative prices.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: 'Calories in a Big Mac, large fries, and medium Coke: 1240 kcal, 32 g protein, 57 g fat,
        156 g carbohydrate (53 g sugars), 1317 mg sodium, $11.27.'
    finish_reason: stop
    usage:
      prompt_tokens: 536
      completion_tokens: 50
    seconds: 5.3
- key: 94920fb785004998fd64
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: What McDonald's are nearby?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1012
      completion_tokens: 7
    seconds: 2.4
    logprobs:
    - [m, -0.2708, [[m, -0.2708], [maps, -1.7375], [location, -2.8821], [mc, -7.3044], [Mc, -8.0098],
        [map, -8.0461], [local, -8.1046], [file, -8.1653], [near, -8.7151], [web, -8.8726]]]
    - [cd, -0.0, [[cd, -0.0], [ich, -15.2359], [cc, -15.7442], [cs, -15.8452], [cm, -15.8729], [ild, -16.0158],
        [' McDonald', -16.06], [cp, -16.8587], [' cd', -16.8827], [ilk, -16.8893]]]
    - [onald, -0.0, [[onald, -0.0], ['on', -11.5095], [onal, -13.3002], [onn, -14.5596], [ons, -16.8687],
        [' Ronald', -17.6228], [ald, -18.1088], ['ON', -18.24], [oubles, -18.5619], [onth, -18.6054]]]
    - [s, -0.0, [[s, -0.0], ['''s', -14.0365], [ss, -14.0541], ['",', -16.6898], [sr, -18.6088], [sand,
          -18.9239], [sp, -19.4248], [sys, -19.4795], [sd, -19.6976], [S, -19.8426]]]
    - ['",', -0.0001, [['",', -0.0001], ["\"}\n", -9.863], ['"', -11.422], [',', -11.6409], ['","', -11.6939],
        ["\"}\n\n", -11.9058], ['"}', -12.909], [' ",', -13.5332], [':', -14.0819], ["\",\n", -14.1954]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -15.1329], [" \n", -15.8532], [' ''', -18.0513], [' "--', -18.914],
        [' "_', -19.1984], [' "$', -19.349], [' "-', -19.4467], [' ""', -19.5424], [' "@', -19.8103]]]
- key: 1fe22d0f515a46a8863d
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: What McDonald's are nearby?
      role: user
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: find_nearby_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 389
      completion_tokens: 22
    seconds: 22.1
- key: 8d06f1636db393fc2126
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: What McDonald's are nearby?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: mcdonalds
          arguments: '{}'
    - content: |-
        [sample data] Nearest to your position (a sample in Shanghai):
        - McDonald's, 18 Sample Road: 310 m
        - McDonald's, 240 Example Street: 1.1 km
        - McDonald's, 7 Demo Lane: 1.3 km
      role: tool
      tool_call_id: call_1
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1104
      completion_tokens: 7
    seconds: 6.5
    logprobs:
    - [m, -0.0282, [[m, -0.0282], [maps, -3.9893], [location, -5.6232], [web, -5.7965], [final, -8.7921],
        [error, -8.9165], [google, -9.0572], [webs, -9.1354], [map, -9.211], [mc, -9.3184]]]
    - [cd, -0.0, [[cd, -0.0], [' McDonald', -16.4434], [cc, -17.0409], [cs, -17.7653], [ild, -18.046],
        [ld, -18.1487], [cp, -18.1868], [ced, -18.8462], [ca, -18.8913], [' cd', -18.9233]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -15.013], ['on', -15.2541], [' McDonald', -16.4791], [' Ronald',
          -17.385], [ald, -19.2741], [onn, -19.3121], [ons, -19.5557], [elson, -19.6948], [Donald, -19.9988]]]
    - [s, -0.0, [[s, -0.0], ['",', -14.3457], ['''s', -16.0103], [ss, -17.3266], [js, -17.8104], [sand,
          -17.8127], [ns, -18.2093], [S, -18.5513], [sr, -19.0349], [us, -19.468]]]
    - ['",', -0.0018, [['",', -0.0018], ["\"}\n", -6.5756], ['"}', -9.6609], [',', -9.729], ['"', -9.7593],
        ["\"}\n\n", -9.945], ['"},', -10.4917], [':', -10.846], ['","', -10.9561], ["\",\n", -11.2306]]]
    - [' "', -0.0002, [[' "', -0.0002], [" \n", -8.6493], [' ', -11.6393], [" }\n", -11.6466], [' {"',
          -12.0955], ["}\n", -12.1446], [' "",', -12.7405], [' ''', -12.7567], [' "@', -13.1194], [' "#',
          -13.2409]]]
- key: 4a3395153f23ba981006
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: What McDonald's are nearby?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: find_nearby_restaurants
          arguments: '{"place": "here"}'
    - content: |-
        [sample data] Nearest to your position (a sample in Shanghai):
        - McDonald's, 18 Sample Road: 310 m
        - McDonald's, 240 Example Street: 1.1 km
        - McDonald's, 7 Demo Lane: 1.3 km
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: Nearest McDonald's is 310 meters away at 18 Sample Road.
    finish_reason: stop
    usage:
      prompt_tokens: 486
      completion_tokens: 16
    seconds: 6.5
- key: 8d5e0b804a072ec48c94
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Show me the files here, then recommend a nearby McDonald's
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "file", "
    finish_reason: stop
    usage:
      prompt_tokens: 1018
      completion_tokens: 4
    seconds: 2.3
    logprobs:
    - [file, -0.0012, [[file, -0.0012], [files, -7.0704], [directory, -9.0906], [cli, -9.8819], [web,
          -10.3294], [dir, -10.4382], [database, -10.4416], [folder, -11.1086], [list, -11.2541], [location,
          -11.3909]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.4397], [_list, -12.5641], ['"', -13.5519], [list, -13.8399],
        [',', -15.231], ["\",\n", -15.508], [':",', -15.5497], [':', -15.7474], [List, -15.8722]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.1043], [" \n", -17.9491], [' "",', -19.5519], [' ''', -19.7303],
        [' ""', -19.746], ['  ', -19.8621], [' "__', -20.0947], [' **', -20.1211], [' "\', -20.194]]]
- key: 4a8019dbf66298bf481b
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Show me the files here
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "file", "
    finish_reason: stop
    usage:
      prompt_tokens: 1011
      completion_tokens: 4
    seconds: 1.6
    logprobs:
    - [file, -0.0002, [[file, -0.0002], [files, -8.6126], [cli, -11.2776], [directory, -11.5738], [database,
          -11.7428], [web, -12.1152], [location, -12.5905], [folder, -13.2099], [dir, -13.2616], [e, -13.6189]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.2969], ['"', -14.0801], [',', -15.748], ["\",\n", -15.9661],
        ['.",', -16.0629], [' ",', -16.6604], [',"', -16.965], [list, -17.0687], [':",', -17.1546]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -15.4597], [" \n", -17.6962], [' ''', -18.7428], [' **', -18.9047],
        ['  ', -20.5706], [' "<', -21.1079], [' "...', -21.2235], [' ""', -21.3491], [' "",', -21.5094]]]
- key: 83c088754ed074aa917b
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: recommend a nearby McDonald's
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1011
      completion_tokens: 7
    seconds: 2.4
    logprobs:
    - [m, -0.3377, [[m, -0.3377], [maps, -1.3608], [location, -3.6493], [mc, -7.6328], [Mc, -8.5036],
        [local, -8.5498], [web, -8.7377], [e, -8.9911], [map, -9.0659], [search, -9.107]]]
    - [cd, -0.0, [[cd, -0.0], [ich, -15.3459], [ild, -15.478], [cc, -15.7613], [cs, -15.8932], [cm, -15.9367],
        [' McDonald', -16.0151], [cr, -16.8395], [icrosoft, -16.9828], [' cd', -17.1419]]]
    - [onald, -0.0, [[onald, -0.0], ['on', -12.1181], [onal, -13.1028], [onn, -14.9238], [' Ronald', -17.7771],
        ['ON', -18.7416], [ons, -18.7484], [ald, -18.833], [' McDonald', -19.0994], [elson, -19.4212]]]
    - [s, -0.0, [[s, -0.0], ['''s', -14.8755], [ss, -15.9496], ['",', -18.5203], [sl, -19.1924], [sand,
          -19.2831], [sp, -19.3386], [sx, -19.7689], [sr, -20.1527], [sw, -20.1796]]]
    - ['",', -0.0001, [['",', -0.0001], ['"', -10.9836], ['","', -11.5326], [':', -12.4377], [',', -12.5235],
        ["\"}\n", -12.5401], ["\"}\n\n", -13.103], ["\",\n", -13.3968], [_ne, -13.4887], ['"}', -13.7113]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -16.0434], [' ', -16.2276], [' ''', -17.1929], [' "--', -18.2332],
        [' "-', -18.6522], [' "<', -19.001], [' "_', -19.3738], [' "...', -19.7978], [' **', -19.8511]]]
- key: b59c4e9903c8eedd1a4b
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: |-
        Show me the files here, then recommend a nearby McDonald's

        (One part at a time. First: "Show me the files here")
      role: user
    temperature: 0.0
    tools:
    - type: function
      function:
        name: read_file
        description: Read a text file.
        parameters:
          properties:
            path:
              type: string
            page:
              default: 1
              type: integer
          required:
          - path
          type: object
    - type: function
      function:
        name: write_file
        description: Create or replace a text file.
        parameters:
          properties:
            path:
              type: string
            content:
              type: string
          required:
          - path
          - content
          type: object
    - type: function
      function:
        name: list_dir
        description: List the files in a folder. "." is the current folder.
        parameters:
          properties:
            path:
              default: .
              type: string
            page:
              default: 1
              type: integer
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: list_dir
        arguments: '{"path": ".", "page": 1}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 339
      completion_tokens: 23
    seconds: 5.6
- key: 3185cef896114374e4d1
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: Show me the files here, then recommend a nearby McDonald's
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: list_dir
          arguments: '{"path": ".", "page": 1}'
    - content: |-
        budget.csv (8 bytes)
        notes.txt (25 bytes)

        (Next: "recommend a nearby McDonald's". Use the right tool for it.)
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tool_choice: required
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: find_nearby_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 466
      completion_tokens: 20
    seconds: 8.1
- key: 101f57f9b2a26c03155e
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Show me the files here, then recommend a nearby McDonald's
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: file
          arguments: '{}'
    - content: |-
        budget.csv (8 bytes)
        notes.txt (25 bytes)
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: mcdonalds
          arguments: '{}'
    - content: |-
        [sample data] Nearest to your position (a sample in Shanghai):
        - McDonald's, 18 Sample Road: 310 m
        - McDonald's, 240 Example Street: 1.1 km
        - McDonald's, 7 Demo Lane: 1.3 km
      role: tool
      tool_call_id: call_2
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "mcdonalds", "
    finish_reason: stop
    usage:
      prompt_tokens: 1153
      completion_tokens: 7
    seconds: 9.0
    logprobs:
    - [m, -0.3929, [[m, -0.3929], [web, -2.0645], [final, -3.0438], [location, -3.094], [maps, -3.1114],
        [file, -3.379], [weather, -5.6239], [map, -5.9846], [e, -6.062], [files, -6.8078]]]
    - [cd, -0.0, [[cd, -0.0], [map, -13.637], [ld, -14.1891], [cc, -14.2319], [cs, -14.774], [app, -14.8893],
        [cl, -15.47], [rc, -15.83], [' McDonald', -15.8395], [maps, -16.0886]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -14.1292], ['on', -15.0877], [' McDonald', -16.0954], [' Ronald',
          -16.7702], [onn, -18.1215], [ald, -18.9393], [Donald, -19.254], [ons, -19.2943], [onth, -19.9622]]]
    - [s, -0.0, [[s, -0.0], ['",', -14.7583], ['''s', -14.9121], [ss, -15.6351], [sr, -16.0862], [sand,
          -16.8593], [sd, -17.3279], [ns, -17.4406], [js, -17.7356], [sx, -18.0138]]]
    - ['",', -0.005, [['",', -0.005], [':', -7.2267], ['"', -7.9209], [/search, -8.0127], [_search, -8.1786],
        [',', -8.2315], [' locator', -8.3951], [/location, -8.6363], ["\"}\n", -8.7704], ['#', -8.771]]]
    - [' "', -0.0005, [[' "', -0.0005], [' "?', -8.6461], [" \n", -9.3538], [' "--', -9.9977], [' {"',
          -10.0377], [' ', -10.6497], [' "?"', -10.6937], [' method', -11.1002], [' "",', -11.2581], [
          ' "_', -11.4395]]]
- key: 20270c6cf66196654036
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: Show me the files here, then recommend a nearby McDonald's
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: list_dir
          arguments: '{"path": ".", "page": 1}'
    - content: |-
        budget.csv (8 bytes)
        notes.txt (25 bytes)
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: find_nearby_restaurants
          arguments: '{"place": "here"}'
    - content: |-
        [sample data] Nearest to your position (a sample in Shanghai):
        - McDonald's, 18 Sample Road: 310 m
        - McDonald's, 240 Example Street: 1.1 km
        - McDonald's, 7 Demo Lane: 1.3 km

        (Unless another call is needed, give the user the results, in plain sentences, for every part of: "Show me the files here, then recommend a nearby McDonald's")
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: 'You have files in the directory: budget.csv and notes.txt. Recommend a nearby McDonald''s:
        McDonald''s, 18 Sample Road is 310 meters away.'
    finish_reason: stop
    usage:
      prompt_tokens: 580
      completion_tokens: 33
    seconds: 13.0
- key: 7ea4b0a7bf5f7506f99a
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "maps", "
    finish_reason: stop
    usage:
      prompt_tokens: 1019
      completion_tokens: 4
    seconds: 2.3
    logprobs:
    - [maps, -0.0023, [[maps, -0.0023], [location, -6.8092], [m, -7.8192], [navigation, -8.3642], [direction,
          -8.8985], [google, -9.7277], [mapping, -10.2943], [ge, -10.5761], [' maps', -10.7399], [.maps,
          -10.9566]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.8953], ['"', -12.3012], [',', -13.1026], ["\"}\n", -13.4065],
        [_direction, -13.6055], [' ",', -13.6065], ["\"}\n\n", -13.7725], ["\",\n", -14.4922], [' directions',
          -14.8105]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.6114], [" \n", -16.7482], [' ''', -17.8712], [' **', -18.1772],
        [' "<', -18.6907], [' "--', -19.3718], ['  ', -19.6757], ['''action', -19.9416], [' "",', -20.0125]]]
- key: 0001199b1bea04777cb0
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    temperature: 0.0
    tools: &id003
    - type: function
      function:
        name: get_weather
        description: Get a place's weather, temperature and forecast.
        parameters:
          properties:
            place:
              default: here
              type: string
          type: object
    - type: function
      function:
        name: route_planning
        description: Get directions between two places, by name.
        parameters:
          properties:
            origin:
              type: string
            destination:
              type: string
            mode:
              default: driving
              enum:
              - driving
              - walking
              - transit
              type: string
          required:
          - origin
          - destination
          type: object
    - type: function
      function:
        name: search_poi
        description: Find shops, cafes or other places near a place.
        parameters:
          properties:
            keyword:
              type: string
            near:
              default: here
              type: string
          required:
          - keyword
          type: object
    - type: function
      function:
        name: get_district_info
        description: Get facts about a city or district.
        parameters:
          properties:
            name:
              type: string
          required:
          - name
          type: object
    - type: function
      function:
        name: geocode
        description: Get a place's coordinates.
        parameters:
          properties:
            place:
              type: string
          required:
          - place
          type: object
    - type: function
      function:
        name: regeocode
        description: Get the address at coordinates.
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
      - name: route_planning
        arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "driving"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 543
      completion_tokens: 37
    seconds: 3.7
- key: b984ef8cc03c72edc979
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: maps
          arguments: '{}'
    - content: |-
        [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: tool
      tool_call_id: call_1
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "maps", "
    finish_reason: stop
    usage:
      prompt_tokens: 1115
      completion_tokens: 4
    seconds: 6.5
    logprobs:
    - [maps, -0.0039, [[maps, -0.0039], [m, -6.5533], [final, -7.716], [direction, -8.6346], [location,
          -8.7243], [response, -9.3871], [web, -9.4593], [output, -9.5482], [.maps, -9.9086], [navigation,
          -9.9996]]]
    - ['",', -0.0002, [['",', -0.0002], [_direction, -9.6345], [/d, -11.1736], [' directions', -11.4649],
        [',', -11.5425], [.direction, -11.6744], [':', -11.9567], ["\",\n", -12.0463], [_d, -12.0514],
        [/, -12.1799]]]
    - [' "', -0.0001, [[' "', -0.0001], [" \n", -10.5036], [' {"', -11.2694], [" }\n", -12.3137], [' "__',
          -12.3249], ["}\n", -12.8745], [' "",', -13.2143], [' ', -13.2279], [' "_', -13.3115], [' ''',
          -13.3298]]]
- key: 8c8b9d05ab5df46ccc2e
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: route_planning
          arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "driving"}'
    - content: |-
        [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: |-
        Driving from Tiananmen, Beijing to Capital Airport, Beijing takes approximately 38 minutes. The route is as follows:

        1. Start on Chang'an Avenue (3.3 km)
        2. Continue on East 2nd Ring Road (4.2 km)
        3. Continue on Airport Expressway (21.5 km)
    finish_reason: stop
    usage:
      prompt_tokens: 662
      completion_tokens: 67
    seconds: 5.7
- key: 1482674b90cd0b54818a
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: maps
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_1
    - content: And on foot?
      role: user
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "maps", "
    finish_reason: stop
    usage:
      prompt_tokens: 1061
      completion_tokens: 4
    seconds: 2.2
    logprobs:
    - [maps, -0.0055, [[maps, -0.0055], [location, -6.0837], [m, -6.8245], [web, -8.1901], [google, -8.6629],
        [tools, -8.7333], [direction, -9.0893], [navigation, -9.3924], [.maps, -9.8773], [distance, -10.0568]]]
    - ['",', -0.0001, [['",', -0.0001], ['"', -11.331], [',', -11.3904], [' directions', -11.5827], [
          '","', -11.6742], [/, -11.9541], [.walk, -12.1755], [_direction, -12.6195], [/m, -12.6878],
        [/v, -12.7141]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -11.1042], [' {"', -12.4252], [' "--', -12.8174], [' ''', -12.8577],
        [' "?', -13.8565], [' "__', -13.9705], [' "",', -14.37], [' ', -14.4875], [' "-', -14.5322]]]
- key: 7f7aa2274127eb61b836
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: route_planning
          arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "driving"}'
    - content: |-
        [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: tool
      tool_call_id: call_1
    - content: |-
        Driving from Tiananmen, Beijing to Capital Airport, Beijing takes approximately 38 minutes. The route is as follows:

        1. Start on Chang'an Avenue (3.3 km)
        2. Continue on East 2nd Ring Road (4.2 km)
        3. Continue on Airport Expressway (21.5 km)
      role: assistant
    - content: |-
        And on foot?

        (Use a tool for this. Do not guess.)
      role: user
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: ''
      tool_calls:
      - name: route_planning
        arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "walking"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 757
      completion_tokens: 36
    seconds: 1.9
- key: 06d71dc2b725b4d0236d
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "cli", "description": "Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases. For example: Query the A record for python.org; What IP address does github.com resolve to?; Does wikipedia.org have an IPv6 (AAAA) address?"}
        {"name": "code", "description": "Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items. For example: Run this Python code and tell me what it prints; Write a program that finds the 20th Fibonacci number; What is the sum of all the primes below 1000?"}
        {"name": "database", "description": "Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns. For example: Which tables are in shop.db?; Show me the schema of the database; What columns does the customers table have?"}
        {"name": "economy", "description": "US GDP and economic growth by year, recessions and economic history, from documents with sources. For example: What was US GDP in 2019?; How fast did the American economy grow in 2021?; How much did the economy shrink during the pandemic?"}
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "location", "description": "The user's own position right now: the city that they are in, and their GPS coordinates. For example: Where am I?; What's my current location?; Which city am I in right now?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "memory", "description": "Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it. For example: Remember that I am allergic to peanuts; Remember this: my car is blue; Remember that my cat's name is Tom"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "weather_alerts", "description": "Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger. For example: Are there any weather alerts in California?; Show active warnings for TX; Is there a tornado watch in Oklahoma?"}
        {"name": "web_search", "description": "Search the web for news, recent events and facts about people, companies and products, with links. For example: Search the web for LangGraph; What's the latest news about the Webb telescope?; Look up who won the 2022 World Cup"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: maps
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_1
    - content: And on foot?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: maps
          arguments: '{}'
    - content: |-
        [sample data] Walking from Tiananmen, Beijing to Capital Airport, Beijing: 28 km, about 5 h 48 min.
        - Start on Chang'an Avenue (2.4 km)
        - Continue on Dongzhimen Outer Street (6.1 km)
        - Continue on Jingmi Road (19.5 km)
      role: tool
      tool_call_id: call_2
    - content: |-
        <tool_call>
        {"name": "
      role: assistant
    logprobs: true
    max_completion_tokens: 24
    stop:
    - arguments
    temperature: 0.0
    top_logprobs: 10
  reply:
    message:
      content: |-
        <tool_call>
        {"name": "maps", "
    finish_reason: stop
    usage:
      prompt_tokens: 1159
      completion_tokens: 4
    seconds: 6.5
    logprobs:
    - [maps, -0.0171, [[maps, -0.0171], [m, -4.7493], [web, -5.595], [location, -7.3647], [final, -7.5598],
        [tools, -7.9559], [e, -8.7204], [files, -8.9547], [direction, -9.3378], [mapping, -9.4407]]]
    - ['",', -0.0006, [['",', -0.0006], [/, -10.1237], [/search, -10.3401], [_direction, -10.4863], [
          .walk, -10.5786], [.direction, -10.6361], [.w, -10.8228], [/w, -10.8829], [',', -10.9036], [
          /d, -10.9717]]]
    - [' "', -0.0001, [[' "', -0.0001], [" \n", -10.2783], [' {"', -10.8602], [' "?', -12.2711], [' "--',
          -12.3747], [' "#', -12.4186], [' "",', -12.7535], [' "__', -12.7832], [' ''', -12.9179], [' ',
          -12.9211]]]
- key: 76bb8b028b3801151d83
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: route_planning
          arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "driving"}'
    - content: |-
        [sample data] Driving from Tiananmen, Beijing to Capital Airport, Beijing: 29 km, about 38 min.
        - Start on Chang'an Avenue (3.3 km)
        - Continue on East 2nd Ring Road (4.2 km)
        - Continue on Airport Expressway (21.5 km)
      role: tool
      tool_call_id: call_1
    - content: |-
        Driving from Tiananmen, Beijing to Capital Airport, Beijing takes approximately 38 minutes. The route is as follows:

        1. Start on Chang'an Avenue (3.3 km)
        2. Continue on East 2nd Ring Road (4.2 km)
        3. Continue on Airport Expressway (21.5 km)
      role: assistant
    - content: And on foot?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: route_planning
          arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "walking"}'
    - content: |-
        [sample data] Walking from Tiananmen, Beijing to Capital Airport, Beijing: 28 km, about 5 h 48 min.
        - Start on Chang'an Avenue (2.4 km)
        - Continue on Dongzhimen Outer Street (6.1 km)
        - Continue on Jingmi Road (19.5 km)
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: |-
        Walking from Tiananmen, Beijing to Capital Airport, Beijing takes approximately 5 hours and 48 minutes. The route is as follows:

        1. Start on Chang'an Avenue (2.4 km)
        2. Continue on Dongzhimen Outer Street (6.1 km)
        3. Continue on Jingmi Road (19.5 km)
    finish_reason: stop
    usage:
      prompt_tokens: 866
      completion_tokens: 70
    seconds: 5.9
