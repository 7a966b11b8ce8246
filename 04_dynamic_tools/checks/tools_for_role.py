from skillgraph.lesson import expect

HINT = "Keep a dict from role to names, and use .get(role, []) so that a stranger gets nothing."


def verify(tools_for):
    roles = {"guest": ["weather"], "member": ["compass", "weather"], "admin": [], "": []}
    for role, wanted in roles.items():
        got = tools_for(role)
        expect(
            isinstance(got, list) and sorted(got) == wanted,
            f"The role {role!r} should get {wanted}, but got {got!r}.",
        )
