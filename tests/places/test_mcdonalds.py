import asyncio
import csv
import socket
import subprocess
import sys

import pytest
from fastmcp import Client
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import McpError

from skillgraph.context import TurnContext
from skillgraph.servers.mcdonalds import menu
from skillgraph.servers.mcdonalds.orders import read_order
from skillgraph.servers.mcdonalds.server import build, calculate_nutrition, get_menu
from skillgraph.services.base import BadRequest
from skillgraph.tools.mcdonalds import mcdonalds_tools
from skillgraph.tools.mcp import McpServer

MODULE = "skillgraph.servers.mcdonalds"


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (
            "a Big Mac, large fries and a medium Coke",
            "1 x Big Mac|1 x French Fries (large)|1 x Cola (medium)",
        ),
        ("two BigMacs with fries", "2 x Big Mac|1 x French Fries (medium, assumed)"),
        ("cheesburger x3 + half a Filet-O-Fish", "3 x Cheeseburger|0.5 x Filet-O-Fish"),
        ("French Fries (Small)", "1 x French Fries (small)"),
        ("a bacon, egg & cheese biscuit", "1 x Bacon, Egg and Cheese Biscuit"),
        ("quarter pounder with cheese", "1 x Quarter Pounder with Cheese"),
        ("cheeseburger and double cheeseburger", "1 x Cheeseburger|1 x Double Cheeseburger"),
        ("hamburger and 2 hamburgers", "1 x Hamburger|2 x Hamburger"),
        ("20 nuggets", "1 x Chicken McNuggets (20 pieces)"),
        ("two 6-piece McNuggets", "2 x Chicken McNuggets (6 pieces)"),
        ("2 boxes of nuggets", "2 x Chicken McNuggets (6 pieces, assumed)"),
        ("a large McFlurry with M&M's", "1 x M&M's McFlurry (large)"),
        ("large Big Mac meal", "1 x Big Mac|1 x French Fries (large)|1 x Cola (large)"),
        (
            "两个巨无霸，大薯条和一杯中可乐",
            "2 x Big Mac|1 x French Fries (large)|1 x Cola (medium)",
        ),
    ],
)
def test_orders_as_people_say_them(said, expected):
    lines, problems = read_order(said)
    assert ("|".join(line.label for line in lines), problems) == (expected, [])


@pytest.mark.parametrize(
    "said",
    [
        *("Diet Coke", "Coke Zero", "Whopper", "Spicy McChicken", "Big Mac without sauce"),
        *("extra large fries", "-2 Big Macs", "0 fries", "9999 fries", "small McFlurry Oreo"),
        "large nuggets",
    ],
)
def test_what_cannot_be_counted_is_named(said):
    text = calculate_nutrition(["Hamburger", said])
    assert "The counted items have 251 kcal" in text
    assert f"Not counted: {said.lower()!r}" in text


def test_totals():
    # Per 100 g and portion, from the USDA: 257 x 2.19, 323 x 1.54 and 37 x 4.86.
    assert "order has 1240 kcal" in calculate_nutrition(["Big Mac", "large fries", "medium Coke"])
    assert "order has 960 kcal" in calculate_nutrition(["20 nuggets"])
    assert "It costs $13.37," in calculate_nutrition(["2 Big Macs", "a hamburger"])
    assert get_menu("Big Mac").endswith("has these: Big Mac ($5.69, 563 kcal).")
    with pytest.raises(BadRequest, match="there are: Hot Fudge Sundae"):
        calculate_nutrition(["sundae"])
    with pytest.raises(BadRequest, match="over 2,000"):
        calculate_nutrition(["fries"] * 400)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(2, 99), st.sampled_from(menu.items())), max_size=4))
def test_every_name_on_the_menu_reads_back(order):
    lines, problems = read_order(" and ".join(f"{n} orders of {item.name}" for n, item in order))
    assert ([(line.scale, line.item) for line in lines], problems) == (order, [])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(["fries", "nuggets", "and", ",", "2", "-", "0.1", "pc", "meal"])))
def test_nothing_is_dropped_from_a_garbled_order(words):
    lines, problems = read_order(" ".join([*words, "Whopper"]))
    assert all(line.scale > 0 for line in lines)
    assert problems


def test_the_figures_are_the_usdas(shared_dir):
    def rows(path):
        return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))

    data = shared_dir / "data" / "services"
    energy = {
        r["ndb_no"]: r["energy_kcal"] for r in rows(data / "mcdonalds_nutrition_per_100g.csv")
    }
    portions = {
        (row["ndb_no"], round(float(energy[row["ndb_no"]]) * float(row["grams"]) / 100))
        for row in rows(data / "mcdonalds_servings.csv")
    }
    ours = [row for row in rows(menu.MENU_FILE) if row["name"] != "Cola"]
    assert {(row["usda_number"], int(row["kcal"])) for row in ours} <= portions


def test_the_menu():
    assert get_menu("Burger") == get_menu("汉堡")
    assert "Big Mac ($5.69, 563 kcal)" in get_menu("burgers")
    assert "illustrative" in get_menu("drinks")
    assert all(item.name in get_menu("") for item in menu.items())
    with pytest.raises(BadRequest, match="Use one of: burgers"):
        get_menu("pizza")


def test_the_resource_and_the_prompt():
    async def use():
        async with Client(build()) as client:
            assert (
                "Hash Brown" in (await client.read_resource("mcdonalds://menu/breakfast"))[0].text
            )
            with pytest.raises(McpError, match="no category"):
                await client.read_resource("mcdonalds://menu/pizza")
            prompt = await client.get_prompt("order_meal", {"max_calories": "600"})
            assert "600 kcal" in prompt.messages[0].content.text

    asyncio.run(use())


def test_the_tools_over_stdio(call, refusal):
    in_new_york = TurnContext(position={"latitude": 40.758, "longitude": -73.985})
    with McpServer.module(MODULE) as server:
        nearby, get_menu, categories, nutrition, promotions = tools = mcdonalds_tools(server)
        assert [tool.name for tool in tools] == [tool.name for tool in server.tools()]
        assert call(nearby).text.startswith(
            "[sample data] Nearest to your position (a sample in Shanghai):\n- McDonald's, 18"
        )
        assert "300 Sample Street: 120 m" in call(nearby, in_new_york).text
        assert "Example Hutong" in call(nearby, in_new_york, place="Tiananmen").text
        assert "No sample place" in refusal(nearby, place="Atlantis")
        assert "Oreo" in asyncio.run(get_menu.ainvoke({"category": "dessert"}))
        assert call(categories).text.startswith("burgers, chicken and fish")
        assert "Illustrative" in call(promotions).text
        for order in ("2 large fries", [{"name": "fries", "size": "large", "quantity": 2}]):
            assert "order has 994 kcal" in call(nutrition, items=order).text


def test_the_server_over_http(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", MODULE, "--transport", "http", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as process:
        try:
            assert any("Uvicorn running" in line for line in process.stderr)
            with McpServer("mcdonalds", url=f"http://127.0.0.1:{port}/mcp") as server:
                assert "Big Mac" in server.call("get_menu", {"category": "burgers"})
        finally:
            process.kill()
