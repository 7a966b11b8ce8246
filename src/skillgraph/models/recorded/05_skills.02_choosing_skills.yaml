# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: b11061d07e39251d500b
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: How is Tesla stock doing?
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: stocks
    finish_reason: stop
    usage:
      prompt_tokens: 198
      completion_tokens: 2
    seconds: 71.3
- key: 6650ff37408e42193ab3
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Good morning!
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: 'Reply: none'
    finish_reason: stop
    usage:
      prompt_tokens: 195
      completion_tokens: 4
    seconds: 4.9
- key: caf3db93a3d39c6b9a41
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Send Maria an email
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: Reply with "email" if the skill is needed.
    finish_reason: stop
    usage:
      prompt_tokens: 197
      completion_tokens: 12
    seconds: 38.6
- key: d105256a9588eefd265c
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: MSFT price
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: stocks, MSFT
    finish_reason: stop
    usage:
      prompt_tokens: 196
      completion_tokens: 5
    seconds: 4.4
- key: 153d49c35f68751d0bb0
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: whats in this folder
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: file
    finish_reason: stop
    usage:
      prompt_tokens: 197
      completion_tokens: 2
    seconds: 2.0
- key: d7f242aea5e3a7739c93
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Put that in shopping.txt
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: file, write, list
    finish_reason: stop
    usage:
      prompt_tokens: 198
      completion_tokens: 6
    seconds: 6.2
- key: ed342f2c4bc9d92cc18e
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: 91 divided by 7
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: math
    finish_reason: stop
    usage:
      prompt_tokens: 199
      completion_tokens: 2
    seconds: 4.9
- key: 1d34914116fe63d2eb18
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Knock a third off 120
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: math
    finish_reason: stop
    usage:
      prompt_tokens: 199
      completion_tokens: 2
    seconds: 1.8
- key: b678206a69e31f849464
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Quickest way from the Bund to Pudong Airport?
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: maps, directions
    finish_reason: stop
    usage:
      prompt_tokens: 204
      completion_tokens: 4
    seconds: 5.7
- key: cb3190abd3a55d58e1aa
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Do I need an umbrella in Oslo?
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: maps, weather
    finish_reason: stop
    usage:
      prompt_tokens: 200
      completion_tokens: 4
    seconds: 7.5
- key: db00ddd353a204483eec
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: How fattening are six nuggets?
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: mcdonalds
    finish_reason: stop
    usage:
      prompt_tokens: 200
      completion_tokens: 5
    seconds: 3.8
- key: 645d959f4c24236e1b01
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: which burgers can i get at mcdonalds
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: mcdonalds
    finish_reason: stop
    usage:
      prompt_tokens: 203
      completion_tokens: 5
    seconds: 4.8
- key: cc064ec127210383d3bf
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: 从天安门到首都机场怎么走
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: maps, directions
    finish_reason: stop
    usage:
      prompt_tokens: 203
      completion_tokens: 4
    seconds: 10.4
- key: 8c07f811a2c0f9ef29f0
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: 巨无霸有多少热量
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: mcdonalds
    finish_reason: stop
    usage:
      prompt_tokens: 202
      completion_tokens: 5
    seconds: 7.3
- key: a7f3958e08ec63875fb8
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Get Apple's share price and multiply it by 30
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: math, stocks
    finish_reason: stop
    usage:
      prompt_tokens: 204
      completion_tokens: 4
    seconds: 7.5
- key: 8e19e2a70bf6d959b0b5
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: List my files, then show me the McDonald's deals
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: file, mcdonalds
    finish_reason: stop
    usage:
      prompt_tokens: 204
      completion_tokens: 7
    seconds: 10.9
- key: e603c21363d1e694a7a8
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Check the weather in Rome and save it to a file
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: maps, file
    finish_reason: stop
    usage:
      prompt_tokens: 204
      completion_tokens: 4
    seconds: 5.0
- key: cf08b10f94671ddf87c1
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: My name is Xiaoming
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: 'Reply: none'
    finish_reason: stop
    usage:
      prompt_tokens: 198
      completion_tokens: 4
    seconds: 5.2
- key: 206e7be3cc5fb9a59397
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Thanks, that's all
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: 'Reply: none'
    finish_reason: stop
    usage:
      prompt_tokens: 198
      completion_tokens: 4
    seconds: 3.2
