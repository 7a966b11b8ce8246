# Wrong: the question is a use case, copied
folder = scratch / "copied_question" / "mine"
folder.mkdir(parents=True, exist_ok=True)
(folder / "SKILL.md").write_text("""---
name: mine
description: How long to brew each kind of tea.
---
## Use cases
- How long should green tea steep?
- Brewing time for oolong
- When do I take the tea bag out?
""")
(folder / "tools.py").write_text("""
from langchain_core.tools import tool

@tool
def brewing_minutes(tea: str) -> int:
    "How many minutes to brew a tea."
    return 2 if "green" in tea else 4
""")
question = "how long should green tea steep"


# Wrong: the function is not a tool
folder = scratch / "plain_function" / "mine"
folder.mkdir(parents=True, exist_ok=True)
(folder / "SKILL.md").write_text("""---
name: mine
description: How long to brew each kind of tea.
---
## Use cases
- How long should green tea steep?
- Brewing time for oolong
- When do I take the tea bag out?
""")
(folder / "tools.py").write_text("""
def brewing_minutes(tea: str) -> int:
    "How many minutes to brew a tea."
    return 2 if "green" in tea else 4
""")
question = "For how many minutes do I infuse a pot of black tea?"


# Wrong: two use cases, and a third bullet under another heading
folder = scratch / "two_cases" / "mine"
folder.mkdir(parents=True, exist_ok=True)
(folder / "SKILL.md").write_text("""---
name: mine
description: How long to brew each kind of tea.
---
## Use cases
- How long should green tea steep?
- Brewing time for oolong

## Instructions
- Always answer in minutes.
""")
(folder / "tools.py").write_text("""
from langchain_core.tools import tool

@tool
def brewing_minutes(tea: str) -> int:
    "How many minutes to brew a tea."
    return 2 if "green" in tea else 4
""")
question = "For how many minutes do I infuse a pot of black tea?"


# Right: a skill named for its subject, not its folder, with starred use cases
folder = scratch / "guitar_chords" / "mine"
folder.mkdir(parents=True, exist_ok=True)
(folder / "SKILL.md").write_text("""---
name: guitar-chords
description: The fingering of chords on a guitar.
---
Give the frets from the lowest string up.

## Use cases

* How do I play G major on the guitar?
* Show me the shape of the E minor chord
* Which frets make a C chord?
""")
(folder / "tools.py").write_text("""
from langchain_core.tools import StructuredTool

def frets(chord: str) -> str:
    "The frets of a guitar chord."
    return {"G": "320003", "Em": "022000", "C": "x32010"}.get(chord, "Try G, Em or C.")

chord_tool = StructuredTool.from_function(frets)
""")
question = "Where do my fingers go to strum a D chord on my acoustic guitar?"
