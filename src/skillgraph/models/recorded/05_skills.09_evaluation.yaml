# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: ac7f7e2d67ac1d0e3054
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
    - content: How much are 37 Microsoft shares worth?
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
        {"name": "stocks", "
    finish_reason: stop
    usage:
      prompt_tokens: 1015
      completion_tokens: 4
    seconds: 1.9
    logprobs:
    - [stocks, -0.4573, [[stocks, -0.4573], [math, -2.1318], [stock, -2.6003], [m, -3.3281], [web, -3.6078],
        [finance, -3.7093], [e, -4.0394], [market, -4.3267], [money, -4.3869], [memory, -4.4144]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.8556], ['"', -12.8388], [',', -13.2969], [_price, -14.2374],
        ["\"}\n\n", -14.2504], [' ",', -14.3143], ['\",', -14.457], ['$",', -14.8226], ["\"}\n", -14.8603]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -14.8884], [" \n", -15.2598], [' ''', -17.0071], [' **', -18.049],
        [' "<', -18.294], ['  ', -18.3005], [' "_', -18.7533], [' "",', -18.9566], [' "--', -18.9657]]]
- key: d5ebfe507c0730c1e9fc
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill stocks: Never guess a price. Give the tool's price, with its currency and date.
      role: system
    - content: How much are 37 Microsoft shares worth?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: get_stock_price
        description: Last closing price of a stock, by ticker such as AAPL.
        parameters:
          properties:
            ticker:
              type: string
          required:
          - ticker
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: get_stock_price
        arguments: '{"ticker": "MSFT"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 209
      completion_tokens: 21
    seconds: 11.7
- key: 9392839ea3a08eab65e0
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
    - content: How much are 37 Microsoft shares worth?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: stocks
          arguments: '{}'
    - content: '[sample data] Invented for practice: Microsoft Corporation (MSFT) closed on 2026-01-09
        at 400.25 USD.'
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
        {"name": "stocks", "
    finish_reason: stop
    usage:
      prompt_tokens: 1077
      completion_tokens: 4
    seconds: 3.9
    logprobs:
    - [stocks, -0.4339, [[stocks, -0.4339], [final, -1.1382], [error, -4.2924], [stock, -6.3694], [tools,
          -6.8875], [memory, -6.8979], [' stocks', -7.3508], [cli, -7.4337], [e, -7.5569], [web, -7.5957]]]
    - ['",', -0.0001, [['",', -0.0001], ["\",\n", -10.8576], [',', -11.3374], ['","', -11.5579], ['"}',
          -11.6427], ['"', -11.8998], ["\"}\n", -11.9539], ["\"}\n\n", -12.2252], ['"},', -12.5343], [
          _last, -13.0781]]]
    - [' "', -0.0002, [[' "', -0.0002], [" \n", -8.8449], [' ', -12.4974], [' ''', -12.7061], [',', -13.2954],
        [' "__', -13.5299], [' "",', -13.9185], [' "@', -13.9704], [' "--', -14.0031], [' "?', -14.0576]]]
- key: 1d11406c3b6c13ca99c9
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill stocks: Never guess a price. Give the tool's price, with its currency and date.
      role: system
    - content: How much are 37 Microsoft shares worth?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: get_stock_price
          arguments: '{"ticker": "MSFT"}'
    - content: '[sample data] Invented for practice: Microsoft Corporation (MSFT) closed on 2026-01-09
        at 400.25 USD.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: 'The current price of Microsoft Corporation (MSFT) is 400.25 USD. To calculate the value
        of 37 shares, multiply the price by the number of shares: 400.25 * 37 = 14809.25 USD.'
    finish_reason: stop
    usage:
      prompt_tokens: 278
      completion_tokens: 51
    seconds: 10.6
- key: 9574b80bf483f20bae4c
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
    - content: put 'back at 3' in door.txt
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
      prompt_tokens: 1016
      completion_tokens: 4
    seconds: 2.0
    logprobs:
    - [file, -0.0774, [[file, -0.0774], [cli, -3.8727], [files, -4.0233], [write, -4.7744], [code, -4.8169],
        [text, -5.9492], [command, -6.2213], [terminal, -6.9613], [database, -6.9903], [m, -7.2195]]]
    - ['",', -0.001, [['",', -0.001], [_put, -7.8252], [_write, -8.4822], [_system, -9.8203], [_append,
          -10.2563], ['","', -10.3923], ['"', -10.6947], [_set, -10.715], [_create, -11.6276], [_edit,
          -11.6945]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.4325], [' ', -18.565], [' **', -18.5873], [' "--', -18.8582],
        [' "_', -20.2038], [' ''', -20.3139], [' "**', -20.3404], [' "`', -20.7761], [' "(', -20.8894]]]
