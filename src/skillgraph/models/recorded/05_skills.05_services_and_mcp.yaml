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
- key: e3928ff7d8b9f3a79d09
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill location: If the position is unknown, ask the user where they are.

        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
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
      content: ''
      tool_calls:
      - name: find_nearby_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 979
      completion_tokens: 22
    seconds: 10.0
- key: 3462654948ab772f034f
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill location: If the position is unknown, ask the user where they are.

        Skill maps:
        Pass each place as the user named it. Only if they named none, pass "here". Never invent coordinates or routes.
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
      content: There are McDonald's restaurants nearby. The nearest one is 310 meters away on 18 Sample
        Road.
    finish_reason: stop
    usage:
      prompt_tokens: 1076
      completion_tokens: 22
    seconds: 3.5
- key: a535689e21b86ed1f4f6
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill mcdonalds: After the tools have answered, reply in one or two plain sentences.
      role: system
    - content: |-
        Show me the files here, then recommend a nearby McDonald's

        (One part at a time. First: "Show me the files here")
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
  reply:
    message:
      content: ''
      tool_calls:
      - name: list_dir
        arguments: '{"path": "."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 596
      completion_tokens: 18
    seconds: 1.9
- key: 345d33bed598e94092d8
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

        (Next: "recommend a nearby McDonald's". Use the right tool for it.)
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tool_choice: required
    tools: *id004
  reply:
    message:
      content: ''
      tool_calls:
      - name: find_nearby_restaurants
        arguments: '{"place": "here"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 645
      completion_tokens: 20
    seconds: 2.1
- key: 2e9dd2a2febcc49cfc78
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

        (Unless another call is needed, give the user the results, in plain sentences, for every part of: "Show me the files here, then recommend a nearby McDonald's")
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: 'You have files here: budget.csv and notes.txt. Nearby McDonald''s: McDonald''s, 18 Sample
        Road is 310 meters away, McDonald''s, 240 Example Street is 1.1 km away, and McDonald''s, 7 Demo
        Lane is 1.3 km away.'
    finish_reason: stop
    usage:
      prompt_tokens: 759
      completion_tokens: 60
    seconds: 6.6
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
    tools: &id005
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
    tools: *id005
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
    tools: *id005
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
    tools: *id005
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
