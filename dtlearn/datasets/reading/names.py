"""A class list: one student a row, in any file that `read` can open."""

import re
from collections import Counter
from pathlib import Path

from .cells import key, tidy
from .formats import open_sheet
from .reader import content_of

HEADING = re.compile(
    r"((first|last|full|given|family|student|user)[ _]?)*(names?|id|students?)"
    r"|surname|e-?mail|姓名|学号"
)


def read_names(file: str | Path | bytes) -> list[str]:
    """Each row's cells, joined. A row of headings such as "name" is skipped, with any above it."""
    sheet = open_sheet(content_of(file), None, None)
    rows = [[" ".join(cells)] if sheet.separator == " " else cells for _, cells in sheet.rows]
    headings = [
        i for i, cells in enumerate(rows[:10]) if any(HEADING.fullmatch(key(c)) for c in cells)
    ]
    rows = rows[headings[0] + 1 :] if headings else rows
    names = [tidy(" ".join(cells)) for cells in rows if not cells[0].startswith("#")]
    if not names:
        raise ValueError("The class list has no students: put one on each row.")
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{name!r} is in the class list twice: add something to tell them apart.")
    return names
