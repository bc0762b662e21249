"""Break each rule of the five source texts in a copy of the code, and name the test that notices."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent


def noticed_by(copy: Path, tests: str) -> str | None:
    command = [
        sys.executable,
        "-B",
        "-m",
        "pytest",
        "-x",
        "-q",
        "--tb=no",
        "-p",
        "no:cacheprovider",
        f"tests/{tests}",
    ]
    failed = re.search(
        r"^(?:FAILED|ERROR) \S+::(\w+)",
        subprocess.run(command, cwd=copy, capture_output=True, text=True).stdout,
        re.MULTILINE,
    )
    return failed[1] if failed else None


def main(only: str = "") -> None:
    traces, unnoticed = tomllib.loads((ROOT / "tests/traces.toml").read_text("utf-8")), 0
    with TemporaryDirectory() as folder:
        copy = Path(
            shutil.copytree(ROOT, Path(folder) / "copy", ignore=shutil.ignore_patterns(".*"))
        )
        for tests, rules in traces.items():
            for rule, (name, right, wrong) in (
                (rule, how) for rule, how in rules.items() if only in f"{tests} {rule}"
            ):
                source = (file := copy / "rules" / name).read_text("utf-8")
                file.write_text(source.replace(right, wrong, 1), "utf-8")
                test = noticed_by(copy, tests)
                file.write_text(source, "utf-8")
                unnoticed += test is None
                print(f"{rule}: {test or 'NOT NOTICED'}", flush=True)
    sys.exit(bool(unnoticed))


if __name__ == "__main__":
    main(*sys.argv[1:])
