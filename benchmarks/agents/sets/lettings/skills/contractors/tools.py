"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

CONTRACTORS = [
    ("Redfern Heating", "gas and heating engineer", "01632 960412", 85),
    ("Brightwire", "electrician", "01632 960778", 68),
    ("Topline Roofing", "roofer", "01632 960235", 110),
    ("Drip Stop", "plumber", "01632 960591", 72),
    ("Keystone Security", "locksmith", "01632 960864", 94),
]


@tool
def find_contractor(trade_or_name: str) -> str:
    """Look up an approved contractor by trade or by company name."""
    lines = [
        f"{name} ({trade}), {phone}, call-out £{fee}"
        for name, trade, phone, fee in CONTRACTORS
        if trade_or_name.strip().lower() in f"{name} {trade}".lower()
    ]
    trades = ", ".join(row[1] for row in CONTRACTORS)
    return "\n".join(lines) or f"No contractor matches {trade_or_name}. Trades: {trades}."
