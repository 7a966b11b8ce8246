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
- key: 584c6e8efe866c008db7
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
              - economy
              - file
              - location
              - maps
              - math
              - memory
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: '{"name": "get_menu", "arguments": {"category": "burgers"}}'
    finish_reason: stop
    usage:
      prompt_tokens: 490
      completion_tokens: 18
    seconds: 4.9
- key: 7e092eea726992c90d77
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
      prompt_tokens: 627
      completion_tokens: 35
    seconds: 17.1
- key: 8d3e1d2f3015a96439d7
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
      content: ''
      tool_calls:
      - name: calculate_nutrition
        arguments: '{"items": ["Big Mac", "large fries", "medium Coke"]}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 494
      completion_tokens: 32
    seconds: 8.0
- key: 6738fb921a9af4830d30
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
      prompt_tokens: 633
      completion_tokens: 50
    seconds: 16.3
- key: ee38e1d51520090871a9
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill location: If the position is unknown, ask the user where they are.

        Skill maps:
        Pass places by name, or "here" for the user's position. Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: What McDonald's are nearby?
      role: user
    temperature: 0.0
    tools: &id003
    - type: function
      function:
        name: get_current_location
        description: Find where the user is.
        parameters:
          properties: {}
          type: object
    - type: function
      function:
        name: get_location_by_ip
        description: Find an IP address's city.
        parameters:
          properties:
            ip:
              default: ''
              type: string
          type: object
    - type: function
      function:
        name: get_gps_coordinates
        description: Get the user's latitude and longitude.
        parameters:
          properties: {}
          type: object
    - type: function
      function:
        name: parse_address_from_coords
        description: Get the address of known coordinates.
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
        name: get_weather
        description: Get a place's weather and forecast.
        parameters:
          properties:
            place:
              default: here
              type: string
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
              - economy
              - file
              - math
              - memory
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: find_nearby_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 1064
      completion_tokens: 23
    seconds: 6.1
- key: 506e112b97f87db4c656
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill location: If the position is unknown, ask the user where they are.

        Skill maps:
        Pass places by name, or "here" for the user's position. Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.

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
    tools: *id003
  reply:
    message:
      content: There are McDonald's restaurants nearby. The nearest one is 310 meters away at 18 Sample
        Road.
    finish_reason: stop
    usage:
      prompt_tokens: 1161
      completion_tokens: 22
    seconds: 10.7
- key: 8a2ae534aad0c369a9a8
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: Show me the files here, then recommend a nearby McDonald's
      role: user
    temperature: 0.0
    tools: &id004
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
              - economy
              - location
              - maps
              - math
              - memory
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: list_dir
        arguments: '{"path": "."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 673
      completion_tokens: 20
    seconds: 6.2
- key: 8f9057ee49d63b86397b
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
          arguments: '{"path": "."}'
    - content: |-
        budget.csv (8 bytes)
        notes.txt (25 bytes)

        (If a part of the request is not done yet, call its tool now. Then answer every part.)
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: ''
      tool_calls:
      - name: find_nearby_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 742
      completion_tokens: 23
    seconds: 8.4
- key: dd78dbdc09279ecdec0e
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
          arguments: '{"path": "."}'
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

        (Unless another call is needed, give the user the results for "Show me the files here", and then "recommend a nearby McDonald's".)
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: The files in the current directory are budget.csv and notes.txt. Nearby McDonald's are
        at 18 Sample Road (310 m) and 240 Example Street (1.1 km).
    finish_reason: stop
    usage:
      prompt_tokens: 847
      completion_tokens: 38
    seconds: 18.0
- key: 994bf23581354363b59c
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass places by name, or "here" for the user's position. Never invent coordinates or routes.
        When the user asks about another way to travel, call route_planning again with that mode.
      role: system
    - content: How do I get from Tiananmen to the Capital Airport?
      role: user
    temperature: 0.0
    tools: &id005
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
        name: get_weather
        description: Get a place's weather and forecast.
        parameters:
          properties:
            place:
              default: here
              type: string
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
              - economy
              - file
              - location
              - math
              - mcdonalds
              - memory
              - stocks
              - weather_alerts
              - web_search
          required:
          - name
  reply:
    message:
      content: ''
      tool_calls:
      - name: route_planning
        arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "driving"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 637
      completion_tokens: 38
    seconds: 458.4
- key: 2fce93a07563e6f22d56
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass places by name, or "here" for the user's position. Never invent coordinates or routes.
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
    tools: *id005
  reply:
    message:
      content: |-
        Driving from Tiananmen, Beijing to Capital Airport, Beijing takes 38 minutes. The route is as follows:
        1. Start on Chang'an Avenue (3.3 km)
        2. Continue on East 2nd Ring Road (4.2 km)
        3. Continue on Airport Expressway (21.5 km)
    finish_reason: stop
    usage:
      prompt_tokens: 756
      completion_tokens: 66
    seconds: 274.3
- key: 0ec03b3d053d947ff2bb
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass places by name, or "here" for the user's position. Never invent coordinates or routes.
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
        Driving from Tiananmen, Beijing to Capital Airport, Beijing takes 38 minutes. The route is as follows:
        1. Start on Chang'an Avenue (3.3 km)
        2. Continue on East 2nd Ring Road (4.2 km)
        3. Continue on Airport Expressway (21.5 km)
      role: assistant
    - content: |-
        And on foot?

        (Use a tool for this. Do not guess.)
      role: user
    temperature: 0.0
    tools: *id005
  reply:
    message:
      content: ''
      tool_calls:
      - name: route_planning
        arguments: '{"origin": "Tiananmen", "destination": "Capital Airport", "mode": "walking"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 850
      completion_tokens: 37
    seconds: 8.6
- key: ab7ca7b94136fcbdf2e1
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill maps:
        Pass places by name, or "here" for the user's position. Never invent coordinates or routes.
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
        Driving from Tiananmen, Beijing to Capital Airport, Beijing takes 38 minutes. The route is as follows:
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
    tools: *id005
  reply:
    message:
      content: |-
        Walking from Tiananmen, Beijing to Capital Airport, Beijing takes 5 hours and 48 minutes. The route is as follows:
        1. Start on Chang'an Avenue (2.4 km)
        2. Continue on Dongzhimen Outer Street (6.1 km)
        3. Continue on Jingmi Road (19.5 km)
    finish_reason: stop
    usage:
      prompt_tokens: 959
      completion_tokens: 69
    seconds: 95.1
