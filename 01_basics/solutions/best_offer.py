def keep_best(old, new):
    return max(old, new)


class Offer(TypedDict):
    discount: Annotated[int, keep_best]
