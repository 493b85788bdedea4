"""Whole processes: the command beside Weka's J48, and each lesson beside a notebook of imports."""

import os
import subprocess
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import dtlearn as dt
from dtlearn.course.folder import lessons

WEKA = Path(os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"))
IMPORTS = "import pandas, matplotlib.pyplot, sklearn.tree"


def seconds(work) -> float:
    return min(timeit.repeat(work, number=1, repeat=3))


def command(*words: object) -> float:
    return seconds(partial(subprocess.run, list(map(str, words)), check=True, capture_output=True))


def as_arff(data: dt.Dataset) -> str:
    kinds = [
        f"@attribute {name} {{{','.join(c.cat.categories)}}}" for name, c in data.frame.items()
    ]
    rows = data.frame.to_csv(header=False, index=False, na_rep="?")
    return "\n".join(["@relation table", *kinds, "@data", rows])


def run_all(notebook, folder: str) -> float:
    place = {"metadata": {"path": folder}}
    return seconds(
        lambda: NotebookClient(
            notebook, resources=place, extra_arguments=["--log-level=ERROR"]
        ).execute()
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("| Table | J48, s | `dtlearn tree`, s | Our time over J48's |\n|---|--:|--:|--:|")
        for name in ("soybean", "mushroom") if WEKA.exists() else ():
            (file := Path(folder, f"{name}.arff")).write_text(
                as_arff(dt.load(name)), encoding="utf-8"
            )
            theirs = command(
                "java", "-cp", WEKA, "weka.classifiers.trees.J48", "-t", file, "-no-cv"
            )
            ours = command(sys.executable, "-m", "dtlearn", "tree", file, "--learner", "c45")
            print(f"| {name} | {theirs:.2f} | {ours:.2f} | {ours / theirs:.1f}x |", flush=True)

        base = run_all(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(IMPORTS)]), folder)
        print(f"\n| Notebook | Run All, s | Over the imports' {base:.1f} s |\n|---|--:|--:|")
        for lesson in lessons():
            took = run_all(nbformat.read(lesson, 4), folder)
            print(f"| {lesson.stem} | {took:.1f} | {took / base:.1f}x |", flush=True)
