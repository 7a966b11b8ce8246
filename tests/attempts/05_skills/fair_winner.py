# Wrong: asks twice in the same order
def winner(prefers, question, a, b):
    first, second = prefers(question, a, b), prefers(question, a, b)
    return first if first == second else None


# Wrong: b wins whenever a does not win twice
def winner(prefers, question, a, b):
    return a if prefers(question, a, b) == a == prefers(question, b, a) else b


# Wrong: trusts a win from second place, without asking again
def winner(prefers, question, a, b):
    if prefers(question, a, b) == b:
        return b
    return a if prefers(question, b, a) == a else None


# Right: a set of the picks
from itertools import permutations


def winner(prefers, question, a, b):
    picks = {prefers(question, *order) for order in permutations([a, b])}
    return picks.pop() if len(picks) == 1 else None
