def chat(model, history, text):
    history.append(HumanMessage(text))
    reply = model.invoke(history)
    history.append(reply)
    return reply.text
