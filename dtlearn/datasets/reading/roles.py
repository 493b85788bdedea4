"""Which column is the class, which only label the rows, and which are attributes."""

import re
from collections.abc import Iterable

import numpy as np
import pandas as pd

from ...arguments import check_choice
from .cells import key

ID_NAME = re.compile(
    r"(?i:^(no|nr|number|index|row ?(names?|number)?|#|编号|序号|学号|.*code number)\.?$)"
    r"|(?i:(^|[ _.-])id(#|[ _.-]?(no|number))?$|^id[ _.-])|[a-z](ID|Id)$"
)
UNNAMED = re.compile(r"(Unnamed: \d+)?")


def column_names(given: list[str]) -> list[str]:
    """A column with no name is called c1, c2 and so on, by its place."""
    names = [f"c{i}" if UNNAMED.fullmatch(name) else name for i, name in enumerate(given, 1)]
    if (twice := pd.Index(names).duplicated()).any():
        raise ValueError(
            f"Two columns in the header are named {names[twice.argmax()]!r}: rename one."
        )
    return names


def match(wanted: object, names: list[str]) -> str | None:
    """The column with this name or, failing that, with it in another case or spacing."""
    if wanted in names:
        return str(wanted)
    alike = [name for name in names if key(name) == key(wanted)]
    return alike[0] if len(alike) == 1 else None


def find(wanted: object, names: list[str]) -> str:
    """The column that matches, or an error that lists them all."""
    name = match(wanted, names)
    check_choice("column", wanted if name is None else name, names)
    return str(name)


def find_all(wanted: str | Iterable[str], names: list[str]) -> list[str]:
    return [find(name, names) for name in ([wanted] if isinstance(wanted, str) else wanted)]


def class_column(target: object, names: list[str]) -> str | None:
    """The column that `target` names: the last one if it is None, and none if it is False."""
    if len(names) < (1 if target is False else 2):
        raise ValueError(
            "There is only one column: separate the values with commas, semicolons or tabs, "
            "or give target=False if there is no class."
        )
    if target is False:
        return None
    return names[-1] if target is None else find(target, names)


def only_labels(column: pd.Series, is_unnamed: bool) -> bool:
    """Text that differs in every row, numbers named as an id, or an unnamed running count."""
    if column.dtype == "category" and column.cat.categories.dtype.kind not in "iuf":
        return len(column) > 2 and column.nunique() == column.count() > 0.9 * len(column)
    if is_unnamed:
        return len(column) > 2 and bool((np.diff(column.to_numpy(dtype=float)) == 1).all())
    return bool(ID_NAME.search(str(column.name)))


def check_class(column: pd.Series) -> None:
    """Refuse a last column that is plainly a measurement or a name, and not a class."""
    values = column.cat.categories
    many = len(values) > 20 and (values.dtype.kind == "f" or len(values) > len(column) / 2)
    if many or len(values) == len(column) >= 12:
        raise ValueError(
            f"The last column, {column.name!r}, has {len(values)} different values, so it is "
            'hardly a class: give target="...", or target=False for none.'
        )