- key: 4037e6206a8fa0c48e36
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: put 'back at 3' in door.txt
      role: user
    temperature: 0.0
    tools: &id002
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
        arguments: '{"path": "door.txt", "content": "back at 3"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 320
      completion_tokens: 29
    seconds: 2.8
- key: 98274cab82d2ea713dc0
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
    - content: put 'back at 3' in door.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: file
          arguments: '{}'
    - content: Created door.txt (9 bytes).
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
      prompt_tokens: 1054
      completion_tokens: 4
    seconds: 2.6
    logprobs:
    - [file, -0.0591, [[file, -0.0591], [final, -3.7393], [cli, -4.9271], [command, -5.8631], [output,
          -5.8664], [message, -6.088], [files, -6.5279], [action, -7.0075], [echo, -7.1236], [success,
          -7.2638]]]
    - ['",', -0.0023, [['",', -0.0023], [_info, -8.4739], [_exists, -8.4777], [_access, -8.7631], [_put,
          -8.9093], [_action, -9.152], [_status, -9.2662], [_create, -9.3641], [_write, -9.4305], [_open,
          -9.7745]]]
    - [' "', -0.0001, [[' "', -0.0001], [" \n", -9.8379], [' {"', -11.7156], [" }\n", -12.5544], [' "--',
          -12.6615], [' "...', -12.9469], [' ''', -13.0164], [' "`', -13.2422], ["}\n", -13.3129], [' "",',
          -13.5372]]]
- key: 7cf7888d1aa0ec9adaf8
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: put 'back at 3' in door.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: write_file
          arguments: '{"path": "door.txt", "content": "back at 3"}'
    - content: Created door.txt (9 bytes).
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The file door.txt has been created and contains the text "back at 3".
    finish_reason: stop
    usage:
      prompt_tokens: 373
      completion_tokens: 18
    seconds: 2.0
- key: c6c33073df32693bd6f6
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
    - content: How many calories in a McDonald's hash brown?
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
    - [m, -0.001, [[m, -0.001], [mc, -8.2522], [Mc, -8.295], [fast, -8.9901], [M, -9.0876], [food, -9.5928],
        [web, -9.9866], [menu, -10.7462], [restaurant, -11.3458], [mac, -11.636]]]
    - [cd, 0.0, [[cd, 0.0], [cm, -16.6595], [cc, -16.783], [ich, -16.9944], [cr, -17.0617], [ced, -17.1163],
        [ild, -17.3424], [' McDonald', -17.4938], [CD, -17.7396], [ck, -17.8916]]]
    - [onald, -0.0, [[onald, -0.0], ['on', -12.4683], [onal, -12.6375], [onn, -15.1571], [' Ronald', -17.0439],
        [ald, -18.0733], [' McDonald', -18.4426], [Donald, -18.5302], ['ON', -18.7853], [ons, -19.3706]]]
    - [s, -0.0, [[s, -0.0], [ss, -16.2949], ['''s', -17.7519], [sp, -18.7587], [sand, -18.9926], [sx,
          -19.7542], [sl, -20.2802], [sr, -20.369], [sd, -20.745], ['",', -20.9124]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -10.4387], [_menu, -10.4481], ['"', -12.805], [_food,
          -13.2772], [menu, -13.6701], [_get, -13.6718], [/menu, -13.7328], [_, -13.8267], ["\"}\n", -14.0795]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -16.2448], [' ', -17.6331], [' ''', -18.5552], [' "--', -20.0301],
        [' "_', -20.2389], [' "",', -20.4119], [' **', -20.6642], [' "<', -20.7136], [' "(', -20.8818]]]
