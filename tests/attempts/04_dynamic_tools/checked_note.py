# Wrong: one sourced figure is enough
def checked_note(note, passages):
    figures = percentages(note)
    return note if not figures or figures & percentages(passages) else "Not found."


# Wrong: looks for substrings, so 2.5% is found in 12.5%
def checked_note(note, passages):
    return note if all(figure in passages for figure in percentages(note)) else "Not found."


# Wrong: a strict subset, which refuses a note that has all the figures
def checked_note(note, passages):
    return note if percentages(note) < percentages(passages) else "Not found."


# Right: stops at the first figure without a source
def checked_note(note, passages):
    known = re.findall(r"\d+\.?\d*%", passages)
    for found in re.finditer(r"\d+\.?\d*%", note):
        if found[0] not in known:
            return "Not found."
    return note
