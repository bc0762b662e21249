"""Every effect is checked, applied, told and valued. A new one needs a row in `CASES`."""

import tomllib
from typing import NamedTuple

import msgspec
import pytest

from bot.present.effects import effects_words, felt_lines
from rules.base.dice import SeededDice
from rules.base.event import Ref
from rules.base.refusal import Refusal
from rules.computers.effects import of_effects
from rules.computers.mind import adviser
from rules.computers.outlook import Outlook
from rules.dealings.conditions import lay_condition
from rules.effects.applying import after_effects, apply_effects
from rules.effects.effect import Deed, Effect, Reporting, Source
from rules.effects.marks import EffectResult, mark_of, target_named
from rules.effects.vocabulary import KINDS, AnyEffect, by_key
from rules.relics.custody import move_relic
from rules.ruleset import load_ruleset
from rules.view import seen_by
from rules.world import Computer, Creation
from tests.support.domains import saga_board

GOOD, BAD = 1, -1


class Case(NamedTuple):
    """An effect as house rules write it, a target that it fits, and how Aurel should value that."""

    written: str
    target: str
    worth: int


def deed(key, target, worth):
    return Case(f'do = "work", deed = "{key}"', target, worth)


CASES = [
    Case('do = "modify", stat = "faith", amount = 2, weeks = 2', "Highmere", GOOD),
    Case('do = "modify", stat = "production", amount = -2, weeks = 2', "Gullhaven", GOOD),
    Case('do = "modify", stat = "combat", amount = 2, weeks = 2', "Ysolde", GOOD),
    Case('do = "gain", what = "population", amount = -1', "Highmere", BAD),
    Case('do = "gain", what = "military", amount = -1', "Gullhaven", GOOD),
    Case('do = "gain", what = "gold", amount = 3', "Gullhaven", BAD),
    Case('do = "gain", what = "belief", amount = 3', "Gullhaven", GOOD),
    Case('do = "cleanse"', "Barleyholt", GOOD),
    Case('do = "terrain", to = "desert"', "Elderwood", GOOD),
    Case('do = "terrain", to = "forest"', "Barleyholt", GOOD),
    Case('do = "build"', "Barleyholt", GOOD),
    Case('do = "landmark", power = "springs"', "Highmere", GOOD),
    Case('do = "truce", weeks = 3', "Tidemark", GOOD),
    deed("worship", "Underdeep", GOOD),
    deed("convert", "Underdeep", GOOD),
    deed("inspire", "Brannoc", BAD),
    deed("sect", "Highmere", BAD),
    deed("cult", "Highmere", BAD),
    deed("cult", "Gullhaven", GOOD),
    deed("banish", "Barleyholt", GOOD),
    deed("passage", "Parrot Isle", GOOD),
    deed("ruin", "Highmere", GOOD),
    deed("reveal", "Highmere", GOOD),
    deed("mend", "Highmere", GOOD),
    deed("relic", "Highmere", GOOD),
    deed("relic", "Gullhaven", BAD),
    deed("advance", "Highmere", GOOD),
    deed("route", "Elderwood", BAD),
    deed("tribe", "Highmere", BAD),
    deed("leader", "Gullhaven", BAD),
    deed("restore", "Ysolde", GOOD),
    deed("turn", "Corvin", GOOD),
    deed("fate", "Corvin", GOOD),
    deed("fate", "Ysolde", BAD),
    deed("defect", "Brannoc", BAD),
]


def read(written):
    return msgspec.convert(
        tomllib.loads(f"effects = [{{ {written} }}]")["effects"], list[AnyEffect]
    )


