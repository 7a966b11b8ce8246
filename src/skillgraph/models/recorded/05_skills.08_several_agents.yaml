# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 7b909f3c5526dcc10ec4
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    temperature: 0.0
    tools: &id001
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
        name: dig_query
        description: Look up a domain's DNS records.
        parameters:
          properties:
            domain:
              type: string
            record_type:
              default: A
              enum:
              - A
              - AAAA
              - MX
              - NS
              - TXT
              - CNAME
              type: string
          required:
          - domain
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: read_file
        arguments: '{"path": "mail.log"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 356
      completion_tokens: 22
    seconds: 27.3
- key: 2337c5a09ab0bb369de1
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: alone
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: read_file
          arguments: '{"path": "mail.log"}'
    - content: |-
        09:10 mail to ana@example.com delivered
        09:11 mail to bo@example.com delivered
        09:12 mail to chen@example.com delivered
        09:13 mail to dev@example.com delivered
        09:14 mail to eli@example.com delivered
        09:15 mail to fay@example.com delivered
        09:16 mail to gus@example.com delivered
        09:17 mail to hana@example.com delivered
        09:18 mail to ana@example.com delivered
        09:19 mail to bo@example.com delivered
        09:20 mail to chen@example.com delivered
        09:21 mail to ivo@example.org FAILED: no answer
        09:22 mail to eli@example.com delivered
        09:23 mail to fay@example.com delivered
        09:24 mail to gus@example.com delivered
        09:25 mail to hana@example.com delivered
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: ''
      tool_calls:
      - name: dig_query
        arguments: '{"domain": "example.org", "record_type": "MX"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 567
      completion_tokens: 28
    seconds: 76.0
- key: 7b8ae7111639d292ddb2
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: alone
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: read_file
          arguments: '{"path": "mail.log"}'
    - content: |-
        09:10 mail to ana@example.com delivered
        09:11 mail to bo@example.com delivered
        09:12 mail to chen@example.com delivered
        09:13 mail to dev@example.com delivered
        09:14 mail to eli@example.com delivered
        09:15 mail to fay@example.com delivered
        09:16 mail to gus@example.com delivered
        09:17 mail to hana@example.com delivered
        09:18 mail to ana@example.com delivered
        09:19 mail to bo@example.com delivered
        09:20 mail to chen@example.com delivered
        09:21 mail to ivo@example.org FAILED: no answer
        09:22 mail to eli@example.com delivered
        09:23 mail to fay@example.com delivered
        09:24 mail to gus@example.com delivered
        09:25 mail to hana@example.com delivered
      role: tool
      tool_call_id: call_1
    - content: null
      name: alone
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: dig_query
          arguments: '{"domain": "example.org", "record_type": "MX"}'
    - content: '[sample data] example.org has 2 MX records: 10 mail.example.org., 20 backup.example.org.'
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id001
  reply:
    message:
      content: The MX records for example.org are 10 mail.example.org. and 20 backup.example.org.
    finish_reason: stop
    usage:
      prompt_tokens: 635
      completion_tokens: 21
    seconds: 25.6
- key: 8152f39ea42866ed4e51
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    temperature: 0.0
    tools: &id003
    - type: function
      function:
        name: ask_file_worker
        description: Ask a colleague who can read files. Name the file in your question.
        parameters:
          properties:
            question:
              type: string
          required:
          - question
          type: object
    - type: function
      function:
        name: ask_dns_worker
        description: Ask a colleague who can look up DNS records. Name the domain in your question.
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
      - name: ask_file_worker
        arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 257
      completion_tokens: 32
    seconds: 60.6
- key: 19921d8987da686eb53f
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Read the file mail.log and tell me which domain failed.
      role: user
    temperature: 0.0
    tools: &id002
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
      - name: read_file
        arguments: '{"path": "mail.log"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 264
      completion_tokens: 21
    seconds: 57.2
