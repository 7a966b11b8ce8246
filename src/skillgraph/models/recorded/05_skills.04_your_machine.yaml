# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 5b39288bec82db383db7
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
    - content: List the files in the current directory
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
      prompt_tokens: 1013
      completion_tokens: 4
    seconds: 1.8
    logprobs:
    - [file, -0.0001, [[file, -0.0001], [files, -9.7517], [cli, -11.269], [directory, -12.5454], [database,
          -13.135], [web, -13.1484], [dir, -14.195], [location, -14.3401], [folder, -14.3952], [filename,
          -14.4783]]]
    - ['",', -0.0, [['",', -0.0], ['","', -13.293], ['"', -14.9825], [',', -15.9565], ['.",', -16.0782],
        [' ",', -16.9707], [':",', -17.0456], ["\",\n", -17.2433], [',"', -17.4546], ['”,', -17.6475]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -15.4188], [' ''', -19.0577], [" \n", -19.1169], [' **', -19.1391],
        ['  ', -19.9911], [' "<', -20.4058], [' "...', -20.9422], [' "\', -21.387], [' "",', -21.6047]]]
- key: e61c085cf492603610f2
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: List the files in the current directory
      role: user
    temperature: 0.0
    tools: &id001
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
        arguments: '{"path": "."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 317
      completion_tokens: 18
    seconds: 1.0
- key: fc4cc74ce455398d12de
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
    - content: List the files in the current directory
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
      prompt_tokens: 1056
      completion_tokens: 4
    seconds: 2.8
    logprobs:
    - [file, -0.0001, [[file, -0.0001], [files, -10.2683], [cli, -10.987], [directory, -12.0742], [list,
          -12.0908], [database, -12.1057], [command, -12.3292], [error, -12.5063], [query, -12.722], [
          dir, -12.7581]]]
    - ['",', -0.0001, [['",', -0.0001], ["\",\n", -11.114], ["\"}\n", -11.3604], ['"', -11.8765], ['","',
          -12.017], [',', -12.4652], ['"}', -13.0334], ["\"\n", -13.9792], ["\"}\n\n", -14.1425], ['.",',
          -14.2483]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -10.3268], [' ', -13.232], [' "__', -13.3452], [" }\n", -14.2477],
        ["}\n", -14.2808], [' ''', -14.4101], [' {"', -14.721], [' "@', -14.7394], [' "",', -15.3991]]]
- key: f4ae4bbfb461bf1d4598
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: List the files in the current directory
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: list_dir
          arguments: '{"path": "."}'
    - content: |-
        budget.csv (8 bytes)
        notes.txt (25 bytes)
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: |-
        The files in the current directory are:
        - budget.csv
        - notes.txt
    finish_reason: stop
    usage:
      prompt_tokens: 364
      completion_tokens: 16
    seconds: 1.9
- key: 04c25d6f827b2bea519d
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
    - content: Save "buy milk" to the file todo.txt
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
    - [file, -0.0161, [[file, -0.0161], [cli, -4.9447], [files, -6.2068], [code, -6.3992], [database,
          -6.9311], [write, -7.1296], [command, -7.4252], [save, -8.2247], [memory, -8.5264], [filesystem,
          -8.8128]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.6917], [_write, -11.7103], ['"', -12.0875], [.save, -13.0197],
        ["\",\n", -13.0825], [_save, -13.3132], [_system, -13.3791], [_create, -13.481], [_put, -13.8651]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -18.3905], [" \n", -18.7646], [' **', -19.9277], [' "--', -20.5903],
        [' "(', -21.1095], [' ''', -21.2401], [' "**', -21.4531], [' "...', -21.4661], [' "<', -21.6164]]]
- key: 2be4565382ffc022f8b0
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Save "buy milk" to the file todo.txt
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: write_file
        arguments: '{"path": "todo.txt", "content": "buy milk"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 320
      completion_tokens: 27
    seconds: 2.2