- key: 56ce314c7b95a85f536b
  request:
    messages:
    - content: |-
        You route a user's message to skills. The skills:
        - file: Read, write and list the files and folders in the working directory.
        - maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
        - math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
        - mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
        - stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
        Reply only with the names of the skills that the message needs, separated by commas. Reply none for chat or if no skill fits.
      role: system
    - content: |-
        Message: Why is the sky blue?
        Skills:
      role: user
    temperature: 0.0
  reply:
    message:
      content: 'Reply: none'
    finish_reason: stop
    usage:
      prompt_tokens: 198
      completion_tokens: 4
    seconds: 6.5
- key: 5e6be77f27057a54ecd9
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How is Tesla stock doing?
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
      prompt_tokens: 491
      completion_tokens: 4
    seconds: 25.5
    logprobs:
    - [stocks, -0.0001, [[stocks, -0.0001], [' stocks', -11.1036], [markets, -11.276], [stock, -11.4403],
        [m, -12.0588], [' Stocks', -13.071], [Stock, -13.3312], [math, -13.3783], [maps, -13.6756], [
          final, -14.124]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.4324], ['"', -13.2004], [' ",', -14.9846], [',', -15.7438],
        ["\",\n", -15.7832], ['\",', -16.0697], ["\"}\n\n", -16.1255], ['"}', -16.9367], [',"', -17.3668]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.5595], [' ''', -17.9416], [" \n", -18.2962], [' **', -19.8842],
        [' "<', -20.7054], [' "_', -21.2902], [' "-', -21.723], [' "\', -21.7828], [' "(', -21.9906]]]
- key: d128bf7cf3e1c7ed21f3
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: MSFT price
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
      prompt_tokens: 488
      completion_tokens: 4
    seconds: 1.4
    logprobs:
    - [stocks, -0.0002, [[stocks, -0.0002], [markets, -9.6676], [math, -10.0879], [m, -10.2862], [' stocks',
          -10.5937], [stock, -11.3836], [maps, -12.4506], [' Stocks', -12.7135], [Stock, -13.2706], [
          stats, -13.6087]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.9797], ['"', -14.5785], [' ",', -15.1982], ['\",', -16.2117],
        [',', -16.3432], ["\"}\n\n", -17.0597], ["\",\n", -17.2602], ['"}', -17.5599], ['”,', -18.0801]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.0669], [" \n", -18.6833], [' ''', -18.7018], [' **', -19.1235],
        [' "<', -21.1293], [' "-', -21.8227], [' "_', -22.2534], [' "\', -22.4494], [' "--', -22.5435]]]
- key: 450ebf4f00b55bca69a9
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: whats in this folder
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.5
    logprobs:
    - [file, -0.0013, [[file, -0.0013], [files, -6.7202], [list, -10.4106], [dir, -11.1994], [folder,
          -11.2778], [m, -12.0674], [tools, -12.5647], [directory, -12.6782], [map, -13.259], [filename,
          -13.5277]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.5248], ['"', -14.2807], ['.",', -15.2172], [',', -16.1963],
        [.list, -16.3811], [' ",', -16.6887], ['\",', -16.9068], [_list, -17.1835], [list, -17.2081]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.3008], [" \n", -17.744], [' ''', -19.4667], [' "_', -20.9605],
        [' **', -21.0795], [' "",', -21.2251], [' "--', -21.4569], [' "...', -21.5845], [' "**', -21.6167]]]
- key: 3e89b07e44d1dfba5eef
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Put that in shopping.txt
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.7
    logprobs:
    - [file, -0.0352, [[file, -0.0352], [files, -4.0183], [m, -4.9455], [write, -5.1084], [save, -8.1358],
        [text, -8.1697], [list, -8.4003], [final, -9.0209], [create, -9.0556], [store, -9.1798]]]
    - ['",', -0.0, [['",', -0.0], ['","', -10.8697], ['"', -13.0119], ["\",\n", -14.2118], [',"', -15.2701],
        [_put, -15.4304], [_write, -15.4496], [' ",', -15.5814], ['\",', -15.9119], [',', -15.9887]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -16.0334], [' ', -16.987], [' **', -18.5428], [' "--', -19.5259],
        [' {"', -19.5999], [' "...', -20.2298], [' "",', -20.2805], [' ''', -20.3555], [' "**', -20.4654]]]
