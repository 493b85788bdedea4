"""A file's cells as text, before anything is known about them, and the limits on its size."""

from collections.abc import Iterable
from dataclasses import dataclass, field

MOST_BYTES, MOST_ROWS, MOST_COLUMNS = 200_000_000, 1_000_000, 2000
SPARE_ROWS = 50  # for a header, titles and totals

Row = tuple[int, list[str]]  # a line number, and the cells on it
PADDING = " \t\r\n\xa0\u3000\u200b\ufeff\x1a"


@dataclass
class Sheet:
    rows: list[Row]  # none is empty
    separator: str = ""
    decimal: str | None = None  # if the format fixes it
    declared: dict[str, list[str] | str] = field(default_factory=dict)  # ARFF's column types
    notes: list[str] = field(default_factory=list)


def check_size(count: int, most: int, unit: str) -> None:
    if count > most:
        limit = f"{most // 1_000_000} MB" if unit == "bytes" else f"{most:,} {unit}"
        raise ValueError(f"The table is larger than the limit of {limit}: use a part of it.")


def collect(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold anything, stripped. Stops as soon as a limit is passed."""
    kept: list[Row] = []
    for line, cells in rows:
        cells = [cell.strip(PADDING) for cell in cells]
        if any(cells):
            kept.append((line, cells))
            if any(cells[MOST_COLUMNS:]):
                check_size(len(cells), MOST_COLUMNS, "columns")
            if len(kept) > MOST_ROWS + SPARE_ROWS:
                check_size(len(kept), MOST_ROWS, "rows")
    if not kept:
        raise ValueError("The file is empty: choose one with a table in it.")
    return kept
