@tool
def order_book(
    title: str, copies: Annotated[int, Field(ge=1, le=10)], delivery: Literal["collect", "post"]
) -> str:
    """Order copies of a book."""
    return f"Ordered {copies} of {title}, to {delivery}."
