"""A hard god has skills that a normal god and a stand-in lack."""

import pytest
from msgspec.structs import replace

from rules.ages.ambitions import progress_in
from rules.ages.wonders import undertaking_of, weeks_to_go
from rules.base.dice import SeededDice
from rules.computers.appraisers.ages import wonders
from rules.computers.appraisers.relics.leaders import bearers, of_holding, of_relic
from rules.computers.mind import FOUNDING, LEVELS, VALUES, Mind
from rules.computers.outlook import Outlook
from rules.computers.rounds import TurnRecord, carry_out
from rules.core.ages import renown_of
from rules.domains.creations import make
from rules.genesis.lands import lands_of
from rules.lab.season import SeasonPlan, play_interlude, set_table
from rules.view import seen_by
from tests.support.board import Board

HARD, NORMAL = Mind({}, LEVELS["hard"]), Mind({}, LEVELS["normal"])


def outlook_of(board, mind, god="Aurel"):
    return Outlook(seen_by(board.world, board.god(god)), mind, SeededDice(""))


@pytest.mark.parametrize("seed", ["one", "two"])
def test_its_lands_and_its_race_suit_each_other(seed):
    draft = set_table(SeasonPlan("saga", gods=2, levels=("hard", "normal")), seed)
    assert not [refusal for turn in play_interlude(draft) for refusal in turn.refusals]
    world = draft.world
    hard, normal = world.gods
    (race,), (other,) = (world.races.where("maker", god.id) for god in (hard, normal))
    home = world.rules.groups.traits[race.regional].terrain
    assert [land.terrain for land in lands_of(world, hard)] == [home] * 3
    assert (world.capital_of(world.nation_of(hard)).social, other.social) == (FOUNDING.social, None)
    assert "fruitful" in world.ethoi[hard.ethos].ideals


def test_the_last_step_of_its_ambition_is_worth_all_the_laurels():
    board = Board.sample(preset="saga")
    renown = renown_of(board.world, board.god("Aurel"))
    goal = progress_in(board.world, board.god("Aurel"), "patron_of_arts") + 1
    renown = replace(renown, ambitions={"patron_of_arts": goal}, ambition="patron_of_arts")
    board.do(lambda draft: draft.put(renown))
    hard, normal, stand_in = (
        outlook_of(board, mind).step("cultured_regions")
        for mind in (HARD, NORMAL, HARD._replace(cautious=True))
    )
    assert hard == board.world.rules.ages.ambition_laurels * VALUES.laurel
    assert 0 < normal == stand_in < hard


def rich_realm(gold):
    board = Board.sample(preset="saga")
    board.do(lambda draft: draft.update(board.group("Barleyholt"), production=30, gathered=30))
    board.nation("Solenne", gold=gold, tech=0)
    return board


def test_it_researches_what_a_wonder_lacks_and_builds_at_full_speed():
    board, turn = rich_realm(gold=9), TurnRecord()
    outlook = outlook_of(board, HARD)
    idea = next(iter(wonders.ideas(outlook)))
    board.do(carry_out, outlook.view, [idea], turn)
    assert turn.actions == ["research", "build_wonder"]
    work = undertaking_of(board.world, board.nation("Solenne"))
    assert weeks_to_go(board.world, work) == board.world.rules.ages.wonder_weeks


@pytest.mark.parametrize(("mind", "spendable"), [(HARD, 0), (NORMAL, 4)])
def test_it_saves_its_gold_for_a_wonder(mind, spendable):
    outlook = outlook_of(rich_realm(gold=4), mind)
    list(wonders.ideas(outlook))
    assert outlook.budget.gold == spendable


def test_it_keeps_its_relics_in_the_vault():
    board = Board.sample(preset="saga")
    board.leader("Ida", "Solenne")
    board.relic("The Cup", holder="Solenne")
    assert list(bearers.ideas(outlook_of(board, NORMAL)))
    assert not list(bearers.ideas(outlook_of(board, HARD)))


def test_no_god_takes_a_rivals_artifact_for_a_relic_that_scores():
    board = Board.sample(preset="saga")
    rival = next(god for god in board.world.gods if god.name != "Aurel")
    board.do(make.rule, board.god(rival.name, ap=15), "artifact", "Thirst", None, "weapon")
    outlook = outlook_of(board, NORMAL)
    assert of_holding(outlook, board.world.relics.named("Thirst")) < of_relic(outlook) / 2
