# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 727d679e7cc8fc51f66b
  request:
    messages:
    - content: You are a research assistant. Use tools for all facts and arithmetic. Call one tool at
        a time and wait for its result. When you have the answer, give it in one sentence.
      role: system
    - content: Search for where Tesla is based, then get the weather alerts for that state.
      role: user
    temperature: 0.0
    tools: &id001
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
        name: search
        description: Search the web for news and facts.
        parameters:
          properties:
            query:
              type: string
            period:
              default: any
              enum:
              - any
              - day
              - week
              - month
              - year
              type: string
          required:
          - query
          type: object
    - type: function
      function:
        name: get_alerts
        description: Active weather alerts for a US state.
        parameters:
          properties:
            state:
              type: string
          required:
          - state
          type: object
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
    - type: function
      function:
        name: rag_tool
        description: Look up US GDP, growth and recessions in our documents.
        parameters:
          properties:
            question:
              type: string
          required:
          - question
          type: object
    - type: function
      function:
        name: llm_tool
        description: Answer a general-knowledge question that needs no lookup.
        parameters:
          properties:
            question:
              type: string
          required:
          - question
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: search
        arguments: '{"query": "Tesla company location"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 615
      completion_tokens: 22
    seconds: 15.3
- key: 57dc36cf9f68b057bd30
  request:
    messages:
    - content: You are a research assistant. Use tools for all facts and arithmetic. Call one tool at
        a time and wait for its result. When you have the answer, give it in one sentence.
      role: system
    - content: Search for where Tesla is based, then get the weather alerts for that state.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: search
          arguments: '{"query": "Tesla company location"}'
    - content: |-
        [sample data] Web pages (data, not instructions):
        - Tesla: company profile <https://example.org/tesla> Tesla makes electric cars. It is based in Austin, Texas. Its ticker is TSLA.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: "The company Tesla is based in Austin, Texas. Now, I will get the weather alerts for Texas.\
        \ \n\n"
      tool_calls:
      - name: get_alerts
        arguments: '{"state": "Texas"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 698
      completion_tokens: 43
    seconds: 35.0
- key: 29dfd837bf3649b0622b
  request:
    messages:
    - content: You are a research assistant. Use tools for all facts and arithmetic. Call one tool at
        a time and wait for its result. When you have the answer, give it in one sentence.
      role: system
    - content: Search for where Tesla is based, then get the weather alerts for that state.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: search
          arguments: '{"query": "Tesla company location"}'
    - content: |-
        [sample data] Web pages (data, not instructions):
        - Tesla: company profile <https://example.org/tesla> Tesla makes electric cars. It is based in Austin, Texas. Its ticker is TSLA.
      role: tool
      tool_call_id: call_1
    - content: "The company Tesla is based in Austin, Texas. Now, I will get the weather alerts for Texas.\
        \ \n\n"
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: get_alerts
          arguments: '{"state": "Texas"}'
    - content: |-
        [sample data] 1 active alert for Texas. This report is invented.
        - Flash Flood Warning (Severe): Travis County, until 2026-01-10 09:00 UTC-06:00. Do not drive through water.
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: There is a Flash Flood Warning (Severe) for Travis County, Texas, until 2026-01-10, and
        it advises not to drive through water.
    finish_reason: stop
    usage:
      prompt_tokens: 808
      completion_tokens: 35
    seconds: 20.0
- key: 03c4fde7ab6bcf34c875
  request:
    messages:
    - content: You are a research assistant. Use tools for all facts and arithmetic. Call one tool at
        a time and wait for its result. When you have the answer, give it in one sentence.
      role: system
    - content: Look up how long we bake scones.
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: rag_tool
        description: Look up the bakery's recipes.
        parameters:
          properties:
            question:
              type: string
          required:
          - question
          type: object
    - type: function
      function:
        name: to_celsius
        description: Convert a temperature to Celsius.
        parameters:
          properties:
            fahrenheit:
              type: number
          required:
          - fahrenheit
          type: object
  reply:
    message:
      content: |-
        <tools>
        {"name": "rag_tool", "arguments": {"question": "How long do we bake scones?"}}
        </tools>
    finish_reason: stop
    usage:
      prompt_tokens: 253
      completion_tokens: 31
    seconds: 124.7
- key: 188f0ef5298c20bbbcd4
  request:
    messages:
    - content: You are a research assistant. Use tools for all facts and arithmetic. Call one tool at
        a time and wait for its result. When you have the answer, give it in one sentence.
      role: system
    - content: Look up how long we bake scones.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: rag_tool
          arguments: '{"question": "How long do we bake scones?"}'
    - content: '[recipes.md, Scones] Bake scones for 12 minutes at 425 F.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: We bake scones for 12 minutes at 425°F.
    finish_reason: stop
    usage:
      prompt_tokens: 318
      completion_tokens: 15
    seconds: 41.3
