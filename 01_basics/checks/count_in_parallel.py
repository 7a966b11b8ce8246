from langgraph.config import get_config

from skillgraph.lesson import expect

HINT = "Give `counts` a reducer. From START, a routing function returns one Send for each text."


def verify(counting_graph):
    for texts, total in ((["a b", "c", "a b", "d e f"], 8), (["one"], 1)):
        runs = []

        def count_words(job, runs=runs):
            run = get_config()["metadata"]
            runs.append((run["langgraph_step"], run["langgraph_checkpoint_ns"]))
            return {"counts": [len(job["text"].split())]}

        state = counting_graph(count_words).invoke({"texts": texts})
        expect(len(runs) == len(texts), f"count_words ran {len(runs)} times for {texts}.")
        expect(len(set(runs)) == len(texts), "Each text should get a run of its own, by a Send.")
        expect(len({step for step, _ in runs}) == 1, "The texts were counted one after another.")
        expect(state.get("total") == total, f"{texts} has {total} words, not {state.get('total')}.")
