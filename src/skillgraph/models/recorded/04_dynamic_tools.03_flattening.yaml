# Replies of the local model, written by `skillgraph record`. Do not edit.
- key: 9a45c37b17c7b809f7d5
  request:
    messages:
    - content: Price for 2 kg to Ana in Porto, Portugal?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: quote
        description: The price of sending a parcel.
        parameters:
          type: object
          properties:
            to_name:
              type: string
            to_address_city:
              type: string
            to_address_country:
              type: string
            parcel_kg:
              type: number
            parcel_fragile:
              default: false
              type: boolean
          required:
          - to_name
          - to_address_city
          - to_address_country
          - parcel_kg
  reply:
    message:
      content: ''
      tool_calls:
      - name: quote
        arguments: '{"to_name": "Ana", "to_address_city": "Porto", "to_address_country": "Portugal", "parcel_kg":
          2}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 242
      completion_tokens: 46
    seconds: 121.3
- key: 54c2f30a31e04e065f40
  request:
    messages:
    - content: Quote a fragile 500 g vase for Li, Lyon, France.
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: quote
        arguments: '{"to_name": "Li", "to_address_city": "Lyon", "to_address_country": "France", "parcel_kg":
          0.5, "parcel_fragile": true}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 244
      completion_tokens: 54
    seconds: 117.8
- key: f849f9a84098f434b942
  request:
    messages:
    - content: From Tom in Leeds to Eva in Graz, Austria, 3 kg. Price?
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: quote
        arguments: '{"to_name": "Eva", "to_address_city": "Graz", "to_address_country": "Austria", "parcel_kg":
          3}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 247
      completion_tokens: 47
    seconds: 63.7
- key: 5ebda2e8863efb8818f2
  request:
    messages:
    - content: Price for 2 kg to Ana in Porto, Portugal?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: quote
        description: The price of sending a parcel.
        parameters:
          properties:
            to:
              properties:
                name:
                  type: string
                address:
                  properties:
                    city:
                      type: string
                    country:
                      type: string
                  required:
                  - city
                  - country
                  type: object
              required:
              - name
              - address
              type: object
            parcel:
              properties:
                kg:
                  type: number
                fragile:
                  default: false
                  type: boolean
              required:
              - kg
              type: object
          required:
          - to
          - parcel
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: quote
        arguments: '{"to": {"name": "Ana", "address": {"city": "Porto", "country": "Portugal"}}, "parcel":
          {"kg": 2, "fragile": false}}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 283
      completion_tokens: 56
    seconds: 130.5
- key: 64a7ec4edb3cc22655e6
  request:
    messages:
    - content: Quote a fragile 500 g vase for Li, Lyon, France.
      role: user
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: quote
        arguments: '{"to": {"name": "Li", "address": {"city": "Lyon", "country": "France"}}, "parcel":
          {"kg": 0.5, "fragile": true}}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 285
      completion_tokens: 57
    seconds: 105.5
- key: bff46180c87c5158cdaf
  request:
    messages:
    - content: From Tom in Leeds to Eva in Graz, Austria, 3 kg. Price?
      role: user
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: ''
      tool_calls:
      - name: quote
        arguments: '{"to": {"name": "Eva", "address": {"city": "Graz", "country": "Austria"}}, "parcel":
          {"kg": 3, "fragile": false}}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 288
      completion_tokens: 57
    seconds: 97.1
