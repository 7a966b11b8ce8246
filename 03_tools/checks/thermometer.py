import re

from fastmcp import Client, FastMCP

from skillgraph.lesson import expect

HINT = (
    'Start with FastMCP("thermometer"), and put @thermometer.tool on convert. F = C * 9 / 5 + 32.'
)
CASES = [
    (100, "F", 212),
    (50, "C", 10),
    (-400, "C", -240),
    (-273.15, "F", -459.67),
    (-300, "F", None),
    (-500, "C", None),
    (20, "K", None),
]


async def verify(answer):
    expect(isinstance(answer, FastMCP), "thermometer should be a FastMCP server.")
    async with Client(answer) as client:
        names = [tool.name for tool in await client.list_tools()]
        results = [
            await client.call_tool("convert", {"degrees": degrees, "to": to}, raise_on_error=False)
            for degrees, to, _ in CASES
        ]
    expect("convert" in names, f"The server's tools are {names}.")
    for (degrees, to, wanted), result in zip(CASES, results, strict=True):
        call = f"convert({degrees}, {to!r})"
        if wanted is None:
            expect(result.is_error, f"{call} should be an error.")
        else:
            text = "".join(block.text for block in result.content)
            right = re.fullmatch(r"-?\d+(\.\d+)?", text) and abs(float(text) - wanted) < 0.1
            expect(right, f"{call} should be the number {wanted}, not {text!r}.")
