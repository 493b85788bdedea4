import io
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import dtlearn as dt
from tests.tables import SHARED, fit, needs_shared, reference_table

INPUTS = Path(__file__).parent / "inputs"
TEXT = (INPUTS / "clean.csv").read_text(encoding="utf-8")
HEAD, BODY = TEXT.split("\n", 1)
CLEAN = {
    "size": ["small", "small", "large", "large", "small", "large"],
    "crowd": ["None", "Some", "None", "Full", "Full", "Some"],
    "price": [1.5, 2.5, 7.5, 8.5, 3.5, 9.5],
    "buy": ["yes", "yes", "no", "no", "yes", "no"],
}


def read(text, *arguments, **options):
    return dt.read(text.encode("utf-8"), *arguments, **options)


def cells(data):
    return data.frame.to_dict("list")


@pytest.mark.parametrize(
    "name",
    [
        *("clean.csv", "semicolon-decimal-comma.csv", "excel-unicode.txt", "title-and-gaps.csv"),
        *("case-and-spaces.csv", "aligned.txt", "quoted.arff", "row-labels.csv"),
    ],
)
def test_the_same_table_however_it_was_saved(name):
    data = dt.read(INPUTS / name)
    assert (cells(data), data.target) == (CLEAN, "buy")
    assert list(map(str, data.frame.dtypes)) == ["category", "category", "float64", "category"]


VARIANTS = {
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "tabs, decimal commas": TEXT.replace(",", "\t").replace(".", ","),
    "single spaces": TEXT.replace(",", " "),
    "quoted decimal commas": TEXT.replace(",1.5", ',"1,5"'),
    "sep=": "sep=|\n" + TEXT.replace(",", "|"),
    "bare title": "Shop survey of 2024\n" + TEXT,
    "padded titles": "Shop survey,,,\nMade,2024,,\n" + TEXT,
    "comments": "# about the shop\n" + TEXT.replace("large,Full", "# check this\nlarge,Full"),
    "trailing separators": TEXT.replace("\n", ",\n"),
    "trailing separators on the rows": HEAD + "\n" + BODY.replace("\n", ",,\n"),
    "leading empty column": "," + TEXT.strip().replace("\n", "\n,"),
    "totals": TEXT + "Total,,33,\n",
    "short totals": TEXT + "\nTOTAL,,33,6\n",
    "wordy totals": TEXT + "Total sales,,33,6 rows\n",
    "means": TEXT + "Average,,5.5,\n",
    "units": HEAD + "\n,,EUR,\n" + BODY,
    "bracketed units": HEAD + "\n(name),(name),(EUR),(y/n)\n" + BODY,
    "footnote": TEXT + "\nSource: the shop\n",
    "repeated header": TEXT.replace("large,Full", HEAD + "\nlarge,Full"),
    "currency": TEXT.replace(".5,", ".50 €,"),
    "pandas' index": pd.DataFrame(CLEAN).to_csv(),
    "R's row names": HEAD.replace(",", " ")
    + "\n"
    + pd.DataFrame(CLEAN).to_csv(sep=" ", header=False),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variants(name):
    assert cells(read(VARIANTS[name])) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        ("cp1252", "très grand"),
        ("gbk", "大号"),
        ("big5", "大號"),
        ("utf-16-be", "é"),
        ("utf-8-sig", "é"),
    ],
)
def test_encodings(encoding, word):
    assert dt.read(TEXT.replace("large", word).encode(encoding)).X["size"][2] == word


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        page = book.create_sheet(f"page {number}")
        for row in rows:
            page.append(row)
    book.save(file)
    return file.getvalue()


def test_a_workbook():
    table = [["Shop survey"], [], list(CLEAN), *zip(*CLEAN.values()), ["Total", None, 33]]
    content = workbook(table, [["a", "y"], [1.234, True], [None, False]])
    assert cells(dt.read(content)) == CLEAN and "one of 2" in str(dt.explain(dt.read(content)))
    assert dt.read(content, sheet="page 1").X["a"][0] == 1.234


