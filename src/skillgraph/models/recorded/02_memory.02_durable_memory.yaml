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
- key: c32b192cdd81092a61ab
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        If the user tells you something, acknowledge it warmly. If they ask you to send, book, buy or operate something, say that you cannot.
      role: system
    - content: My name is Xiaoming.
      role: user
    temperature: 0.0
  reply:
    message:
      content: Hello, Xiaoming! It's nice to meet you. How can I assist you today?
    finish_reason: stop
    usage:
      prompt_tokens: 84
      completion_tokens: 20
    seconds: 5.1
- key: 3da28771af171d209fc2
  request:
    messages:
    - content: |-
        You are a helpful assistant. Answer briefly, and never make up facts.

        If the user tells you something, acknowledge it warmly. If they ask you to send, book, buy or operate something, say that you cannot.
      role: system
    - content: My name is Xiaoming.
      role: user
    - content: Hello, Xiaoming! It's nice to meet you. How can I assist you today?
      role: assistant
    - content: |-
        What's my name?

        (The user said earlier: "My name is Xiaoming.")
      role: user
    temperature: 0.0
  reply:
    message:
      content: Your name is Xiaoming.
    finish_reason: stop
    usage:
      prompt_tokens: 134
      completion_tokens: 7
    seconds: 5.2
