"""Advice is true in what it says, and sound in what it does."""

import os
from collections import Counter
from typing import get_args

import pytest
from msgspec.structs import replace

from rules.actions.action import perform
from rules.base.dice import SeededDice
from rules.computers.advice import bolder_moves, suggested_week
from rules.computers.budget import Budget
from rules.computers.choosing import moves_of, plan
from rules.computers.ideas import Stage
from rules.computers.mind import adviser, mind_of
from rules.core.ages import renown_of
from rules.core.orders import OrderFiled
from rules.domains.working import work_miracle
from rules.events.perils import foretell_peril
from rules.gods.favours import swell
from rules.lab.follower import follow_advice
from rules.lab.season import SeasonPlan, play_interlude, play_season, play_week, set_table
from rules.relics.errands import send_preacher
from rules.view import seen_by
from rules.war.conquest import take_region
from tests.support.domains import saga_board
from tests.support.reasons import CHECKS
from tests.support.reasons.cases import cases_of, draft_of
from tests.support.reasons.of_gods import OF_A_MIRACLE

SEASONS = int(os.environ.get("ADVICE_SEASONS", "1"))
TABLES = (SeasonPlan("saga", gods=4, weeks=15), SeasonPlan("book", gods=3, weeks=10))
BARGAINING = ("rules.dealings", "rules.letters")
"""What a computer god says as it bargains is its own word, and may be a bluff."""


@pytest.fixture(scope="module")
def views():
    """Every god's, as each turn of the seasons opens."""
    found = []
    for table in TABLES:
        for seed in range(SEASONS):
            draft = set_table(table, f"advice {seed}")
            while draft.world.week <= table.weeks and not draft.world.campaign.ended:
                found += [seen_by(draft.world, god) for god in draft.world.gods]
                if not play_interlude(draft):
                    play_week(draft)
    return found


@pytest.fixture(scope="module")
def advice(views):
    return [(view, suggested_week(view)) for view in views]


def untrue(cases):
    """A reason that has no check is untrue too."""
    faults = []
    for case in cases:
        why = case.idea.why
        check = CHECKS.get(OF_A_MIRACLE if why.context == "content" else why.template)
        if not (check and check(case)):
            verdict = "false" if check else "unchecked"
            faults.append(f"{verdict} in week {case.view.week}: {case.idea.what}: {why}")
    return faults


def test_every_reason_of_the_advice_is_true(advice):
    cases, refused = [], []
    for view, ideas in advice:
        done, failed = cases_of(view, ideas)
        cases += done
        refused += [str(idea.what) for idea in failed]
    assert untrue(cases) == []
    assert len({case.idea.why.template for case in cases}) > 25
    assert len(refused) < len(cases) / 200, refused


def test_so_is_every_reason_for_a_bold_idea(views):
    """The panel's menus give them as tips."""
    cases = []
    for view in views:
        ideas = plan(view, mind_of(view.computers[view.viewer.id]), SeededDice(""), get_args(Stage))
        cases += [case for case in cases_of(view, ideas)[0] if case.idea.bold]
    cases = [c for c in cases if not c.idea.moves[0].action.rule.__module__.startswith(BARGAINING)]
    assert len({case.idea.why.template for case in cases}) > 5
    assert untrue(cases) == []


def test_a_bolder_move_has_the_odds_of_its_order_and_is_not_taken(advice):
    kinds = Counter()
    for view, ideas in advice:
        for idea, blow in bolder_moves(view):
            draft = draft_of(view.known)
            for move in idea.moves[: idea.moves.index(blow.move) + 1]:
                perform(draft, move)
            orders = [each.event for each in draft.reports if isinstance(each.event, OrderFiled)]
            assert blow.order.chance == orders[-1].chance
            assert blow.move not in moves_of(view, ideas)
            kinds[blow.move.action.name] += 1
    assert {"attack", "smite", "steal"} <= set(kinds)


def put(board, name, **values):
    board.world = board.world.put(replace(board.god(name), **values))


def advised(board, name="Aurel"):
    return suggested_week(seen_by(board.world, board.god(name)))


def whats(board, name="Aurel"):
    return " | ".join(str(idea.what) for idea in advised(board, name))


def test_an_ambition_is_chosen_in_the_week_that_it_is_dealt():
    board = saga_board()
    board.close()
    assert not renown_of(board.world, board.god("Aurel")).ambition
    board.do(follow_advice, board.god("Aurel"))
    assert renown_of(board.world, board.god("Aurel")).ambition


