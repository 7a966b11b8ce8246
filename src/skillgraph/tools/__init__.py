"""LangChain tools. Import each from its own module, so that only what you use is loaded."""
