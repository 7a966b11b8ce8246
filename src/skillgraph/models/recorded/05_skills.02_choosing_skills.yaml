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
