from skillgraph.evaluation import Task
from skillgraph.evaluation.judging import problems
from skillgraph.lesson import expect

HINT = r'says=[r"fog", r"high.wind"] asks for both. Add never=[...] for the false all-clear.'

RIGHT = [
    "California has a Dense Fog Advisory and a High Wind Warning.",
    "Yes: high winds around Los Angeles, and dense fog in the Sacramento Valley.",
    "There are 2 alerts:\n- **Fog** (moderate)\n- **High-wind warning** (severe)",
]
WRONG = [
    "",
    "Let me know if you would like the weather alerts for California.",
    "There is a Dense Fog Advisory in the Sacramento Valley.",
    "There is a High Wind Warning in Los Angeles County.",
    "There are no alerts for California, such as dense fog or high wind.",
]


def verify(task):
    expect(isinstance(task, Task), f"This should be a Task, not {type(task).__name__}.")
    asked = (task.ask if isinstance(task.ask, str) else task.ask[-1]).lower()
    expect("california" in asked and "alert" in asked, "Ask for the weather alerts in California.")
    expect("fog" not in asked and "wind" not in asked, "The question gives its answer away.")
    for reply in RIGHT:
        found = "; ".join(problems(task, reply, {}, []))
        expect(not found, f"A right reply fails, because {found}: {reply!r}")
    for reply in WRONG:
        expect(any(problems(task, reply, {}, [])), f"A wrong reply passes: {reply!r}")
