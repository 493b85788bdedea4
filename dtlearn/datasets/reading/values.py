"""A column of text, as numbers or as nominal values."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from math import isnan
from typing import Any

import numpy as np
import pandas as pd

from ..columns import categorical, label
from .cells import as_number, is_missing, key, tidy

FEW_VALUES = 12
FILLERS = {"-", "--", "–", "—", ".", "null", "#div/0!", "#value!", "#ref!", "#num!", "#name?"}


@dataclass
class Column:
    """The work is done on the distinct texts: `texts[codes[row]]` is a row's cell."""

    name: str
    texts: list[str]
    codes: np.ndarray  # -1 where the value is missing
    lines: np.ndarray

    @classmethod
    def of(cls, name: str, cells: np.ndarray, lines: np.ndarray, values: list[str]) -> "Column":
        """`values` are real values, even if they look like a mark for a missing one."""
        codes, texts = pd.factorize(cells)
        known = np.array([not is_missing(text) or text in values for text in texts])
        new_codes = np.where(known, known.cumsum() - 1, -1)
        return cls(name, texts[known].tolist(), new_codes[codes], lines)

    @cached_property
    def counts(self) -> np.ndarray:
        """How many rows have each text."""
        return np.bincount(self.codes + 1, minlength=len(self.texts) + 1)[1:]

    def where(self, i: int) -> str:
        """Where one of the texts first occurs."""
        line = self.lines[(self.codes == i).argmax()]
        return f"{self.texts[i][:40]!r} on line {line}, in column {self.name!r},"

    def read_as(self, decimal: str) -> np.ndarray:
        """Each text as a number, or NaN."""
        return np.array([as_number(text, decimal) for text in self.texts], dtype=float)

    @cached_property
    def with_point(self) -> np.ndarray:
        return self.read_as(".")

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that some cell here must have."""
        if "," not in "".join(self.texts):
            points = (t for t, n in zip(self.texts, self.with_point) if "." in t and not isnan(n))
            return {"."} if any(as_number(text, ",") is None for text in points) else set()
        point, comma = np.isfinite(self.with_point), np.isfinite(self.read_as(","))
        return {mark for mark, only in ((".", point & ~comma), (",", comma & ~point)) if only.any()}

    def numbers(self, decimal: str | None, usual: set[str]) -> np.ndarray:
        """Each text as a number, or NaN. `usual` are the decimal marks of the rest of the file."""
        marks = {decimal} if decimal else self.marks or usual
        if marks == {"."}:
            return self.with_point
        point, comma = self.with_point, self.read_as(",")
        if marks == {","}:
            return comma
        differ = np.flatnonzero(np.isfinite(point + comma) & (point != comma))
        if len(differ):
            raise ValueError(
                f"The number {self.where(differ[0])} could be {label(point[differ[0]])} or "
                f'{label(comma[differ[0]])}: give decimal="." or decimal=",".'
            )
        return np.where(np.isnan(point), comma, point)

    def is_numeric(self, numbers: np.ndarray) -> bool:
        """Nominal if mostly words, or a few values whose words recur. A stray word is an error."""
        words = np.isnan(numbers)
        if not words.any():
            return True
        if words.all():
            return False
        recur = len(self.texts) <= FEW_VALUES and (self.counts[words] > 1).all()
        mostly_words = self.counts[words].sum() > self.counts[~words].sum()
        only_fillers = all(key(text) in FILLERS for text in compress(self.texts, words))
        if (recur or mostly_words) and not only_fillers:
            return False
        raise self.not_a_number(numbers, f', or give nominal=["{self.name}"]')

    def not_a_number(self, numbers: np.ndarray, advice: str = "") -> ValueError:
        word = int(np.isnan(numbers).argmax())
        return ValueError(
            f"The value {self.where(word)} is not a number: "
            f"correct it, write ? if it is unknown{advice}."
        )

    def spread(self, values: Any) -> pd.Series:
        """A value for each row, from one for each text."""
        return pd.Series(np.append(values, np.nan)[self.codes], name=self.name)

    def categories(self, values: list[Any], order: list[Any] | None = None) -> pd.Series:
        """A categorical. Values that are not in `order` follow it, sorted."""
        found = categorical(pd.Series(values, dtype=object)).cat.categories.tolist()
        order = list(dict.fromkeys([*(order or []), *found]))
        codes = np.append(pd.Index(order).get_indexer(values), -1)[self.codes]
        return pd.Series(pd.Categorical.from_codes(codes, order), name=self.name)

    def spellings(self, case: str | None, notes: list[str]) -> list[str]:
        """Each text's usual spelling."""
        spelled = list(map(tidy, self.texts))
        groups: dict[str, Counter[str]] = defaultdict(Counter)
        for text, count in zip(spelled, self.counts.tolist()):
            groups[text if case == "keep" else key(text)][text] += count
        usual: dict[str, str] = {}
        for name, group in groups.items():
            if len(group) == 1:
                continue
            first, *strays = [text for text, _ in group.most_common()]
            is_clear = group[strays[0]] < group[first] and group[strays[0]] <= 1 + group[first] / 10
            if not (is_clear or case == "merge" or name in ("true", "false")):
                raise ValueError(
                    f"The value {self.where(spelled.index(strays[0]))} is one of several spellings "
                    f'that are each common ({", ".join(group)}): give case="keep" or case="merge".'
                )
            usual |= dict.fromkeys(strays, first)
        if usual:
            merged = ", ".join(f"{stray!r} as {to!r}" for stray, to in list(usual.items())[:5])
            notes.append(f'In {self.name}, read {merged}; case="keep" keeps them apart.')
        return [usual.get(text, text) for text in spelled]
