from skillgraph.lesson import expect

HINT = "Name the shortest paths first. While a name is taken, try it with the next number."


def verify(name_paths):
    for paths in [
        [("to", "name"), ("kg",)],
        [("to", "city"), ("to_city",)],
        [("a", "b", "c"), ("a_b", "c"), ("a", "b_c"), ("a_b_c_2",)],
    ]:
        named = name_paths(list(paths))
        expect(isinstance(named, dict), f"Return a dict, not {named!r}.")
        expect(sorted(named.values()) == sorted(paths), f"{paths} lost a path: {named}.")
        for path in paths:
            joined = "_".join(path)
            expect(joined in named, f"The name {joined} is free, but {path} did not take it.")
            expect(len(path) > 1 or named[joined] == path, f"{path} should keep its own name.")
