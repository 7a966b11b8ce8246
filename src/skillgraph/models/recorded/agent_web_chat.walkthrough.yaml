# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 4b1e16d6f67c2a441795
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
        {"name": "dice", "description": "Roll dice, toss a coin or pick a random number. For example: Roll two dice; Roll a d20 for me; Toss a coin"}
        {"name": "words", "description": "Count the words and characters in a piece of text. For example: How many words are in this sentence?; Count the characters in my headline; Give me the word count of this paragraph"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: What is 128 times 46?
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
        {"name": "math", "
    finish_reason: stop
    usage:
      prompt_tokens: 1104
      completion_tokens: 4
    seconds: 12.4
    logprobs:
    - [math, -0.0023, [[math, -0.0023], [code, -6.2515], [memory, -9.3461], [calc, -9.4947], [cli, -9.5393],
        [calculator, -11.2849], [m, -11.3201], [calculate, -11.5171], [mat, -11.8926], [numbers, -11.9461]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -9.4905], ['"', -12.3873], [',', -13.5141], [' ",', -14.0658],
        ['"}', -14.1857], ['\",', -14.2448], ["\",\n", -14.8932], ["\"}\n\n", -15.2838], [',"', -15.4421]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.2041], [' **', -18.6668], [" \n", -18.9359], [' ''', -19.9778],
        ['  ', -20.5305], [' "<', -21.004], [' "\', -21.8468], [' "**', -21.9355], [' "",', -22.2437]]]
- key: 22d128da7036ce1ac4b0
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 128 times 46?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: add
        description: Add a and b.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: subtract
        description: Subtract b from a.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: multiply
        description: Multiply a by b.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
    - type: function
      function:
        name: divide
        description: Divide a by b.
        parameters:
          properties:
            a:
              type: number
            b:
              type: number
          required:
          - a
          - b
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: multiply
        arguments: '{"a": 128, "b": 46}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 375
      completion_tokens: 24
    seconds: 3.5
- key: c00ed0970e31958c5a85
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
        {"name": "dice", "description": "Roll dice, toss a coin or pick a random number. For example: Roll two dice; Roll a d20 for me; Toss a coin"}
        {"name": "words", "description": "Count the words and characters in a piece of text. For example: How many words are in this sentence?; Count the characters in my headline; Give me the word count of this paragraph"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: What is 128 times 46?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: math
          arguments: '{}'
    - content: '5888'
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 1138
      completion_tokens: 5
    seconds: 2.6
    logprobs:
    - [final, -0.4504, [[final, -0.4504], [math, -1.0322], [web, -6.4322], [memory, -7.4438], [cli, -7.5895],
        [m, -8.515], [finalize, -8.5751], [code, -8.7901], [answer, -9.23], [response, -9.4329]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.9011], [(answer, -14.1782], [' ANSW', -14.5247],
        [_ans, -14.7809], [Answer, -14.8515], [_answers, -14.9937], [-answer, -15.3443], [.answer, -15.5228],
        [' answer', -15.6083]]]
    - ['",', -0.0, [['",', -0.0], ['"}', -12.1628], ['"', -12.2085], ["\"}\n", -12.8517], ["\"}\n\n",
          -12.9144], ['","', -12.9845], [',', -13.2481], ['"},', -13.6621], ["\",\n", -13.7757], [' ",',
          -14.2208]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -12.9668], [' ''', -14.129], ["}\n", -15.9418], [' ', -16.4415],
        [' "__', -16.7399], [',', -16.8321], [' ...', -17.1911], [' "$', -17.2392], [' "--', -17.6221]]]
- key: 7eaf8fb6be8f2c919f2a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 128 times 46?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: multiply
          arguments: '{"a": 128, "b": 46}'
    - content: '5888'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The result of 128 times 46 is 5888.
    finish_reason: stop
    usage:
      prompt_tokens: 419
      completion_tokens: 14
    seconds: 1.7
- key: 726134446f04581ccdf8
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
        {"name": "dice", "description": "Roll dice, toss a coin or pick a random number. For example: Roll two dice; Roll a d20 for me; Toss a coin"}
        {"name": "words", "description": "Count the words and characters in a piece of text. For example: How many words are in this sentence?; Count the characters in my headline; Give me the word count of this paragraph"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How many words are in "to be or not to be"?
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
        {"name": "words", "
    finish_reason: stop
    usage:
      prompt_tokens: 1109
      completion_tokens: 4
    seconds: 2.2
    logprobs:
    - [words, -0.0291, [[words, -0.0291], [math, -3.8161], [web, -5.333], [text, -7.2349], [word, -8.5131],
        [m, -8.931], [memory, -9.5169], [keywords, -10.0679], [tools, -10.2837], [numbers, -10.6224]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.3086], [_count, -11.8905], ['"', -11.9575], [' ",', -14.6585],
        ["\",\n", -14.9141], [_in, -15.4515], [Count, -15.5894], [' counting', -15.6468], [count, -15.6731]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -15.4565], [" \n", -18.1159], [' **', -18.3217], [' ''', -18.5674],
        ['  ', -19.4645], [' "**', -19.938], [' "_', -20.4084], ['   ', -20.6162], [' "\', -20.623]]]
- key: 17387933fe1a5424f5e4
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: How many words are in "to be or not to be"?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: count_words
        description: Count the words and characters of a text.
        parameters:
          properties:
            text:
              type: string
          required:
          - text
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: count_words
        arguments: '{"text": "to be or not to be"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 187
      completion_tokens: 24
    seconds: 2.6
- key: 71f1b3304711c2604391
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
        {"name": "dice", "description": "Roll dice, toss a coin or pick a random number. For example: Roll two dice; Roll a d20 for me; Toss a coin"}
        {"name": "words", "description": "Count the words and characters in a piece of text. For example: How many words are in this sentence?; Count the characters in my headline; Give me the word count of this paragraph"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How many words are in "to be or not to be"?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: words
          arguments: '{}'
    - content: 6 words, 18 characters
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 1147
      completion_tokens: 5
    seconds: 2.8
    logprobs:
    - [final, -0.2858, [[final, -0.2858], [words, -1.4495], [web, -5.2439], [cli, -7.0175], [response,
          -7.5022], [text, -8.0403], [answer, -8.1976], [finalize, -8.3516], [word, -8.4075], [summary,
          -8.624]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.7887], [_ans, -13.6294], [_answers, -13.7861],
        [(answer, -13.8103], [' ANSW', -13.9854], [Answer, -14.456], [-answer, -14.6039], [.answer, -15.0519],
        [_analysis, -15.2028]]]
    - ['",', -0.0001, [['",', -0.0001], ["\",\n", -9.6259], ['"', -11.8277], [',', -12.043], ['","', -12.2337],
        ['"}', -13.0121], ["\"}\n", -13.3355], ["\"}\n\n", -13.4786], [' ",', -13.7006], [':",', -14.8283]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -10.869], [' ''', -13.667], [',', -13.719], [' "__', -15.6307],
        [' ', -15.7851], [' ...', -15.9521], [' "",', -16.5154], [' {"', -16.5312], [' "$', -16.6376]]]
- key: a4a1f8d1a2dca88698a9
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: How many words are in "to be or not to be"?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: count_words
          arguments: '{"text": "to be or not to be"}'
    - content: 6 words, 18 characters
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The text "to be or not to be" contains 6 words and 18 characters.
    finish_reason: stop
    usage:
      prompt_tokens: 235
      completion_tokens: 20
    seconds: 2.7
- key: a7b314a7df9e658731c1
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
        {"name": "dice", "description": "Roll dice, toss a coin or pick a random number. For example: Roll two dice; Roll a d20 for me; Toss a coin"}
        {"name": "words", "description": "Count the words and characters in a piece of text. For example: How many words are in this sentence?; Count the characters in my headline; Give me the word count of this paragraph"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Write "buy soil" to the file todo.txt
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
      prompt_tokens: 1106
      completion_tokens: 4
    seconds: 2.1
    logprobs:
    - [file, -0.0227, [[file, -0.0227], [cli, -4.5128], [code, -4.8942], [files, -6.6971], [write, -7.0382],
        [command, -7.7441], [CLI, -9.3558], [commands, -9.4066], [m, -9.7083], [text, -9.89]]]
    - ['",', -0.0, [['",', -0.0], [_write, -11.1543], ['","', -11.9665], ['"', -12.0338], ["\",\n", -12.4157],
        [_system, -13.2098], [_action, -13.301], [_put, -14.1046], [_io, -14.2828], [_operation, -14.5482]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -18.5797], [' ', -19.0055], [' **', -19.8291], [' "--', -21.2386],
        [' "**', -21.3174], [' "(', -21.6348], [' ''', -21.8352], [' "<', -21.8712], [' "...', -22.4412]]]
- key: 7097f74497ace604ddbf
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Write "buy soil" to the file todo.txt
      role: user
    temperature: 0.0
    tools: &id003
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
      - name: write_file
        arguments: '{"path": "todo.txt", "content": "buy soil"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 320
      completion_tokens: 27
    seconds: 3.0
- key: 0fb6392a4873f5a6cbc5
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
        {"name": "dice", "description": "Roll dice, toss a coin or pick a random number. For example: Roll two dice; Roll a d20 for me; Toss a coin"}
        {"name": "words", "description": "Count the words and characters in a piece of text. For example: How many words are in this sentence?; Count the characters in my headline; Give me the word count of this paragraph"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Write "buy soil" to the file todo.txt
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
        The user changed this call. Executed instead: write_file with arguments {"path": "todo.txt", "content": "buy soil and seeds"}.

        Tool response:
        Created todo.txt (18 bytes).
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
        {"name": "file", "
    finish_reason: stop
    usage:
      prompt_tokens: 1178
      completion_tokens: 4
    seconds: 4.7
    logprobs:
    - [file, -0.0218, [[file, -0.0218], [write, -3.9966], [cli, -6.5892], [code, -7.8005], [files, -8.3634],
        [create, -8.6401], [command, -9.0187], [commands, -9.6718], [execute, -10.1251], [action, -10.1587]]]
    - ['",', -0.0004, [['",', -0.0004], [_write, -8.129], ['","', -11.1857], [_w, -11.2774], [_action,
          -11.5946], ["\",\n", -11.6105], [_put, -11.8047], [write, -11.9766], [_create, -12.1005], [
          _ops, -12.2714]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -12.0254], [',', -15.4167], [' {"', -15.4939], [' ', -15.6598],
        [' ''', -16.2553], [' **', -16.7043], [' "--', -16.9443], [' "",', -18.0271], ["  \n", -18.0973]]]
- key: 50cfa42a5d57d58af1c9
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Write "buy soil" to the file todo.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: write_file
          arguments: '{"path": "todo.txt", "content": "buy soil"}'
    - content: |-
        The user changed this call. Executed instead: write_file with arguments {"path": "todo.txt", "content": "buy soil and seeds"}.

        Tool response:
        Created todo.txt (18 bytes).
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The file todo.txt has been created with the content "buy soil and seeds".
    finish_reason: stop
    usage:
      prompt_tokens: 405
      completion_tokens: 17
    seconds: 2.1
