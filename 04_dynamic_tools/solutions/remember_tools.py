def remember(new: list[str], earlier: list[str], limit: int) -> list[str]:
    return list(dict.fromkeys(new + earlier))[: max(limit, len(new))]
