"""A command-line program as a tool: `dig`."""

from typing import Annotated

from pydantic import BeforeValidator

from skillgraph.services.base import shorten
from skillgraph.services.dns import Dns, RecordType
from skillgraph.tools.base import read_only_tool

MAX_CHARACTERS = 2_000

_AnyCase = Annotated[RecordType, BeforeValidator(lambda value: str(value).strip().upper())]


@read_only_tool
def dig_query(domain: str, record_type: _AnyCase = "A") -> str:
    """Look up a domain's DNS records."""
    answer = Dns().lookup(domain, record_type)
    records, name = answer.value, domain.strip()
    if not records.exists:
        return answer.marked(f"The domain {name} does not exist (NXDOMAIN).")
    if records.aliases:
        name += f" (an alias of {records.aliases[-1].removesuffix('.')})"
    if not records.values:
        return answer.marked(f"{name} has no {record_type} record.")
    found = shorten(", ".join(records.values), MAX_CHARACTERS)
    count = f"{len(records.values)} {record_type} record{'s' * (len(records.values) > 1)}"
    return answer.marked(f"{name} has {count}: {found}")