- key: 6c79bb6d4a9f851a5f18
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
    - content: Save "buy milk" to the file todo.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: file
          arguments: '{}'
    - content: Created todo.txt (8 bytes).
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
    seconds: 2.5
    logprobs:
    - [file, -0.0038, [[file, -0.0038], [cli, -6.6924], [final, -7.7785], [command, -7.9323], [error,
          -8.517], [files, -8.7964], [action, -8.9359], [message, -9.0806], [operation, -9.5508], [output,
          -9.7505]]]
    - ['",', -0.0001, [['",', -0.0001], ['"}', -10.9448], ["\",\n", -11.8442], ['","', -11.9843], [_create,
          -12.6375], ['"', -12.7059], [_status, -12.7979], ["\"}\n", -12.9847], [.save, -13.0719], ['"},',
          -13.1142]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -10.9254], [' "",', -12.6916], [' "...', -12.7725], [" }\n",
          -12.979], [' {"', -13.2127], ["}\n", -13.6849], [' ''', -13.8974], [' "--', -13.9578], [' ',
          -14.0886]]]
- key: 9af2498bf390ab416966
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Save "buy milk" to the file todo.txt
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: write_file
          arguments: '{"path": "todo.txt", "content": "buy milk"}'
    - content: Created todo.txt (8 bytes).
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The file todo.txt has been created with the content "buy milk".
    finish_reason: stop
    usage:
      prompt_tokens: 371
      completion_tokens: 15
    seconds: 1.9
- key: baf5d4089393950c4dea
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
    - content: Look up the A record of example.com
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
        {"name": "cli", "
    finish_reason: stop
    usage:
      prompt_tokens: 1014
      completion_tokens: 4
    seconds: 1.9
    logprobs:
    - [cli, -0.0684, [[cli, -0.0684], [dns, -2.8177], [dig, -5.6245], [domain, -6.7786], [web, -8.8591],
        [cgi, -9.0317], [api, -9.0592], [domains, -9.3808], [ip, -9.6373], [search, -9.6529]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.4403], ['"', -13.0439], ["\",\n", -14.3679], [' ",', -14.8898],
        ['\",', -15.4588], [',', -16.6194], [''',', -16.8349], [':', -17.5337], [':",', -17.8752]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.2344], [" \n", -17.6512], [' ''', -17.9867], [' **', -19.0913],
        [' {"', -19.894], [' "--', -19.9386], [' "",', -19.985], [',', -20.4373], [' "<', -20.718]]]
- key: 25b046cb216273f3a935
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Look up the A record of example.com
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: dig_query
        description: Look up a domain's DNS records.
        parameters:
          properties:
            domain:
              type: string
            record_type:
              default: A
              enum:
              - A
              - AAAA
              - MX
              - NS
              - TXT
              - CNAME
              type: string
          required:
          - domain
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: dig_query
        arguments: '{"domain": "example.com", "record_type": "A"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 219
      completion_tokens: 27
    seconds: 2.0
- key: 3a9af547d4ccc2568ddd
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
    - content: Look up the A record of example.com
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: cli
          arguments: '{}'
    - content: '[sample data] example.com has 1 A record: 192.0.2.10'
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
        {"name": "cli", "
    finish_reason: stop
    usage:
      prompt_tokens: 1066
      completion_tokens: 4
    seconds: 3.4
    logprobs:
    - [cli, -0.0013, [[cli, -0.0013], [dns, -7.6573], [dig, -8.0634], [cgi, -9.2543], [CLI, -9.644], [
          web, -10.3918], [.cli, -10.4092], [-cli, -10.5622], [response, -11.3514], [gui, -11.5449]]]
    - ['",', -0.0001, [['",', -0.0001], ["\",\n", -11.062], ['"}', -11.4018], ['"', -11.4971], ['","',
          -11.5771], ["\"}\n", -12.1612], ["\"}\n\n", -12.7756], ['"},', -14.1302], ["\"\n", -14.152],
        ['()",', -14.9927]]]
    - [' "', -0.0001, [[' "', -0.0001], [" \n", -9.9072], [' {"', -13.1747], [' "",', -13.3456], [" }\n",
          -13.5457], ["}\n", -13.738], [' ', -13.7554], [' ''', -13.7837], [' ""', -14.4455], [',', -14.7781]]]
- key: e0f823f1f52e49cce9e5
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Look up the A record of example.com
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: dig_query
          arguments: '{"domain": "example.com", "record_type": "A"}'
    - content: '[sample data] example.com has 1 A record: 192.0.2.10'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The A record for example.com is 192.0.2.10.
    finish_reason: stop
    usage:
      prompt_tokens: 284
      completion_tokens: 17
    seconds: 1.3
