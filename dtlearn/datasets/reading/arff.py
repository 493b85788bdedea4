"""Weka's ARFF: a header that declares each column, then rows."""

import io
import re
from collections.abc import Iterator

from .sheet import Row, Sheet, collect

QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
VALUE = re.compile(rf"\s*({QUOTED}|[^,\t%]*?)[ ]*(,|\t|%.*|$)")
ATTRIBUTE = re.compile(rf"(?i)@attribute\s+(?P<name>{QUOTED}|[^\s{{]+)\s*(?P<kind>.+)")
KIND = re.compile(r"(?i)\{(?P<values>.*)\}|(?P<numeric>numeric|real|integer)|string|date")

Lines = Iterator[tuple[int, str]]  # each line's number and text


def unquoted(value: str) -> str:
    if not re.fullmatch(QUOTED, value):
        return value
    escapes = {"n": "\n", "t": "\t", "r": "\r"}
    return re.sub(r"\\(.)", lambda match: escapes.get(match[1], match[1]), value[1:-1])


def values(line: str) -> list[str]:
    """The values on a line, up to any comment."""
    found = []
    for match in VALUE.finditer(line):
        found.append(unquoted(match[1]))
        if match[2] not in (",", "\t"):
            break
    return found


def arff_sheet(text: str) -> Sheet:
    stripped = enumerate((line.strip() for line in io.StringIO(text, newline=None)), 1)
    lines = ((number, line) for number, line in stripped if line and not line.startswith("%"))
    declared = declarations(lines)
    return Sheet(collect(rows(lines, list(declared))), decimal=".", declared=declared)


def declarations(lines: Lines) -> dict[str, list[str] | str]:
    """Each attribute's values, or else "numeric" or "text". Uses up the lines as far as @data."""
    declared: dict[str, list[str] | str] = {}
    for number, line in lines:
        if line.lower().startswith("@data"):
            break
        if line.lower().startswith("@relation"):
            continue
        match = ATTRIBUTE.match(line)
        kind = match and KIND.match(match["kind"])
        if not (match and kind) or unquoted(match["name"]) in declared:
            raise ValueError(
                f"Line {number} should declare a new numeric, string or {{...}} @attribute."
            )
        name = unquoted(match["name"])
        if kind["values"]:
            declared[name] = [value.strip() for value in values(kind["values"].strip())]
        else:
            declared[name] = "numeric" if kind["numeric"] else "text"
    return declared


def rows(lines: Lines, names: list[str]) -> Iterator[Row]:
    """A header made of the names, and then each line's values."""
    yield 0, names
    for number, line in lines:
        if line.startswith("{"):
            raise ValueError(f"Line {number} is sparse ARFF: save the table with every value.")
        cells = values(line)
        if len(cells) != len(names):
            raise ValueError(f"Line {number} has {len(cells)} values: give it {len(names)}.")
        yield number, cells
