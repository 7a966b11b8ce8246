import tempfile
from pathlib import Path

from skillgraph.lesson import expect

HINT = "Call load(path) inside try. On any Exception, set problems[path.name] = str(error)."

GOOD = "from skillgraph.skills import Skill\nclass Good(Skill): pass\n"
FILES = {"a_skill.py": "1 / 0", "b_skill.py": GOOD, "c_skill.py": "def (", "d_skill.py": GOOD}


def verify(discover_safely):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "docs").mkdir()
        for file, code in FILES.items():
            (folder / file).write_text(code)
            (folder / "docs" / file).with_suffix(".md").write_text("## Description\nA skill.")
        try:
            skills, problems = discover_safely(folder)
        except (ZeroDivisionError, SyntaxError) as error:
            expect(False, f"A skill's {type(error).__name__} got out. A file can raise anything.")
    names = [skill.name for skill in skills]
    expect(names == ["b", "d"], f"The good skills are b and d, and you loaded {names}.")
    expect(
        sorted(problems) == ["a_skill.py", "c_skill.py"],
        f"a_skill.py and c_skill.py are broken, and you reported {list(problems)}.",
    )
    expect("division by zero" in str(problems["a_skill.py"]), "A problem should give the error.")
