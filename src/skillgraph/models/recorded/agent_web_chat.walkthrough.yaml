# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 06069be2794fb633d165
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 270
      completion_tokens: 5
    seconds: 15.1
    logprobs:
    - [final, -0.0002, [[final, -0.0002], [function, -9.9722], [finally, -10.0185], [math, -10.4453],
        [functions, -11.1], [calculate, -11.406], [numbers, -11.4548], [dice, -11.5602], [calc, -12.1855],
        [calculator, -12.5793]]]
    - [_answer, -0.0, [[_answer, -0.0], [_ans, -12.914], [' Answer', -13.0865], [_answers, -14.56], [
          Answer, -15.0706], [' ANSW', -15.1473], [-answer, -15.5792], [_analysis, -15.6907], [_ANS, -15.8117],
        [(answer, -16.1097]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.4152], ['","', -14.221], [',', -15.9879], [' ",', -16.0626],
        ["\",\n", -16.2366], ['\",', -16.4637], [',"', -17.2833], ['.",', -18.4258], [':",', -18.4556]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -18.017], [" \n", -19.8512], [' ''', -19.9053], [' **', -20.3843],
        [',', -21.0519], [' "_', -21.462], [' "**', -21.8686], [' "",', -22.0397], [' "...', -22.0471]]]
- key: d6d1cc570d0448e8b737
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
      prompt_tokens: 1014
      completion_tokens: 4
    seconds: 2.8
    logprobs:
    - [math, -0.0009, [[math, -0.0009], [code, -7.2362], [memory, -9.8612], [calc, -10.3572], [cli, -10.8529],
        [m, -11.6288], [mat, -12.3344], [calculate, -12.4764], [calculator, -12.5234], [number, -12.8003]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -9.7843], ['"', -12.81], [',', -13.777], [' ",', -14.4627],
        ['\",', -14.4958], ['"}', -14.7952], ["\",\n", -15.6183], [',"', -15.778], ["\"}\n\n", -15.8674]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.4666], [' **', -18.956], [" \n", -19.6291], [' ''', -20.3418],
        ['  ', -20.7523], [' "<', -21.1902], [' "**', -21.941], [' "\', -22.0046], [' "",', -22.445]]]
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
- key: 2ecdda1892f3a825e302
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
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
      prompt_tokens: 304
      completion_tokens: 5
    seconds: 3.3
    logprobs:
    - [final, -0.0008, [[final, -0.0008], [math, -7.2289], [words, -10.7619], [Final, -11.3525], [finally,
          -11.399], [finalize, -11.7539], [word, -12.0108], [text, -12.7549], [dice, -12.7676], [function,
          -12.9746]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.7178], [_ans, -13.0726], [_answers, -14.074],
        [' ANSW', -14.4117], [Answer, -15.2185], [-answer, -15.3449], [(answer, -15.3561], [_ANS, -15.8491],
        [.answer, -16.2323]]]
    - ['",', -0.0, [['",', -0.0], ['"', -13.9754], [',', -15.2434], ['","', -15.5734], ["\",\n", -15.6308],
        [' ",', -15.9741], ['"}', -16.3598], ["\"}\n\n", -16.5765], ['"},', -17.0762], ["\"}\n", -17.1433]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -15.2756], [' ''', -16.5228], [' ', -18.7287], [',', -19.9887],
        [' "$', -20.2136], [' **', -20.374], [' "_', -20.5644], [' "...', -20.8081], [' ...', -20.9829]]]
