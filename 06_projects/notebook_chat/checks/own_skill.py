import ast
import re
from pathlib import Path

from skillgraph.lesson import expect
from skillgraph.skills import BUILTIN, LocalSelector, SkillLibrary

HINT = "Copy the two plants files and change them. Write use cases as a user would type them."


def words(text):
    return re.findall(r"\w+", text.lower())


def verify(folder, question):
    own = SkillLibrary(folder)
    expect(not own.problems, " ".join(problem.message for problem in own.problems))
    expect(len(own) == 1, "The folder should hold one SKILL.md.")
    [skill] = own
    expect(skill.tools, skill.unavailable() or "The skill needs a tools.py with a @tool in it.")
    # Read, not run: your tool may well change something.
    code = ast.parse(Path(folder, "tools.py").read_bytes())
    for node in ast.walk(code):
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        if is_function and node.name in skill.tool_names:
            gives = any(isinstance(part, ast.Return) and part.value for part in ast.walk(node))
            expect(gives, f"{node.name} never returns anything for the model to read.")
    expect(len(skill.use_cases) >= 3, "List at least three messages under `## Use cases`.")
    expect(isinstance(question, str), "The question should be a string.")
    expect(
        words(question) not in map(words, skill.use_cases), "Ask in other words than a use case's."
    )

    chosen = LocalSelector().select(question, SkillLibrary(BUILTIN, folder)).skills
    expect(skill.name in chosen, f"For your question the selector chose {chosen or 'nothing'}.")
