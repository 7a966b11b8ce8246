# Wrong: looks only at the first hit
def recall_at(k, retrieve, cases):
    return sum(retrieve(q, k)[0][0] == source for q, source in cases.items()) / len(cases)


# Wrong: looks for the source among the pairs
def recall_at(k, retrieve, cases):
    return sum(source in retrieve(q, k) for q, source in cases.items()) / len(cases)


# Wrong: divides by the number of hits, which is precision
def recall_at(k, retrieve, cases):
    right = [hit == source for q, source in cases.items() for hit, _ in retrieve(q, k)]
    return sum(right) / len(right)


# Right: crosses off the questions that are answered
def recall_at(k, retrieve, cases):
    missed = set(cases)
    for question in cases:
        for source, _ in retrieve(question, k):
            if source == cases[question]:
                missed.discard(question)
    return 1 - len(missed) / len(cases)
