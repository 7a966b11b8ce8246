def by_clauses(message, select):
    parts = [part.strip(" ,") for part in re.split(r"\b(?:and|then)\b", message)]
    return {name for part in parts if part for name in select(part)}
