"""Writing into a user's folder, where nothing is ever overwritten."""

from pathlib import Path

from ..files import HOMEWORK, NOTEBOOKS


def lessons() -> list[Path]:
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def learner_files() -> dict[str, bytes]:
    """Each file of a learner's copy of the course, by its path in their folder."""
    paths = [*lessons(), *sorted(HOMEWORK.glob("hw*"))]
    return {path.relative_to(NOTEBOOKS).as_posix(): path.read_bytes() for path in paths}


def add_files(folder: Path, files: dict[str, bytes]) -> tuple[list[str], list[str]]:
    """Add the files that the folder lacks. Return their names, and those of ones that differ."""
    added, changed = [], []
    for name, fresh in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:  # "x" never overwrites
                file.write(fresh)
            added.append(name)
        except FileExistsError:
            if path.read_bytes() != fresh:
                changed.append(name)
    return added, changed
