"""Ties, imports, offers and names: results that must not hang on an accident of order."""

from collections import Counter
from pathlib import Path

import pytest

from bot.files.imports import read_import
from bot.files.uploads import Upload
from rules.ages.ambitions import ambitions_of, progress_in
from rules.ages.contests import results_so_far
from rules.ages.reckoning import AgeEnded
from rules.base import limits
from rules.base.event import EVERYONE
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.core.hostility import OfferVoided
from rules.core.territory import found_nation
from rules.dealings.offers import answer_offer, make_offer
from rules.geography import naming
from rules.geography.naming import names_in_use
from rules.gm.importing import import_map
from rules.gods.ending import GameEnded, set_end
from rules.gods.peoples import create_people
from rules.gods.smite import smite
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.nations.settling import settle
from rules.ruleset import PRESETS, load_ruleset
from rules.ruleset.reach import remarks_on
from rules.start import begin
from rules.war.attacks import attack
from rules.world import Nation, Renown
from rules.world.dealings import Goods
from tests.support.board import Board

SAMPLES = Path(__file__).parents[2] / "samples"
QUIET = "systems.events = false\nnations.sanctuary_weeks = 0\n"


def bring_in(board, text):
    board.do(import_map, read_import(Upload("map.csv", text.encode()), None))


def imported(name, house_rules=""):
    board = Board(QUIET + house_rules, "saga")
    bring_in(board, (SAMPLES / name).read_text())
    return board


def scores(board):
    results = results_so_far(board.world)
    return {
        (each.contest, entry.god.name): entry.score for each in results for entry in each.entries
    }


def test_a_dead_heat_is_a_shared_win():
    board = imported("dead-heat.csv")
    board.do(set_end, 1, None)
    for name in ("Ash", "Brine"):
        board.region(name, population=9)
    board.close()
    (ended,) = board.told(GameEnded)
    assert {winner.name for winner in ended.winners} == {"Ura", "Vel"}
    assert ended.laurels > 0


@pytest.mark.parametrize(
    ("land", "laurels"),
    [
        ([5, 5, 3, 2, 1, 1, 1, 1], [3, 3, 2, 1, 0, 0, 0, 0]),
        ([5, 4, 4, 4, 1, 1, 1, 1], [4, 2, 2, 2, 0, 0, 0, 0]),
        ([2, 2, 2, 9, 2, 2, 2, 2], [1, 1, 1, 4, 1, 1, 1, 1]),
        ([0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0]),
    ],
)
def test_equals_share_the_laurels_of_their_places(land, laurels):
    board = Board(preset="saga")
    gods = [board.god(f"God {letter}") for letter in "ABCDEFGH"]
    for god, gain in zip(gods, land, strict=True):
        board.world = board.world.put(Renown(god.id, best={"land": -gain}))
    (result,) = (each for each in results_so_far(board.world) if each.contest == "land")
    won = {entry.god.id: entry.laurels for entry in result.entries}
    assert [won[god.id] for god in gods] == laurels


def test_what_is_imported_is_no_gain():
    board = imported("big-and-small.csv", "ages.weeks = 4")
    board.do(settle, board.god("Vel"), board.region("Moor"))
    board.close(weeks=4)
    (ended,) = board.told(AgeEnded)
    winners = {each.contest: [entry.god.name for entry in each.entries] for each in ended.results}
    assert winners["land"] == ["Vel"]
    assert "Ura" not in winners["worship"]


@pytest.mark.parametrize("ruler", ["Red", "Blue"])
def test_a_later_import_moves_no_score_and_no_ambition(ruler):
    def to_go():
        goals = ambitions_of(board.world, board.god("Vel")).items()
        return {key: goal - progress_in(board.world, board.god("Vel"), key) for key, goal in goals}

    board = imported("big-and-small.csv", "ages.weeks = 4")
    board.do(settle, board.god("Vel"), board.region("Moor"))
    board.close(weeks=2)
    before = scores(board), to_go()
    bring_in(
        board, f"Region,Nation,Population,Culture,Faith\nHolt,{ruler},10,9,9\nBrine,Blue,9,9,9"
    )
    assert (scores(board), to_go()) == before


