# Wrong: leaves out a book at exactly that price
@tool
def books_up_to(dollars: float) -> str:
    """The titles that cost this many dollars, or less."""
    found = [title for title, book in BOOKS.items() if book["price"] < dollars]
    return ", ".join(found) or "No book is that cheap."


# Wrong: says nothing when it finds nothing
@tool
def books_up_to(dollars: float) -> str:
    """The titles that cost this many dollars, or less."""
    return ", ".join(title for title, book in BOOKS.items() if book["price"] <= dollars)


# Wrong: converts inside, and leaves the schema a string
@tool
def books_up_to(dollars: str) -> str:
    """The titles that cost this many dollars, or less."""
    found = [title for title, book in BOOKS.items() if book["price"] <= float(dollars)]
    return ", ".join(found) or "No book is that cheap."


# Right: a line for each book, cheapest first
@tool
def books_up_to(dollars: Annotated[float, Field(description="The highest price")]) -> str:
    """The titles that cost this many dollars, or less."""
    priced = sorted((book["price"], title) for title, book in BOOKS.items())
    if dollars < priced[0][0]:
        return f"Our prices start at {priced[0][0]} dollars, so nothing fits."
    return "\n".join(f"{title}: {price} dollars" for price, title in priced if price <= dollars)
