def recall_at(k, retrieve, cases):
    found = [source in dict(retrieve(question, k)) for question, source in cases.items()]
    return sum(found) / len(found)