- key: 80d60e52b7ceaba92297
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: How many calories in a McDonald's hash brown?
      role: user
    temperature: 0.0
    tools: &id003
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
      content: '{"name": "calculate_nutrition", "arguments": {"items": ["hash brown"]}}'
    finish_reason: stop
    usage:
      prompt_tokens: 393
      completion_tokens: 21
    seconds: 1.7
- key: 3c43ba13922dea02b56f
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
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: mcdonalds
          arguments: '{}'
    - content: This order has 144 kcal (1 x Hash Brown 144), by USDA figures of 2015. It has 1 g of protein,
        9 g of fat, 15 g of carbohydrate (0 g of sugars) and 307 mg of sodium. It costs $1.99, at illustrative
        prices.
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
      prompt_tokens: 1116
      completion_tokens: 7
    seconds: 6.9
    logprobs:
    - [m, -0.0531, [[m, -0.0531], [final, -3.1768], [web, -5.1903], [mc, -7.6222], [dig, -8.3407], [memory,
          -8.6823], [webs, -9.2315], [database, -9.2682], [json, -9.2864], [search, -9.4511]]]
    - [cd, -0.0, [[cd, -0.0], [ld, -16.4589], [ild, -16.4927], [cc, -16.5324], [' McDonald', -16.572],
        [cs, -17.179], [ced, -17.3568], [cm, -17.3594], [cr, -17.4241], [td, -17.5793]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -14.2649], [' McDonald', -15.5639], [' Ronald', -15.6395],
        [elson, -16.8266], ['on', -16.9008], [ald, -17.5754], [Donald, -18.6537], [ons, -18.6891], [erson,
          -18.8776]]]
    - [s, -0.0, [[s, -0.0], [ss, -14.9408], [sr, -15.6558], ['",', -15.9429], [sand, -16.1477], [sd, -16.2467],
        [sp, -16.7553], [sl, -16.7798], ['''s', -17.0812], [sw, -17.2715]]]
    - ['",', -0.0003, [['",', -0.0003], ["\"}\n", -8.9678], [_web, -10.7263], ['"}', -11.0387], ["\"}\n\
            \n", -11.1086], [_menu, -11.4607], ['"},', -11.4717], [_search, -11.5113], ["\",\n", -11.5178],
        ['","', -11.5337]]]
    - [' "', -0.0003, [[' "', -0.0003], [" \n", -8.2358], [' {"', -10.1212], [" }\n", -12.2373], [" {\n",
          -12.5677], ["}\n", -12.8598], [' "__', -13.0106], [' ', -13.0909], [' "$', -13.1387], [' ''',
          -13.4386]]]
- key: 059d35e1c69e7926d638
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: calculate_nutrition
          arguments: '{"items": ["hash brown"]}'
    - content: This order has 144 kcal (1 x Hash Brown 144), by USDA figures of 2015. It has 1 g of protein,
        9 g of fat, 15 g of carbohydrate (0 g of sugars) and 307 mg of sodium. It costs $1.99, at illustrative
        prices.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The McDonald's hash brown has 144 calories.
    finish_reason: stop
    usage:
      prompt_tokens: 499
      completion_tokens: 11
    seconds: 2.3
