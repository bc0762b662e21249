"""Set up `.venv` if need be, then run the sandbox or the checks. Needs only Python.

python3 scripts/dev.py sandbox [options]
python3 scripts/dev.py test [pytest options]
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *arguments: str) -> None:
    if status := subprocess.call([BIN / program, *arguments], cwd=ROOT):
        sys.exit(status)


def install(extra: str) -> None:
    """Install once, and again whenever the dependencies may have changed."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    record = VENV / f"installed-{extra}"
    if record.exists() and record.read_bytes() == wanted:
        return
    print(f"Installing into {VENV}. This takes a minute or two, once.", flush=True)
    # Making it again fails if `python3 -m venv` made it, with links in place of copies.
    if not BIN.exists():
        venv.create(VENV, with_pip=True)
    run("python", "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]")
    record.write_bytes(wanted)


def main(task: str = "", *options: str) -> None:
    if task == "sandbox":
        install("sandbox")
        run("divineweek", "sandbox", *options)
    elif task == "test":
        install("dev")
        run("ruff", "check")
        run("ruff", "format", "--check")
        run("mypy")
        run("lint-imports")
        # The tests start the bot hundreds of times, and would compile it each time.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        run("pytest", "--numprocesses=auto", "--dist=worksteal", *options)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
