from langchain.agents import create_agent


def make_bot(model):
    agent = create_agent(model, checkpointer=InMemorySaver())

    def reply(user, text):
        state = agent.invoke({"messages": text}, {"configurable": {"thread_id": user}})
        return state["messages"][-1].text

    return reply
