"""A learner's notebook, made from a lesson's source. Run this module to remake them all."""

import re
from functools import cache
from pathlib import Path

import jupytext
import nbformat
from nbformat import NotebookNode

from ..datasets import Dataset, load
from ..files import HOMEWORK, NOTEBOOKS, SOURCES

SOLUTION = re.compile(r"(?ms)^( *)# BEGIN SOLUTION\n(.*?)\n *# END SOLUTION")
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def sources() -> list[Path]:
    return sorted(SOURCES.glob("[0-9]*.py"))


def homework_sources() -> list[Path]:
    return sorted(SOURCES.glob("hw*.py"))


def solved(path: Path) -> NotebookNode:
    """A lesson with its solutions. A heading starts a slide, and `slide="..."` marks any other."""
    notebook = jupytext.reads(path.read_text(encoding="utf-8"), "py:percent")
    notebook.metadata = {"kernelspec": KERNEL}
    in_exercises = False  # they are not for slides
    for number, cell in enumerate(notebook.cells):
        if cell.source.startswith("## Exercises"):
            in_exercises = True
        is_heading = cell.cell_type == "markdown" and cell.source.startswith("#")
        usual = "slide" if is_heading else "-"
        slide = "skip" if in_exercises else cell.metadata.get("slide", usual)
        kept = {key: value for key, value in cell.metadata.items() if key in ("exercise", "points")}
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
        if cell.cell_type == "markdown" and "points" in cell.metadata:
            cell.source = "*Double-click here, and write your answer.*"
        else:
            cell.source = SOLUTION.sub(stub, cell.source)
    return nbformat.writes(notebook) + "\n"


@cache
def solutions() -> dict[str, str]:
    """The solved cell of each exercise."""
    cells = [cell for path in sources() for cell in solved(path).cells]
    return {cell.metadata["exercise"]: cell.source for cell in cells if "exercise" in cell.metadata}


def cancer_files() -> dict[Path, str]:
    """Homework 1's files: the complete rows, two to one, with an id and no header."""
    train, test = Dataset(load("cancer").frame.dropna()).split(test=1 / 3, seed=0)
    return {
        HOMEWORK / f"hw1-{name}.data": part.frame.to_csv(
            header=False, float_format="%g", lineterminator="\n"
        )
        for name, part in (("train", train), ("test", test))
    }


def generated_files() -> dict[Path, str]:
    lessons = {NOTEBOOKS / f"{path.stem}.ipynb": for_learner(path) for path in sources()}
    homework = {HOMEWORK / f"{path.stem}.ipynb": for_learner(path) for path in homework_sources()}
    return lessons | homework | cancer_files()


if __name__ == "__main__":
    for file, text in generated_files().items():
        file.write_bytes(text.encode("utf-8"))
