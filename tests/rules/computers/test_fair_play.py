"""Computer gods play the whole game, by its rules, on what they may know."""

import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from rules.actions.action import perform
from rules.base.dice import SeededDice
from rules.catalogue import ACTIONS
from rules.computers.appraisers import APPRAISERS
from rules.computers.choosing import moves_of, plan
from rules.computers.mind import STYLES, adviser, mind_of
from rules.computers.rounds import WEEK, TurnTaken
from rules.draft import Draft, play
from rules.gods.glory import glory
from rules.lab.season import SeasonPlan, lead_changes, play_season, play_week, set_table
from rules.rivals.turn import take_turn, think
from rules.ruleset.systems import SYSTEMS
from rules.view import seen_by
from rules.world import God
from tests.support.invariants import check_world

NOT_JUDGED = {
    "offer_act": "needs prose",
    "answer_price": "follows a free act",
    "set_ready": "nobody waits for the computer",
    "set_steward": "a player's own",
    "go_away": "a player's own",
    "name_miracle": "needs prose",
    "send_letter": "needs prose",
    "rename_region": "needs prose",
    "transfer": "pays for other ideas",
    "break_promise": "it keeps its word",
    "release_promise": "it would gain nothing",
}


@pytest.fixture(scope="module")
def seasons():
    """The world before each week of a short season, and every turn taken."""
    levels = ("hard", "normal", "easy", "normal", "normal", "easy")
    draft = set_table(SeasonPlan(weeks=24, levels=levels), "fair")
    worlds, turns = [], []
    while not draft.world.campaign.ended:
        worlds.append(draft.world)
        turns += play_week(draft)
    return worlds, turns


def test_every_action_of_a_god_has_a_worth():
    judged = {action.name for appraiser in APPRAISERS for action in appraiser.actions}
    of_gods = {name for name, action in ACTIONS.items() if action.actor is God}
    assert of_gods - judged == set(NOT_JUDGED)


def test_a_season_uses_most_of_the_game_and_is_seldom_refused(seasons):
    worlds, turns = seasons
    taken = Counter(action for turn in turns for action in turn.actions)
    wanted = "attack steal transfer make_offer answer_offer seek_trade smite guide settle bid"
    assert set(wanted.split()) <= set(taken)
    assert sum(len(turn.refusals) for turn in turns) < taken.total() / 500
    check_world(worlds[-1])
    assert any(group.social for group in worlds[-1].groups if group.patron)


def test_every_choice_has_a_reason_of_one_line(seasons):
    for idea in (idea for turn in seasons[1] for idea in turn.ideas):
        assert str(idea.what)
        assert str(idea.why)
        assert "\n" not in f"{idea.what}{idea.why}"
        assert len(f"{idea.what}{idea.why}") < 160


def turn_in(world, computer):
    outcome = play(world, SeededDice("public"), SeededDice("secret"), take_turn, computer)
    return [report.event for report in outcome.reports if isinstance(report.event, TurnTaken)]


@pytest.mark.parametrize("week", [3, 12, 20])
def test_worlds_that_differ_only_in_secrets_get_the_same_turn(seasons, week):
    world = seasons[0][week]
    own, *others = world.computers
    for other in others:
        world = play(world, SeededDice("a"), SeededDice("b"), take_turn, other).world
    assert len(world.orders) > 5
    lost = [relic for relic in world.relics if relic.site and not relic.known_to]
    bare = world.without(*world.orders, *world.spies).put(
        *(replace(ruin, discoveries=99) for ruin in world.ruins),
        *(replace(relic, site=next(iter(world.regions)).id) for relic in lost),
    )
    assert turn_in(world.without(*world.spies), own) == turn_in(bare, own) != []


def test_a_turn_is_made_of_legal_moves_alone(seasons):
    """It has no bonus: doing the same moves by hand gives the same world."""
    world = seasons[0][10]
    computer = next(iter(world.computers))
    played = play(world, SeededDice("p"), SeededDice("s"), take_turn, computer).world
    by_hand = Draft(world, SeededDice("p"), SeededDice("s"))
    resolve = think(by_hand, computer)
    view = seen_by(world, world.gods[computer.id])
    mind = resolve.applied_to(mind_of(computer))
    for move in moves_of(view, plan(view, mind, resolve.dice(), WEEK)):
        perform(by_hand, move)
    assert by_hand.world.put(played.computers[computer.id]) == played != world


def test_advice_is_never_bold(seasons):
    harmful = "attack steal sabotage support make_offer give_notice disband release dismiss"
    for world in seasons[0][1::4]:
        for god in world.gods:
            ideas = plan(seen_by(world, god), adviser(), SeededDice(""), WEEK)
            moves = {move.action.name for idea in ideas for move in idea.moves}
            assert moves.isdisjoint(harmful.split())


def test_the_higher_level_does_better():
    totals = Counter()
    for seed in "abc":
        for god in play_season(SeasonPlan(gods=2, weeks=14, levels=("hard", "easy")), seed).gods:
            totals[god.level] += god.glory
    assert totals["hard"] > 1.2 * totals["easy"]


def test_styles_differ():
    attacks = {}
    for style in ("warlord", "diplomat"):
        draft = set_table(SeasonPlan(weeks=16, gods=4), "styles")
        draft.put(*(replace(each, style=style) for each in draft.world.computers))
        turns = [turn for _ in range(16) for turn in play_week(draft)]
        attacks[style] = sum(turn.actions.count("attack") for turn in turns)
    assert attacks["warlord"] > 1.5 * attacks["diplomat"]


def test_six_rivals_have_six_styles_and_domains():
    world = set_table(SeasonPlan(), "names").world
    assert {each.style for each in world.computers} == set(STYLES)
    assert len({god.domain for god in world.gods}) == 6


@pytest.mark.parametrize("off", [each for each in SYSTEMS if each != "characters"])
def test_they_play_with_any_system_off(off):
    draft = set_table(SeasonPlan(house_rules=f"[systems]\n{off} = false", gods=3, weeks=8), off)
    turns = [turn for _ in range(8) for turn in play_week(draft)]
    assert [refusal for turn in turns for refusal in turn.refusals] == []
    assert all(glory(draft.world, god) for god in draft.world.gods)


def test_a_house_rule_changes_what_they_choose():
    def monoliths(house_rules):
        return play_season(SeasonPlan(house_rules=house_rules, gods=2, weeks=6), "house").actions

    assert monoliths("")["raise_monolith"] > 2
    useless = "[groups]\nmonolith = { population = 0, culture = 0, faith = 0 }"
    assert "raise_monolith" not in monoliths(useless)


def test_a_lead_changes_only_when_it_is_lost():
    assert lead_changes([[1, 1, 2, 1], [2, 1, 1, 2]]) == 2


def test_no_choice_rests_on_a_sum_that_differs_between_pythons(monkeypatch):
    """Python 3.12 changed how `sum` rounds floats. `fsum` is the same in all."""
    kinds, real_sum = set(), sum

    def watched(values, start=0):
        total = real_sum(values, start)
        if sys._getframe(1).f_globals["__name__"].startswith("rules."):
            kinds.add(type(total))
        return total

    monkeypatch.setattr("builtins.sum", watched)
    play_season(SeasonPlan("saga", gods=3, weeks=10), "sums")
    assert int in kinds
    assert float not in kinds
