@tool
def books_up_to(dollars: float) -> str:
    """The titles that cost this many dollars, or less."""
    titles = [title for title, book in BOOKS.items() if book["price"] <= dollars]
    return ", ".join(titles) or f"No book costs {dollars:g} dollars or less."