def test_no_header():
    assert cells(dt.read(INPUTS / "no-header.data")) == {
        f"c{i}": c for i, c in enumerate(CLEAN.values(), 1)
    }
    assert len(read("1,2,0\n3,4,1\n5,6,0\n")) == 3
    assert list(read("name,2019,2020,y\nA,1,2,p\nB,2,3,p\nC,1,1,q\n").X) == ["2019", "2020"]


def test_names_match_whatever_their_case():
    data = read(TEXT, " SIZE ", ignore="Crowd", nominal=["PRICE"])
    assert (data.target, list(data.X), data.X["price"].dtype) == (
        "size",
        ["price", "buy"],
        "category",
    )
    assert read(TEXT, False).target is None


def test_missing_values_and_rows_with_no_class():
    with pytest.warns(UserWarning, match="1 row"):
        data = read("a,b,y\n?,1,p\n,NA,p\nn/a,NaN,q\nNone,2,q\nNone,3,\n")
    assert data.X.isna().sum().tolist() == [3, 2] and "from line 6" in str(dt.explain(data))


def test_rows_and_codes_that_only_look_odd_are_kept():
    assert len(read("film,n,y\nUp,1,0\nJaws,2,1\nHeat,2,1\nTotal Recall,3,1\n")) == 4
    assert list(read("zip,y\n01,p\n01,q\n1,p\n", nominal="zip").X["zip"]) == ["01", "01", "1"]


def test_labels():
    data = dt.read(INPUTS / "row-labels.csv")
    assert data.X.index[0] == "V1" and "Set aside visit" in str(dt.explain(data))
    assert "visit" in dt.read(INPUTS / "row-labels.csv", label=False).X
    assert list(read(TEXT, label="price").X) == ["size", "crowd"]
    assert list(read("name,y\nA,p\nB,p\nC,q\n").X) == ["name"]
    assert list(read("PassengerId,ring_number,age,y\n7,1,1,p\n7,2,2,p\n9,3,3,q\n").X) == [
        "ring_number",
        "age",
    ]


def test_a_test_file_is_read_like_its_training_file():
    train = dt.read(INPUTS / "booleans-train.csv")
    test = dt.read(INPUTS / "booleans-test.csv", like=train)
    assert list(fit(train).predict(test.X)[[0, -1]]) == ["no", "yes"]

    train = read("id,doors,n,y\n1,2,1.5,p\n2,5more,2,q\n3,5more,3,q\n4,2,4,p\n")
    test = read("Y,N,Doors\nP,1,2\nq,2,7\n", like=train)
    assert cells(test) == {"doors": ["2", "7"], "n": [1, 2], "y": ["p", "q"]}
    assert cells(read("9,2,3,p\n", like=train)) == {"doors": ["2"], "n": [3], "y": ["p"]}
    assert read("doors,n\n2,1\n", like=train).target is None
    with pytest.raises(ValueError, match="no column 'n'"):
        read("doors,y\n2,p\n", like=train)


def test_markup_and_contradiction():
    model = fit(dt.read(INPUTS / "markup.csv"))
    typed = ["9:30", "9:45", "<unk>", "C:\\new\\", 'say "hi"', "Rain's", "优选", "<b>x</b>"]
    assert sorted(model.tree_.root.split.labels) == sorted(typed)
    assert fit(dt.read(INPUTS / "contradiction.csv")).tree_.node_count == 1


