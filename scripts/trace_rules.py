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
    options = ["-x", "-q", "--tb=no", "-p", "no:cacheprovider"]
    command = [sys.executable, "-B", "-m", "pytest", *options, f"tests/{tests}"]
    output = subprocess.run(command, cwd=copy, capture_output=True, text=True).stdout
    failed = re.search(r"^(?:FAILED|ERROR) \S+::(\w+)", output, re.MULTILINE)
    return failed[1] if failed else None


def main(only: str = "") -> None:
    traces = tomllib.loads((ROOT / "tests/traces.toml").read_text("utf-8"))
    unnoticed = False
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*"))
        for tests, rules in traces.items():
            for rule, (name, right, wrong) in rules.items():
                if only not in f"{tests} {rule}":
                    continue
                file = copy / "rules" / name
                source = file.read_text("utf-8")
                file.write_text(source.replace(right, wrong, 1), "utf-8")
                test = noticed_by(copy, tests)
                file.write_text(source, "utf-8")
                if test is None:
                    unnoticed = True
                print(f"{rule}: {test or 'NOT NOTICED'}", flush=True)
    sys.exit(unnoticed)


if __name__ == "__main__":
    main(*sys.argv[1:])
