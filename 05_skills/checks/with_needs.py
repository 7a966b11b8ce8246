from skillgraph.lesson import expect
from skillgraph.skills import Skill

HINT = "Keep a list of names to visit. Add a skill's needs to it only on your first visit."

NEEDS = {"trip": ["route"], "route": ["place"], "place": [], "hen": ["egg"], "egg": ["hen"]}
CASES = [
    ([], set()),
    (["place"], {"place"}),
    (["trip"], {"trip", "route", "place"}),
    (["hen", "place"], {"hen", "egg", "place"}),
]


class Skills(dict):
    """Stops an answer that goes round in circles, before it hangs the notebook."""

    lookups = 0

    def __getitem__(self, name):
        self.lookups += 1
        expect(self.lookups < 200, "hen needs egg and egg needs hen, and your loop never ends.")
        return super().__getitem__(name)

    def get(self, name, default=None):
        return self[name] if name in self else default  # noqa: SIM401


def verify(with_needs):
    for names, wanted in CASES:
        skills = Skills({name: Skill(name, needs=needs) for name, needs in NEEDS.items()})
        result = with_needs(list(names), skills)
        expect(
            result == wanted,
            f"With the needs {NEEDS}, {names} should give the set of {sorted(wanted)}, "
            f"not {result!r}.",
        )
