def coverage(select, labelled):
    pairs = [(wanted, select(message)) for message, wanted in labelled.items() if wanted]
    covered = sum(wanted <= chosen for wanted, chosen in pairs)
    return covered / len(pairs), sum(len(chosen) for _, chosen in pairs) / len(pairs)
