"""`read`: from a file to a Dataset."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from ...arguments import check_choice
from ..dataset import Dataset
from .assembly import Columns
from .cells import key
from .formats import open_sheet
from .layout import Grid, find_table
from .roles import column_names, match
from .sheet import MOST_BYTES, check_size


def read(
    file: str | Path | bytes,
    target: str | Literal[False] | None = None,
    *,
    ignore: str | Iterable[str] = (),
    nominal: str | Iterable[str] | Literal[True] = (),
    label: str | Literal[False] | None = None,
    header: bool | None = None,
    like: Dataset | None = None,
    case: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    """Read delimited text, ARFF or an .xlsx workbook. The result displays how it was read.

    target: the class; the last column by default, and none if False.
    ignore: columns to leave out.
    nominal: columns whose numbers are categories, or True for all.
    label: the column that names the rows, or False to keep every column as an attribute.
    like: a training set, whose columns, types and values this file must share.
    header, case ("keep" or "merge"), decimal ("." or ","), encoding, sheet: for what the
        file leaves in doubt.
    """
    check_choice("setting of header", header, [None, True, False])
    check_choice("setting of case", case, [None, "keep", "merge"])
    check_choice("decimal mark", decimal, [None, ".", ","])
    if not isinstance(like, Dataset | None):
        raise ValueError("Give like= the training set, as dt.read or dt.load returned it.")
    opened = open_sheet(content_of(file), encoding, sheet)
    grid = find_table(opened, header, set(map(key, like.file_columns)) if like else set())
    opened.rows = []  # frees the memory, now that the grid has the cells
    opened.decimal = decimal or opened.decimal
    name = "table" if isinstance(file, bytes) else Path(file).name
    if like:
        return Columns(opened, grid, names_like(grid, like), case).like(like, name)
    columns = Columns(opened, grid, column_names(grid.names), case)
    return columns.table(name, target, ignore, nominal, label)


def content_of(file: str | Path | bytes) -> bytes:
    if isinstance(file, bytes):
        check_size(len(file), MOST_BYTES, "bytes")
        return file
    try:
        path = Path(file).expanduser()
        check_size(path.stat().st_size, MOST_BYTES, "bytes")
        return path.read_bytes()
    except (OSError, TypeError) as error:
        reason = getattr(error, "strerror", "not a file's name")
        raise ValueError(
            f"Cannot open {str(file)[:200]!r} ({reason}): check the name and folder."
        ) from None


def names_like(grid: Grid, like: Dataset) -> list[str]:
    """A test file's columns, under the training file's names: by header, or else by place."""
    theirs = like.file_columns
    if grid.has_header and (like.reading is None or like.reading.has_header):
        return [match(name, theirs) or name for name in column_names(grid.names)]
    for names in (theirs, list(like.frame), [n for n in theirs if n != like.target]):
        if len(names) == len(grid.names):
            return names
    raise ValueError(
        f"The file has {len(grid.names)} columns: give it the training file's {len(theirs)}."
    )
