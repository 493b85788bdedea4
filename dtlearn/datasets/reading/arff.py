"""Weka's ARFF: a header that declares each column, then rows."""

import io
import re
from collections.abc import Iterator

from .sheet import Row, Sheet, collect

QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
VALUE = re.compile(rf"\s*({QUOTED}|[^,\t%]*?)[ ]*(,|\t|%.*|$)")
ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({QUOTED}|[^\s{{]+)\s*(.+)")


def unquoted(value: str) -> str:
    if not re.fullmatch(QUOTED, value):
        return value
    escapes = {"n": "\n", "t": "\t", "r": "\r"}
    return re.sub(r"\\(.)", lambda match: escapes.get(match[1], match[1]), value[1:-1])


def values(line: str) -> list[str]:
    found = []
    for match in VALUE.finditer(line):
        found.append(unquoted(match[1]))
        if match[2] not in (",", "\t"):
            break
    return found


def arff_sheet(text: str) -> Sheet:
    stripped = enumerate((line.strip() for line in io.StringIO(text, newline=None)), 1)
    lines = ((number, line) for number, line in stripped if line and not line.startswith("%"))
    declared: dict[str, list[str] | str] = {}
    for number, line in lines:
        if line.lower().startswith("@data"):
            break
        if line.lower().startswith("@relation"):
            continue
        match = ATTRIBUTE.match(line)
        kind = match and re.match(r"(?i)\{(.*)\}|(numeric|real|integer)|string|date", match[2])
        if not (match and kind) or unquoted(match[1]) in declared:
            raise ValueError(
                f"Line {number} should declare a new numeric, string or {{...}} @attribute."
            )
        listed = kind[1] and [value.strip() for value in values(kind[1].strip())]
        declared[unquoted(match[1])] = listed or ("numeric" if kind[2] else "text")

    def rows() -> Iterator[Row]:
        yield 0, list(declared)
        for number, line in lines:
            if line.startswith("{"):
                raise ValueError(f"Line {number} is sparse ARFF: save the table with every value.")
            if len(cells := values(line)) != len(declared):
                raise ValueError(f"Line {number} has {len(cells)} values: give it {len(declared)}.")
            yield number, cells

    return Sheet(collect(rows()), decimal=".", declared=declared)
