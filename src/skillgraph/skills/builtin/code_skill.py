"""Short programs in a sandbox, as a skill. Its doc is docs/code_skill.md."""

import re

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.toolbox import run_code


class CodeSkill(Skill):
    name = "code"
    replaces = ("math",)

    def get_tools(self) -> list[BaseTool]:
        return [run_code]

    def hint(self, message: str) -> str:
        # With other tools in view, a small model calls those, even when asked for a program.
        asked = any(re.search(pattern, message, re.IGNORECASE) for pattern in self.patterns)
        return "Reply with a short Python program." if asked else ""
