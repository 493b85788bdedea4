"""A learner's notebook, made from a lesson's source. Run this module to remake them all."""

import re
from functools import cache
from pathlib import Path

import jupytext
import nbformat
from nbformat import NotebookNode

from ..files import NOTEBOOKS, SOURCES

SOLUTION = re.compile(r"(?ms)^( *)# BEGIN SOLUTION\n(.*?)\n *# END SOLUTION")
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.py"))


def solved(path: Path) -> NotebookNode:
    """A lesson with its solutions. A heading starts a slide, and `slide="..."` marks any other."""
    notebook = jupytext.reads(path.read_text(encoding="utf-8"), "py:percent")
    notebook.metadata = {"kernelspec": KERNEL}
    for number, cell in enumerate(notebook.cells):
        is_heading = cell.cell_type == "markdown" and cell.source.startswith("#")
        slide = cell.metadata.get("slide", "slide" if is_heading else "-")
        kept = {key: value for key, value in cell.metadata.items() if key == "exercise"}
        cell.id, cell.metadata = f"cell-{number}", {**kept, "slideshow": {"slide_type": slide}}
    return notebook


def stub(solution: re.Match[str]) -> str:
    """What stands in for a solution: `return ...` in a function, and `name = ...` outside one."""
    indent, code = solution.groups()
    return f"{indent}return ..." if indent else f"{code.splitlines()[-1].split(' = ')[0]} = ..."


def for_learner(path: Path) -> str:
    """The text of the .ipynb file, with no solutions and no outputs."""
    notebook = solved(path)
    for cell in notebook.cells:
        cell.source = SOLUTION.sub(stub, cell.source)
    return nbformat.writes(notebook) + "\n"


@cache
def solutions() -> dict[str, str]:
    """The solved cell of each exercise."""
    cells = [cell for path in sources() for cell in solved(path).cells]
    return {cell.metadata["exercise"]: cell.source for cell in cells if "exercise" in cell.metadata}


if __name__ == "__main__":
    for path in sources():
        (NOTEBOOKS / f"{path.stem}.ipynb").write_bytes(for_learner(path).encode("utf-8"))
