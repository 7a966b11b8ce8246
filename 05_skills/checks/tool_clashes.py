from langchain_core.tools import tool

from skillgraph.lesson import expect

HINT = "Print `owners` after the loop. What becomes of a name's first owner when a second comes?"
CASES = [
    ({"web": ["search"], "math": ["add"]}, {}),
    (
        {"web": ["open", "search"], "mail": ["search"], "docs": ["search", "open"], "m": ["add"]},
        {"search": ["docs", "mail", "web"], "open": ["docs", "web"]},
    ),
]


def verify(clashes):
    from my_agent import Skill

    for tools, wanted in CASES:
        skills = {
            name: Skill(name, "", [], "", [tool(n, description=n)(lambda: "") for n in names])
            for name, names in tools.items()
        }
        found = clashes(skills)
        expect(found == wanted, f"For the tools {tools} it should give {wanted}, not {found}.")
