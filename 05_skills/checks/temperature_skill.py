import tempfile
from pathlib import Path

from skillgraph.lesson import expect
from skillgraph.skills import SkillLibrary

HINT = "Copy UNITS_CODE and UNITS_DOC, and change the tool, the class's name and the words."
TOOL = "celsius_to_fahrenheit"


def verify(code, doc):
    expect(isinstance(code, str) and isinstance(doc, str), "Both answers should be strings.")
    with tempfile.TemporaryDirectory() as name:
        Path(name, "docs").mkdir()
        Path(name, "temperature_skill.py").write_text(code, encoding="utf-8")
        Path(name, "docs", "temperature_skill.md").write_text(doc, encoding="utf-8")
        library = SkillLibrary(name)
    expect(not library.problems, " ".join(problem.message for problem in library.problems))
    skill = library["temperature"]
    expect(skill.tool_names == [TOOL], f"The tools are {skill.tool_names}, not [{TOOL!r}].")
    expect(TOOL in skill.doc.tool_names, f"Add `### {TOOL}` under `## Tool functions`.")
    expect(len(skill.use_cases) >= 2, "List at least two messages under `## Use cases`.")
    for celsius, fahrenheit in ((100, 212), (-40, -40)):
        result = skill.tools[0].invoke({"celsius": celsius})
        expect(abs(result - fahrenheit) < 0.1, f"{celsius} °C is {fahrenheit} °F, not {result}.")
