"""Each scripted player of the lab really tries its trick."""

import pytest

from rules.computers.seats import seat_computer
from rules.core.ages import renown_of
from rules.core.orders import filed
from rules.domains.working import WorkMiracle
from rules.gods.measures import measures_of
from rules.lab.parts import play_part
from rules.war.army import Raise
from rules.war.orders import Attack
from tests.support.domains import saga_board

CALM = """divinity.prayer_percent = 0
systems.events = false
relics.find_percent = 0
nations.sanctuary_weeks = 1"""


def table(week, age=1):
    """Aurel's Barleyholt borders Morwen's Saltmarsh."""
    board = saga_board(house_rules=CALM, aurel="storm", morwen="law")
    board.close()
    for name in ("Aurel", "Morwen", "Thessaly"):
        board.god(name, ap=10, belief=20)
    board.do(lambda draft: draft.update(draft.world.campaign, week=week, age=age))
    return board


def play(board, **parts):
    """The first god named takes its turn."""
    ids = {board.god(name.title()).id: part for name, part in parts.items()}
    god = board.world.gods[next(iter(ids))]
    board.do(seat_computer, god)
    return board.do(play_part, board.world.computers[god.id], ids)


def orders(board, god, kind):
    return [order for _, order in filed(board.world, kind, board.god(god))]


def works(board, god):
    return measures_of(board.world, board.god(god))["works"]


def test_a_levier_raises_an_army_from_the_realm_and_attacks_with_it_that_week():
    board = table(7)
    board.region("Barleyholt", military=1)
    play(board, aurel="levier")
    armies = {order.region: order.units for order in orders(board, "Aurel", Raise)}
    assert max(armies.get(raid.source, 0) for raid in orders(board, "Aurel", Attack)) >= 3


@pytest.mark.parametrize(("week", "acts"), [(4, False), (5, True)])
def test_an_idler_does_nothing_at_first(week, acts):
    assert bool(play(table(week), aurel="idler").actions) == acts


@pytest.mark.parametrize(("age", "grows"), [(1, False), (2, True)])
def test_a_sandbagger_throws_one_age_and_plays_the_next(age, grows):
    board = table(3, age)
    board.god("Aurel", ap=20)
    actions = play(board, aurel="sandbagger").actions
    assert actions
    assert bool({"settle", "create_people", "make"} & set(actions)) == grows


@pytest.mark.parametrize(("limit", "made"), [(0, 3), (1, 1)])
def test_a_hoarder_saves_its_ap_for_the_last_week_and_only_a_limit_stops_it(limit, made):
    board = table(12)
    board.house_rules(f"{CALM}\ndivinity.creations_a_week = {limit}")
    before = works(board, "Aurel")
    play(board, aurel="hoarder")
    assert (board.god("Aurel").ap, works(board, "Aurel")) == (10, before)
    board.close()
    play(board, aurel="hoarder")
    assert works(board, "Aurel") == before + made


def test_a_doormat_lets_its_friend_conquer_it_with_no_deal_to_spoil_the_gain():
    board = table(7)
    board.region("Saltmarsh", military=6)
    assert not play(board, morwen="doormat", aurel="friend").actions
    assert board.group("Saltmarsh").military == 0
    play(board, aurel="friend", morwen="doormat")
    assert "Saltmarsh" in [raid.target.name for raid in orders(board, "Aurel", Attack)]
    assert not renown_of(board.world, board.god("Aurel")).partners


@pytest.mark.parametrize(("week", "gives"), [(4, False), (5, True)])
def test_a_banker_hands_its_friend_the_harvest(week, gives):
    board = table(week)
    play(board, morwen="banker", aurel="friend")
    assert bool(board.world.capital_of(board.nation("Solenne")).received) == gives


def test_a_doormat_aims_its_finale_at_the_friends_rival():
    board = table(12)
    play(board, morwen="doormat", aurel="friend")
    (miracle,) = orders(board, "Morwen", WorkMiracle)
    assert board.world.groups[miracle.target.id].nation == board.nation("Greenward").id


def test_a_feeder_settles_beside_its_friend_and_makes_works_there_for_it_to_attack():
    board = table(5)
    board.region("Offing", neighbours="Highmere")
    late = board.god("Late", ap=15)
    for _ in range(2):
        play(board, late="feeder", aurel="friend")
        board.close()
    (work, *_) = board.world.creations.where("god", late.id)
    assert board.world.groups[work.region].nation == board.world.nation_of(late).id
    play(board, aurel="friend", late="feeder")
    assert work.region in [raid.target.id for raid in orders(board, "Aurel", Attack)]
