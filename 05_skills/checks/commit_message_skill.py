import tempfile
from pathlib import Path

from skillgraph.lesson import expect
from skillgraph.skills import LocalSelector, SkillLibrary

HINT = "Start from EXPENSES. Say in the description when to use it, and add `## Use cases`."

NAME = "commit-message"
WANTED = ["Write a commit message for this diff", "How should I word my git commit?"]
UNWANTED = ["How much may I spend on a hotel in Paris?", "Good morning!", "Write an email to Bo"]


def verify(text, other_skills):
    expect(isinstance(text, str), "The answer should be the file's text, as a string.")
    with tempfile.TemporaryDirectory() as name:
        Path(name, NAME).mkdir()
        Path(name, NAME, "SKILL.md").write_text(text, encoding="utf-8")
        own = SkillLibrary(name)
    expect(not own.problems, " ".join(problem.message for problem in own.problems))
    skill = next(iter(own))
    expect(skill.doc.name == NAME, f"The frontmatter should say `name: {NAME}`.")
    expect(skill.instructions, "After the frontmatter, tell the model how to write the message.")
    selector, skills = LocalSelector(), [*SkillLibrary(other_skills), skill]
    for message in WANTED + UNWANTED:
        chosen = NAME in selector.select(message, skills).skills
        expect(chosen == (message in WANTED), f"It was {'' if chosen else 'not '}chosen: {message}")