- key: b33e075e794cbf283ca0
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: 91 divided by 7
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.6
    logprobs:
    - [math, -0.0, [[math, -0.0], [m, -12.7843], [mat, -13.6791], [tools, -14.3131], [calc, -14.6179],
        [' math', -15.1955], [Math, -15.2705], [division, -15.578], [numbers, -15.7655], [map, -15.9729]]]
    - ['",', -0.0, [['",', -0.0], ['","', -10.9868], ['"', -13.1569], [' ",', -15.9711], ['"}', -15.9831],
        ['\",', -16.4302], [',', -16.5945], ['"},', -16.6803], ["\"}\n\n", -16.7111], ["\",\n", -16.7172]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.9944], [" \n", -19.295], [' **', -19.379], [' ''', -20.5601],
        [' "<', -22.0587], [' "\', -22.4435], ['  ', -22.4542], [' "**', -23.0987], [' "(', -23.3224]]]
- key: 72466e0efc089f6845cb
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Knock a third off 120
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
      prompt_tokens: 492
      completion_tokens: 4
    seconds: 1.6
    logprobs:
    - [math, -0.0002, [[math, -0.0002], [final, -9.3501], [m, -10.1154], [calc, -11.0875], [numbers, -12.0295],
        [mat, -12.4683], [calculate, -12.6483], [tools, -12.6808], [simple, -13.1681], [' math', -13.5374]]]
    - ['",', -0.0, [['",', -0.0], ['","', -10.5539], ['"', -12.916], ["\",\n", -14.9407], ['"}', -15.0012],
        [' ",', -15.8145], [',', -15.9225], ['"},', -16.0392], ["\"}\n\n", -16.2059], ['\",', -16.4163]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.4508], [' ', -17.5782], [' ''', -19.1936], [' **', -19.2387],
        [' "**', -21.9263], [' "<', -21.9969], ['  ', -22.0617], [' "\', -22.3105], [' "(', -22.3372]]]
- key: cc2631e416808efd6a5f
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Quickest way from the Bund to Pudong Airport?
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
      prompt_tokens: 497
      completion_tokens: 4
    seconds: 2.0
    logprobs:
    - [maps, -0.0028, [[maps, -0.0028], [m, -5.9816], [direction, -9.6368], [navigation, -10.956], [' maps',
          -11.0624], [mapping, -11.0869], [map, -11.4982], [tools, -11.9406], [routes, -12.0497], [.maps,
          -12.0558]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.3462], ['","', -12.4825], [' ",', -14.4525], [',', -15.4286],
        ["\"}\n\n", -15.5198], ["\",\n", -15.657], ['\",', -16.0557], ["\"}\n", -16.6334], [_direction,
          -16.6417]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -16.4227], [' ', -16.9194], [' **', -18.7462], [' ''', -19.0822],
        [' "<', -19.0888], [' "--', -20.9024], [' "",', -21.0324], [' "...', -21.0945], [' "-', -21.138]]]
- key: ef767d474901c6275bc1
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Do I need an umbrella in Oslo?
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
      prompt_tokens: 493
      completion_tokens: 5
    seconds: 1.9
    logprobs:
    - [final, -0.0727, [[final, -0.0727], [maps, -3.5208], [m, -3.9147], [weather, -4.6979], [tools, -5.7593],
        [files, -6.3059], [file, -6.7571], [math, -7.3659], [finally, -7.6234], [w, -8.4126]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.3754], [_ans, -13.9745], [Answer, -14.5823], [
          _answers, -14.7281], [' ANSW', -14.7905], [(answer, -15.956], [.answer, -16.13], [_analysis,
          -16.3455], [_ANS, -16.4634]]]
    - ['",', -0.0, [['",', -0.0], ['"', -10.8205], ["\"}\n", -11.0412], [',', -12.8498], ['","', -12.8979],
        ["\",\n", -13.0722], ["\"}\n\n", -13.7714], ['"}', -14.0434], ['"},', -15.1418], [' ",', -15.2003]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.0024], [' ', -15.6358], [' ''', -16.6221], [' "...', -18.0836],
        [' "--', -18.1996], [' "",', -18.5048], [' "_', -18.7449], [' "<', -18.9619], [' "\', -19.0987]]]
- key: 2ec2607d35d3868432a3
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How fattening are six nuggets?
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
      prompt_tokens: 493
      completion_tokens: 7
    seconds: 2.2
    logprobs:
    - [m, -0.634, [[m, -0.634], [final, -0.8683], [math, -3.2242], [file, -6.1653], [files, -6.4334],
        [tools, -6.6587], [maps, -6.6667], [food, -7.6008], [finally, -7.8508], [f, -8.438]]]
    - [cd, -0.0, [[cd, -0.0], [cc, -15.022], [ich, -15.0472], [cr, -15.326], [ild, -15.3889], [ilk, -16.3116],
        [cm, -16.4236], [cs, -16.6118], [ichael, -16.6907], [cmath, -16.8796]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -12.1905], [' Ronald', -13.8681], ['on', -13.9741], [onn, -15.4929],
        [ald, -15.7479], [oubles, -16.1647], [os, -16.3499], [' McDonald', -16.6177], [Donald, -17.6335]]]
    - [s, -0.0, [[s, -0.0], ['''s', -15.3403], [ss, -17.7961], [sand, -19.4295], [sr, -19.635], [sp, -19.8896],
        [st, -20.2026], [sb, -20.4573], [sys, -20.7817], [sch, -20.8269]]]
    - ['",', -0.0, [['",', -0.0], ['","', -10.8394], ['"', -11.9017], ["\",\n", -13.7492], ["\"}\n", -13.768],
        [_menu, -13.8692], [_, -13.8755], ['"}', -13.9573], ["\"}\n\n", -14.0622], [_get, -14.0925]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.1526], [' ', -16.4568], [' ''', -16.7541], [' "--', -18.9065],
        [' "",', -19.5215], [' **', -19.7722], [' "_', -20.2466], [' "-', -20.5979], [' "...', -20.6648]]]
- key: d4e79f647ee0b97d0cc2
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: which burgers can i get at mcdonalds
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
      prompt_tokens: 495
      completion_tokens: 7
    seconds: 2.4
    logprobs:
    - [m, -0.0001, [[m, -0.0001], [M, -9.9892], [Mc, -11.1468], [mc, -11.3336], [restaurants, -12.8896],
        [menu, -13.4829], [mac, -13.8397], [fast, -13.9854], [' McDonald', -14.7222], [menus, -14.9473]]]
    - [cd, 0.0, [[cd, 0.0], [' McDonald', -16.8551], [cm, -17.4448], [cc, -17.9737], [ild, -18.0566],
        [cr, -18.0722], [CD, -18.0881], [cs, -18.1175], [ced, -18.7064], [ich, -18.7087]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -11.2614], ['on', -11.4084], [onn, -13.4907], [ons, -15.8401],
        [' Ronald', -16.2973], [ald, -16.6039], ['ON', -17.3279], [' McDonald', -18.0986], [Donald, -18.1117]]]
    - [s, 0.0, [[s, 0.0], ['''s', -18.7197], [ss, -18.7863], [sand, -22.2387], ['",', -22.3433], [sr,
          -22.5581], [sl, -22.631], [ns, -22.6533], [sp, -22.7871], [js, -22.8238]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.8196], ['"', -14.0054], [',', -15.2192], [' ",', -15.8372],
        [_menu, -16.5608], ["\",\n", -16.6986], [_get, -16.8102], [',"', -16.8977], ["\"}\n\n", -17.3024]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -17.176], [" \n", -18.9886], [' ''', -19.1553], [' **', -20.2171],
        [' "_', -20.7145], [' "--', -21.3414], [' "**', -21.556], [' "__', -21.5821], [' "<', -22.0645]]]
- key: 32d77083a68e9b1e59e5
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: 从天安门到首都机场怎么走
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
      prompt_tokens: 495
      completion_tokens: 4
    seconds: 2.0
    logprobs:
    - [maps, -0.0267, [[maps, -0.0267], [m, -3.6906], [direction, -7.5257], [tools, -9.5224], [map, -9.5741],
        [navigation, -9.8157], [mapping, -9.9289], [dirs, -10.1008], [' maps', -10.3515], [routes, -10.4106]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.6316], ['"', -12.1008], [' ",', -14.1497], ["\"}\n\n", -14.168],
        ["\"}\n", -14.3311], ["\",\n", -14.3495], [',', -14.9699], ['"}', -15.7745], ['\",', -16.3968]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -15.1286], [' ', -16.3617], [' ''', -18.5264], [' "<', -18.7857],
        [' **', -18.852], [' "--', -19.6151], [' "",', -19.8562], [' "?', -20.0468], [' "\', -20.2231]]]
- key: 68512da5a54ecff14b09
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: 巨无霸有多少热量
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
      prompt_tokens: 493
      completion_tokens: 7
    seconds: 2.4
    logprobs:
    - [m, -0.3085, [[m, -0.3085], [final, -1.416], [math, -4.5514], [food, -5.807], [Mc, -6.5892], [M,
          -7.0376], [maps, -7.2067], [mc, -7.3136], [file, -7.4237], [fast, -7.5422]]]
    - [cd, -0.0, [[cd, -0.0], [ich, -14.275], [cr, -14.371], [cc, -14.7371], [cm, -15.006], [ilk, -15.8952],
        [cs, -15.9093], [ichael, -15.9108], [ild, -15.9213], [cb, -16.1219]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -12.4407], ['on', -13.8623], [' Ronald', -15.5784], [onn, -15.5865],
        [ald, -17.1507], [' McDonald', -17.3166], [oubles, -17.5479], [onth, -17.7639], [os, -17.9677]]]
    - [s, -0.0, [[s, -0.0], ['''s', -14.2649], [ss, -14.875], [sr, -16.8442], [sp, -17.3758], [sb, -17.4912],
        [sand, -17.6899], [sd, -18.5367], [st, -18.7585], [sys, -19.0062]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -9.6406], [_menu, -11.8251], [_get, -12.1291], [_cal,
          -12.3977], [_hot, -12.6153], [_, -12.758], [_info, -13.0263], [_n, -13.1431], ['"', -13.1522]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.8321], [' ', -17.3412], [' ''', -18.014], [' "--', -19.9615],
        [' **', -20.2026], [' "_', -20.2903], [' "",', -20.3924], [' "<', -20.471], [' "\', -21.0814]]]
- key: 4bb59b1a6e74f3e1b0a5
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Get Apple's share price and multiply it by 30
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
      prompt_tokens: 496
      completion_tokens: 4
    seconds: 2.0
    logprobs:
    - [stocks, -0.1974, [[stocks, -0.1974], [math, -1.9892], [final, -3.4734], [m, -5.1872], [stock, -5.9651],
        [markets, -7.2906], [maps, -7.8061], [' stocks', -8.511], [financial, -8.7943], [stats, -8.8296]]]
    - ['",', -0.0, [['",', -0.0], ['","', -13.0642], ['\",', -14.3761], ['"', -15.0337], [',', -15.0819],
        [' ",', -15.1413], [_last, -15.5118], [_price, -15.8389], ["\"}\n\n", -16.0727], [_m, -16.213]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -15.4913], [' ', -15.7984], [' ''', -18.2839], [' **', -18.7906],
        [' "_', -19.8301], [' "--', -19.8416], [' "<', -19.8429], ['  ', -20.0663], [' "",', -20.2786]]]
- key: 007886fc7cc9fec17625
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Get Apple's share price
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.5
    logprobs:
    - [stocks, -0.0005, [[stocks, -0.0005], [markets, -8.8104], [math, -8.8194], [m, -9.3064], [stock,
          -9.96], [' stocks', -10.1164], [final, -10.8833], [maps, -11.3271], [' Stocks', -12.1305], [
          shares, -12.2493]]]
    - ['",', -0.0, [['",', -0.0], ['","', -13.7783], ['"', -14.9742], ['\",', -15.4402], [' ",', -15.5784],
        [',', -16.1729], ["\"}\n\n", -16.9352], ["\",\n", -17.5785], ['”,', -17.9548], ['"}', -18.2557]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -16.7024], [" \n", -19.0506], [' ''', -19.3975], [' **', -19.868],
        [' "_', -21.0841], [' "-', -21.7325], [' "<', -21.7812], [' "--', -21.8084], [' "(', -22.3194]]]
- key: 62de3a482adebab8ed91
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: multiply it by 30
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.7
    logprobs:
    - [math, -0.2673, [[math, -0.2673], [final, -1.4947], [m, -5.5271], [file, -6.6461], [tools, -7.8558],
        [calc, -8.0713], [numbers, -8.2732], [chat, -8.9085], [calculate, -8.9562], [last, -9.0098]]]
    - ['",', -0.0001, [['",', -0.0001], ['","', -9.6455], ['"', -12.7196], [.add, -13.3062], [_add, -13.5395],
        ['"}', -13.7335], ['\",', -13.8542], [',', -13.9182], ['"},', -14.1556], [' ",', -14.3595]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.095], [" \n", -17.0238], [' **', -17.7179], [' ''', -18.814],
        [' "<', -20.3313], ['  ', -20.772], [' "--', -20.8009], [' "",', -20.8057], [' "...', -21.0727]]]
- key: 094a6771c3e6ec420724
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: List my files, then show me the McDonald's deals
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
      prompt_tokens: 496
      completion_tokens: 4
    seconds: 2.0
    logprobs:
    - [file, -0.0187, [[file, -0.0187], [files, -4.2003], [list, -6.0021], [m, -7.2948], [lists, -9.2816],
        [dir, -9.7173], [final, -10.4804], [folder, -10.5402], [directory, -10.9889], [map, -11.3675]]]
    - ['",', -0.0, [['",', -0.0], ['","', -12.1989], ['"', -13.5299], [_list, -13.9963], [list, -14.0749],
        [',', -14.7396], [.list, -15.5879], ["\",\n", -15.7794], [' ",', -15.7902], [',"', -16.185]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -15.3944], [" \n", -17.4717], [' "",', -17.624], [' ''', -18.5453],
        [' "<', -18.9895], [' "__', -19.1206], [' "**', -19.3648], [' "_', -19.4008], [' ""', -19.513]]]
- key: 909588e8d9b5d8bf69db
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: List my files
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
      prompt_tokens: 488
      completion_tokens: 4
    seconds: 1.4
    logprobs:
    - [file, -0.0014, [[file, -0.0014], [files, -6.6289], [list, -10.1027], [dir, -12.8705], [m, -13.1226],
        [folder, -13.3286], [filename, -13.7645], [tools, -14.1186], [directory, -14.1818], [find, -14.3237]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.9539], ['"', -13.8887], [',', -15.9276], ['.",', -16.0164],
        [',"', -16.2301], [' ",', -16.4145], ['\",', -16.8662], [list, -16.9234], [',",', -17.1772]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -14.9321], [" \n", -17.5101], [' "__', -18.9662], [' "",', -19.4445],
        [' ''', -19.4593], [' "_', -19.5287], [' ""', -20.2362], [' "...', -20.4477], [' "\', -20.5819]]]
- key: 47d0271833c02fee5260
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: show me the McDonald's deals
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
      prompt_tokens: 491
      completion_tokens: 7
    seconds: 2.2
    logprobs:
    - [m, -0.0004, [[m, -0.0004], [Mc, -8.5204], [M, -9.5021], [mc, -10.2368], [restaurants, -10.2729],
        [mac, -11.1184], [fast, -11.1968], [menu, -11.717], [menus, -11.8228], [final, -12.2968]]]
    - [cd, -0.0, [[cd, -0.0], [cs, -16.2512], [cm, -16.2938], [cc, -16.3977], [ild, -16.4438], [' McDonald',
          -16.4952], [ich, -16.6351], [cr, -16.7906], [cp, -17.6101], [ced, -17.7423]]]
    - [onald, -0.0, [[onald, -0.0], [onal, -12.4931], ['on', -12.8385], [onn, -15.3337], [' Ronald', -16.7888],
        [ons, -17.8429], [ald, -17.9807], [Donald, -18.2431], [' McDonald', -18.5083], ['ON', -18.7209]]]
    - [s, -0.0, [[s, -0.0], ['''s', -14.551], [ss, -16.001], [sr, -18.8727], [sb, -19.1135], [sp, -19.2425],
        [st, -19.5273], [sys, -19.6777], [sand, -19.8054], [sd, -19.9935]]]
    - ['",', -0.0005, [['",', -0.0005], [_de, -7.9057], [-deals, -9.9376], [De, -10.7259], ['","', -11.1885],
        [-de, -12.7462], [' deals', -12.8264], ['"', -13.1817], [de, -13.348], [/de, -13.4007]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -16.9716], [" \n", -18.1594], [' ''', -19.1736], [' **', -19.7728],
        [' "_', -20.7215], [' "__', -20.9952], [' "--', -21.1182], [' "**', -21.2484], [' "$', -21.3891]]]
- key: 79099eb6e38180633dab
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Check the weather in Rome and save it to a file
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
      prompt_tokens: 496
      completion_tokens: 4
    seconds: 2.0
    logprobs:
    - [maps, -0.7752, [[maps, -0.7752], [weather, -1.263], [final, -1.5759], [m, -4.066], [web, -5.224],
        [w, -5.6411], [math, -6.1726], [external, -6.4341], [files, -6.4714], [tools, -6.6449]]]
    - ['",', -0.0, [['",', -0.0], [weather, -12.2682], [/weather, -12.3253], [' weather', -13.1165], [
          _weather, -13.1988], ['"', -13.4841], ['","', -13.8479], [',', -14.0224], [_api, -14.0418],
        ['-', -14.6183]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.4523], [' ', -16.0449], [' ''', -17.0435], [' **', -18.393],
        [',', -18.4482], [' "",', -18.5233], [' "--', -18.8065], ['      ', -19.4481], ['   ', -19.4498]]]
- key: 38cc72bfb483bace2343
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Check the weather in Rome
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.5
    logprobs:
    - [maps, -0.3328, [[maps, -0.3328], [weather, -1.419], [m, -3.2706], [w, -7.823], [math, -7.8888],
        [final, -8.5352], [climate, -9.1749], [tools, -9.4795], [world, -9.6248], [nets, -9.8283]]]
    - ['",', -0.0, [['",', -0.0], ['"', -14.4801], ['","', -14.858], [',', -15.4133], [' ",', -15.6913],
        ['\",', -16.7187], [weather, -16.8023], ["\",\n", -16.8512], ["\"}\n\n", -16.9174], ['"}', -17.0609]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -18.0197], [' ''', -18.0988], [" \n", -18.3011], [' **', -19.5772],
        [' "<', -21.1253], [' "--', -21.6277], [' "_', -21.6465], [' "",', -21.7391], [' "...', -21.8328]]]
- key: e44fbaf816a1bf7f0032
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: save it to a file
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
      prompt_tokens: 490
      completion_tokens: 4
    seconds: 1.7
    logprobs:
    - [file, -0.0013, [[file, -0.0013], [files, -6.9255], [save, -9.0249], [m, -9.6269], [write, -9.7843],
        [filename, -11.2938], [create, -12.3976], [final, -12.4133], [File, -12.5329], [folder, -12.55]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.1447], ['"', -12.9673], ["\",\n", -14.6731], [',"', -15.2171],
        [' ",', -15.6895], ['.",', -15.8068], [',', -16.0867], ['"}', -16.1444], ['".', -16.1948]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.289], [' ', -15.728], [' ''', -18.1282], [' "",', -18.2361],
        [' "--', -18.2819], [' **', -18.8825], [' "...', -18.9579], [' "_', -19.0679], [' "**', -19.1618]]]
