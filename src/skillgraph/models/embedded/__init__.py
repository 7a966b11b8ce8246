"""The local model: its weights, and the one llama.cpp server that all programs share."""