- key: db9ee6461270ac36bb31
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
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: mcdonalds
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_1
    - content: ok and thre of them plus a small coke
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
      prompt_tokens: 1067
      completion_tokens: 7
    seconds: 3.2
    logprobs:
    - [m, -0.013, [[m, -0.013], [final, -5.6313], [web, -6.0604], [cli, -6.3014], [command, -8.1011],
        [order, -8.355], [commands, -8.6272], [mc, -8.6424], [query, -8.9113], [tools, -8.9805]]]
    - [cd, -0.0, [[cd, -0.0], [cc, -14.3547], [cm, -14.5542], [ced, -14.6754], [cl, -14.8922], [cs, -15.2096],
        [ild, -15.3166], [cmd, -15.4461], [ord, -15.5159], [' McDonald', -15.7102]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -13.9534], [' McDonald', -15.6213], [' Ronald', -16.4257],
        ['on', -17.0866], [ald, -17.5377], [Donald, -18.8067], [elson, -18.8992], [ons, -18.9692], [onn,
          -19.3219]]]
    - [s, -0.0, [[s, -0.0], [ns, -16.3039], [sr, -16.4049], ['''s', -16.9851], [sp, -17.1816], [ss, -17.2334],
        [sd, -17.283], [sch, -17.5237], [sand, -17.7912], [sy, -17.8655]]]
    - ['",', -0.0008, [['",', -0.0008], [_menu, -8.8746], [_de, -9.3403], [_order, -9.5433], ['","', -10.117],
        [_web, -10.2993], [_food, -10.6915], [/menu, -10.894], [_query, -11.0341], [_command, -11.1377]]]
    - [' "', -0.0001, [[' "', -0.0001], [" \n", -8.9632], [' "?', -12.3196], [' ', -13.9681], [' ''',
          -14.0897], [' {"', -14.3649], [' "?"', -14.3824], [' "#', -14.6187], [' "$', -14.7506], [' "--',
          -14.9314]]]
- key: 023b78f8aeafa4030f71
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: calculate_nutrition
          arguments: '{"items": ["hash brown"]}'
    - content: This order has 144 kcal (1 x Hash Brown 144), by USDA figures of 2015. It has 1 g of protein,
        9 g of fat, 15 g of carbohydrate (0 g of sugars) and 307 mg of sodium. It costs $1.99, at illustrative
        prices.
      role: tool
      tool_call_id: call_1
    - content: The McDonald's hash brown has 144 calories.
      role: assistant
    - content: |-
        ok and thre of them plus a small coke

        (Use a tool for this. Do not guess.)
      role: user
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: ''
      tool_calls:
      - name: calculate_nutrition
        arguments: '{"items": ["hash brown", "hash brown", "hash brown", "small coke"]}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 545
      completion_tokens: 35
    seconds: 3.0
