"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("code", "paper", "sheets_on_hand", "rack", "supplier")
PAPERS = [
    ("PS-13", "130gsm gloss SRA2", 18500, "R4", "Caldwell Papers"),
    ("PS-17", "170gsm silk SRA2", 6250, "R7", "Caldwell Papers"),
    ("PS-35", "350gsm uncoated board SRA3", 3900, "R12", "Fenwick Board"),
    ("PS-41", "300gsm recycled kraft SRA3", 840, "R15", "Greenleaf Mills"),
    ("PS-58", "200gsm satin poster B1", 1320, "R21", "Lindqvist Media"),
    ("PS-62", "80gsm carbonless NCR A4", 9700, "R26", "Duplex Supplies"),
]


@tool
def paper_stock(paper: str = "") -> list[dict] | str:
    """Look up paper by stock code or description. With no paper, lists them all."""
    words = [word for word in paper.lower().split() if word != "paper"]
    found = [row for row in PAPERS if all(word in " ".join(row[:2]).lower() for word in words)]
    if not found:
        return f"No paper matches {paper}. We stock: {'; '.join(row[1] for row in PAPERS)}."
    return [dict(zip(FIELDS, row, strict=True)) for row in found]


@tool
def order_paper(stock_code: str, packs: int) -> str:
    """Order packs of a paper from its supplier, by stock code."""
    row = next((row for row in PAPERS if row[0] == stock_code.strip().upper()), None)
    if row is None:
        raise ValueError(f"There is no stock code {stock_code}. Codes look like PS-10.")
    if packs < 1:
        raise ValueError("Order at least one pack.")
    return f"Ordered {packs} packs of {row[0]} ({row[1]}) from {row[4]}."