- key: 50d69890328068e0c387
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
      prompt_tokens: 1048
      completion_tokens: 5
    seconds: 3.7
    logprobs:
    - [final, -0.3685, [[final, -0.3685], [math, -1.1951], [web, -5.9519], [memory, -7.8254], [cli, -8.2502],
        [m, -8.4524], [finalize, -9.1486], [chat, -9.5435], [response, -9.6136], [code, -9.6228]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.788], [(answer, -14.2724], [' ANSW', -14.2777],
        [_ans, -14.6434], [Answer, -14.8268], [_answers, -15.1531], [-answer, -15.5797], [.answer, -15.5822],
        [' answer', -15.7373]]]
    - ['",', -0.0, [['",', -0.0], ["\"}\n", -11.2905], ['"}', -11.6411], ['"', -11.674], ["\"}\n\n", -12.328],
        ['","', -12.7177], [',', -12.8897], ['"},', -13.4555], ["\",\n", -14.043], [' ",', -14.0783]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -13.3261], [' ''', -14.3037], ["}\n", -15.6795], [' ', -16.322],
        [',', -16.5692], [' "__', -16.8398], [' "$', -17.2254], [' ...', -17.2363], [' "--', -17.2554]]]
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
- key: 99de52da7f3f94a220c9
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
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
      prompt_tokens: 275
      completion_tokens: 4
    seconds: 3.0
    logprobs:
    - [words, -0.0, [[words, -0.0], [keywords, -13.9291], [word, -13.9805], [' words', -15.3382], [count,
          -16.1174], [Words, -17.0823], [(words, -17.6817], [text, -17.6911], [_words, -17.7579], [numbers,
          -17.9383]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.732], ['"', -13.5965], [' ",', -16.031], ["\",\n", -17.7354],
        [',"', -18.2134], ['\",', -18.8174], ['.",', -18.863], ['”,', -19.2761], [',', -19.5271]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.8233], [" \n", -20.2611], [' **', -20.5542], [' ''', -21.1896],
        [' "**', -21.9959], [' "_', -22.5428], [' "\', -23.2923], [' "...', -23.2942], [' "",', -23.6067]]]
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
- key: 115d85ed792a4587708b
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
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
      prompt_tokens: 313
      completion_tokens: 5
    seconds: 3.1
    logprobs:
    - [final, -0.0038, [[final, -0.0038], [words, -5.636], [Final, -9.7517], [dice, -10.5609], [word,
          -10.9846], [finally, -11.1822], [finalize, -11.6637], [answer, -12.0736], [text, -12.2015],
        [response, -12.6418]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.4249], [_ans, -12.5913], [_answers, -13.4168],
        [' ANSW', -14.2039], [-answer, -15.1245], [Answer, -15.273], [_ANS, -15.3342], [(answer, -15.4068],
        [_analysis, -15.8162]]]
    - ['",', -0.0, [['",', -0.0], ["\",\n", -11.8943], ['"', -12.5825], [',', -13.5042], ['","', -13.567],
        ['"}', -14.1605], [' ",', -14.2582], ["\"}\n\n", -14.5553], ["\"}\n", -14.8926], ['"},', -15.6699]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -12.0974], [' ''', -16.477], [',', -17.0413], [' ', -17.3043],
        [' {"', -17.3219], [' **', -18.6754], [" \\\n", -18.8256], [' "$', -18.889], [' `', -19.1483]]]
- key: a535230edff47e78f63d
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
      prompt_tokens: 1057
      completion_tokens: 5
    seconds: 5.3
    logprobs:
    - [final, -0.3136, [[final, -0.3136], [words, -1.5817], [cli, -3.7259], [word, -4.7589], [web, -5.1337],
        [response, -6.0807], [answer, -6.6577], [count, -6.8727], [text, -6.9453], [summary, -7.2651]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.5863], [_ans, -13.0806], [_answers, -13.743],
        [(answer, -13.8791], [Answer, -14.0171], [' ANSW', -14.0307], [-answer, -14.5747], [' answer',
          -14.9362], [.answer, -15.0157]]]
    - ['",', -0.0001, [['",', -0.0001], ["\",\n", -9.9731], ['"', -11.7368], ['","', -12.1161], [',',
          -12.5686], ['"}', -13.302], ["\"}\n", -13.7556], [' ",', -13.7785], ["\"}\n\n", -13.7867], [
          _, -14.038]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -11.8152], [' ''', -13.969], [',', -13.9761], [' ', -16.3084],
        [' "__', -16.6099], [' ...', -16.6497], [' "",', -17.1329], [' {"', -17.6659], [' "$', -17.6934]]]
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
- key: 9049672d235a3c06c745
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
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
        {"name": "final_answer", "
    finish_reason: stop
    usage:
      prompt_tokens: 272
      completion_tokens: 5
    seconds: 4.1
    logprobs:
    - [final, -0.9831, [[final, -0.9831], [file, -1.5584], [write, -2.0032], ['no', -3.094], [execute,
          -3.6939], [none, -4.0908], [actions, -4.2248], [action, -4.4245], [text, -4.6098], [files, -4.7481]]]
    - [_answer, -0.0002, [[_answer, -0.0002], [_action, -9.2182], [' Answer', -10.2511], [_command, -11.2139],
        [_ans, -11.9784], [Answer, -12.1544], [_write, -12.306], [_answers, -12.3848], [_an, -12.5127],
        [' ANSW', -12.8455]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.3451], ['","', -13.8], ["\",\n", -14.0814], ["\"}\n", -15.0215],
        [',', -15.1409], [' ",', -15.6228], ['"},', -15.639], ["\"}\n\n", -15.7177], ['"}', -16.2771]]]
    - [' "', -0.0, [[' "', -0.0], [' ''', -15.9711], [" \n", -17.073], [' ', -18.0171], [' **', -18.3849],
        [',', -18.6274], [' "--', -19.0744], [' "...', -19.1309], [' "_', -19.22], [' "**', -19.5324]]]
