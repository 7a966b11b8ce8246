import asyncio

from skillgraph.lesson import expect

HINT = "Make all the coroutines first, then await asyncio.gather(*them) and zip with the states."


async def verify(answer):
    waiting, most = set(), 0

    async def ask(state):
        nonlocal most
        waiting.add(state)
        most = max(most, len(waiting))
        await asyncio.sleep(0.01)
        waiting.remove(state)
        return state.lower()

    got = await answer(ask, ["CA", "TX", "NY"])
    expect(got == {"CA": "ca", "TX": "tx", "NY": "ny"}, f"Expected state: answer pairs, not {got}.")
    expect(most == 3, "The answers are right, but each question waited for the one before.")
