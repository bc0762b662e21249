"""The manual's links lead somewhere, and its Python runs."""

import re
import tomllib
from pathlib import Path

import pytest

import rules

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_page_runs_and_names_the_whole_interface(capsys):
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "gods.weekly_ap" in capsys.readouterr().out
    assert sorted(re.findall(r"^\| `(\w+)", page, re.MULTILINE)) == sorted(rules.__all__)


def test_every_traced_rule_can_still_be_broken():
    traces = tomllib.loads((ROOT / "tests/traces.toml").read_text("utf-8"))
    assert all((ROOT / "tests" / tests).exists() for tests in traces)
    ways = {rule: how for rules in traces.values() for rule, how in rules.items()}
    assert [
        r
        for r, (file, right, _) in ways.items()
        if right not in (ROOT / "rules" / file).read_text("utf-8")
    ] == []