- key: 48cc218b9dbdc7842e22
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Good morning!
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
      prompt_tokens: 488
      completion_tokens: 5
    seconds: 1.8
    logprobs:
    - [final, -0.0005, [[final, -0.0005], [file, -9.0977], [finally, -9.3416], [m, -9.504], [chat, -9.7229],
        [none, -9.8216], [finalize, -11.5899], ['null', -11.6942], [nothing, -11.8121], [text, -11.9993]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -13.0536], [_ans, -13.8982], [_answers, -14.324],
        [(answer, -14.5647], [' ANSW', -14.8185], [Answer, -15.0424], [-answer, -16.293], [' answer',
          -16.359], [.answer, -16.3701]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.1975], ['","', -12.3423], ["\",\n", -15.3883], [',', -15.6804],
        [' ",', -15.7783], [',"', -17.1618], ['\",', -17.5285], ['"}', -17.9044], [',",', -18.0375]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.2374], [' ''', -17.4994], [' ', -17.6053], [' "<', -18.1342],
        [' "",', -18.3062], [',', -18.9686], [' **', -19.813], [' "\', -19.8792], [' "...', -19.8982]]]
- key: 1e6c901bed0091bf6633
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: My name is Xiaoming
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
      prompt_tokens: 490
      completion_tokens: 5
    seconds: 1.9
    logprobs:
    - [final, -0.0155, [[final, -0.0155], [file, -5.1015], [m, -5.561], [none, -6.0938], [chat, -7.3149],
        [nothing, -7.7093], [finally, -8.0164], [finalize, -8.1208], ['null', -8.2216], ['no', -9.0669]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -13.0301], [_ans, -14.2053], [_answers, -14.4474],
        [' ANSW', -14.5582], [(answer, -14.7225], [Answer, -14.8878], [_address, -15.9071], [.answer,
          -16.2354], [' answer', -16.2866]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.406], ['","', -13.6322], [',', -15.5666], [' ",', -15.5814],
        ["\",\n", -15.7627], [',"', -17.3869], ['.",', -18.0177], [',",', -18.1962], ['"}', -18.2436]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.3243], [' ''', -17.4023], [',', -17.5453], [' ', -18.919],
        [' "",', -19.3943], [' **', -19.8809], [' "_', -19.9127], [' "--', -20.0466], [' "<', -20.0554]]]
