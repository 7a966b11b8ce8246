import tempfile
from pathlib import Path

from skillgraph.lesson import expect

HINT = "Copy UNITS_CODE and UNITS_DOC, and change the tool and the words."
TOOL = "celsius_to_fahrenheit"


def verify(code, doc):
    from my_agent import load_skill

    expect(isinstance(code, str) and isinstance(doc, str), "Both answers should be strings.")
    with tempfile.TemporaryDirectory() as name:
        Path(name, "tools.py").write_text(code, encoding="utf-8")
        Path(name, "SKILL.md").write_text(doc, encoding="utf-8")
        skill = load_skill(Path(name))
    expect(skill.name == "temperature", f"The doc's name is {skill.name!r}, not 'temperature'.")
    names = [tool.name for tool in skill.tools]
    expect(names == [TOOL], f"The tools are {names}, not [{TOOL!r}]. Each needs @tool.")
    expect(len(set(skill.use_cases)) >= 2, "List at least two messages under `## Use cases`.")
    for text in (skill.description, *skill.use_cases):
        expect(text and "miles" not in text, f"The selector would be misled by {text!r}.")
    for celsius, fahrenheit in ((100, 212), (-40, -40), (36.6, 97.88)):
        result = skill.tools[0].invoke({"celsius": celsius})
        expect(isinstance(result, int | float), f"The tool should return a number, not {result!r}.")
        expect(abs(result - fahrenheit) < 0.1, f"{celsius} °C is {fahrenheit} °F, not {result}.")
