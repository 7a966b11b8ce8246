from skillgraph.lesson import expect

HINT = 'Go through `parameters`, not `arguments`, and sort them by each one\'s "in".'
PATH = "/shops/{shop}/lockers"
PARAMETERS = [
    {"name": "shop", "in": "path"},
    {"name": "floor", "in": "query"},
    {"name": "holder", "in": "query"},
]
CASES = [
    ({"shop": 7}, "/shops/7/lockers", {}),
    ({"shop": "a/b", "holder": "Bo J"}, "/shops/a%2Fb/lockers", {"holder": "Bo J"}),
    ({"shop": 7, "holder": ""}, "/shops/7/lockers", {"holder": ""}),
    ({"shop": 7, "floor": 0, "admin": True}, "/shops/7/lockers", {"floor": 0}),
]


def verify(request_parts):
    for arguments, path, query in CASES:
        found = request_parts(PATH, PARAMETERS, dict(arguments))
        expect(
            found and tuple(found) == (path, query),
            f"For {PATH} and {arguments} it should give {(path, query)}, not {found}.",
        )
