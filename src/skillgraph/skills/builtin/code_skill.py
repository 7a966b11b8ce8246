"""Short programs in a sandbox, as a skill. Its doc is docs/code_skill.md."""

from langchain_core.tools import BaseTool

from skillgraph.skills import Skill
from skillgraph.toolbox import run_code


class CodeSkill(Skill):
    name = "code"
    replaces = ("math",)

    def get_tools(self) -> list[BaseTool]:
        return [run_code]
