import re

import numpy as np
from click.testing import CliRunner
from pytest import approx
from scipy import stats
from sklearn.metrics import mutual_info_score

import dtlearn as dt
from dtlearn.cli import main
from dtlearn.datasets.reading.names import read_names
from tests.course.students import array_kmeans


def test_200_keys_agree_with_separate_calculations():
    for seed in range(200):
        sheet = dt.problems(seed)
        given = {kind: problem.given for kind, problem in sheet.items()}
        wanted = {
            "inverse": np.linalg.inv(given["inverse"]),
            "variance": stats.tvar(given["variance"]),
            "t_test": stats.ttest_rel(*given["t_test"]).statistic,
            "kmeans": array_kmeans(*given["kmeans"], rounds=5),
            "gain": mutual_info_score(None, None, contingency=np.array(given["gain"])) / np.log(2),
            "chi_square": stats.chi2_contingency(given["chi_square"], correction=False).statistic,
            "pessimistic": stats.binomtest(*given["pessimistic"]).proportion_ci(0.5, "wilson").high,
        }
        for kind, problem in sheet.items():
            assert problem.answer == approx(wanted[kind]), (seed, kind)
            key = " ".join(section.text() for section in problem.key)
            printed = np.array(re.findall(r"-?\d+\.?\d*", key.replace("−", "-")), dtype=float)
            assert all(abs(printed - each).min() < 6e-4 for each in np.ravel(wanted[kind]))
            assert "A tie" not in key


def worksheet(folder, *arguments):
    return CliRunner().invoke(main, ["worksheet", "--out", folder, *map(str, arguments)])


def test_a_seed_gives_the_same_sheet_and_the_key_is_separate(tmp_path):
    for folder in "ab":
        worksheet(tmp_path / folder, "--seed", 7)
    a, b, key = (
        path.read_bytes()
        for path in [*tmp_path.glob("*/worksheet-7.html"), tmp_path / "a/worksheet-7-key.html"]
    )
    assert a == b and b"<b>" in key and b"<b>" not in a


def test_a_class_list_gives_a_sheet_each(tmp_path):
    (tmp_path / "class.csv").write_bytes("Name\r\n<b>A</b> One\r\nB Twö\r\n".encode("utf-8-sig"))
    worksheet(tmp_path, "--class-list", tmp_path / "class.csv")
    _, first, second = (
        (tmp_path / "worksheet-0-class.html").read_text(encoding="utf-8").split("<article>")
    )
    assert "&lt;b&gt;A&lt;/b&gt; One" in first and "B Twö" in second
    assert first.split("</h1>")[1][:1500] != second.split("</h1>")[1][:1500]


def test_a_class_list_loses_its_title_and_no_student():
    assert read_names(b"Spring term\nName,Group\nA One,x\nB Two,y\n") == ["A One x", "B Two y"]
    assert read_names(b"Student A\nStudent B\n") == ["Student A", "Student B"]