- key: ab783bd33797f56e4fd0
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
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: mcdonalds
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_1
    - content: ok and thre of them plus a small coke
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: mcdonalds
          arguments: '{}'
    - content: This order has 560 kcal (1 x Hash Brown 144, 1 x Hash Brown 144, 1 x Hash Brown 144, 1
        x Cola (small) 128), by USDA figures of 2015. It has 4 g of protein, 26 g of fat, 78 g of carbohydrate
        (32 g of sugars) and 935 mg of sodium. It costs $7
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
      prompt_tokens: 1187
      completion_tokens: 7
    seconds: 7.5
    logprobs:
    - [m, -0.0829, [[m, -0.0829], [final, -2.652], [web, -5.1778], [memory, -7.8898], [mc, -8.7462], [
          database, -8.8022], [webs, -8.9279], [cli, -9.4982], [food, -9.7027], [json, -9.8286]]]
    - [cd, -0.0, [[cd, -0.0], [ld, -16.1414], [cc, -16.1862], [td, -16.5859], [ild, -16.6085], [cs, -16.7138],
        [cm, -16.7261], [cr, -16.8264], [ich, -16.9638], [ced, -16.9943]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -14.4237], [' McDonald', -15.128], [' Ronald', -15.3915], [
          ald, -16.4891], ['on', -16.5511], [elson, -16.6697], [ons, -17.2717], [erson, -18.1353], [onn,
          -18.5595]]]
    - [s, -0.0, [[s, -0.0], [ss, -14.7046], [ns, -15.5764], [sr, -15.6211], [sd, -15.8276], ['",', -15.9385],
        [sand, -16.1015], ['''s', -16.7531], [sf, -17.2736], [sw, -17.3253]]]
    - ['",', -0.0003, [['",', -0.0003], [_search, -10.1615], [_web, -10.3721], [_de, -10.5214], [_menu,
          -10.9285], ['","', -11.3866], ['"}', -11.4111], ['"},', -11.5407], ["\",\n", -11.586], ["\"\
            }\n", -11.8069]]]
    - [' "', -0.0004, [[' "', -0.0004], [" \n", -8.1891], [' {"', -10.9205], [' "",', -11.6038], [' ',
          -11.6374], [' "?', -12.2833], [" {\n", -12.6006], [' ""', -12.614], [' "...', -12.6204], [' {}',
          -12.6774]]]
- key: c34eb8bc73e32a67204f
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: calculate_nutrition
          arguments: '{"items": ["hash brown"]}'
    - content: This order has 144 kcal (1 x Hash Brown 144), by USDA figures of 2015. It has 1 g of protein,
        9 g of fat, 15 g of carbohydrate (0 g of sugars) and 307 mg of sodium. It costs $1.99, at illustrative
        prices.
      role: tool
      tool_call_id: call_1
    - content: The McDonald's hash brown has 144 calories.
      role: assistant
    - content: ok and thre of them plus a small coke
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: calculate_nutrition
          arguments: '{"items": ["hash brown", "hash brown", "hash brown", "small coke"]}'
    - content: This order has 560 kcal (1 x Hash Brown 144, 1 x Hash Brown 144, 1 x Hash Brown 144, 1
        x Cola (small) 128), by USDA figures of 2015. It has 4 g of protein, 26 g of fat, 78 g of carbohydrate
        (32 g of sugars) and 935 mg of sodium. It costs $7.36, at illustrative prices.
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: Three McDonald's hash browns and a small Coke have 560 calories.
    finish_reason: stop
    usage:
      prompt_tokens: 678
      completion_tokens: 16
    seconds: 3.4
- key: 3fe6879b2e1e6fbc3b6e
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
    - content: is it recieve or receive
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 1012
      completion_tokens: 5
    seconds: 2.1
    logprobs:
    - [final, -0.7069, [[final, -0.7069], [cli, -1.528], [spell, -2.6653], [correct, -3.132], [dictionary,
          -4.0975], [sp, -4.2861], [typ, -4.3417], [memory, -4.3903], [english, -4.4894], [error, -4.6035]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.2297], [_answers, -12.4216], [_ans, -13.074],
        [_an, -13.3541], [' ANSW', -13.3845], [Answer, -13.8486], [_ANS, -14.2757], [_address, -14.3088],
        [_analysis, -14.3933]]]
    - ['",', -0.0001, [['",', -0.0001], ['"', -9.9255], ["\",\n", -11.2853], [',', -12.3087], ['","',
          -12.5488], [' ",', -13.6828], [',"', -14.9229], [_, -14.9959], ['\",', -15.1698], [',",', -15.3049]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.6397], [' ''', -15.9269], [' ', -16.8315], [' **', -17.4097],
        [' "**', -17.65], [',', -17.8429], [' "--', -18.2692], [' "<', -18.5205], [' "-', -18.7601]]]
- key: c500991a78000c2ba26b
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: is it recieve or receive
      role: user
    temperature: 0.0
  reply:
    message:
      content: It is "receive".
    finish_reason: stop
    usage:
      prompt_tokens: 76
      completion_tokens: 6
    seconds: 1.7
- key: ac9fd9c15c51a80d2ec6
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
    - content: Email my landlord that the rent will be late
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 1015
      completion_tokens: 5
    seconds: 2.1
    logprobs:
    - [final, -0.7695, [[final, -0.7695], [email, -1.5924], [cli, -1.6949], [memory, -3.3988], [web, -3.4833],
        [file, -3.8382], [m, -4.5364], [mail, -4.6997], [message, -5.276], [database, -5.8209]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -11.0398], [Answer, -12.8332], [' ANSW', -13.9051],
        [_answers, -14.3541], [_action, -14.4577], [_ans, -14.7307], [(answer, -14.7319], [' answer',
          -14.9602], [_ANS, -15.0248]]]
    - ['",', -0.0003, [['",', -0.0003], ["\"}\n", -8.2455], ['"', -9.969], ["\"}\n\n", -11.4594], ["\"\
            ,\n", -11.8053], [',', -12.0277], ['"}', -12.3126], ['","', -12.4757], ['"},', -13.6073],
        [' ",', -14.1181]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -11.0386], [' ''', -13.0009], [' "...', -13.1189], [' ', -13.5036],
        [' "--', -13.7161], [' "*', -13.903], [' "---', -14.6537], [' "#', -14.6632], [' "(', -14.6708]]]
