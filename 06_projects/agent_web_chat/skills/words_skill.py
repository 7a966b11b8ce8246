"""An example of the class layout. Its doc is docs/words_skill.md."""

from langchain_core.tools import BaseTool, tool

from skillgraph.skills import Skill


@tool
def count_words(text: str) -> str:
    """Count the words and characters of a text."""
    return f"{len(text.split())} words, {len(text)} characters"


class WordsSkill(Skill):
    name = "words"

    def get_tools(self) -> list[BaseTool]:
        return [count_words]
