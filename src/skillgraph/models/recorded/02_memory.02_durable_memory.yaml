# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: 43608f3763c42a35d647
  request:
    messages:
    - content: Answer in one short sentence.
      role: system
    - content: My name is Xiaoming.
      role: user
    temperature: 0.0
  reply:
    message:
      content: Your name is Xiaoming.
    finish_reason: stop
    usage:
      prompt_tokens: 45
      completion_tokens: 7
    seconds: 10.7
- key: 3b6d8d05db2aeefc87ef
  request:
    messages:
    - content: Answer in one short sentence.
      role: system
    - content: My name is Xiaoming.
      role: user
    - content: Your name is Xiaoming.
      role: assistant
    - content: What's my name?
      role: user
    temperature: 0.0
  reply:
    message:
      content: Your name is Xiaoming.
    finish_reason: stop
    usage:
      prompt_tokens: 70
      completion_tokens: 7
    seconds: 6.5
- key: 1a8ced8ad6253f3d3a57
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: My name is Xiaoming.
      role: user
    temperature: 0.0
  reply:
    message:
      content: Hello, Xiaoming. Nice to meet you.
    finish_reason: stop
    usage:
      prompt_tokens: 76
      completion_tokens: 11
    seconds: 3.4
- key: 8a002bd9da2d1dc1864c
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        You can only talk. If asked to send, book, buy or operate something, say that you cannot.
      role: system
    - content: My name is Xiaoming.
      role: user
    - content: Hello, Xiaoming. Nice to meet you.
      role: assistant
    - content: What's my name?
      role: user
    temperature: 0.0
  reply:
    message:
      content: Your name is Xiaoming.
    finish_reason: stop
    usage:
      prompt_tokens: 105
      completion_tokens: 7
    seconds: 2.8