- key: 2ce3234f7b97565e219b
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: Email my landlord that the rent will be late
      role: user
    temperature: 0.0
  reply:
    message:
      content: I'm sorry, but I can't assist with sending emails or performing actions on your behalf.
        I can only provide information and guidance. You can use your email client or a messaging app
        to send the email.
    finish_reason: stop
    usage:
      prompt_tokens: 79
      completion_tokens: 43
    seconds: 10.0
- key: 855abb5a182490a2a118
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "dig_query", "description": "Look up a domain's DNS records."}
        {"name": "cannot_do", "description": "Use this when no other function does what the user asks."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Email my landlord that the rent will be late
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
        {"name": "cannot_do", "
    finish_reason: stop
    usage:
      prompt_tokens: 176
      completion_tokens: 5
    seconds: 6.5
    logprobs:
    - [cannot, -0.0011, [[cannot, -0.0011], [cant, -7.8552], [dig, -7.9003], [unable, -10.1525], [mailto,
          -10.6489], [ffc, -10.8063], [Cannot, -11.1064], [' Cannot', -11.1753], [' cannot', -11.2985],
        [write, -11.4606]]]
    - [_do, -0.0, [[_do, -0.0], [-do, -11.6171], [_Do, -11.6952], [.do, -14.2516], [Do, -14.4115], [(do,
          -14.5199], ['"Do', -16.3097], [' Do', -17.3571], [_DO, -17.5397], [_done, -18.0805]]]
    - ['",', -0.0, [['",', -0.0], ['"', -10.9448], ['","', -12.2707], [' ",', -13.4177], ['"},', -14.4421],
        ['"}', -14.9139], [_v, -15.2516], ["\"}\n\n", -15.2532], [',"', -15.6513], [_s, -15.7678]]]
    - [' "', 0.0, [[' "', 0.0], [' ''', -17.3704], [" \n", -17.4102], [' ', -18.6063], [' "...', -18.7407],
        [' **', -19.3051], [' "**', -19.5433], [' "",', -19.8609], [' ...', -20.6695], [',', -20.6887]]]
- key: 2bd3c5a7f964fe3baf30
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: How much are 37 Microsoft shares worth?
      role: user
    temperature: 0.0
  reply:
    message:
      content: I cannot provide real-time stock prices or financial information.
    finish_reason: stop
    usage:
      prompt_tokens: 79
      completion_tokens: 12
    seconds: 4.2
- key: 006b046a3d02cb393cd1
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: put 'back at 3' in door.txt
      role: user
    temperature: 0.0
  reply:
    message:
      content: I'm sorry, but I can't perform actions like writing to files.
    finish_reason: stop
    usage:
      prompt_tokens: 80
      completion_tokens: 16
    seconds: 5.6
- key: 6f9d372f4687746d9925
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: How many calories in a McDonald's hash brown?
      role: user
    temperature: 0.0
  reply:
    message:
      content: I'm unable to provide specific nutritional information.
    finish_reason: stop
    usage:
      prompt_tokens: 80
      completion_tokens: 10
    seconds: 3.2
- key: 8c4197cfc06b1fea077e
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: How many calories in a McDonald's hash brown?
      role: user
    - content: I'm unable to provide specific nutritional information.
      role: assistant
    - content: ok and thre of them plus a small coke
      role: user
    temperature: 0.0
  reply:
    message:
      content: I'm unable to provide specific nutritional information.
    finish_reason: stop
    usage:
      prompt_tokens: 113
      completion_tokens: 10
    seconds: 3.8
