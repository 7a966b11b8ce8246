from skillgraph.lesson import expect

HINT = "Make one set of the selected and the pinned names, and subtract the disabled ones."

CASES = [
    ((["math"], [], []), ["math"]),
    (([], ["file"], []), ["file"]),
    ((["math"], ["math", "file"], []), ["file", "math"]),
    ((["math", "stocks"], ["file"], ["stocks", "file"]), ["math"]),
    ((["math", "file"], ["file"], ["file", "maps"]), ["math"]),
]


def verify(pin):
    for arguments, wanted in CASES:
        result = pin(*map(list, arguments))
        expect(
            result is not None and sorted(result) == wanted,
            f"pin{arguments} should give {wanted}, and gave {result}.",
        )
