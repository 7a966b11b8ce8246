# Wrong: waits for each state in turn
async def alerts_for(ask, states):
    return {state: await ask(state) for state in states}


# Wrong: pairs the answers in the order that they arrive
async def alerts_for(ask, states):
    answers = [await done for done in asyncio.as_completed([ask(state) for state in states])]
    return dict(zip(states, answers))


# Wrong: returns the list of answers
async def alerts_for(ask, states):
    return await asyncio.gather(*(ask(state) for state in states))


# Right: a task group
async def alerts_for(ask, states):
    async with asyncio.TaskGroup() as group:
        tasks = {state: group.create_task(ask(state)) for state in states}
    return {state: task.result() for state, task in tasks.items()}