- key: 7b5f628841bc06fa90fc
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Read the file mail.log and tell me which domain failed.
      role: user
    - content: null
      name: file worker
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: read_file
          arguments: '{"path": "mail.log"}'
    - content: |-
        09:10 mail to ana@example.com delivered
        09:11 mail to bo@example.com delivered
        09:12 mail to chen@example.com delivered
        09:13 mail to dev@example.com delivered
        09:14 mail to eli@example.com delivered
        09:15 mail to fay@example.com delivered
        09:16 mail to gus@example.com delivered
        09:17 mail to hana@example.com delivered
        09:18 mail to ana@example.com delivered
        09:19 mail to bo@example.com delivered
        09:20 mail to chen@example.com delivered
        09:21 mail to ivo@example.org FAILED: no answer
        09:22 mail to eli@example.com delivered
        09:23 mail to fay@example.com delivered
        09:24 mail to gus@example.com delivered
        09:25 mail to hana@example.com delivered
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id002
  reply:
    message:
      content: The domain that failed is ivo@example.org.
    finish_reason: stop
    usage:
      prompt_tokens: 475
      completion_tokens: 11
    seconds: 49.8
- key: 11be702dcc0fe44d6f68
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: ask_file_worker
          arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    - content: The domain that failed is ivo@example.org.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: ''
      tool_calls:
      - name: ask_dns_worker
        arguments: '{"question": "Look up the MX records for ivo@example.org."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 315
      completion_tokens: 31
    seconds: 91.8
- key: ab8560aef3c2f734a58a
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Look up the MX records for ivo@example.org.
      role: user
    temperature: 0.0
    tools: &id004
    - type: function
      function:
        name: dig_query
        description: Look up a domain's DNS records.
        parameters:
          properties:
            domain:
              type: string
            record_type:
              default: A
              enum:
              - A
              - AAAA
              - MX
              - NS
              - TXT
              - CNAME
              type: string
          required:
          - domain
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: dig_query
        arguments: '{"domain": "example.org", "record_type": "MX"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 222
      completion_tokens: 28
    seconds: 63.2
- key: 3f9fb7bd217de18ba156
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Look up the MX records for ivo@example.org.
      role: user
    - content: null
      name: DNS worker
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: dig_query
          arguments: '{"domain": "example.org", "record_type": "MX"}'
    - content: '[sample data] example.org has 2 MX records: 10 mail.example.org., 20 backup.example.org.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: The MX records for ivo@example.org are 10 mail.example.org. and 20 backup.example.org.
    finish_reason: stop
    usage:
      prompt_tokens: 290
      completion_tokens: 23
    seconds: 42.9
- key: b1ce0f0cbc0265cb90bf
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: ask_file_worker
          arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    - content: The domain that failed is ivo@example.org.
      role: tool
      tool_call_id: call_1
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: ask_dns_worker
          arguments: '{"question": "Look up the MX records for ivo@example.org."}'
    - content: The MX records for ivo@example.org are 10 mail.example.org. and 20 backup.example.org.
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id003
  reply:
    message:
      content: The MX records for ivo@example.org are 10 mail.example.org. and 20 backup.example.org.
    finish_reason: stop
    usage:
      prompt_tokens: 384
      completion_tokens: 23
    seconds: 36.5
- key: 23c2fd311003462c87aa
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Now look up that domain's MX records.
      role: user
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: ''
      tool_calls:
      - name: dig_query
        arguments: '{"domain": "example.com", "record_type": "MX"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 220
      completion_tokens: 28
    seconds: 88.6
- key: 6d0089f6865d4766c248
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Now look up that domain's MX records.
      role: user
    - content: null
      name: DNS worker
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: dig_query
          arguments: '{"domain": "example.com", "record_type": "MX"}'
    - content: '[sample data] example.com has 1 MX record: 10 mail.example.com.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: The domain example.com has one MX record, which is 10 mail.example.com.
    finish_reason: stop
    usage:
      prompt_tokens: 282
      completion_tokens: 18
    seconds: 52.2
