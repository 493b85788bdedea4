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
    rows = without_remarks(sheet, header)
    if sheet.declared or (header is None and sum(key(c) in known_names for c in rows[0][1]) > 1):
        header = True
    if header is None and known_names:  # other names are rare, so they need evidence
        header = starts_table(rows)
    rows = squared(rows, header is not False)
    is_guess = header is None
    if header is None:
        header = has_header(rows)
    names = [tidy(name) for name in rows[0][1]] if header else [""] * len(rows[0][1])
    body = (
        [row for row in rows if row[1] != rows[0][1]]
        if header and len(names) > 1
        else rows[header:]
    )
    if sheet.declared:
        body = rows[1:]
    else:
        if header and len(body) > 1 and is_units(body[0][1], body[1:SAMPLE]):
            sheet.notes.append(f"Skipped line {body.pop(0)[0]}, which gives units.")
        if (
            is_guess
            and header
            and len(body) > 5
            and header_votes(body) == (len(names), 0) != (1, 0)
        ):
            raise ValueError(
                f"The row on line {body[0][0]} is unlike those below it, as a header is: "
                "keep one header row, or give header=True."
            )
        while len(body) > 2 and is_summary(body):
            sheet.notes.append(f"Skipped line {body.pop()[0]}, which sums up the others.")
    if not body:
        raise ValueError("The file has a header but no rows: add some, or give header=False.")
    check_size(len(body), MOST_ROWS, "rows")
    cells = np.array([cells for _, cells in body], dtype=object)
    used = [i for i, name in enumerate(names) if name or cells[:, i].any()]
    return Grid(
        [names[i] for i in used], cells[:, used], np.array([line for line, _ in body]), header
    )


def without_remarks(sheet: Sheet, header: bool | None) -> list[Row]:
    """Drop titles above the table, comments inside it, and notes below it."""
    rows = sheet.rows
    if sheet.declared:
        return rows
    sample = [cells for _, cells in rows[:SAMPLE]]
    width = Counter(map(len, sample[::-1])).most_common(1)[0][0]
    full = max(filled(cells) for cells in sample if len(cells) == width)

    def is_sparse(cells: list[str]) -> bool:
        return filled(cells) < full and filled(cells) <= max(1, full // 2)

    start = 0
    for i, (line, cells) in enumerate(rows[: min(len(rows) - 1, 30)]):
        gap_after = rows[i + 1][0] > line + 1
        if not (
            is_sparse(cells) or cells[0].startswith("# ") or (gap_after and len(cells) != width)
        ):
            break
        # A sparse row of the full width may be data, or a header that lacks a name.
        padded = len(cells) == width and not cells[0].startswith("#")
        if (
            not padded
            or gap_after
            or (cells[0] and header is not False and starts_table(rows[i + 1 :]))
        ):
            start = i + 1
    end = len(rows)
    for i in range(len(rows) - 1, max(start + 1, len(rows) - 10), -1):
        line, cells = rows[i]
        if filled(cells) > 1 or full == 1:
            break
        if line > rows[i - 1][0] + 1 or re.search(r"\w:( |$)|\S \S+ \S", "".join(cells)):
            end = i
    remarks = {line for line, _ in rows[:start] + rows[end:]}
    remarks |= {line for line, cells in rows if cells[0][:1] == "#" and len(cells) < width}
    if remarks:
        lines = ", ".join(map(str, sorted(remarks)[:8])) + ", …" * (len(remarks) > 8)
        sheet.notes.append(f"Skipped line {lines}: a title or a remark.")
    return [row for row in rows if row[0] not in remarks]


def squared(rows: list[Row], may_have_header: bool) -> list[Row]:
    """Rows of one width. Trailing separators are dropped, and any other difference is an error."""
    widths = Counter(len(cells) for _, cells in rows[:SAMPLE])
    width, first = widths.most_common(1)[0][0], rows[0][1]
    while width > 1 and not any(any(cells[width - 1 : width]) for _, cells in rows):
        width -= 1
    one_short = may_have_header and len(first) == width - 1 and widths[len(first)] == 1
    if (
        one_short
        and len({cells[0] for _, cells in rows}) == len(rows) > 2
        and starts_table([(0, ["", *first]), *rows[1:]])
    ):
        rows = [(rows[0][0], ["", *first]), *rows[1:]]  # R leaves its row names unnamed
    for line, cells in rows:
        if len(cells) < width or any(cells[width:]):
            raise ValueError(
                f"Found {len(cells)} value(s) on line {line}, but {width} on most lines: "
                "mend it, with ? for a gap and quotes round a value that holds a separator."
            )
    return [(line, cells if len(cells) == width else cells[:width]) for line, cells in rows]
