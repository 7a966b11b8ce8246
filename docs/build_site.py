"""Build the lessons and the manual into a searchable site: `python start.py site`."""

import base64
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config

from skillgraph.lesson.notebooks import SET_UP, is_translation, read_notebook

ROOT = Path(__file__).resolve().parents[1]
PICTURES = (".png", ".svg")
_LINK = re.compile(r"(```.*?```|`[^`\n]*`)|(?<=\]\()(?!\w+:)([^)#\s]*)(#[^)\s]*)?", re.DOTALL)
_HIDDEN_FROM_SEARCH = "---\nsearch:\n  exclude: true\n---\n"


def page_of(source: Path) -> Path:
    """Where a file or folder of the course goes, in the site's Markdown."""
    place = source.relative_to(ROOT)
    if source.is_dir():
        return place / "README.md"
    if source.suffix == ".ipynb":
        return place.with_suffix(".md")
    return place if source.suffix in (".md", *PICTURES) else Path(f"{place}.md")


def fenced(text: str, language: str) -> str:
    return f"````{language}\n{text.rstrip()}\n````"


class Pages:
    """Writes each page into `folder`, and then whatever it links to."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, source: Path) -> None:
        page = self._folder / page_of(source)
        if page.exists():
            return
        page.parent.mkdir(parents=True, exist_ok=True)
        if (source / "README.md").is_file():
            self.add(source / "README.md")
        elif source.suffix in PICTURES:
            shutil.copy(source, page)
        else:
            page.touch()  # pages link to each other
            page.write_text(self._markdown(source), "utf-8")

    def _markdown(self, source: Path) -> str:
        if source.suffix == ".md":
            return self._linked(source.read_text("utf-8"), source.parent)
        if source.suffix == ".ipynb":
            return "\n\n".join(self._lesson(source))
        if source.is_dir():
            names = sorted(path.name for path in source.glob("[!._]*"))
            body = self._linked("\n".join(f"- [{name}]({name})" for name in names), source)
        else:
            body = fenced(source.read_text("utf-8"), source.suffix.lstrip("."))
        return f"{_HIDDEN_FROM_SEARCH}# {source.name}\n\n{body}\n"

    def _linked(self, text: str, folder: Path) -> str:
        def to_page(link: re.Match[str]) -> str:
            if link[1] or not link[2]:
                return link[0]
            self.add(target := (folder / link[2]).resolve())
            up = "../" * len(folder.relative_to(ROOT).parts)
            return up + page_of(target).as_posix() + (link[3] or "").lower()

        return _LINK.sub(to_page, text)

    def _lesson(self, source: Path) -> Iterator[str]:
        for cell in read_notebook(source).cells:
            if cell.cell_type == "markdown":
                yield self._linked(cell.source, source.parent)
            elif SET_UP not in cell.metadata.get("tags", ()):
                yield fenced(cell.source, "python")
                yield from (self._output(output, source, cell.id) for output in cell.outputs)

    def _output(self, output: Any, source: Path, cell_id: str) -> str:
        data = output.get("data", {})
        if picture := data.get("image/png"):
            name = f"{source.stem}-{cell_id}-{len(picture)}.png"
            (self._folder / page_of(source)).with_name(name).write_bytes(base64.b64decode(picture))
            width = output.metadata.get("image/png", {}).get("width", "")
            return f'<img src="{name}" width="{width}" alt="What the cell above draws">'
        if html := data.get("text/html"):
            for solution in re.findall(r'href="(solutions/\w+\.py)"', html):
                self.add(source.parent / solution)
                html = html.replace(f'href="{solution}"', f'href="{solution}.html"')
            return f'<div class="output">{html}</div>'
        return fenced(output.get("text") or data["text/plain"], "{ .text .output }")


def contents() -> dict[str, list[Path]]:
    sections = {"Home": [ROOT / "README.md"]}
    chinese = [ROOT / "README.zh.md"]
    for chapter in sorted(ROOT.glob("0*/")):
        notebooks = sorted([*chapter.glob("*.ipynb"), *chapter.glob("[!.]*/*.ipynb")])
        title = (chapter / "README.md").read_text("utf-8").partition("\n")[0].lstrip("# ")
        sections[title] = [chapter / "README.md", *(n for n in notebooks if not is_translation(n))]
        chinese += filter(is_translation, notebooks)
    return sections | {"Manual": sorted(ROOT.glob("docs/*.md")), "中文": chinese}


def build_site(destination: Path) -> None:
    """A link that leads nowhere stops the build."""
    with tempfile.TemporaryDirectory() as folder:
        pages, sections = Pages(Path(folder)), contents()
        for sources in sections.values():
            for source in sources:
                pages.add(source)
        shutil.copy(ROOT / "docs" / "site.css", folder)
        nav = [{title: [page_of(s).as_posix() for s in found]} for title, found in sections.items()]
        settings = str(ROOT / "docs" / "mkdocs.yml")
        config = load_config(settings, docs_dir=folder, site_dir=str(destination), nav=nav)
        config.plugins.on_startup(command="build", dirty=False)
        build(config)


if __name__ == "__main__":
    build_site(ROOT / "site")
    print(
        "Serve it with `python -m http.server --bind 127.0.0.1 --directory site`.", file=sys.stderr
    )