- key: ad14cd941f2fbb9addd4
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    temperature: 0.0
    tools: &id005
    - type: function
      function:
        name: ask_file_worker
        description: Ask a colleague who can read files. Name the file in your question.
        parameters:
          properties:
            question:
              type: string
          required:
          - question
          type: object
    - type: function
      function:
        name: ask_dns_worker
        description: Ask a colleague for the MX records of a domain, such as example.net.
        parameters:
          properties:
            domain:
              type: string
          required:
          - domain
          type: object
  reply:
    message:
      content: ''
      tool_calls:
      - name: ask_file_worker
        arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 256
      completion_tokens: 31
    seconds: 20.4
- key: 6e734f3b836044cc7530
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: ask_file_worker
          arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    - content: The domain that failed is ivo@example.org.
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id005
  reply:
    message:
      content: ''
      tool_calls:
      - name: ask_dns_worker
        arguments: '{"domain": "ivo@example.org"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 314
      completion_tokens: 22
    seconds: 7.6
- key: d274767df251b1f1452b
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: ask_file_worker
          arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    - content: The domain that failed is ivo@example.org.
      role: tool
      tool_call_id: call_1
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: ask_dns_worker
          arguments: '{"domain": "ivo@example.org"}'
    - content: ivo@example.org is an address. Call again with only the part after the @.
      role: tool
      tool_call_id: call_2
    temperature: 0.0
    tools: *id005
  reply:
    message:
      content: ''
      tool_calls:
      - name: ask_dns_worker
        arguments: '{"domain": "example.org"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 370
      completion_tokens: 21
    seconds: 7.2
- key: d7e3ade164f01ff4a51c
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Look up the MX records of example.org.
      role: user
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: ''
      tool_calls:
      - name: dig_query
        arguments: '{"domain": "example.org", "record_type": "MX"}'
    finish_reason: tool_calls
    usage:
      prompt_tokens: 220
      completion_tokens: 27
    seconds: 12.2
- key: ff3b936fd92eb0d15b03
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: Look up the MX records of example.org.
      role: user
    - content: null
      name: DNS worker
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: dig_query
          arguments: '{"domain": "example.org", "record_type": "MX"}'
    - content: '[sample data] example.org has 2 MX records: 10 mail.example.org., 20 backup.example.org.'
      role: tool
      tool_call_id: call_1
    temperature: 0.0
    tools: *id004
  reply:
    message:
      content: The MX records for example.org are 10 mail.example.org. and 20 backup.example.org.
    finish_reason: stop
    usage:
      prompt_tokens: 288
      completion_tokens: 21
    seconds: 4.9
- key: bc23efebe2f76a090686
  request:
    messages:
    - content: Use your tools, one at a time. Then answer in one sentence.
      role: system
    - content: First read the file mail.log to see which domain failed. Then look up its MX records.
      role: user
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_1
        function:
          name: ask_file_worker
          arguments: '{"question": "Read the file mail.log and tell me which domain failed."}'
    - content: The domain that failed is ivo@example.org.
      role: tool
      tool_call_id: call_1
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_2
        function:
          name: ask_dns_worker
          arguments: '{"domain": "ivo@example.org"}'
    - content: ivo@example.org is an address. Call again with only the part after the @.
      role: tool
      tool_call_id: call_2
    - content: null
      name: supervisor
      role: assistant
      tool_calls:
      - type: function
        id: call_3
        function:
          name: ask_dns_worker
          arguments: '{"domain": "example.org"}'
    - content: The MX records for example.org are 10 mail.example.org. and 20 backup.example.org.
      role: tool
      tool_call_id: call_3
    temperature: 0.0
    tools: *id005
  reply:
    message:
      content: The MX records for example.org are 10 mail.example.org. and 20 backup.example.org.
    finish_reason: stop
    usage:
      prompt_tokens: 428
      completion_tokens: 21
    seconds: 4.5
