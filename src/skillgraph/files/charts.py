"""A query's rows as a chart: labels from the first column, and a series for each one of numbers."""

import io
import threading
import warnings
from collections.abc import Sequence
from typing import Any, Literal

from skillgraph.errors import SkillgraphError, extra
from skillgraph.files.tables.sheet import Row, cell_text

Kind = Literal["bar", "line", "pie", "scatter"]

MAX_POINTS = {"bar": 60, "pie": 20, "line": 10_000, "scatter": 10_000}
_LABELS_SHOWN = 12
# matplotlib's own font has no Chinese, so it falls back on these.
_CJK_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "Microsoft YaHei", "PingFang SC", "SimHei")
_drawing = threading.Lock()  # matplotlib's settings are global


class ChartError(SkillgraphError):
    """These rows cannot be drawn."""


def chart(kind: Kind, columns: Sequence[str], rows: Sequence[Row]) -> tuple[bytes, str]:
    """A PNG or, where no installed font has the letters, an SVG. Also the file's ending."""
    with extra("files", "Drawing a chart"):
        from matplotlib import font_manager, rc_context
        from matplotlib.figure import Figure

    series = _series(kind, columns, rows)
    fonts = [name for name in _CJK_FONTS if name in font_manager.get_font_names()]
    style: Any = {
        "font.family": ["DejaVu Sans", *fonts],
        "text.parse_math": False,
        "svg.fonttype": "none",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.formatter.limits": (-6, 12),
    }
    with _drawing, rc_context(style), warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        figure = Figure(figsize=(8, 4.5), dpi=120, layout="constrained")
        _draw(figure.subplots(), kind, columns[0], [row[0] for row in rows], series)
        figure.savefig(file := io.BytesIO(), format="png")
        if not any("missing from font" in str(warning.message) for warning in heard):
            return file.getvalue(), ".png"
        figure.savefig(file := io.BytesIO(), format="svg")
        return file.getvalue(), ".svg"


def _series(kind: Kind, columns: Sequence[str], rows: Sequence[Row]) -> dict[str, list[float]]:
    if not 0 < len(rows) <= MAX_POINTS[kind]:
        raise ChartError(
            f"A {kind} chart takes 1 to {MAX_POINTS[kind]:,} rows, and the query gave "
            f"{len(rows):,}. Use GROUP BY or LIMIT."
        )
    series = {
        name: [float("nan") if row[place] is None else row[place] for row in rows]
        for place, name in enumerate(columns)
        if place and all(isinstance(row[place], int | float | None) for row in rows)
    }
    if not series:
        raise ChartError("A chart needs labels in the first column, and numbers in another.")
    if kind == "pie" and not all(value > 0 for value in next(iter(series.values()))):
        raise ChartError("A pie chart needs numbers above zero. Use a bar chart.")
    return series


def _draw(axes: Any, kind: Kind, title: str, keys: list[Any], series: dict[str, Any]) -> None:
    labels = ["(blank)" if key is None else cell_text(key)[:30] for key in keys]
    axes.set_title(f"{', '.join(series)} by {title}".replace("_", " "), loc="left")
    if kind == "pie":
        axes.pie(next(iter(series.values())), labels=labels, autopct="%.0f%%")
        return
    on_a_scale = kind != "bar" and all(isinstance(key, int | float) for key in keys)
    places, width = keys if on_a_scale else range(len(keys)), 0.8 / len(series)
    for number, (name, values) in enumerate(series.items()):
        if kind == "bar":
            shift = width * (number + 0.5) - 0.4
            axes.bar([place + shift for place in places], values, width, label=name)
        else:
            axes.plot(places, values, ".-" if kind == "line" else "o", label=name)
    if on_a_scale and all(key % 1 == 0 for key in keys):  # No year is 2021.5.
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)
        axes.ticklabel_format(axis="x", useOffset=False)
    if not on_a_scale:
        step = 1 if kind == "bar" else -(-len(keys) // _LABELS_SHOWN)
        slant = {"rotation": 40, "ha": "right"} if len("".join(labels[::step])) > 60 else {}
        axes.set_xticks(places[::step], labels[::step], **slant)
    if len(series) > 1:
        axes.legend()