- key: 13ad58fa9e4f9e9d6900
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Thanks, that's all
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
      prompt_tokens: 490
      completion_tokens: 5
    seconds: 1.9
    logprobs:
    - [final, -0.001, [[final, -0.001], [file, -7.0243], [finalize, -9.8616], [finally, -11.2556], [m,
          -11.4025], [files, -11.9555], [tools, -12.7721], [Final, -13.0892], [chat, -13.3481], [' final',
          -13.5314]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.9432], [_ans, -14.5568], [_answers, -14.6329],
        [(answer, -14.7091], [' ANSW', -15.0516], [Answer, -15.1443], [_ANS, -16.0134], [-answer, -16.0496],
        [' answer', -16.4611]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.4376], ['"', -11.9546], ['"}', -15.0817], ["\"}\n", -15.2022],
        [' ",', -15.2574], ["\"}\n\n", -15.3498], [',"', -15.456], [',', -15.8528], ["\",\n", -16.0252]]]
    - [' "', 0.0, [[' "', 0.0], [' ''', -17.1865], [' ', -17.4676], [" \n", -17.6103], [' ""', -17.8358],
        [' "__', -17.9652], [' "...', -18.5019], ["}\n", -18.743], [' "_', -18.9261], [' "",', -18.99]]]
- key: bac96756ff03ce4fda79
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Send Maria an email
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
      prompt_tokens: 489
      completion_tokens: 5
    seconds: 1.9
    logprobs:
    - [final, -0.4078, [[final, -0.4078], [file, -1.2051], [email, -4.2398], [error, -5.6911], [m, -5.9212],
        [send, -5.9328], [files, -6.5255], [mail, -7.1038], [finally, -7.2086], [tools, -7.3333]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -11.2647], [Answer, -13.3129], [_action, -13.3653],
        [_ans, -13.5453], [_answers, -14.0882], [' ANSW', -14.3441], [(answer, -14.4008], [_an, -15.1137],
        [.answer, -15.1583]]]
    - ['",', -0.0, [['",', -0.0], ['"', -11.8722], [',', -13.1179], ["\",\n", -14.1301], ['","', -14.2304],
        ["\"}\n\n", -15.4658], ['"}', -15.7732], ["\"}\n", -15.8023], [' ",', -16.048], ['"},', -16.2888]]]
    - [' "', -0.0, [[' "', -0.0], [' ''', -14.358], [" \n", -15.2466], [' ', -15.7667], [' **', -17.4447],
        [' "--', -18.1728], [' "#', -18.2115], [' "...', -18.2234], [' "**', -18.2632], [' "---', -18.3814]]]
