# Wrong: never attaches the reducer
def keep_best(old, new):
    return max(old, new)


class Offer(TypedDict):
    discount: int


# Wrong: adds the discounts up
class Offer(TypedDict):
    discount: Annotated[int, operator.add]


# Wrong: keeps the latest offer that is not zero
def keep_best(old, new):
    return new or old


class Offer(TypedDict):
    discount: Annotated[int, keep_best]


# Right: a lambda that sorts
class Offer(TypedDict):
    discount: Annotated[int, lambda kept, offered: sorted([kept, offered])[-1]]
