# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 8010dc312d41dac7c8d9
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: When did I last water the fern?
      role: user
    temperature: 0.0
  reply:
    message:
      content: I'm unable to provide personal information or track your activities.
    finish_reason: stop
    usage:
      prompt_tokens: 78
      completion_tokens: 13
    seconds: 4.8
- key: 5f75026d878372f723a4
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: When did I last water the fern?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: last_watered
        description: When a house plant was last watered.
        parameters:
          properties:
            plant:
              type: string
          required:
          - plant
          type: object
    - type: function
      function:
        name: load_skill
        description: Get another skill's tools, only if yours cannot do the task.
        parameters:
          type: object
          properties:
            name:
              type: string
              enum:
              - cli
              - code
              - database
              - dates
              - economy
              - file
              - location
              - maps
              - math
              - mcdonalds
              - memory
              - stocks
              - units
              - weather_alerts
              - web_search
              description: |-
                cli: Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases.
                code: Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items.
                database: Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns.
                dates: Count the days between two dates, and find which day of the week a date falls on.
                economy: US GDP and economic growth by year, recessions and economic history, from documents with sources.
                file: Read, write and list the files and folders in the working directory.
                location: The user's own position right now: the city that they are in, and their GPS coordinates.
                maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
                math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
                mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
                memory: Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it.
                stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
                units: Convert lengths between metric and imperial units: kilometres, metres, miles, feet and inches.
                weather_alerts: Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger.
                web_search: Search the web for news, recent events and facts about people, companies and products, with links.
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: last_watered
        arguments: '{"plant": "fern"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 667
      completion_tokens: 20
    seconds: 35.1
- key: 05df115c18536d8bc787
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: When did I last water the fern?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: last_watered
          arguments: '{"plant": "fern"}'
    - content: 6 days ago
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The fern was last watered 6 days ago.
    finish_reason: stop
    usage:
      prompt_tokens: 708
      completion_tokens: 12
    seconds: 2.9
- key: ffd8a86c67d479e53cb4
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill math: Use a tool for each step of a calculation, one step at a time.
      role: system
    - content: What is 128 times 46?
      role: user
    temperature: 0.0
    tools: &id002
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
    - type: function
      function:
        name: load_skill
        description: Get another skill's tools, only if yours cannot do the task.
        parameters:
          type: object
          properties:
            name:
              type: string
              enum:
              - cli
              - code
              - database
              - dates
              - economy
              - file
              - location
              - maps
              - mcdonalds
              - memory
              - plants
              - stocks
              - units
              - weather_alerts
              - web_search
              description: |-
                cli: Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases.
                code: Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items.
                database: Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns.
                dates: Count the days between two dates, and find which day of the week a date falls on.
                economy: US GDP and economic growth by year, recessions and economic history, from documents with sources.
                file: Read, write and list the files and folders in the working directory.
                location: The user's own position right now: the city that they are in, and their GPS coordinates.
                maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
                mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
                memory: Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it.
                plants: The watering log of the user's house plants.
                stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
                units: Convert lengths between metric and imperial units: kilometres, metres, miles, feet and inches.
                weather_alerts: Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger.
                web_search: Search the web for news, recent events and facts about people, companies and products, with links.
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: multiply
        arguments: '{"a": 128, "b": 46}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 850
      completion_tokens: 24
    seconds: 48.6
- key: cb7be8d4f78b379c9d60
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
    tools: *id002
  reply:
    message:
      content: The result of 128 times 46 is 5888.
    finish_reason: stop
    usage:
      prompt_tokens: 894
      completion_tokens: 14
    seconds: 3.5
- key: df8779eb8723cfd103b3
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Convert 5 miles to kilometres
      role: user
    temperature: 0.0
    tools: &id003
    - type: function
      function:
        name: convert_length
        description: Convert a length to another unit.
        parameters:
          properties:
            amount:
              type: number
            from_unit:
              enum:
              - km
              - m
              - cm
              - miles
              - feet
              - inches
              type: string
            to_unit:
              enum:
              - km
              - m
              - cm
              - miles
              - feet
              - inches
              type: string
          required:
          - amount
          - from_unit
          - to_unit
          type: object
    - type: function
      function:
        name: load_skill
        description: Get another skill's tools, only if yours cannot do the task.
        parameters:
          type: object
          properties:
            name:
              type: string
              enum:
              - cli
              - code
              - database
              - dates
              - economy
              - file
              - location
              - maps
              - math
              - mcdonalds
              - memory
              - plants
              - stocks
              - weather_alerts
              - web_search
              description: |-
                cli: Look up a domain's DNS records with the dig command: IP addresses, mail servers, name servers, TXT records and aliases.
                code: Write and run a short Python program, for jobs that need a loop: counting, sorting, statistics, dates, text, or one step repeated over many items.
                database: Answer questions from a SQLite database with read-only SQL queries, and show its tables and columns.
                dates: Count the days between two dates, and find which day of the week a date falls on.
                economy: US GDP and economic growth by year, recessions and economic history, from documents with sources.
                file: Read, write and list the files and folders in the working directory.
                location: The user's own position right now: the city that they are in, and their GPS coordinates.
                maps: Directions and travel times between places, shops and restaurants nearby, a city's weather forecast, and the coordinates of a place.
                math: Exact arithmetic: add, subtract, multiply and divide numbers, and work out sums and percentages.
                mcdonalds: McDonald's menu, prices, calories and nutrition, deals, and the nearest McDonald's restaurants.
                memory: Long-term memory: remember a fact or preference for future conversations, recall what was saved earlier, or forget it.
                plants: The watering log of the user's house plants.
                stocks: The last closing price of a stock, share, fund or market index, with its date and currency.
                weather_alerts: Official severe weather alerts, warnings and watches for a US state: storms, floods, tornadoes, hurricanes, heat and fire danger.
                web_search: Search the web for news, recent events and facts about people, companies and products, with links.
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: convert_length
        arguments: '{"amount": 5, "from_unit": "miles", "to_unit": "km"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 730
      completion_tokens: 34
    seconds: 40.1
- key: 590735d57802396c1601
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: Convert 5 miles to kilometres
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: convert_length
          arguments: '{"amount": 5, "from_unit": "miles", "to_unit": "km"}'
    - content: 8.04672 km
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The conversion of 5 miles to kilometers is 8.04672 km.
    finish_reason: stop
    usage:
      prompt_tokens: 787
      completion_tokens: 17
    seconds: 4.1