def test_a_nation_that_a_gm_hands_to_a_god_is_no_gain():
    board = Board(QUIET, "saga")
    bring_in(board, "Region,Nation,Neighbours,Population\nAsh,Red,Ford,8\nFord,Red,,8")
    board.god("Ura")
    board.nation("Red", ruler="Ura")
    assert set(scores(board).values()) == {0}


def test_the_sample_world_is_no_gain():
    board = Board(preset="saga")
    board.do(begin, "sample")
    assert set(scores(board).values()) == {0}


@pytest.mark.parametrize("private", [False, True])
def test_an_attack_ends_the_offer_that_was_made_to_prevent_it(private):
    board = imported("neighbours-at-war.csv")
    ura, vel = board.god("Ura"), board.god("Vel")
    board.nation("Blue", gold=5)
    red = board.nation("Red")
    offer = board.do(make_offer, vel, red, Goods(gold=5), treaty="peace", private=private)
    board.do(attack, ura, board.region("Gate"), board.region("Ford"))
    board.close()
    assert board.group("Gate").nation == red.id
    heard = {each.audience for each in board.reports if isinstance(each.event, OfferVoided)}
    assert heard == ({ura.id, vel.id} if private else {EVERYONE})
    with pytest.raises(Refusal, match="hostile act"):
        board.do(answer_offer, ura, offer.id, True)


def test_a_smite_ends_offers_both_ways_and_no_others():
    board = imported("neighbours-at-war.csv")
    ura, vel = board.god("Ura"), board.god("Vel")
    board.god("Third")
    board.nation("Green", ruler="Third", add_regions="Hill")
    board.do(make_offer, vel, board.nation("Red"), treaty="peace")
    board.do(make_offer, ura, board.nation("Blue"), treaty="alliance")
    other = board.do(make_offer, ura, board.nation("Green"), treaty="peace")
    board.do(smite, ura, board.region("Gate"), "household")
    board.close()
    assert list(board.world.offers) == [other]


def test_unplayed_nations_leave_room_for_every_god():
    board = Board()
    crowd = (Nation(10**6 + n, f"N{n}", None, "N") for n in range(limits.UNPLAYED_NATIONS))
    board.world = board.world.put(*crowd)
    with pytest.raises(Refusal, match="500 nations that no god rules"):
        board.do(found_nation, "One more")
    for n in range(limits.GODS):
        board.do(create_people, board.god(f"God {n}"), board.region(f"Land {n}"), f"Folk {n}")
    assert all(board.world.nation_of(god).capital for god in board.world.gods)


def test_a_coined_name_is_no_other_things(monkeypatch):

    # With so few sounds, names would be sure to meet.
    few = naming.Tongue("Nal Kor Man", "ak im", "ani oa ura")
    draft = set_table(SeasonPlan("saga", gods=6), "names")
    for region, name in zip(
        draft.world.regions, ("Nalani", "Koroa", "Manura", "Naloa"), strict=False
    ):
        draft.update(region, name=name)
    monkeypatch.setattr(naming, "TONGUES", (few,))
    for _ in range(3):
        play_week(draft)
    world = draft.world
    things = (*world.regions, *world.nations, *world.gods, *world.leaders)
    assert world.leaders
    assert max(Counter(fold(each.name) for each in things).values()) == 1
    assert {fold(each.name) for each in things} <= names_in_use(world)


@pytest.mark.parametrize(
    ("toml", "remark"),
    [
        ((SAMPLES / "miracle-of-no-domain.toml").read_text(), "to divinity.common_miracles"),
        ("cards.plague.weight = 0", "Only a GM can play cards.plague"),
        ("cards.plague.terrains = ['moon']", "cards.plague fits nowhere"),
        ("economy.advancements.steel.perks.reaping = 1", "a perk of a domain"),
        (
            "systems.ages = false\nambitions.x = {about = 'x', counts = 'ruins', more = 1}",
            "until the ages system is switched on",
        ),
    ],
    ids=range(5),
)
def test_content_that_nobody_can_reach_gets_a_remark(toml, remark):
    rules = load_ruleset("saga", toml)
    (told,) = remarks_on(rules, load_ruleset("saga"))
    assert remark in str(told)
    assert remarks_on(rules, rules) == []


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_needs_no_remark(preset):
    assert remarks_on(load_ruleset(preset), load_ruleset("book")) == []
