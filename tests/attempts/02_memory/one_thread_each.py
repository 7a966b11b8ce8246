# Wrong: one thread for everybody
def make_bot(model):
    agent = create_agent(model, [], checkpointer=InMemorySaver())

    def reply(user, text):
        config = {"configurable": {"thread_id": "user"}}
        return agent.invoke({"messages": text}, config)["messages"][-1].text

    return reply


# Wrong: a new saver for every message
def make_bot(model):
    def reply(user, text):
        agent = create_agent(model, [], checkpointer=InMemorySaver())
        config = {"configurable": {"thread_id": user}}
        return agent.invoke({"messages": text}, config)["messages"][-1].text

    return reply


# Wrong: always returns the thread's first answer
def make_bot(model):
    agent = create_agent(model, [], checkpointer=InMemorySaver())

    def reply(user, text):
        config = {"configurable": {"thread_id": user}}
        return agent.invoke({"messages": text}, config)["messages"][1].text

    return reply


# Right: a graph and a saver for each user
def make_bot(model):
    plan = StateGraph(MessagesState)
    plan.add_node("answer", lambda state: {"messages": [model.invoke(state["messages"])]})
    plan.add_edge(START, "answer")
    graphs = {}

    def reply(user, text):
        if user not in graphs:
            graphs[user] = plan.compile(checkpointer=InMemorySaver())
        config = {"configurable": {"thread_id": "only"}}
        return graphs[user].invoke({"messages": [("user", text)]}, config)["messages"][-1].text

    return reply
