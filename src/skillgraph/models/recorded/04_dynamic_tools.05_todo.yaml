# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 5518f16925e51eb33c20
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: Get the weather in Rome and the train fare to Rome.
      role: user
    - content: 'Current task: Get the weather in Rome. If you have its result, call mark_done.'
      role: user
    temperature: 0.0
    tools: &id001
    - type: function
      function:
        name: weather
        description: The weather in a city.
        parameters:
          properties:
            city:
              type: string
          required:
          - city
          type: object
    - type: function
      function:
        name: fare
        description: The train fare to a city.
        parameters:
          properties:
            city:
              type: string
          required:
          - city
          type: object
    - type: function
      function:
        name: mark_done
        description: Finish the current task.
        parameters:
          properties: {}
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: weather
        arguments: '{"city": "Rome"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 270
      completion_tokens: 20
    seconds: 39.3
- key: 38f1426224ee9713aa3d
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: Get the weather in Rome and the train fare to Rome.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: weather
          arguments: '{"city": "Rome"}'
    - content: '[sample data] Rome: sun'
      role: tool
      tool_call_id: call_1
    - content: 'Current task: Get the weather in Rome. If you have its result, call mark_done.'
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: mark_done
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 314
      completion_tokens: 16
    seconds: 47.2
- key: 694e49b12ff94b87ebf2
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: Get the weather in Rome and the train fare to Rome.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: weather
          arguments: '{"city": "Rome"}'
    - content: '[sample data] Rome: sun'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: mark_done
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_2
    - content: 'Current task: Get the fare to Rome. If you have its result, call mark_done.'
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: fare
        arguments: '{"city": "Rome"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 348
      completion_tokens: 20
    seconds: 62.9
- key: e3e714ff6311e955387a
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: Get the weather in Rome and the train fare to Rome.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: weather
          arguments: '{"city": "Rome"}'
    - content: '[sample data] Rome: sun'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: mark_done
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_2
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_3
        function:
          name: fare
          arguments: '{"city": "Rome"}'
    - content: '[sample data] Rome: 80 euros'
      role: tool
      tool_call_id: call_3
    - content: 'Current task: Get the fare to Rome. If you have its result, call mark_done.'
      role: user
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: mark_done
        arguments: '{}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 394
      completion_tokens: 16
    seconds: 24.1
- key: b34f4d9c93bb7f17f384
  request:
    messages:
    - content: Answer in one sentence.
      role: system
    - content: Get the weather in Rome and the train fare to Rome.
      role: user
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: weather
          arguments: '{"city": "Rome"}'
    - content: '[sample data] Rome: sun'
      role: tool
      tool_call_id: call_1
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: mark_done
          arguments: '{}'
    - content: Done.
      role: tool
      tool_call_id: call_2
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_3
        function:
          name: fare
          arguments: '{"city": "Rome"}'
    - content: '[sample data] Rome: 80 euros'
      role: tool
      tool_call_id: call_3
    - content: null
      role: assistant
      tool_calls:
      - type: function
        id: call_4
        function:
          name: mark_done
          arguments: '{}'
    - content: Every task is done. Answer the user.
      role: tool
      tool_call_id: call_4
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The weather in Rome is sun and the train fare to Rome is 80 euros.
    finish_reason: stop
    usage:
      prompt_tokens: 411
      completion_tokens: 18
    seconds: 29.5
- key: 5358ff86b8f137e75522
  request:
    messages:
    - content: For a job of several steps, first create a todo_list. Answer in one sentence.
      role: system
    - content: Get the weather in Rome and the train fare to Rome. First create a todo list with these
        two tasks.
      role: user
    temperature: 0.0
    tools:
    - type: function
      function:
        name: todo_list
        description: Plan a job. create needs tasks, a list with an objective and a description for each
          step. mark_done ticks the current task, or the one at index (from 1). get_current shows it.
        parameters:
          properties:
            action:
              enum:
              - create
              - mark_done
              - get_current
              type: string
            tasks:
              anyOf:
              - items:
                  properties:
                    objective:
                      title: Objective
                      type: string
                    description:
                      default: ''
                      title: Description
                      type: string
                  required:
                  - objective
                  title: NewTask
                  type: object
                type: array
              - type: 'null'
              default: null
            index:
              anyOf:
              - type: integer
              - type: 'null'
              default: null
          required:
          - action
          type: object
    - type: function
      function:
        name: weather
        description: The weather in a city.
        parameters:
          properties:
            city:
              type: string
          required:
          - city
          type: object
    - type: function
      function:
        name: fare
        description: The train fare to a city.
        parameters:
          properties:
            city:
              type: string
          required:
          - city
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: todo_list
        arguments: '{"action": "create", "tasks": [{"objective": "Check the weather in Rome", "description":
          "Use a weather API to get the current weather in Rome."}, {"objective": "Calculate the train
          fare to Rome", "description": "Use a fare API to get the train fare to Rome."}]}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 444
      completion_tokens: 79
    seconds: 680.7