- key: 5b883315c49f6731cf80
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
      prompt_tokens: 1016
      completion_tokens: 4
    seconds: 3.0
    logprobs:
    - [file, -0.0487, [[file, -0.0487], [cli, -3.5222], [code, -4.3968], [files, -6.8436], [command, -6.8496],
        [write, -7.0305], [CLI, -8.4577], [commands, -9.1367], [m, -9.2405], [database, -9.2429]]]
    - ['",', -0.0001, [['",', -0.0001], [_write, -10.9164], ['","', -11.9473], ['"', -12.3251], [_system,
          -12.8074], ["\",\n", -12.9886], [_action, -13.3076], [_put, -13.6108], [_io, -13.6531], [_utils,
          -14.0633]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -19.2962], [' ', -19.4341], [' **', -20.0648], [' "--', -21.0878],
        [' "**', -21.6121], [' "(', -21.676], [' "<', -22.3128], [' ''', -22.3558], [' "...', -22.5788]]]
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
- key: 323a6cc76f3b2446dd6e
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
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
      prompt_tokens: 344
      completion_tokens: 4
    seconds: 4.3
    logprobs:
    - [file, -0.7008, [[file, -0.7008], [write, -0.7032], [create, -5.8564], [execute, -7.5533], [command,
          -7.7751], [append, -8.6036], [system, -8.6504], [action, -8.7862], [files, -8.8505], [save,
          -8.9739]]]
    - ['",', -0.0469, [['",', -0.0469], [_write, -3.283], [_create, -6.6969], [_operation, -6.8065], [
          _put, -7.3273], [_action, -7.4104], [_operations, -7.8322], [_ops, -7.8536], [_w, -7.9506],
        [write, -8.1327]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -11.0245], [' "--', -14.4693], [' ', -14.5518], [',', -14.6982],
        [' {"', -15.4867], [' ''', -16.0518], [' "...', -16.0907], [' "",', -16.1263], [' "@', -16.9141]]]
- key: 0b5027cedf728a27f609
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
      prompt_tokens: 1088
      completion_tokens: 4
    seconds: 4.5
    logprobs:
    - [file, -0.041, [[file, -0.041], [write, -3.4047], [cli, -5.4513], [code, -7.7822], [command, -8.198],
        [create, -8.2327], [files, -8.5031], [commands, -9.4253], [CLI, -9.4295], [execute, -9.5201]]]
    - ['",', -0.0006, [['",', -0.0006], [_write, -7.7945], ['","', -11.1254], [_w, -11.2056], [_action,
          -11.3118], [_put, -11.5862], [write, -11.699], [_ops, -11.7172], ["\",\n", -11.8951], [_create,
          -12.0063]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -12.1853], [',', -15.1456], [' ', -15.5195], [' {"', -15.58],
        [' ''', -15.9571], [' **', -16.5618], [' "--', -16.6729], [' "",', -17.8443], [' "`', -18.2307]]]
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
