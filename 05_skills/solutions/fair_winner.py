def winner(prefers, question, a, b):
    first, second = prefers(question, a, b), prefers(question, b, a)
    return first if first == second else None
