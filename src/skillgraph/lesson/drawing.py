"""Draw graphs offline, with the Graphviz that pygraphviz bundles."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from skillgraph.lesson.display import publish

_FONT = "Helvetica"
_ENDS = {"__start__": "START", "__end__": "END"}
# An opaque background keeps a drawing readable in the light and the dark theme.
_STYLE = f"""
graph [bgcolor=white, pad=0.2, nodesep=0.4, ranksep=0.4, fontname="{_FONT}", fontsize=12]
node [shape=box, style="rounded,filled", fillcolor="#dbeafe", color="#2563eb",
      fontname="{_FONT}", fontsize=12, margin="0.18,0.08", height=0.4]
edge [color="#475569", fontcolor="#475569", fontname="{_FONT}", fontsize=10, arrowsize=0.8]
"""


@contextmanager
def _native_warnings_hidden() -> Iterator[None]:
    # The bundled font library complains, from C, about newer systems' font settings.
    original = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


def _render(picture: Any, kind: str) -> bytes:
    with _native_warnings_hidden():
        return bytes(picture.draw(format=kind, prog="dot"))


def render_dot(source: str) -> str:
    """A Graphviz diagram as SVG, in the course's style."""
    from pygraphviz import AGraph

    text = _render(AGraph(string=source.replace("{", "{" + _STYLE, 1)), "svg").decode()
    return re.sub(r"<!--.*?-->\n", "", text[text.index("<svg") :])


def draw(graph: Any, route: Sequence[str] = ()) -> None:
    """Draw a compiled graph. Dashed edges are conditional; `route` picks out one run's nodes."""
    from pygraphviz import AGraph

    if not hasattr(graph, "get_graph"):
        raise TypeError(f"draw() got a {type(graph).__name__}. Pass the result of .compile().")
    shape = graph.get_graph()
    taken = set(pairwise(["__start__", *route, "__end__"])) if route else set()
    direction = "LR" if len(shape.nodes) <= 6 else "TB"
    picture = AGraph(string=f"digraph {{ rankdir={direction} dpi=192 {_STYLE} }}")
    for name in shape.nodes:
        if name in _ENDS:
            picture.add_node(name, label=_ENDS[name], fillcolor="#f1f5f9", color="#64748b")
        else:
            picture.add_node(name)
    lines = []
    for edge in sorted(shape.edges, key=lambda edge: (edge.source, edge.target)):
        look = {"style": "dashed"} if edge.conditional else {}
        if edge.data:
            look["label"] = str(edge.data)
        if (edge.source, edge.target) in taken:
            look |= {"color": "#d97706", "penwidth": "2.5"}
        picture.add_edge(edge.source, edge.target, **look)
        source, target = (_ENDS.get(name, name) for name in (edge.source, edge.target))
        lines.append(f"{source} {'..>' if edge.conditional else '-->'} {target}")
    # Not SVG: JupyterLab hides that in a notebook that its reader has not yet run.
    png = _render(picture, "png")
    width = int.from_bytes(png[16:20], "big") // 2  # drawn at twice the size, to stay sharp
    publish("\n".join(lines), b64encode(png).decode(), "image/png", width=width)
