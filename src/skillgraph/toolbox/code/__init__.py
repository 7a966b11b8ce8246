"""Programs that call tools: the sandbox, what the model is told, and the middleware."""
