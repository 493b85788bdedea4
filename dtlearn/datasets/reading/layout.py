"""Finding the table in a sheet: its header and its rows, without titles, units or totals."""

import re
from collections import Counter
from dataclasses import dataclass
from math import isclose

import numpy as np

from .cells import any_number, is_missing, key, tidy
from .sheet import MOST_ROWS, Row, Sheet, check_size

SAMPLE = 300
TOTAL = re.compile(r"((grand |sub-? ?)?totals?|sum|summe|gesamt|合计|总计|总和)\b")
MEAN = re.compile(r"(mean|average|平均值?):?")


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


def starts_table(rows: list[Row]) -> bool:
    """Is the first of these rows a header?"""
    like_first = [row for row in rows[:SAMPLE] if len(row[1]) == len(rows[0][1])]
    names, data = header_votes(like_first)
    return names > 3 * data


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
                f"There are {len(cells)} values on line {line}, but {width} on most lines: "
                "mend it, with ? for a gap and quotes round a value that holds a separator."
            )
    return [(line, cells if len(cells) == width else cells[:width]) for line, cells in rows]


def known_columns(rows: list[Row]) -> list[list[str]]:
    columns = zip(*(cells for _, cells in rows))
    return [[cell for cell in column if not is_missing(cell)] for column in columns]


def numbers_in(column: list[str]) -> list[float]:
    """The column's numbers, if it is mostly numbers."""
    numbers = [number for number in map(any_number, column) if number is not None]
    return numbers if len(numbers) > 0.7 * len(column) else []


def header_votes(rows: list[Row]) -> tuple[int, int]:
    """How many cells of the first row look like names, and how many like the values below them."""
    names = data = 0
    for cell, column in zip(rows[0][1], known_columns(rows[1:SAMPLE])):
        number, numbers, counts = any_number(cell), numbers_in(column), Counter(map(key, column))
        if cell == "?" or key(cell) in counts:
            data += 1
        elif numbers and number is not None:
            span = max(numbers) - min(numbers)
            data += min(numbers) - 3 * span <= number <= max(numbers) + 3 * span
        elif not is_missing(cell) and number is None:
            names += bool(numbers) or list(counts.values()).count(1) < len(column) / 2
    return names, data


def has_header(rows: list[Row]) -> bool:
    first = rows[0][1]
    others = [row for row in rows[1:SAMPLE] if row[1] != first]  # a header may be repeated
    if any(
        numbers_in(column) and not is_missing(cell)
        for cell, column in zip(first, known_columns(others))
    ):
        rows = [rows[0], *others]
    names, data = header_votes(rows)
    numbered = len(first) > 3 and first[:-1] == list(map(str, range(len(first) - 1)))  # by pandas
    if numbered or names > data:
        return True
    if not data and any(any_number(cell) is None for cell in first):
        return True
    if names == 0 or data >= 8 * names:
        return False
    raise ValueError(
        f"Line {rows[0][0]} could be names or values: give header=True or header=False."
    )


def is_units(cells: list[str], below: list[Row]) -> bool:
    """Words over the columns of numbers, and nothing or brackets over the others."""
    words = 0
    for cell, column in zip(cells, known_columns(below)):
        if cell in ("", "-", "–"):
            continue
        is_word = any_number(cell) is None and not is_missing(cell)
        if cell in column or not (
            is_word and (numbers_in(column) or cell[0] + cell[-1] in ("()", "[]"))
        ):
            return False
        words += 1
    return words > 0


def is_summary(body: list[Row]) -> bool:
    """Is the last row the totals or the means of the rows above it?"""
    cells = body[-1][1]
    given = {i: n for i, n in enumerate(map(any_number, cells)) if n is not None}
    words = [key(cell) for i, cell in enumerate(cells) if i not in given and cell not in ("", "-")]
    is_total, is_mean = (bool(words and name.match(words[0])) for name in (TOTAL, MEAN))
    if len(words) > 1 or (words and not (is_total or is_mean)):
        return False
    if words and any(words[0] in map(key, row) for _, row in body[-SAMPLE:-1]):
        return False

    def matches(i: int) -> bool:
        above = [n for _, row in body[:-1] if (n := any_number(row[i])) is not None]
        if is_mean:
            return isclose(given[i], sum(above) / max(len(above), 1), rel_tol=0.01)
        return sum(map(bool, above)) > 2 and isclose(given[i], sum(above))

    return (
        is_total
        or (is_mean and "" in cells)
        or (len(given) >= 2 - is_mean and all(map(matches, given)))
    )
