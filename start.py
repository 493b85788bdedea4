"""Set up a private Python environment in .venv, then use it.

python start.py [ARGS]        open the course; ARGS go to `dtlearn lab`
python start.py test [ARGS]   run the tests; ARGS go to pytest
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*arguments: str, folder: Path | None = None) -> int:
    """Run a module in the environment. Ctrl+C is the module's to handle, so go on waiting."""
    path = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])  # as if activated
    process = subprocess.Popen(
        [PYTHON, "-m", *arguments], cwd=folder, env={**os.environ, "PATH": path}
    )
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue


def install(extras: str) -> None:
    """Install the project, unless this same pyproject.toml was installed before."""
    stamp, wanted = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}. This takes a few minutes, once.", flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    if run("pip", "install", "--editable", f".{extras}", folder=ROOT):
        sys.exit("The set-up failed. Mend the cause that pip gives above, then run this again.")
    if extras and not shutil.which("chromium"):
        run("playwright", "install", "chromium")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("dtlearn needs Python 3.11 or later: run this with a newer Python.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return run("pytest", *arguments[1:], folder=ROOT)
    install("")
    return run("dtlearn", "lab", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
