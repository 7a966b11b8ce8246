"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("address", "area", "bedrooms", "rent_gbp", "pets_allowed", "parking")
LISTINGS = [
    ("4 Weaver Court", "Northgate", 2, 1135, False, True),
    ("27 Canal Wharf", "Riverside", 1, 865, False, False),
    ("12 Larch Avenue", "Hillcrest", 3, 1490, True, True),
    ("60 Tanner Street", "Old Town", 2, 985, False, False),
]


@tool
def search_listings(area: str = "", bedrooms: int = 0, max_rent: int = 0) -> list[dict] | str:
    """Find properties to let. Every filter is optional. The area may also be a street."""
    found = [
        dict(zip(FIELDS, row, strict=True))
        for row in LISTINGS
        if area.lower() in f"{row[0]} {row[1]}".lower()
        and bedrooms in (0, row[2])
        and (not max_rent or row[3] <= max_rent)
    ]
    return found or "Nothing available matches."
