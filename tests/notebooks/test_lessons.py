import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from dtlearn.course.notebooks import solved, sources
from dtlearn.files import NOTEBOOKS

pytestmark = pytest.mark.parametrize("source", sources(), ids=lambda path: path.stem)


def run(notebook, folder):
    NotebookClient(notebook, timeout=180, resources={"metadata": {"path": folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
    shown = [output.data for output in outputs if "data" in output]
    widgets = [data for data in shown if "application/vnd.jupyter.widget-view+json" in data]
    assert widgets and all("image/svg+xml" in data for data in widgets)
    return notebook


def verdicts(notebook):
    exercises = [cell for cell in notebook.cells if "exercise" in cell.metadata]
    assert len(exercises) >= 3
    return {cell.outputs[-1].data["text/plain"].split(".")[0] for cell in exercises}


def test_it_has_no_solution_and_no_broken_link(source):
    committed = (NOTEBOOKS / f"{source.stem}.ipynb").read_text(encoding="utf-8")
    assert "SOLUTION" not in committed
    assert all(
        (NOTEBOOKS / name).exists() for name in re.findall(r"\(([\w-]+\.ipynb)\)", committed)
    )


def test_it_runs_untouched(source, tmp_path):
    notebook = nbformat.read(NOTEBOOKS / f"{source.stem}.ipynb", 4)
    assert verdicts(run(notebook, tmp_path)) == {"Not tried yet"}


def test_it_runs_solved_and_shows_the_figures_in_its_prose(source, tmp_path):
    notebook = run(solved(source), tmp_path)
    assert verdicts(notebook) == {"Right"}
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    shown = json.dumps([code, notebook.metadata])
    prose = " ".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    figures = re.findall(r"\d+\.\d{2,}|\d+\.\d%|\d+ nodes", prose.split("## Exercises")[0])
    assert [figure for figure in figures if figure not in shown] == []
