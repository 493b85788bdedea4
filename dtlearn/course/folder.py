"""A learner's own copy of the course."""

from pathlib import Path

from ..files import NOTEBOOKS


def lessons() -> list[Path]:
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Add the lessons that the folder lacks. Return their names, and those of ones that differ."""
    folder.mkdir(parents=True, exist_ok=True)
    added, changed = [], []
    for lesson in lessons():
        copy, fresh = folder / lesson.name, lesson.read_bytes()
        try:
            with copy.open("xb") as file:  # "x" never overwrites
                file.write(fresh)
            added.append(lesson.name)
        except FileExistsError:
            if copy.read_bytes() != fresh:
                changed.append(lesson.name)
    return added, changed
