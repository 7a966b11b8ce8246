async def alerts_for(ask, states):
    answers = await asyncio.gather(*(ask(state) for state in states))
    return dict(zip(states, answers, strict=True))
