"""No ruleset and no pile of orders makes a close slow."""

import pytest

from rules.base import limits
from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.ethos.attack import odds, strike
from rules.ethos.spread import Proselytized
from rules.gm.house import set_rule
from rules.gods.guide import guide
from rules.ruleset import PRESETS, load_ruleset
from rules.world import Order, Table
from tests.support.board import Board

HUGE = "groups.max_rank = 10000\ngroups.base.population = 10000"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_presets_are_within_the_bounds(preset):
    assert load_ruleset(preset).notes == []


@pytest.mark.parametrize(
    ("toml", "told"),
    [
        ("groups.max_rank = 101", "groups.max_rank is 101, and the limit is 100."),
        ("ethos.statuses.fringe.proselytize = 5000", "fringe.proselytize is 5,000"),
        ("spread.other_species = -900", "the limit is -100"),
        ("spread.conviction_reward = [1, 9000]", "conviction_reward is 9,000"),
        (
            f"groups.terrains = {[f'land{n}' for n in range(300)] + list(load_ruleset().groups.terrains)}",
            "has 308 entries",
        ),
    ],
    ids=range(5),
)
def test_a_rule_past_its_bound_cannot_be_set(board, toml, told):
    with pytest.raises(Refusal, match=told):
        board.house_rules(toml)


def test_a_stored_ruleset_past_a_bound_opens_closes_and_can_be_mended():
    board = Board.sample(house_rules=HUGE)
    assert len(board.world.rules.notes) == 2
    board.close()
    (week,) = board.told(Proselytized)
    assert limits.VOICES <= len(week.attempts) <= limits.VOICES * len(board.world.groups)
    board.do(set_rule, "groups.max_rank", "default")
    (note,) = board.world.rules.notes
    assert str(note) == "groups.base.population is 10,000, and the limit is 100."


def test_a_chain_of_hits_ends():
    rules = load_ruleset().spread
    assert strike(SeededDice("chain"), rules, 10_000, 5)[1] == limits.HITS
    assert odds(rules, 10_000, 5).conversion == 1
    assert odds(rules, 10_000, 200).conversion == 0


@pytest.mark.parametrize(
    ("toml", "told"),
    [
        ("gods.weekly_ap = -1", "gods.weekly_ap must be at least 0"),
        ("spread.die = 101", "spread.die must be at most 100"),
        ("gods.weekly_ap = 1.5", "gods.weekly_ap must be a whole number"),
        ("gods.weakly_ap = 1", "gods has no rule called “weakly_ap”"),
        ("groups.terrains = []", "groups.terrains needs 1 or more entries"),
        ("groups.improvements.mill = {}", "groups.improvements.mill needs a value for “stat”"),
        ("groups.improvements.mill.stat = 'luck'", "mill.stat cannot take “luck”"),
    ],
)
def test_a_bad_rule_is_refused_in_plain_words(toml, told):
    with pytest.raises(Refusal, match=told):
        load_ruleset("book", toml)


def test_the_table_of_orders_is_not_copied_for_each_order(monkeypatch):
    board = Board.sample()
    for god in ("Aurel", "Morwen", "Thessaly"):
        for region in ("Underdeep", "Elderwood" if god != "Thessaly" else "Highmere"):
            board.do(guide, board.god(god), board.region(region))
    changed, copies = Table.changed, []

    def counting(table, *args, **kwargs):
        copies.append(table.kind)
        return changed(table, *args, **kwargs)

    monkeypatch.setattr(Table, "changed", counting)
    board.close()
    assert copies.count(Order) == 1
