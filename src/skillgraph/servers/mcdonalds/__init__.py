"""An MCP server about McDonald's food and restaurants. It is not affiliated with McDonald's."""