- key: a74c07ad2ad5350238f7
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "file", "description": "Read, write and list the files and folders in the working directory. For example: Which files are in this folder?; Show the contents of the directory; What's inside the docs subfolder?"}
        {"name": "maps", "description": "Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place. For example: How do I get from the station to the airport?; How long does it take to walk from the Louvre to the Eiffel Tower?; Driving directions to the Bund"}
        {"name": "math", "description": "Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages. For example: What is 128 times 46?; Add 3 and 4, then multiply by 5; Divide 1000 by 8"}
        {"name": "mcdonalds", "description": "McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants. For example: Show me the McDonald's menu; I'm hungry for a burger, what does McDonald's have?; What desserts and drinks can I order?"}
        {"name": "stocks", "description": "The last closing price of a stock, share, fund or market index, with its date and currency. For example: What is Apple's stock price?; How much is one share of Microsoft?; Where did NVDA close yesterday?"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: Why is the sky blue?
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
      prompt_tokens: 491
      completion_tokens: 5
    seconds: 2.0
    logprobs:
    - [final, -0.0171, [[final, -0.0171], [m, -4.361], [math, -6.6333], [files, -7.2706], [tools, -7.8209],
        [file, -8.4125], [finally, -8.8956], [knowledge, -9.1083], [info, -9.2704], [text, -9.4405]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.8377], [_ans, -13.4644], [_answers, -14.4375],
        [Answer, -14.7448], [' ANSW', -14.872], [(answer, -15.4595], [.answer, -15.9811], [_ANS, -16.4808],
        [-answer, -16.6028]]]
    - ['",', -0.0, [['",', -0.0], ['"', -11.6565], ["\",\n", -12.3193], ['","', -13.0217], ["\"}\n", -13.1296],
        [',', -14.8822], ["\"}\n\n", -15.41], [',"', -15.5064], [' ",', -15.5356], ['"}', -16.5067]]]
    - [' "', -0.0, [[' "', -0.0], [" \n", -14.5978], [' ', -16.1665], [' ''', -17.5145], [' "",', -18.6179],
        [' "...', -18.9365], [' "_', -19.1963], [' "\', -19.252], [' "<', -19.516], [',', -19.6012]]]
