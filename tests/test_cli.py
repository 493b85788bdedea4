from click.testing import CliRunner
from jupyterlab.labapp import LabApp

from dtlearn.cli import main
from dtlearn.course.folder import lessons


def lab(*arguments):
    return CliRunner().invoke(main, ["lab", *map(str, arguments)])


def test_a_second_run_adds_what_is_missing_and_keeps_what_changed(tmp_path):
    assert lab(tmp_path, "--no-launch").exit_code == 0
    first, second, *_ = copies = sorted(tmp_path.iterdir())
    assert [copy.name for copy in copies] == [lesson.name for lesson in lessons()]
    first.write_bytes(b"my work")
    second.unlink()
    said = lab(tmp_path, "--no-launch").output
    assert first.read_bytes() == b"my work"
    assert second.read_bytes() == lessons()[1].read_bytes()
    assert f"Kept your version of {first.name}." in said and "fresh copy" in said


def test_jupyter_gets_the_first_lesson_and_the_users_arguments(tmp_path, monkeypatch):
    launches = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(LabApp, "launch_instance", launches.append)
    lab("--", "--port", "9999")
    lab("--", "--ip=localhost")
    assert (tmp_path / "dtlearn-course" / "00-start-here.ipynb").exists()
    assert launches[0][-2:] == ["--port", "9999"]
    assert (
        "--ServerApp.ip=127.0.0.1" in launches[0] and "--ServerApp.ip=127.0.0.1" not in launches[1]
    )
    assert "--LabApp.default_url=/lab/tree/00-start-here.ipynb" in launches[0]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    result = lab(tmp_path / "file" / "course", "--no-launch")
    assert result.exit_code == 1 and "choose another DIR" in result.output
