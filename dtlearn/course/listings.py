"""Code to read: the library's own, and the solutions to the exercises."""

import inspect
import re
from dataclasses import dataclass
from typing import Any

from ..arguments import check_choice


@dataclass(frozen=True)
class Listing:
    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.code}\n```"


def source(function: Any) -> Listing:
    """The real source of a function."""
    return Listing(inspect.getsource(function).rstrip())


def solution(name: str) -> Listing:
    """The worked solution to an exercise, from its lesson's source."""
    from .notebooks import solutions  # jupytext is slow to import

    check_choice("exercise", name, solutions())
    return Listing(re.sub(r"(?m)^ *# (BEGIN|END) SOLUTION\n?", "", solutions()[name]))
