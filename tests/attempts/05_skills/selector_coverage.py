# Wrong: one of the needed skills is enough
def coverage(select, labelled):
    pairs = [(set(select(message)), wanted) for message, wanted in labelled.items() if wanted]
    covered = sum(bool(got & wanted) for got, wanted in pairs)
    return covered / len(pairs), sum(len(got) for got, _ in pairs) / len(pairs)


# Wrong: the mean includes the messages that need nothing
def coverage(select, labelled):
    chosen = {message: set(select(message)) for message in labelled}
    covered = [wanted <= chosen[message] for message, wanted in labelled.items() if wanted]
    return sum(covered) / len(covered), sum(map(len, chosen.values())) / len(chosen)


# Wrong: the subset is the wrong way round
def coverage(select, labelled):
    pairs = [(set(select(message)), wanted) for message, wanted in labelled.items() if wanted]
    covered = sum(got <= wanted for got, wanted in pairs)
    return covered / len(pairs), sum(len(got) for got, _ in pairs) / len(pairs)


# Right: the column means of a table
def coverage(select, labelled):
    rows = []
    for message in filter(labelled.get, labelled):
        got = list(select(message))
        rows.append([all(name in got for name in labelled[message]), len(got)])
    share, size = np.mean(rows, axis=0)
    return share, size
