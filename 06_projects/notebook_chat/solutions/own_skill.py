folder = home / "skills" / "mine"
folder.mkdir(exist_ok=True)
(folder / "SKILL.md").write_text("""---
name: tea
description: How long to steep each kind of tea, and how hot the water should be.
---

## Use cases
- How long should green tea steep?
- What water temperature suits oolong?
- How do I brew a pot of black tea?
""")
(folder / "tools.py").write_text('''
from langchain_core.tools import tool

BREWS = {"green": "2 minutes at 80 C", "oolong": "3 minutes at 90 C", "black": "4 minutes at 98 C"}

@tool
def brewing(kind: str) -> str:
    """How to brew green, oolong or black tea."""
    return BREWS.get(kind.lower(), f"I know only: {', '.join(BREWS)}")
''')
question = "When do I take the leaves out of my oolong tea?"
