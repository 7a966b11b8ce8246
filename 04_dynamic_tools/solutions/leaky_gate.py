class Gate(AgentMiddleware):
    def allows(self, request, name):
        return name in request.runtime.context.tools

    def wrap_model_call(self, request, handler):
        tools = [each for each in request.tools if self.allows(request, each.name)]
        return handler(request.override(tools=tools))

    def wrap_tool_call(self, request, handler):
        if self.allows(request, request.tool_call["name"]):
            return handler(request)
        return ToolMessage("Not allowed.", tool_call_id=request.tool_call["id"], status="error")
