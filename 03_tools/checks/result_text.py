from langchain_core.tools import ToolException
from mcp.types import CallToolResult, ImageContent, TextContent

from skillgraph.lesson import expect

HINT = "Build the text first, from result.content; then either raise it or return it."


def result(*texts, failed=False):
    image = ImageContent(type="image", data="", mimeType="image/png")
    blocks = [TextContent(type="text", text=text) if text else image for text in texts]
    return CallToolResult(content=blocks, isError=failed)


def verify(answer):
    for texts, wanted in [(["a"], "a"), (["a", None, "b"], "a\nb"), ([], "")]:
        got = answer(result(*texts))
        expect(got == wanted, f"Expected {wanted!r}, not {got!r}.")
    try:
        answer(result("No such state.", None, "Try CA.", failed=True))
    except ToolException as error:
        is_whole = "No such state.\nTry CA." in str(error)
        expect(is_whole, "The exception should hold all of the server's message.")
    else:
        expect(False, "A result with isError set was returned as a success.")
