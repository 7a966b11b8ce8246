def choose_or_none(question: str) -> list[str]:
    similarities = tool_vectors @ encoder.vectors([question])[0]
    nearest = similarities.argsort()[::-1][:2]
    return [TOOLS[row].name for row in nearest if similarities[row] > 0.3]
