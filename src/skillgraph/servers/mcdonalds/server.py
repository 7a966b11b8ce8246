"""The server's tools, resource and prompt."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator

from skillgraph.servers.mcdonalds import menu
from skillgraph.servers.mcdonalds.orders import read_order
from skillgraph.servers.running import read_only_server
from skillgraph.services.base import BadRequest
from skillgraph.services.maps.answers import nearby, resolve

if TYPE_CHECKING:
    from fastmcp import FastMCP

MAX_ORDER_CHARACTERS = 2_000
ABOUT = (
    "An example from a course, not affiliated with or endorsed by McDonald's. Nutrition is from "
    "USDA figures for the US menu of 2015 or earlier. Prices and promotions are illustrative."
)


def _as_phrases(order: Any) -> Any:
    """Models also send one string, or objects such as {"name": "Fries", "quantity": 2}."""
    entries = order if isinstance(order, list) else [order]
    return [
        " ".join(str(value) for value in entry.values() if value is not None)
        if isinstance(entry, dict)
        else entry
        for entry in entries
    ]


def find_nearby_restaurants(place: str = "here") -> str:
    """Find McDonald's restaurants near a place."""
    return nearby("McDonald's", resolve(place))


def get_menu(category: str = "all") -> str:
    """List McDonald's menu items in a category, such as burgers."""
    everything = menu.categories()
    if not (asked := _items_named(category)):
        return "\n".join(
            f"{name}: {'; '.join(item.name for item in items)}"
            for name, items in everything.items()
        )
    listed = ", ".join(map(_menu_line, asked))
    # The caveat goes first: a small model may repeat just the last sentence.
    return f"The menu (unofficial, with illustrative prices) has these: {listed}."


def get_meal_categories() -> str:
    """List the menu's categories."""
    return ", ".join(menu.categories())


def calculate_nutrition(items: Annotated[list[str], BeforeValidator(_as_phrases)]) -> str:
    """Total the calories and price of McDonald's items, like ["2 hamburgers", "small fries"]."""
    if sum(len(phrase) + 1 for phrase in items) > MAX_ORDER_CHARACTERS:
        raise BadRequest(f"The order is over {MAX_ORDER_CHARACTERS:,} characters. Split it.")
    orders = [read_order(phrase) for phrase in items]
    lines = [line for found, _ in orders for line in found]
    missed = [f"Not counted: {problem}." for _, problems in orders for problem in problems]
    if not lines:
        raise BadRequest(" ".join([*missed, "Name at least one item that get_menu lists."]))
    kcal, protein, fat, carbohydrate, sugars, sodium = (
        round(sum(line.amount(nutrient) for line in lines)) for nutrient in menu.NUTRIENTS
    )
    counted = ", ".join(f"{line.label} {line.amount('kcal'):.0f}" for line in lines)
    # Sentences, with the answer first: given a list of fields, a small model writes JSON back.
    total = (
        f"{'The counted items have' if missed else 'This order has'} {kcal} kcal ({counted}), by "
        f"USDA figures of 2015. It has {protein} g of protein, {fat} g of fat, {carbohydrate} g of "
        f"carbohydrate ({sugars} g of sugars) and {sodium} mg of sodium. "
        f"It costs ${sum(line.price for line in lines):.2f}, at illustrative prices."
    )
    return "\n".join([total, *missed])


def check_promotions() -> str:
    """List McDonald's deals."""
    return (
        "Illustrative promotions, which no restaurant will honour:\n"
        "- Two Cheeseburgers for $3.50\n"
        "- A free Hash Brown with any McMuffin, until 10:30\n"
        "- Free medium fries with a Big Mac on Fridays"
    )


def order_meal(preferences: str = "none", max_calories: int = 900) -> str:
    """Put a meal together within a calorie limit."""
    return (
        f"Help me choose a McDonald's meal of at most {max_calories} kcal. "
        f"My preferences: {preferences}. Pick items with get_menu, check the total with "
        "calculate_nutrition, and say that prices are illustrative. No order can be placed."
    )


def _items_named(text: str) -> list[menu.Item]:
    """A category's items. Asked for one item's price, a model gives that item as the category."""
    try:
        return [item for name in menu.categories_named(text) for item in menu.categories()[name]]
    except BadRequest:
        if lines := read_order(text[:MAX_ORDER_CHARACTERS])[0]:
            return [line.item for line in lines]
        raise


def _menu_line(item: menu.Item) -> str:
    portions = (
        f"{size} ${portion.price:.2f}, {portion.nutrients['kcal']:.0f} kcal".strip()
        for size, portion in item.portions.items()
    )
    return f"{item.name} ({'; '.join(portions)})"


TOOLS = (
    find_nearby_restaurants,
    get_menu,
    get_meal_categories,
    calculate_nutrition,
    check_promotions,
)


def build() -> "FastMCP[Any]":
    server = read_only_server("mcdonalds", TOOLS)
    from fastmcp.exceptions import ResourceError  # now that FastMCP is known to be installed

    server.instructions = ABOUT
    server.prompt(order_meal)

    @server.resource("mcdonalds://menu/{category}", mime_type="text/plain")
    def menu_page(category: str) -> str:
        """One category of the menu, with calories and illustrative prices."""
        try:
            return get_menu(category)
        except BadRequest as error:
            raise ResourceError(str(error)) from None

    return server
