"""No module of the package imports itself by way of others, so each can be read on its own.

An import inside a function counts, and so does one that is only for type checking.
"""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import skillgraph


def imported_names(file, package):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def import_graph(root):
    files = {
        ".".join(file.relative_to(root.parent).with_suffix("").parts): file
        for file in root.rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in files}
    graph = {}
    for name, file in files.items():
        names = imported_names(file, package=name.rpartition(".")[0])
        # `from a import b` needs the module a.b if there is one, and otherwise the module a.
        needed = {each if each in modules else each.rpartition(".")[0] for each in names}
        module = name.removesuffix(".__init__")
        graph[module] = sorted(needed & modules - {module})
    return graph


def find_cycle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return " imports ".join(reversed(error.args[1]))
    return None


def test_the_package_has_no_import_cycle():
    graph = import_graph(Path(skillgraph.__file__).parent)
    # The root only lists the public names and loads each on first use, so any module may use them.
    del graph["skillgraph"]
    assert find_cycle(graph) is None


@pytest.mark.parametrize(
    "closing",
    [
        "import shop.till",
        "from shop import till",
        "from ..till import total",
        "def later():\n    from shop.till import total",
        "if TYPE_CHECKING:\n    from shop.till import Till",
    ],
)
def test_a_cycle_is_found_however_it_is_written(tmp_path, closing):
    (tmp_path / "shop/stock").mkdir(parents=True)
    (tmp_path / "shop/till.py").write_text("from shop.stock import count")
    (tmp_path / "shop/stock/__init__.py").write_text("from .shelf import count")
    assert find_cycle(import_graph(tmp_path / "shop")) is None
    (tmp_path / "shop/stock/shelf.py").write_text(closing)
    assert "shop.stock.shelf imports shop.till" in find_cycle(import_graph(tmp_path / "shop"))
