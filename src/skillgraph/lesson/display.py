"""Put something in a cell's output in both a rich and a plain form."""

from html import escape

# Mid tones and see-through fills read on a light and on a dark page.
BLUE, GREEN, AMBER, RED, GREY = "#3b82f6", "#10b981", "#f59e0b", "#ef4444", "#94a3b8"


def publish(plain: str, rich: str, kind: str = "text/html", **metadata: int) -> None:
    """Show `rich` in a notebook, and `plain` in a terminal."""
    from IPython.core.getipython import get_ipython
    from IPython.display import publish_display_data

    if hasattr(get_ipython(), "kernel"):
        publish_display_data(
            {"text/plain": plain, kind: rich}, {kind: metadata} if metadata else {}
        )
    else:
        print(plain)


def card(colour: str, title: str, body_html: str, note: str = "") -> str:
    """A titled block. The two ignore classes stop Jupyter from reading $5 and $7 as maths."""
    aside = f' <small style="opacity:.7">{escape(note)}</small>' if note else ""
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:3px solid {colour};'
        f'background:{colour}14;padding:4px 10px;margin:4px 0;overflow-wrap:anywhere">'
        f"<b>{escape(title)}</b>{aside}{body_html}</div>"
    )


def paragraph(text: str, code: bool = False) -> str:
    font = ";font-family:monospace" if code else ""
    return f'<div style="white-space:pre-wrap{font}">{escape(text)}</div>' if text else ""
