"""Twenty small tools for lesson 4.2. Each returns a fixed line, marked as sample data."""

from langchain_core.tools import BaseTool, StructuredTool

# name, argument, description, result
_ROWS = [
    ("weather", "city", "Weather forecast for a city.", "{}: rain today, sun tomorrow"),
    ("air_quality", "city", "Air pollution in a city.", "{}: clean air"),
    ("local_time", "city", "Current time in a city.", "{}: 14:05"),
    ("find_flights", "destination", "Search for flights.", "{}: 09:10, 120 euros"),
    ("find_hotels", "city", "Search for hotel rooms.", "{}: Hotel Sample, 95 euros"),
    ("train_times", "station", "Next trains from a station.", "{}: 14:20 and 14:50"),
    ("exchange_rate", "currency", "Value of a currency in euros.", "{}: 0.09 euros"),
    ("stock_price", "ticker", "Share price of a company.", "{}: 200.50 dollars"),
    ("bank_balance", "account", "Money in a bank account.", "{}: 1,250 euros"),
    ("calendar", "day", "The user's meetings on a day.", "{}: dentist at 10:00"),
    ("search_mail", "words", "Search the user's email.", "{}: one message"),
    ("find_contact", "name", "A person's phone number.", "{}: 555 0100"),
    ("track_parcel", "number", "Where a delivery is.", "{}: at the depot"),
    ("find_recipe", "dish", "How to cook a dish.", "{}: mix, then bake for 30 minutes"),
    ("calories", "food", "Energy in a food.", "{}: 95 kcal"),
    ("define_word", "word", "Dictionary meaning of a word.", "{}: a noun"),
    ("news", "topic", "Latest headlines on a topic.", "{}: nothing new"),
    ("match_score", "team", "Result of a team's last game.", "{}: won 2 to 1"),
    ("cinema_times", "film", "When a film is showing.", "{}: 18:00 and 21:00"),
    ("song_lyrics", "title", "The words of a song.", "{}: la la la"),
]


def _tool(name: str, argument: str, description: str, result: str) -> BaseTool:
    return StructuredTool.from_function(
        lambda **given: "[sample data] " + result.format(given.get(argument)),
        name=name,
        description=description,
        args_schema={
            "type": "object",
            "properties": {argument: {"type": "string"}},
            "required": [argument],
        },
    )


TOOLS = [_tool(*row) for row in _ROWS]