@pytest.fixture(scope="module")
def staged():
    """A world in which every effect has something to do."""
    board = saga_board()
    board.region("Barleyholt", regional="arboreal", sea_links="Rimefell")
    board.do(lay_condition, "Blight", "Barleyholt", "production", -1, 3)
    wounded, dissenter = (board.leader(name, "Solenne") for name in ("Ysolde", "Brannoc"))
    board.leader("Corvin", "Tidemark")
    board.do(move_relic, board.relic("Horn"), board.nation("Solenne"), "decreed")
    horn, bell = board.relic("Horn"), board.relic("Bell")
    aurel, morwen = board.god("Aurel"), board.god("Morwen")

    def stage(draft):
        draft.update(wounded, wounded_until=9)
        draft.update(dissenter, ethos=morwen.ethos)
        draft.update(horn, damaged=True)
        draft.update(bell, state="lost", site=board.region("Ashford").id)
        draft.put(Computer(aurel.id, "builder", "hard", grudges={board.nation("Tidemark").id: 1}))
        place = board.region("Barleyholt").id
        draft.create(
            Creation,
            name="Old Grim",
            kind="creature",
            power="dragon",
            god=morwen.id,
            region=place,
            born=1,
        )

    board.do(stage)
    return board.world


def test_every_effect_has_a_case():
    effects = [effect for case in CASES for effect in read(case.written)]
    assert {getattr(effect, "deed", effect.key()) for effect in effects} == set(KINDS)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.written} on {case.target}")
def test_no_effect_is_idle_untold_or_worth_nothing_where_it_fits(staged, board, case):
    effects, god = read(case.written), staged.gods.named("Aurel")
    view, target = seen_by(staged, god), target_named(staged, case.target)
    outlook = Outlook(view, adviser(), SeededDice(""))
    assert of_effects(outlook, mark_of(view, god, target), effects) * case.worth > 0

    board.world = staged
    results = board.do(apply_effects, mark_of(staged, god, target), effects, Source("test"))
    assert results or board.reports
    assert len(list(felt_lines(results))) == len(results)
    assert effects_words(effects)
    assert "you" not in effects_words(effects, own=False)


@pytest.mark.parametrize("key", ["mend", "restore", "turn", "fate", "defect", "banish", "convert"])
def test_an_effect_that_does_not_fit_does_nothing_and_is_worth_nothing(staged, key):
    effects, god = read(deed(key, "", 0).written), staged.gods.named("Thessaly")
    view, target = seen_by(staged, god), staged.regions.named("Elderwood")
    assert after_effects(staged, mark_of(staged, god, target), effects, "test") is staged
    outlook = Outlook(view, adviser(), SeededDice(""))
    assert of_effects(outlook, mark_of(view, god, target), effects) == 0


@pytest.mark.parametrize("lacking", ["check", "apply", "tell", "worth", "tell_result"])
def test_an_effect_cannot_be_declared_without_all_its_parts(lacking):
    whole = {
        part: vars(KINDS["worship"])[part]
        for part in ("check", "apply", "tell", "worth", "tell_result")
    }
    assert list(by_key([type(Deed)("Whole", (Deed, Reporting), dict(whole), tag="new")])) == ["new"]
    del whole[lacking]
    with pytest.raises(TypeError, match=f"must declare .'{lacking}'"):
        by_key([type(Effect)("Partial", (Deed, Reporting), whole, tag="new")])


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ('do = "work", deed = "juggle"', "cannot take “juggle”"),
        ('do = "worship"', "cannot take “worship”"),
        ('do = "truce"', "needs a value for “weeks”"),
        ('do = "cleanse", weeks = 2', "no rule called “weeks”"),
        ('do = "terrain", to = "custard"', "needs “custard”"),
    ],
)
def test_house_rules_are_held_to_the_declarations(written, fault):
    with pytest.raises(Refusal, match=fault):
        load_ruleset("saga", f"miracles.lost_art.effects = [{{ {written} }}]")


def test_names_in_a_result_stay_text():
    results = [
        EffectResult("worship", Ref(n, name), "_Io_") for n, name in enumerate(["*A*", "{b}"])
    ]
    assert list(felt_lines(results)) == [r"↳ \*A\* and {b} now revere \_Io\_"]
