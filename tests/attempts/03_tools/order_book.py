# Wrong: checks the copies in the body, where the model cannot see
@tool
def order_book(title: str, copies: int, delivery: Literal["collect", "post"]) -> str:
    """Order from 1 to 10 copies of a book."""
    if not 1 <= copies <= 10:
        raise ToolException("Order from 1 to 10 copies.")
    return f"Ordered {copies} copies of {title}."


# Wrong: refuses ten copies
@tool
def order_book(
    title: str, copies: Annotated[int, Field(ge=1, lt=10)], delivery: Literal["collect", "post"]
) -> str:
    """Order copies of a book."""
    return f"Ordered {copies} copies of {title}."


# Wrong: allows half a copy
@tool
def order_book(
    title: str, copies: Annotated[float, Field(ge=1, le=10)], delivery: Literal["collect", "post"]
) -> str:
    """Order copies of a book."""
    return f"Ordered {copies:g} copies of {title}."


# Right: a Pydantic schema with exclusive limits
from pydantic import BaseModel


class BookOrder(BaseModel):
    title: str
    copies: int = Field(gt=0, lt=11)
    delivery: Literal["post", "collect"]


@tool(args_schema=BookOrder)
def order_book(title, copies, delivery):
    """Order copies of a book, to collect or by post."""
    return f"Your order for {title} is in, and the number of copies is {copies}."
