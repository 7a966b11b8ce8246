import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.tools import tool

from skillgraph.sources import held_back, objection


def check(args, *messages, name="do_it", tool=None):
    said = [HumanMessage(m) if isinstance(m, str) else m for m in messages]
    return objection({"name": name, "args": args, "id": "1"}, said, tool)


@pytest.mark.parametrize(
    "args",
    [
        {"order_id": "<order id>"},
        {"order_id": "order_id"},
        {"order_id": "unknown"},
        {"city": "{{city}}"},
        {"to": "your_email@mail.com"},
        {"key": "API_KEY"},
        {"amount": "result_of_step_1"},
        {"text": "The total is [insert total]."},
        {"path": "/path/to/file.txt"},
        {"items": [{"sku": "XXXX"}]},
    ],
)
def test_a_placeholder_is_held_back(args):
    assert "is a placeholder" in check(args, "Please deal with my order")


@pytest.mark.parametrize(
    "args",
    [
        {"order_id": "12345"},
        {"orderId": 77},
        {"ids": [31, 77]},
        {"item": "ORD-1001"},
        {"to": "landlord@example.com"},
        {"phone": "555-123-4567"},
        {"tracking_number": "1Z999AA10123456784"},
        {"url": "https://example.com/report"},
    ],
)
def test_an_invented_identifier_is_held_back(args):
    assert "came from neither" in check(args, "Please deal with order 31")


@pytest.mark.parametrize(
    ("asked", "args"),
    [
        ("How is Apple doing?", {"ticker": "AAPL"}),
        ("腾讯的股价", {"symbol": "0700.HK"}),
        ("Ten dollars in yen", {"currency_code": "JPY", "country_code": "JP", "amount": 10}),
        ("Book it for next Friday at seven", {"date": "2027-01-08", "time": "19:00"}),
        ("Weather in Paris", {"latitude": 48.8566, "longitude": "2.3522", "zip": "75001"}),
        ("Save that", {"path": "notes-2027.txt", "content": "<p>Hello</p>"}),
        ("Three boxes of 48", {"quantity": 144}),
        ("Where is order 1042?", {"order_id": "ORD-1042"}),
        ("Where is ord 1042?", {"order_id": 1042}),
        ("取消订单A-1042", {"order_id": "a-1042"}),
        ("Cierra el ticket doce", {"ticket_id": 12}),
        ("Ring (020) 7946 0958", {"phone": "+442079460958"}),
        ("Mail Ana@Shop.es.", {"to": "ana@shop.es"}),
        ("What is on today?", {"calendar_id": "primary", "timezone_id": "Etc/GMT+5"}),
        ("Open Python's docs", {"url": "https://docs.python.org/3/"}),
        ("Write a letter template", {"text": "Dear [your name],"}),
        ("Count the rows", {"sql": "select * from t where id = 7", "code": "print(f'{x}')"}),
    ],
)
def test_what_a_model_may_work_out_runs(asked, args):
    assert check(args, asked) is None


def test_a_new_thing_may_get_a_new_id():
    assert check({"product_id": "P-900"}, "Add a lamp", name="create_product") is None
    assert check({"customer_id": "C-900"}, "Add a lamp", name="create_product")


def test_a_result_or_the_system_prompt_is_a_source_and_the_models_own_word_is_not():
    args = {"order_id": "KQ-4821"}
    assert check(args, "Cancel it", ToolMessage('{"id": "KQ-4821"}', tool_call_id="0")) is None
    assert check(args, SystemMessage("The open order is KQ-4821."), "Cancel it") is None
    assert check(args, "Which?", AIMessage("It is KQ-4821. Anything else?"), "Cancel it")


def test_the_user_can_confirm_a_value():
    assert check({"id": "KQ-4821"}, "Cancel it", AIMessage("Is it KQ-4821?"), "Yes") is None


def test_a_schema_gives_values_but_its_examples_do_not():
    @tool
    def ship(order_id: str, depot_id: int = 40) -> str:
        """Ship an order, e.g. ORD-1001. The northern depot is 52."""
        return ""

    assert check({"depot_id": 40}, "Ship it", tool=ship) is None
    assert check({"depot_id": 52}, "Ship it", tool=ship) is None
    assert check({"order_id": "ORD-1001"}, "Ship it", tool=ship)


def test_an_objection_is_recognised_and_is_no_source_for_a_repeat():
    text = check({"order_id": "12345"}, "Cancel my order")
    answer = ToolMessage(text, tool_call_id="1", status="error")
    assert 'order_id "12345"' in text
    assert held_back(answer)
    assert not held_back(ToolMessage("Error: no such order", tool_call_id="1", status="error"))
    assert not held_back(HumanMessage(text))
    assert check({"order_id": "12345"}, "Cancel my order", answer) == text
