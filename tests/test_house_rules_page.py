"""The manual's list of house rules is fresh, whole and true."""

import re
from pathlib import Path
from typing import get_args

import pytest

from rules import Refusal, load_ruleset
from rules.effects.vocabulary import KINDS
from rules.gm.house import values_of
from rules.ruleset import PRESETS
from rules.ruleset.ages import Tally
from rules.ruleset.bounds import check_bounds
from rules.ruleset.economy import Perk
from rules.ruleset.effects import Extent, Modifiable, Plight
from rules.ruleset.quirks import Occasion, Setting
from scripts.house_rules_page import ANY_NAME
from scripts.write_docs import house_rules

PAGE = (Path(__file__).parent.parent / "docs/house-rules.md").read_text("utf-8")


def section(title):
    return PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def test_it_is_fresh():
    assert house_rules() == PAGE


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Perks", Perk),
        ("Plights", Plight),
        ("Settings", Setting),
        ("Modifiers", Modifiable),
        ("Occasions", Occasion),
        ("Tallies", Tally),
        ("Extents", Extent),
    ],
)
def test_it_has_every_word(title, kind):
    assert [word for word in get_args(kind) if f"`{word}`" not in section(title)] == []


def test_it_has_every_effect():
    assert [
        key for key in KINDS if f"| `{key}` |" not in section("Effects") + section("Deeds")
    ] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_it_has_every_key(preset):
    rows = re.findall(r"^\| `([\w.]+)` \| (?!entries|the keys)", section("Keys"), re.MULTILINE)
    listed = re.compile(
        "|".join(rf"{re.escape(key)}(\.|$)" for key in rows).replace(ANY_NAME, ".+")
    )
    keys = (".".join(path) for path in values_of(load_ruleset(preset)))
    assert [key for key in keys if not listed.match(key)] == []


@pytest.mark.parametrize("key", ["gods.max_ap", "relics.bonus", "ages.weeks"])
def test_a_bound_is_the_one_that_the_bot_keeps(key):
    most = int(re.search(rf"`{key}` \| \S+ to (\S+)", PAGE)[1].replace(",", ""))
    check_bounds(load_ruleset("saga", f"{key} = {most}"), load_ruleset("saga"))
    with pytest.raises(Refusal, match=key):
        check_bounds(load_ruleset("saga", f"{key} = {most + 1}"), load_ruleset("saga"))
