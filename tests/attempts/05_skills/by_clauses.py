# Wrong: also splits inside words such as "handlebar"
def by_clauses(message, select):
    parts = [part.strip() for part in re.split("and|then", message)]
    return {name for part in parts if part for name in select(part)}


# Wrong: selects for the blank between "and" and "then"
def by_clauses(message, select):
    parts = re.split(r"\b(?:and|then)\b", message)
    return {name for part in parts if part for name in select(part)}


# Wrong: a capturing group makes the joining words into parts
def by_clauses(message, select):
    parts = [part.strip() for part in re.split(r"\b(and|then)\b", message)]
    return {name for part in parts if part for name in select(part)}


# Right: groups the words, with no pattern
from itertools import groupby


def by_clauses(message, select):
    def joins(word):
        return word.lower().strip(",.;") in ("and", "then")

    found = set()
    for is_joint, words in groupby(message.split(), joins):
        if not is_joint:
            found.update(select(" ".join(words)))
    return found
