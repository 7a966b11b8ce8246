"""The model sees the first page of a long result. The thread keeps it whole, to be read on."""

from collections.abc import Sequence

from langchain.agents.middleware import ToolCallRequest
from langchain_core.messages import AnyMessage, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from pydantic import BaseModel

from skillgraph.middleware.base import CallGuard, Request, RequestEditor
from skillgraph.middleware.flags import OWN_TOOL
from skillgraph.middleware.notes import ADDS_TOOLS, START, arrivals, marked
from skillgraph.models.profile import text_tokens
from skillgraph.skills.skill import LOAD_SKILL

READ_RESULT = "read_result"


class _Page(BaseModel):
    result: int
    page: int = 1


_READER = StructuredTool(
    name=READ_RESULT,
    description="Read a page of an earlier tool result that was too long to show.",
    args_schema=_Page,
    metadata={**OWN_TOOL, "read_only": True},
    handle_tool_error=True,
)


class LongResultsMiddleware(RequestEditor, CallGuard):
    """Adds `read_result`, which finds a result by its place among the thread's results."""

    def __init__(self, page_tokens: int) -> None:
        self._tokens = page_tokens

    def edit(self, request: Request) -> Request:
        numbers = result_numbers(request.state["messages"])
        messages = [self._first_page(message, numbers) for message in request.messages]
        return with_reader(request, messages)

    def edit_call(self, request: ToolCallRequest) -> ToolCallRequest:
        if request.tool is None and request.tool_call["name"] == READ_RESULT:
            return request.override(tool=self._reader(request.state["messages"]))
        return request

    def _first_page(self, message: AnyMessage, numbers: dict[str, int]) -> AnyMessage:
        if not isinstance(message, ToolMessage) or message.name in (READ_RESULT, LOAD_SKILL):
            return message
        if message.tool_call_id not in numbers or len(_pages(message.text, self._tokens)) == 1:
            return message
        page = self._page(message.text, numbers[message.tool_call_id], 1)
        return message.model_copy(update={"content": page})

    def _page(self, text: str, result: int, page: int) -> str:
        pages = _pages(text, self._tokens)
        if not 1 <= page <= len(pages):
            raise ToolException(f"There is no page {page}. Use 1 to {len(pages)}.")
        more = f" {READ_RESULT}(result={result}, page={page + 1}) reads on." * (page < len(pages))
        return f"{text[pages[page - 1]]}\n[Page {page} of {len(pages)}.{more}]"

    def _reader(self, messages: Sequence[AnyMessage]) -> BaseTool:
        results = [message.text for message in messages if isinstance(message, ToolMessage)]

        def read(result: int, page: int = 1) -> str:
            if not 1 <= result <= len(results):
                raise ToolException(f"There is no result {result}. Use 1 to {len(results)}.")
            return self._page(results[result - 1], result, page)

        return _READER.model_copy(update={"func": read})


def with_reader(request: Request, messages: list[AnyMessage]) -> Request:
    """Send `messages`, and offer `read_result` from the first one that was shortened on."""
    whole = {m.tool_call_id: m.text for m in request.messages if isinstance(m, ToolMessage)}
    shortened = (
        place
        for place, message in enumerate(messages)
        if isinstance(message, ToolMessage) and message.text != whole[message.tool_call_id]
    )
    if (place := next(shortened, None)) is None or any(t is _READER for t in request.tools):
        return request.override(messages=messages)
    message, added = messages[place], arrivals(messages)
    names = [*message.additional_kwargs.get(ADDS_TOOLS, ()), READ_RESULT]
    messages = [*messages[:place], marked(message, **{ADDS_TOOLS: names}), *messages[place + 1 :]]
    # Tools that came later go after it, so that the list only grows at its end.
    later = sum(added.get(getattr(tool, "name", ""), START) > place for tool in request.tools)
    tools = [*request.tools]
    tools.insert(len(tools) - later, _READER)
    return request.override(messages=messages, tools=tools)


def result_numbers(messages: Sequence[AnyMessage]) -> dict[str, int]:
    """For each call's id, the number by which `read_result` knows its result."""
    results = (message for message in messages if isinstance(message, ToolMessage))
    return {result.tool_call_id: number for number, result in enumerate(results, 1)}


def _pages(text: str, tokens: int) -> list[slice]:
    """Each page ends with a line, unless that would leave half of it empty."""
    pages, start = [], 0
    while start < len(text):
        page = text[start : start + 4 * tokens]
        while text_tokens(page) > tokens and len(page) > 1:
            page = page[: int(len(page) * min(tokens / text_tokens(page), 0.99)) or 1]
        end = start + len(page)
        if end < len(text):
            end = text.rfind("\n", start + len(page) // 2, end) + 1 or end
        pages.append(slice(start, end))
        start = end
    return pages or [slice(0)]
