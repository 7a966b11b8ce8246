def checked_note(note, passages):
    return note if percentages(note) <= percentages(passages) else "Not found."
