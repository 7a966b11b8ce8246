from skillgraph.lesson import expect

HINT = "dict.fromkeys(new + earlier) drops repeats and keeps the order. Never cut into `new`."


def verify(remember):
    for new, earlier, limit, wanted in [
        (["hotels"], ["weather"], 4, ["hotels", "weather"]),
        (["news"], ["weather", "news", "hotels"], 3, ["news", "weather", "hotels"]),
        (["news"], ["weather", "hotels"], 2, ["news", "weather"]),
        ([], ["weather"], 2, ["weather"]),
        (["news", "hotels"], ["weather", "maps", "trains"], 1, ["news", "hotels"]),
    ]:
        got = remember(list(new), list(earlier), limit)
        expect(got == wanted, f"remember({new}, {earlier}, {limit}) gave {got}, not {wanted}.")
