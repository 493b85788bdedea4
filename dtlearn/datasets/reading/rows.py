"""Telling what a row is from the rows round it: a header, units or totals."""

import re
from collections import Counter
from math import isclose
from statistics import fmean

from .cells import any_number, is_missing, key
from .sheet import Row

SAMPLE = 300
TOTAL = re.compile(r"((grand |sub-? ?)?totals?|sum|summe|gesamt|合计|总计|总和)\b")
MEAN = re.compile(r"(mean|average|平均值?):?")


def starts_table(rows: list[Row]) -> bool:
    """Is the first of these rows a header?"""
    like_first = [row for row in rows[:SAMPLE] if len(row[1]) == len(rows[0][1])]
    names, data = header_votes(like_first)
    return names > 3 * data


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
        recurs = list(counts.values()).count(1) < len(column) / 2
        if cell == "?" or key(cell) in counts or (number is not None and is_near(number, numbers)):
            data += 1
        elif is_word(cell) and (numbers or recurs):
            names += 1
    return names, data


def is_near(number: float, numbers: list[float]) -> bool:
    if not numbers:
        return False
    low, high = min(numbers), max(numbers)
    return low - 3 * (high - low) <= number <= high + 3 * (high - low)


def is_word(cell: str) -> bool:
    return any_number(cell) is None and not is_missing(cell)


def has_header(rows: list[Row]) -> bool:
    """Is the first row names? Raises an error if the evidence is mixed."""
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
        in_brackets = cell[0] + cell[-1] in ("()", "[]")
        if cell in column or not is_word(cell) or not (numbers_in(column) or in_brackets):
            return False
        words += 1
    return words > 0


def is_total(number: float, numbers: list[float]) -> bool:
    """Is it their sum? With only one or two terms, that could be chance."""
    terms = [n for n in numbers if n != 0]
    return len(terms) > 2 and isclose(number, sum(terms))


def is_summary(body: list[Row]) -> bool:
    """Is the last row the totals or the means of the rows above it?"""
    line, cells = body[-1]
    given = {i: n for i, n in enumerate(map(any_number, cells)) if n is not None}
    words = [key(c) for i, c in enumerate(cells) if i not in given and c not in ("", "-")]
    word, others = words[0] if words else "", words[1:]
    if word and any(word in map(key, row) for _, row in body[-SAMPLE:-1]):
        return False

    def above(i: int) -> list[float]:
        return [n for _, row in body[:-1] if (n := any_number(row[i])) is not None]

    def adds_up() -> bool:
        return all(is_total(given[i], above(i)) for i in given)

    if MEAN.fullmatch(word) and given and not others:
        means = (isclose(given[i], fmean(above(i) or [0]), rel_tol=0.01) for i in given)
        return "" in cells or all(means)
    if not TOTAL.match(word):
        return not word and len(given) > 1 and adds_up()
    is_plain = bool(TOTAL.fullmatch(word.rstrip(": ")))  # "Total", but not "Total Recall"
    if (is_plain and not others) or (given and adds_up()):
        return True
    if is_plain:
        raise ValueError(
            f"The row on line {line} looks like totals: remove it, or rename {word!r}."
        )
    return False
