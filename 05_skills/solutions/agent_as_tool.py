from langgraph.errors import GraphRecursionError


def as_tool(agent, name, description):
    @tool(name, description=description)
    def worker(task: str) -> str:
        try:
            state = agent.invoke({"messages": [task]}, {"recursion_limit": 8})
        except GraphRecursionError:
            return "The worker did not finish. Give it a smaller task."
        return state["messages"][-1].text

    return worker
