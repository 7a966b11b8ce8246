# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 4dfb2540aed8f3789a56
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: What day of the week was 9 November 1989?
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: weekday
        description: The day of the week of a date, given as YYYY-MM-DD.
        parameters:
          properties:
            day:
              format: date
              type: string
          required:
          - day
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: weekday
        arguments: '{"day": "1989-11-09"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 188
      completion_tokens: 24
    seconds: 234.0
- key: ad19ca8ed5cd56fefee1
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: What day of the week was 9 November 1989?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: weekday
          arguments: '{"day": "1989-11-09"}'
    - content: Thursday
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: Thursday
    finish_reason: stop
    usage:
      prompt_tokens: 230
      completion_tokens: 2
    seconds: 3.3
- key: 18991e947f2d4c2409c4
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "units", "description": "Convert distances from kilometres to miles. For example: How many miles is 10 km?; Convert 5 kilometres to miles"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: A marathon is 42.195 km. How many miles is that?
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
        {"name": "units", "
    finish_reason: stop
    usage:
      prompt_tokens: 223
      completion_tokens: 4
    seconds: 8.5
    logprobs:
    - [units, -0.0005, [[units, -0.0005], [convert, -8.2453], [conversion, -9.6418], [unit, -10.8688],
        [calculate, -10.9363], [final, -11.3009], [calc, -11.4052], [distance, -11.7792], [' units', -12.1543],
        [_units, -12.192]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.3158], ['","', -12.5464], [',', -16.1728], ["\",\n", -16.5506],
        [' ",', -16.8297], [',"', -17.5815], ['"}', -17.9207], ['"},', -19.1521], ['\",', -19.1556]]]
    - [' "', 0.0, [[' "', 0.0], [' ', -16.7707], [" \n", -17.7856], [',', -17.9106], [' ''', -18.7464],
        [' **', -19.6031], [' "--', -20.3716], [' "",', -20.9518], [' "\', -21.0432], [' "_', -21.425]]]
- key: 595dff8b3ee9c2140def
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "units", "description": "Convert distances from kilometres to miles. For example: How many miles is 10 km?; Convert 5 kilometres to miles"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: A marathon is 42.195 km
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
      prompt_tokens: 216
      completion_tokens: 5
    seconds: 1.4
    logprobs:
    - [final, -0.146, [[final, -0.146], [units, -2.0004], [finally, -9.1688], [unit, -10.0523], [numbers,
          -10.1146], [convert, -11.2062], [total, -11.2611], [tools, -11.2664], [info, -11.5931], [function,
          -11.6358]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.8051], [_ans, -13.9587], [' ANSW', -15.0517],
        [_answers, -15.1367], [Answer, -15.7537], [.answer, -16.2038], [(answer, -16.3842], [-answer,
          -17.0659], [' answer', -17.1496]]]
    - ['",', -0.0, [['",', -0.0], ['"', -12.8943], ['","', -15.1731], [' ",', -16.6469], ["\",\n", -17.7019],
        [',', -18.1423], ['"}', -18.2666], ["\"}\n\n", -18.4196], ['"},', -18.7623], ['\",', -18.9546]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -18.5463], [' ''', -19.6671], [' "...', -20.1554], [' **', -20.3016],
        [' "_', -20.349], [' ', -20.4666], [' "",', -20.7687], [' "**', -20.7701], [' "--', -21.0806]]]
- key: 6af7156f9a3efc4a65bf
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "units", "description": "Convert distances from kilometres to miles. For example: How many miles is 10 km?; Convert 5 kilometres to miles"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: How many miles is that?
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
        {"name": "units", "
    finish_reason: stop
    usage:
      prompt_tokens: 214
      completion_tokens: 4
    seconds: 1.6
    logprobs:
    - [units, -0.088, [[units, -0.088], [final, -2.4912], [convert, -7.9234], [conversion, -9.2032], [
          distance, -9.6373], [unit, -9.8849], [finally, -9.8894], [initial, -10.3343], [options, -10.7583],
        [none, -10.8568]]]
    - ['",', -0.0, [['",', -0.0], ['","', -11.824], ['"', -12.2752], ["\",\n", -15.7013], [',', -15.8075],
        [' ",', -16.4073], [',"', -16.7463], ['"}', -17.2292], ['"},', -17.5611], ["\"}\n\n", -17.8675]]]
    - [' "', -0.0, [[' "', -0.0], [' ', -16.3468], [',', -18.3728], [' ''', -18.5034], [" \n", -19.1571],
        [' **', -19.2005], [' "",', -20.1161], [' "--', -20.6783], [' "\', -20.9805], [' "<', -21.0331]]]
- key: 71d316821a59940bd27f
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill units: Always name both units in your answer.
      role: system
    - content: A marathon is 42.195 km. How many miles is that?
      role: user
    temperature: 0.0
    tools: &id002
    - type: function
      function:
        name: km_to_miles
        description: Convert kilometres to miles.
        parameters:
          properties:
            km:
              type: number
          required:
          - km
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: km_to_miles
        arguments: '{"km": 42.195}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 198
      completion_tokens: 24
    seconds: 45.8
- key: d367cbbe019d375be1a3
  request:
    messages:
    - content: |-
        You are a helpful assistant.

        ### Tools

        You may call one or more functions to assist with the user query.
        You are provided with function signatures within <tools></tools> XML tags:

        <tools>
        {"name": "units", "description": "Convert distances from kilometres to miles. For example: How many miles is 10 km?; Convert 5 kilometres to miles"}
        {"name": "final_answer", "description": "Reply to the user without another tool: for small talk, general knowledge, what was said in this chat, a request that no tool can do, or when the results answer everything."}
        </tools>

        For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
        <tool_call>
        {"name": <function-name>, "arguments": <args-json-object>}
        </tool_call>
      role: system
    - content: A marathon is 42.195 km. How many miles is that?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: units
          arguments: '{}'
    - content: '26.2'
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
      prompt_tokens: 258
      completion_tokens: 5
    seconds: 2.4
    logprobs:
    - [final, -0.0006, [[final, -0.0006], [units, -7.515], [finally, -10.7711], [unit, -11.7853], [functions,
          -14.071], [conversion, -14.0965], [function, -14.5521], [tools, -14.9133], [' final', -14.9389],
        [numbers, -14.9835]]]
    - [_answer, -0.0, [[_answer, -0.0], [' Answer', -12.8578], [_ans, -14.2099], [_answers, -14.8657],
        [' ANSW', -15.7025], [(answer, -15.8122], [Answer, -16.2291], [.answer, -16.9211], [' answer',
          -17.2984], [-answer, -17.36]]]
    - ['",', -0.0, [['",', -0.0], ['"', -15.0745], ['","', -15.2713], [' ",', -15.8037], ["\",\n", -16.5981],
        [',', -17.444], ['"},', -17.4498], ['"}', -17.7045], ["\"}\n\n", -17.88], ['".', -18.465]]]
    - [' "', 0.0, [[' "', 0.0], [" \n", -17.1078], [' ''', -17.634], [' ', -19.8183], [' **', -20.471],
        [' {"', -20.668], [' "_', -21.2175], [' "$', -21.2556], [' "--', -21.3642], [' "**', -21.3782]]]
- key: 3214c77b355fde77c79a
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        Skill units: Always name both units in your answer.
      role: system
    - content: A marathon is 42.195 km. How many miles is that?
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: km_to_miles
          arguments: '{"km": 42.195}'
    - content: '26.2'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The marathon distance of 42.195 km is approximately 26.2 miles.
    finish_reason: stop
    usage:
      prompt_tokens: 242
      completion_tokens: 18
    seconds: 14.0
