def choose_or_none(question: str) -> list[str]:
    similarities = tool_vectors @ encoder.vectors([question])[0]
    nearest = similarities.argsort()[::-1][:2]
    # Low, since a question that only hints at its tool scores little above small talk.
    return [TOOLS[row].name for row in nearest if similarities[row] > 0.2]
