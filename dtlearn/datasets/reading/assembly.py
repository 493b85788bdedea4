"""From a grid of text to a Dataset, by the file's own evidence or like a training set."""

import re
from typing import Any

import numpy as np
import pandas as pd

from ..columns import is_nominal
from ..columns import label as text_of
from ..dataset import Dataset, Reading, has_class
from .cells import is_missing, key, tidy
from .layout import Grid
from .roles import UNNAMED, check_class, class_column, find, find_all, only_labels
from .sheet import Sheet
from .values import Column


class Columns:
    """A grid's columns, on their way to being typed."""

    def __init__(self, sheet: Sheet, grid: Grid, names: list[str], case: str | None) -> None:
        self.sheet, self.grid, self.names, self.case = sheet, grid, names, case
        self.notes = sheet.notes
        if not grid.has_header:
            self.notes.append("The first row holds values; header=True takes it as names.")

    def load(self, names: list[str], target: str | None) -> None:
        """Take these columns, in the rows that have a class."""
        rows: Any = slice(None)
        if target:
            rows = has_class(self.column(target, rows).codes >= 0)
            if not rows.all():
                count, line = (~rows).sum(), self.grid.lines[rows.argmin()]
                self.notes.append(f"Left out {count} row(s) with no class, from line {line}.")
        self.columns = {name: self.column(name, rows) for name in names}
        self.marks = set().union(*(column.marks for column in self.columns.values()))

    def column(self, name: str, rows: Any) -> Column:
        declared = self.sheet.declared.get(name)
        values = declared if isinstance(declared, list) else []
        cells = self.grid.cells[rows, self.names.index(name)]
        return Column.of(name, cells, self.grid.lines[rows], values)

    def numbers(self, column: Column) -> np.ndarray:
        # With nothing else to go by, 1.234 has a decimal point, except between semicolons.
        plain = self.sheet.separator != ";" and "," not in "".join(column.texts)
        return column.numbers(self.sheet.decimal, self.marks or ({"."} if plain else set()))

    def typed(self, column: Column, as_nominal: bool) -> pd.Series:
        """The column as numbers or as categories: as declared, as asked, or as it looks."""
        declared = self.sheet.declared.get(column.name)
        if isinstance(declared, list):
            if strays := [i for i, text in enumerate(column.texts) if text not in declared]:
                raise ValueError(
                    f"The value {column.where(strays[0])} is not declared: add it to @attribute."
                )
            return column.categories(column.texts, [value for value in declared if value != "?"])
        numbers = self.numbers(column)
        if declared == "numeric" and np.isnan(numbers).any():
            raise column.not_a_number(numbers)
        if not as_nominal and declared != "text" and column.is_numeric(numbers):
            return column.spread(numbers)
        has_codes = any(re.match(r"0\d", text) for text in column.texts)  # such as 007
        if has_codes or np.isnan(numbers).any():
            return column.categories(column.spellings(self.case, self.notes))
        return column.categories(numbers.tolist())

    def table(self, name: str, target: Any, ignore: Any, nominal: Any, label: Any) -> Dataset:
        """The Dataset that `read`'s arguments ask for, with a note of each guess."""
        ignored = find_all(ignore, self.names)
        labels = [find(label, self.names)] if label else []
        kept = [n for n in self.names if n not in ignored + labels]
        chosen = class_column(target, kept)
        nominals = [chosen, *(kept if nominal is True else find_all(nominal or (), self.names))]
        self.load(kept + labels, chosen)
        frame = {n: self.typed(self.columns[n], n in nominals) for n in kept}
        if target is None and chosen:
            check_class(frame[chosen])
            self.notes.append(
                f'The class is the last column, {chosen}; target="..." chooses another.'
            )
        if label is None:
            labels = self.row_labels({n: frame[n] for n in kept if n != chosen})
        if ignored:
            self.notes.append(f"Ignored {', '.join(ignored)}.")
        frame = {n: frame[n] for n in kept if n not in labels}
        return self.dataset(frame, chosen, labels[:1], name)

    def row_labels(self, attributes: dict[str, pd.Series]) -> list[str]:
        """The attributes that only name the rows. At least one attribute is always left."""
        unnamed = {n for n, given in zip(self.names, self.grid.names) if UNNAMED.fullmatch(given)}
        labels = [n for n, column in attributes.items() if only_labels(column, n in unnamed)]
        labels = labels[: len(attributes) - 1]
        if labels:
            self.notes.append(
                f"Set aside {', '.join(labels)} as a row label; label=False keeps it."
            )
        return labels

    def like(self, train: Dataset, name: str) -> Dataset:
        """A Dataset with the training set's columns, types and values."""
        if absent := [n for n in train.X if n not in self.names]:
            raise ValueError(
                f"The file has no column {absent[0]!r}: give it the training file's columns."
            )
        kept = [n for n in train.frame if n in self.names]
        label = train.frame.index.name
        labels = [str(label)] if label in self.names else []
        target = str(train.target) if train.target in kept else None
        if target and all(map(is_missing, self.grid.cells[:, self.names.index(target)])):
            kept.remove(target)  # rows to predict
            target = None
        self.load(kept + labels, target)
        if train.reading:
            self.marks = self.marks or train.reading.decimal_marks
        frame = {n: self.typed_like(self.columns[n], train.frame[n]) for n in kept}
        return self.dataset(frame, target, labels, name)

    def typed_like(self, column: Column, training: pd.Series) -> pd.Series:
        """The column with the type of a training column, and with its spelling of each value."""
        if not is_nominal(training):
            if np.isnan(numbers := self.numbers(column)).any():
                raise column.not_a_number(numbers)
            return column.spread(numbers)
        order = training.cat.categories.tolist()
        texts = column.texts
        if training.cat.categories.dtype.kind in "iuf":
            texts = [t if np.isnan(n) else text_of(n) for t, n in zip(texts, self.numbers(column))]
        exact = dict(zip(map(text_of, order), order))
        alike = {key(text): value for text, value in exact.items()}
        if len(alike) < len(exact) or self.case == "keep":  # case tells the values apart
            alike = {}
        values = [exact.get(tidy(text), alike.get(key(text), tidy(text))) for text in texts]
        if new := [repr(value) for value in dict.fromkeys(values) if text_of(value) not in exact]:
            self.notes.append(f"In {column.name}, the training rows have no {', '.join(new[:5])}.")
        return column.categories(values, order)

    def dataset(
        self, frame: dict[str, pd.Series], target: str | None, labels: list[str], name: str
    ) -> Dataset:
        table = pd.DataFrame(frame)
        for label in labels:
            column = self.columns[label]
            table.index = pd.Index(column.spread(np.array(column.texts, dtype=object)), name=label)
        data = Dataset(table, target or False, name=name)
        data.reading = Reading(self.names, self.grid.has_header, self.marks, self.notes)
        return data
