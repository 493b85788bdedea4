"""Finding the table in a sheet: its header and its rows, without titles, units or totals."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from .cells import key, tidy
from .rows import SAMPLE, has_header, header_votes, is_summary, is_units, starts_table
from .sheet import MOST_ROWS, Row, Sheet, check_size


@dataclass
class Grid:
    names: list[str]  # "" where a column has none
    cells: np.ndarray  # [row, column], text
    lines: np.ndarray
    has_header: bool


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def find_table(sheet: Sheet, header: bool | None, known_names: set[str]) -> Grid:
    """`known_names` are a training file's column names, which mark a header."""
    if sheet.declared:
        return grid_of(squared(sheet.rows, may_have_header=True), header=True)
    rows = without_remarks(sheet, header)
    if header is None and known_names:  # other names are rare, so they need evidence
        header = sum(key(cell) in known_names for cell in rows[0][1]) > 1 or starts_table(rows)
    rows = squared(rows, may_have_header=header is not False)
    is_guess = header is None
    if header is None:
        header = has_header(rows)
    top, body = (rows[:1], under_header(rows, sheet.notes)) if header else ([], rows)
    if header and is_guess:
        check_one_header(body)
    while len(body) > 2 and is_summary(body):
        sheet.notes.append(f"Skipped line {body.pop()[0]}, which sums up the others.")
    return grid_of(top + body, header)


def under_header(rows: list[Row], notes: list[str]) -> list[Row]:
    """The rows after the first, without a row of units or any repeat of the header."""
    names, body = rows[0][1], rows[1:]
    if len(names) > 1:
        body = [(line, cells) for line, cells in body if cells != names]
    if len(body) > 1 and is_units(body[0][1], body[1:SAMPLE]):
        notes.append(f"Skipped line {body.pop(0)[0]}, which gives units.")
    return body


def check_one_header(body: list[Row]) -> None:
    """Refuse a first row of values in which every cell looks like a name."""
    if len(body) <= 5:
        return
    line, cells = body[0]
    if len(cells) > 1 and header_votes(body) == (len(cells), 0):
        raise ValueError(
            f"The row on line {line} is unlike those below it, as a header is: "
            "keep one header row, or give header=True."
        )


def grid_of(rows: list[Row], header: bool) -> Grid:
    """The rows as a Grid, without any column that has neither a name nor a value."""
    names = [tidy(cell) if header else "" for cell in rows[0][1]]
    body = rows[1:] if header else rows
    if not body:
        raise ValueError("The file has a header but no rows: add some, or give header=False.")
    check_size(len(body), MOST_ROWS, "rows")
    cells = np.array([cells for _, cells in body], dtype=object)
    lines = np.array([line for line, _ in body])
    used = [i for i, name in enumerate(names) if name or cells[:, i].any()]
    return Grid([names[i] for i in used], cells[:, used], lines, header)


def without_remarks(sheet: Sheet, header: bool | None) -> list[Row]:
    """Drop titles above the table, comments inside it, and notes below it."""
    rows = sheet.rows
    sample = [cells for _, cells in rows[:SAMPLE]]
    width = Counter(map(len, sample[::-1])).most_common(1)[0][0]
    full = max(filled(cells) for cells in sample if len(cells) == width)
    start = after_titles(rows, width, full, header)
    end = before_notes(rows, start) if full > 1 else len(rows)
    remarks = {line for line, _ in rows[:start] + rows[end:]}
    remarks |= {line for line, cells in rows if cells[0].startswith("#") and len(cells) < width}
    if remarks:
        lines = ", ".join(map(str, sorted(remarks)[:8]))
        more = ", …" if len(remarks) > 8 else ""
        sheet.notes.append(f"Skipped line {lines}{more}: a title or a remark.")
    return [row for row in rows if row[0] not in remarks]


def after_titles(rows: list[Row], width: int, full: int, header: bool | None) -> int:
    """Where the table starts. Its rows have `width` cells, of which up to `full` are filled."""
    start = 0
    for i, (line, cells) in enumerate(rows[: min(len(rows) - 1, 30)]):
        gap_after = rows[i + 1][0] > line + 1
        is_sparse = filled(cells) < full and filled(cells) <= max(1, full // 2)
        if not (is_sparse or cells[0].startswith("# ") or (gap_after and len(cells) != width)):
            break
        # A sparse row of the full width may be data, or a header that lacks a name.
        is_title = gap_after or len(cells) != width or cells[0].startswith("#")
        if is_title or (cells[0] and header is not False and starts_table(rows[i + 1 :])):
            start = i + 1
    return start


def before_notes(rows: list[Row], start: int) -> int:
    """Where the table ends. A note is a lone cell that follows a gap or reads like a sentence."""
    end = len(rows)
    for i in range(len(rows) - 1, max(start + 1, len(rows) - 10), -1):
        line, cells = rows[i]
        if filled(cells) > 1:
            break
        if line > rows[i - 1][0] + 1 or re.search(r"\w:( |$)|\S \S+ \S", "".join(cells)):
            end = i
    return end


def squared(rows: list[Row], may_have_header: bool) -> list[Row]:
    """Rows of one width. Trailing separators are dropped, and any other difference is an error."""
    widths = Counter(len(cells) for _, cells in rows[:SAMPLE])
    width, first = widths.most_common(1)[0][0], rows[0][1]
    while width > 1 and not any(any(cells[width - 1 : width]) for _, cells in rows):
        width -= 1
    if may_have_header and len(first) == width - 1 and widths[len(first)] == 1:
        padded = [(rows[0][0], ["", *first]), *rows[1:]]  # R leaves its row names unnamed
        has_row_names = len(rows) > 2 and len({cells[0] for _, cells in rows}) == len(rows)
        if has_row_names and starts_table(padded):
            rows = padded
    for line, cells in rows:
        if len(cells) < width or any(cells[width:]):
            raise ValueError(
                f"Found {len(cells)} value(s) on line {line}, but {width} on most lines: "
                "mend it, with ? for a gap and quotes round a value that holds a separator."
            )
    return [(line, cells if len(cells) == width else cells[:width]) for line, cells in rows]
