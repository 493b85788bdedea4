"""Delimited text and workbooks, as sheets of text."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ...arguments import check_choice
from .arff import arff_sheet
from .sheet import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Row, Sheet, check_size, collect

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ENCODINGS += ["cp1252", "gb18030", "big5"]
ALIGNED = "  "  # columns two or more spaces apart, so that a value may hold single spaces
SEPARATORS = ["\t", ";", "|", ",", ALIGNED, " "]  # the first wins a tie
XLSX = b"PK\x03\x04"  # how such a file starts
UNREADABLE = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\x1f\x8b")  # .xls, .pdf, .png, .gz


def open_sheet(content: bytes, encoding: str | None, sheet: str | None) -> Sheet:
    """The cells of a workbook, an ARFF file or delimited text."""
    if content.startswith(XLSX):
        return workbook_sheet(content, sheet)
    if content.startswith(UNREADABLE):
        raise ValueError("This kind of file cannot be read: save the table as .csv or .xlsx.")
    guess = encoding or likely_encoding(content)
    try:
        text = content.decode(guess).lstrip("\ufeff")
    except (UnicodeError, LookupError):
        raise ValueError(
            f'The file is not {guess} text: save it as UTF-8, or give encoding="...".'
        ) from None
    is_arff = re.match(r"(?i)(\s*%[^\r\n]*[\r\n])*+\s*@(relation|attribute)\s", text)
    result = arff_sheet(text) if is_arff else text_sheet(text)
    if not (encoding or text.isascii() or guess.lower().startswith("utf")):
        result.notes.append(
            f'The text looks like {guess}; if letters are wrong, give encoding="...".'
        )
    return result


def likely_encoding(content: bytes) -> str:
    import chardet  # slow to import

    found = chardet.detect(content, max_bytes=MOST_BYTES, include_encodings=ENCODINGS)
    guess = found["encoding"] or "utf-8"
    if found["confidence"] < 0.02 and guess.lower().startswith(("gb", "big5")):
        raise ValueError(
            "The file has too few special letters to tell Western text from Chinese: "
            f'give encoding="cp1252" or encoding="{guess.lower()}", or save it as UTF-8.'
        )
    return guess


def text_sheet(text: str) -> Sheet:
    if hint := re.match(r'"?sep=(.)"?(?=[\r\n])', text):  # as Excel reads it
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = max(SEPARATORS, key=lambda each: evenness(text[:300_000], each))
    try:
        return Sheet(collect(split_rows(text, separator)), separator)
    except csv.Error as error:
        raise ValueError(str(error)) from None


def evenness(sample: str, separator: str) -> float:
    """The share of the first rows that this separator cuts into the usual number of cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for _, cells in islice(split_rows(sample, separator), 200):
            if any(cells):
                widths[len(cells)] += 1
    usual = max((count for width, count in widths.items() if width > 1), default=0)
    share = usual / max(widths.total(), 1)
    return 0.75 * share if separator in (ALIGNED, " ") else share  # values hold spaces too


def split_rows(text: str, separator: str) -> Iterator[Row]:
    lines: Any = io.StringIO(text, newline=None)
    if separator == ALIGNED:
        lines, separator = (re.sub(r"[ \t]{2,}|\t", "\t", line.strip()) for line in lines), "\t"
    elif separator == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
    else:  # a space after a closing quote is common, and harmless
        after_quote = re.compile(f'(?<=[^"{re.escape(separator)} ]") +(?={re.escape(separator)}|$)')
        lines = (after_quote.sub("", line) if '" ' in line else line for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise csv.Error(
            f'The quotes on line {number} do not pair up: write a quote inside a value as "".'
        ) from None


def workbook_sheet(content: bytes, name: str | None) -> Sheet:
    import openpyxl  # slow to import

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        check_size(unpacked, MOST_BYTES, "bytes")
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        pages = [page for page in book.worksheets if page.sheet_state == "visible"]
        used = [page.title for page in pages if has_cells(page)]
        name = name or (used[0] if used else pages[0].title)
        check_choice("sheet", name, book.sheetnames)
        book[name].reset_dimensions()  # some programs record them wrongly
        rows = islice(book[name].iter_rows(values_only=True), 2 * MOST_ROWS)
        sheet = Sheet(collect((i, list(map(cell_text, row))) for i, row in enumerate(rows, 1)))
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError):
        raise ValueError(
            "This is not a whole .xlsx workbook: save the table again, as .xlsx or .csv."
        ) from None
    width = max(len(cells) for _, cells in sheet.rows)
    sheet.rows = [
        (i, (cells + [""] * (width - len(cells)))[:MOST_COLUMNS]) for i, cells in sheet.rows
    ]
    if len(used) > 1:
        sheet.notes.append(
            f'Read the sheet {name!r}, one of {len(used)}; sheet="..." reads another.'
        )
    return sheet


def has_cells(page: Any) -> bool:
    return any(any(row) for row in page.iter_rows(max_row=200, values_only=True))


def cell_text(value: Any) -> str:
    """A workbook's cell, where a date has no time of day unless it was given one."""
    return "" if value is None else str(value).removesuffix(" 00:00:00")
