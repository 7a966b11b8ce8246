from pydantic import ValidationError

from skillgraph.lesson import expect

HINT = "Follow Lookup above: `name: type`, with Literal[...] for a choice and `= Field(ge=1)`."


def verify(booking):
    def accepts(**changes):
        try:
            booking(**{"city": "Rome", "nights": 2, "room": "double", **changes})
        except ValidationError:
            return False
        return True

    fields = sorted(booking.model_fields)
    expect(fields == ["city", "nights", "room"], f"Booking's fields are {fields}.")
    expect(accepts() and accepts(nights=1, room="single"), "A valid booking was refused.")
    for wrong in ({"nights": 0}, {"nights": 1.5}, {"room": "suite"}, {"city": 7}):
        expect(not accepts(**wrong), f"A booking with {wrong} should be refused.")
