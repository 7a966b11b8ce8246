"""What the terminal and the chats say about a reply's sources."""

from collections.abc import Sequence

from skillgraph.events import SkillCall, Source

_ORIGINS = {
    "user": "your message",
    "tool": "an earlier tool result",
    "instructions": "the agent's instructions",
    "summary": "the summary of earlier turns",
}


def warnings(sources: Sequence[Source]) -> list[str]:
    marked = [source for source in sources if source.marked]
    # Turns saved by earlier releases also mark claims, such as "I have cancelled it".
    lines = [f"No tool did this: {source.text}" for source in marked if source.kind == "deed"]
    if figures := [source.text for source in marked if source.kind != "deed"]:
        lines.append(f"Not from you or a tool, so check: {'; '.join(figures)}")
    return lines


def origin_of(source: Source, calls: Sequence[SkillCall]) -> str:
    if source.origin == "nowhere":
        return "no source"
    tools = {call.id: call.tool for call in calls}
    origin = tools.get(source.call_id) or _ORIGINS[source.origin]
    return f"worked out from {origin}" if source.derived else f"from {origin}"
