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
- key: 4e5c82cc27d82d393f09
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: My name is Xiaoming.
      role: user
    temperature: 0.0
  reply:
    message:
      content: Hello, Xiaoming. It's nice to meet you. How can I assist you today?
    finish_reason: stop
    usage:
      prompt_tokens: 54
      completion_tokens: 20
    seconds: 15.2
- key: 8229192903350ce5a77f
  request:
    messages:
    - content: You are a helpful assistant. Answer briefly, and never make up facts.
      role: system
    - content: My name is Xiaoming.
      role: user
    - content: Hello, Xiaoming. It's nice to meet you. How can I assist you today?
      role: assistant
    - content: What's my name?
      role: user
    temperature: 0.0
  reply:
    message:
      content: Your name is Xiaoming.
    finish_reason: stop
    usage:
      prompt_tokens: 92
      completion_tokens: 7
    seconds: 53.5
