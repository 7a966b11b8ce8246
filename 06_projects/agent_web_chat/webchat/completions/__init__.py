"""OpenAI's chat-completions protocol, so that Open WebUI or any such client can use the agent."""
