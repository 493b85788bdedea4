import pandas as pd
import pytest

import dtlearn as dt
from tests.tables import SHARED, needs_shared, reference_table

# rows, attributes, classes, missing cells
PUBLISHED = {
    "cancer": (699, 9, 2, 16),
    "contact_lenses": (24, 4, 3, 0),
    "faithful": (272, 2, 0, 0),
    "iris": (150, 4, 3, 0),
    "labor": (57, 16, 2, 326),
    "monks3": (432, 6, 2, 0),
    "mushroom": (8124, 22, 2, 2480),
    "penguins": (344, 7, 3, 19),
    "restaurant": (12, 10, 2, 0),
    "sleep": (20, 3, 0, 0),
    "soybean": (683, 35, 19, 2337),
    "terrain": (1000, 2, 2, 0),
    "voting": (435, 16, 2, 392),
    "weather": (14, 4, 2, 0),
    "weather_numeric": (14, 4, 2, 0),
    "xor": (4, 2, 2, 0),
}


@pytest.mark.parametrize("name", dt.TABLES)
def test_sizes_and_credit(name):
    data = dt.load(name)
    classes = data.y.nunique() if data.target else 0
    assert (*data.X.shape, classes, data.X.isna().sum().sum()) == PUBLISHED[name]
    assert f"`{name}`" in (dt.files.DATA / "README.md").read_text(encoding="utf-8")


def pattern(frame):
    """Which cells of each column are alike, whatever they are called."""
    return [pd.factorize(cells)[0].tolist() for _, cells in frame.items()]


@needs_shared
@pytest.mark.parametrize(
    ("ours", "theirs"),
    {
        "cancer": "breast-cancer-wisconsin",
        "contact_lenses": "contact-lenses",
        "mushroom": "agaricus-lepiota",
        "voting": "house-votes-84",
        "weather": "weather.nominal",
        "weather_numeric": "weather.numeric",
        **{name: name for name in ["iris", "labor", "penguins", "restaurant", "soybean"]},
    }.items(),
)
def test_same_cells_as_the_originals(ours, theirs):
    assert pattern(dt.load(ours).frame) == pattern(reference_table(theirs).frame)


@needs_shared
def test_generated_monks3_is_the_original_test_set():
    assert pattern(dt.load("monks3").frame) == pattern(
        reference_table("monks-3", "test_file").frame
    )


@needs_shared
@pytest.mark.parametrize("name", ["faithful", "sleep"])
def test_tables_without_a_class(name):
    original = pd.read_csv(SHARED / "data" / f"{name}.csv", index_col=0)
    assert (dt.load(name).X.astype(float).to_numpy() == original.to_numpy()).all()


def test_generated_tables_follow_their_seed():
    a, b, c = (dt.load("terrain", rows=50, noise=0.1, seed=seed).frame for seed in (1, 1, 2))
    assert a.equals(b) and not a.equals(c)
    assert (a["speed"] != dt.load("terrain", rows=50, seed=1).y).sum() == 5
    assert dt.load("xor", rows=40).X.value_counts().tolist() == [10] * 4