def test_case_can_be_kept_or_merged():
    assert [
        dt.read(INPUTS / "genotypes.csv", case=c).X["gene"].nunique() for c in ("keep", "merge")
    ] == [3, 1]
    assert read("a,y\ncafé,p\ncafe\u0301,q\n").X["a"].nunique() == 1


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (INPUTS / "word-in-numbers.csv", r"line 5, in column 'price'.*nominal=\[\"price\"\]"),
        (INPUTS / "genotypes.csv", '\'gene\'.*case="keep" or case="merge"'),
        (INPUTS / "ragged.csv", "line 5"),
        (INPUTS / "absent.csv", "Cannot open"),
        (TEXT.replace("Full,8.5,no", "Full").encode(), "line 5"),
        (TEXT.replace("large,Full", '"large,Full').encode(), "quotes on line 5"),
        (b"a;y\n1.234;p\n5.678;q\n", "line 2.*1.234 or 1234.*decimal="),
        (b'a,y\n"1,234",p\n12,q\n', "line 2.*1234 or 1.234"),
        (b"a,y\n1,p\n-,q\n-,q\n2,p\n", "'-' on line 3"),
        ((TEXT + "Total,six,1,yes\n").encode(), "line 8 looks like totals"),
        (("Shop,survey,of,May\n" + TEXT).encode(), "line 2"),
        (b"a,a,y\n1,2,p\n", "named 'a'"),
        (b"a,y\n", "no rows"),
        (b"\n\n", "empty"),
        (b"a\n1\n2\n", "only one column"),
        (b"PK\x03\x04 cut short", "not a whole .xlsx"),
        (b"@relation r\n@attribute a {x}\n@attribute y {p}\n@data\nz,p\n", "line 5.*not declared"),
    ],
)
def test_a_doubtful_or_broken_file_is_refused_with_the_cause(file, message):
    with pytest.raises(ValueError, match=message):
        dt.read(file)


def test_limits(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(200_000_001)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("sheet.xml", bytes(200_000_001))
    for file, limit in [
        (tmp_path / "large.csv", "200 MB"),
        (packed.getvalue(), "200 MB"),
        (b"1," * 2000 + b"1\n", "2,000 columns"),
        (b"1,p\n" * 1_000_100, "1,000,000 rows"),
    ]:
        with pytest.raises(ValueError, match=limit):
            dt.read(file)


@needs_shared
@pytest.mark.parametrize(
    ("name", "options", "rows", "attributes", "classes", "missing"),
    [
        ("agaricus-lepiota.data", {"target": "c1"}, 8124, 22, [4208, 3916], 2480),
        ("house-votes-84.data", {"target": "c1"}, 435, 16, [267, 168], 392),
        ("breast-cancer-wisconsin.data", {"ignore": ["c1"]}, 699, 9, [458, 241], 16),
        ("car.data", {}, 1728, 6, [1210, 384, 69, 65], 0),
        ("monks-1.train", {"target": "c1"}, 124, 6, [62, 62], 0),
        ("monks-1.test", {"target": "c1"}, 432, 6, [216, 216], 0),
        ("monks-2.train", {"target": "c1"}, 169, 6, [105, 64], 0),
        ("monks-2.test", {"target": "c1"}, 432, 6, [290, 142], 0),
        ("monks-3.train", {"target": "c1"}, 122, 6, [62, 60], 0),
        ("monks-3.test", {"target": "c1"}, 432, 6, [228, 204], 0),
        ("restaurant.csv", {}, 12, 10, [6, 6], 0),
        ("penguins.csv", {"target": "species"}, 344, 7, [152, 124, 68], 19),
        ("faithful.csv", {"target": False}, 272, 2, None, 0),
        ("sleep.csv", {"target": False}, 20, 2, None, 0),  # ID is set aside
    ],
)
def test_the_original_files(name, options, rows, attributes, classes, missing):
    data = dt.read(SHARED / "data" / name, **options)
    assert (*data.X.shape, data.X.isna().sum().sum()) == (rows, attributes, missing)
    assert (data.target and data.y.value_counts().tolist()) == classes


@needs_shared
@pytest.mark.parametrize(
    "name", ["contact-lenses", "iris", "labor", "soybean", "weather.nominal", "weather.numeric"]
)
def test_arff_files_read_as_weka_reads_them(name):
    ours = dt.read(SHARED / "data" / f"{name}.arff")
    pd.testing.assert_frame_equal(ours.frame, reference_table(name).frame, check_categorical=True)