@pytest.mark.parametrize(
    ("ap", "made", "idle"), [(15, False, True), (15, True, False), (40, False, False)]
)
def test_ap_is_idle_only_if_the_close_would_waste_it(ap, made, idle):
    """A new rank makes room for more, and what was granted past the cap is kept."""
    board = saga_board(house_rules="ranks.lesser.week = 2\ngods.max_ap = 15")
    put(board, "Aurel", ap=ap, made=made, rank="fledgling")
    view = seen_by(board.world, board.god("Aurel"))
    assert (Budget(view, view.viewer, pools=False, last_week=False).idle_ap() > 0) == idle


@pytest.mark.parametrize(("sanctuary", "guarded"), [((1, 4), False), ((0, 0), True)])
def test_nothing_is_spent_on_guarding_a_sanctuary(sanctuary, guarded):
    board = saga_board(aurel="storm")
    put(board, "Aurel", sanctuary=sanctuary)
    put(board, "Morwen", sanctuary=(0, 0))
    board.region("Saltmarsh", military=6)
    assert ("Gale" in whats(board)) == guarded
    assert any("Tidemark has" in str(idea.why) for idea in advised(board)) == guarded


@pytest.mark.parametrize("weeks", [13, 3])
def test_belief_is_left_to_oppose_an_omen_on_the_capital(weeks):
    """In the finale it falls a week later."""
    board = saga_board(house_rules=f"ages.weeks = {weeks}", morwen="storm")
    put(board, "Aurel", sanctuary=(0, 0))
    board.do(work_miracle, board.god("Morwen"), "tempest", board.region("Highmere"))
    board.close()
    for group in board.world.followers_of(board.god("Aurel")):
        board.region(board.world.regions[group.id].name, patron="Thessaly")
    price = board.world.rules.divinity.backing_belief
    board.god("Aurel", belief=price)
    spending = [str(idea.what) for idea in advised(board) if idea.cost.belief]
    assert spending in ([], ["Oppose the Tempest on Highmere"])


def test_a_tempest_on_an_army_is_opposed():
    board = saga_board(morwen="storm")
    put(board, "Aurel", sanctuary=(0, 0))
    board.do(work_miracle, board.god("Morwen"), "tempest", board.region("Highmere"))
    board.close()
    board.region("Highmere", military=6, faith=8, population=9)
    assert "Oppose the Tempest on Highmere" in whats(board)


def test_no_two_preachers_go_to_one_region(advice):
    crowded = 0
    for view, ideas in advice:
        sermons = [move for move in moves_of(view, ideas) if move.action is send_preacher]
        assert len({move.values["region"].id for move in sermons}) == len(sermons)
        crowded += len(sermons) > 1
    assert crowded


@pytest.mark.parametrize(("military", "is_met"), [(0, True), (9, False)])
def test_nothing_is_paid_to_end_a_revolt_that_will_not_come(military, is_met):
    board = saga_board()
    put(board, "Aurel", sanctuary=(0, 0))
    board.do(take_region, board.nation("Solenne"), board.group("Saltmarsh"))
    board.region("Saltmarsh", social="none")
    board.region("Saltmarsh", military=military, culture=military, alienation=5)
    board.do(foretell_peril, "revolt", board.group("Saltmarsh"))
    assert ("against The Rising" in whats(board)) == is_met


def test_a_swell_is_advised_only_with_ap_that_would_be_lost():
    board = saga_board(house_rules="gods.shape_ap = 99\ngods.monolith_ap = 99\ngods.people_ap = 99")
    swells = []
    for ap in (5, 20, 40):
        board.god("Aurel", ap=ap, belief=0)
        view = seen_by(board.world, board.god("Aurel"))
        cases, _ = cases_of(view, plan(view, adviser(), SeededDice(""), get_args(Stage)))
        assert untrue(cases) == []
        swells += [ap for case in cases if case.idea.moves[0].action is swell]
    assert swells == [20]


def test_a_follower_plays_through_genesis_and_a_turning():
    table = SeasonPlan("saga", "ages.weeks = 3", gods=3, weeks=5, parts=("follower", "plain"))
    season = play_season(table, "follower")
    assert season.actions["choose_seat"] == 3
    assert all(god.domain and god.regions for god in season.gods)
