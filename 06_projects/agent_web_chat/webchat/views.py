"""A turn as the page draws it. The HTML is made here, so the page needs no Markdown library."""

from collections.abc import Sequence
from typing import Any

from skillgraph.ui import Exchange, approval_html


def view_of(exchange: Exchange, shown: Sequence[str] = ()) -> dict[str, Any]:
    """Blocks that the page has `shown` already come as null."""
    return {
        "type": "view",
        "status": exchange.status,
        "blocks": [
            None if block in shown[index : index + 1] else block
            for index, block in enumerate(exchange.blocks())
        ],
        "pending": [
            {"id": call.id, "tool": call.tool, "args": call.args, "html": approval_html(call)}
            for call in exchange.pending
        ],
    }
