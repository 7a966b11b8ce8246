from skillgraph.lesson import expect

HINT = "Make one set of the selected and the pinned names, and subtract the disabled ones."

CASES = [
    ((["math"], [], []), ["math"]),
    (([], ["file"], []), ["file"]),
    ((["math"], ["math", "file"], []), ["file", "math"]),
    ((["math", "stocks"], ["file"], ["stocks", "file"]), ["math"]),
]


def verify(choose):
    for arguments, wanted in CASES:
        result = choose(*map(list, arguments))
        expect(
            result is not None and sorted(result) == wanted,
            f"choose{arguments} should give {wanted}, and gave {result}.",
        )
