"""The tables that come with the course."""

import json

import pandas as pd

from ..arguments import check_choice, check_whole
from ..files import DATA
from .columns import UNKNOWN
from .dataset import Dataset, generator
from .generated import RULES

TABLES = sorted([*(path.stem for path in DATA.glob("*.csv")), *RULES])


def load(name: str, *, rows: int | None = None, noise: float = 0.0, seed: int = 0) -> Dataset:
    """A built-in table. `noise` gives that share of its rows a wrong class.

    `rows` sets the size of a generated table: xor, monks3 or terrain.

    >>> load("weather")
    <Dataset weather: 14 rows, 4 attributes, class play>
    """
    check_choice("built-in table", name, TABLES)
    if rows is not None:
        check_whole("rows", rows, 1)
    if name in RULES:
        rule = RULES[name]
        data = Dataset(rule(rows, generator(seed)), name=name, about=rule.__doc__ or "")
    elif rows is None:
        data = stored(name)
    else:
        raise ValueError(f"The {name} table has a fixed size: take a sample with .split().")
    return data.with_noise(noise, seed) if noise else data


def stored(name: str) -> Dataset:
    """A table in data/, with the column types and value order of its JSON file."""
    schema = json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
    orders = {column: kind for column, kind in schema["columns"].items() if kind != "numeric"}
    frame = pd.read_csv(
        DATA / f"{name}.csv",
        index_col=schema["label"],
        dtype=dict.fromkeys(orders, str),
        na_values=UNKNOWN,
        keep_default_na=False,
    ).astype({column: pd.CategoricalDtype(order) for column, order in orders.items()})
    return Dataset(frame, schema["target"] or False, name=name, about=schema["about"])
