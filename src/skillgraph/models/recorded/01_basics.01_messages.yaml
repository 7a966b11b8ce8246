# Replies of the embedded model, written by `skillgraph record`. Do not edit.
- key: c169aff08e5523b4e5da
  request:
    messages:
    - content: Translate 'good morning' into French.
      role: user
    temperature: 0.0
  reply:
    message:
      content: The translation of 'good morning' into French is 'bonjour'.
    finish_reason: stop
    usage:
      prompt_tokens: 48
      completion_tokens: 15
    seconds: 11.0
- key: 9c8b1e7839b96077392c
  request:
    messages:
    - content: You are a phrase book. Reply with the translation only.
      role: system
    - content: Translate 'good morning' into French.
      role: user
    temperature: 0.0
  reply:
    message:
      content: Bonjour
    finish_reason: stop
    usage:
      prompt_tokens: 53
      completion_tokens: 2
    seconds: 6.2
- key: 2ea09e7c068d7f1a95df
  request:
    messages:
    - content: And into Spanish? Be brief.
      role: user
    temperature: 0.0
  reply:
    message:
      content: No entiendo la solicitud. ¿Podrías proporcionar más contexto o ser más específico sobre
        lo que necesitas?
    finish_reason: stop
    usage:
      prompt_tokens: 47
      completion_tokens: 26
    seconds: 14.4
- key: a61f0171056c9b2a271b
  request:
    messages:
    - content: You are a phrase book. Reply with the translation only.
      role: system
    - content: Translate 'good morning' into French.
      role: user
    - content: Bonjour
      role: assistant
    - content: And into Spanish?
      role: user
    temperature: 0.0
  reply:
    message:
      content: Buenos días
    finish_reason: stop
    usage:
      prompt_tokens: 72
      completion_tokens: 5
    seconds: 8.4
- key: 5e887178264b633d955a
  request:
    messages:
    - content: In one short sentence, why learn a language?
      role: user
    temperature: 0.0
  reply:
    message:
      content: Learning a language opens doors to new cultures, opportunities, and personal growth.
    finish_reason: stop
    usage:
      prompt_tokens: 50
      completion_tokens: 16
    seconds: 17.3
- key: a9d2b03a08c6e59ce439
  request:
    messages:
    - content: |-
        Which phrase, and which language? Be brief.

        How would I say where is the station, for my trip to Rome?
      role: user
    temperature: 0.0
  reply:
    message:
      content: 'Italian: "Dov''è la stazione?"'
    finish_reason: stop
    usage:
      prompt_tokens: 65
      completion_tokens: 12
    seconds: 8.0
- key: 435e1035435bf47505c3
  request:
    messages:
    - content: How would I say where is the station, for my trip to Rome?
      role: user
    response_format:
      type: json_schema
      json_schema:
        schema:
          properties:
            english_phrase:
              title: English Phrase
              type: string
            language:
              enum:
              - French
              - Italian
              - Spanish
              title: Language
              type: string
          required:
          - english_phrase
          - language
          title: Lookup
          type: object
          additionalProperties: false
        name: Lookup
        strict: true
    temperature: 0.0
  reply:
    message:
      content: '{"english_phrase": "Where is the station?", "language": "Italian"}'
    finish_reason: stop
    usage:
      prompt_tokens: 55
      completion_tokens: 27
    seconds: 11.6
- key: 07da7bb5371ab70d7c29
  request:
    messages:
    - content: What is 48271 * 69623? Reply with the number only.
      role: user
    temperature: 0.0
  reply:
    message:
      content: 335,000,000,000 (335 billion)
    finish_reason: stop
    usage:
      prompt_tokens: 56
      completion_tokens: 12
    seconds: 15.4
