"""The HTTP side of the chat. It holds no agent logic: that is in ../agent.py."""
