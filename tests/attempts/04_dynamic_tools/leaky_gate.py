# Wrong: hides by the context, but refuses by the first caller's names
class Gate(AgentMiddleware):
    names = None

    def wrap_model_call(self, request, handler):
        tools = [each for each in request.tools if each.name in request.runtime.context.tools]
        return handler(request.override(tools=tools))

    def wrap_tool_call(self, request, handler):
        if self.names is None:
            self.names = request.runtime.context.tools
        if request.tool_call["name"] in self.names:
            return handler(request)
        return ToolMessage("Not allowed.", tool_call_id=request.tool_call["id"], status="error")


# Wrong: moves the cache from the class to the instance
class Gate(AgentMiddleware):
    def __init__(self):
        self.names = None

    def allows(self, request, name):
        if self.names is None:
            self.names = list(request.runtime.context.tools)
        return name in self.names

    def wrap_model_call(self, request, handler):
        tools = [each for each in request.tools if self.allows(request, each.name)]
        return handler(request.override(tools=tools))

    def wrap_tool_call(self, request, handler):
        if self.allows(request, request.tool_call["name"]):
            return handler(request)
        return ToolMessage("Not allowed.", tool_call_id=request.tool_call["id"], status="error")


# Wrong: refreshes the names at each model call, so overlapping runs still share them
class Gate(AgentMiddleware):
    names = None

    def wrap_model_call(self, request, handler):
        self.names = request.runtime.context.tools
        tools = [each for each in request.tools if each.name in self.names]
        return handler(request.override(tools=tools))

    def wrap_tool_call(self, request, handler):
        if request.tool_call["name"] in self.names:
            return handler(request)
        return ToolMessage("Not allowed.", tool_call_id=request.tool_call["id"], status="error")


# Right: inherits the lesson's class, which keeps no names
class Gate(AllowedTools):
    def __init__(self):
        super().__init__("Not allowed.")
