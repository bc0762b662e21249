"""Two worlds that differ only by a secret look the same to everybody else."""

import pytest

from bot.present.gods.sheets import god_sheet
from bot.present.nations.regions import region_sheet
from bot.present.nations.sheets import nation_sheet
from bot.present.wording import words
from rules.actions.quotes import quote
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.computers.unplayed.bargains import NationAnswered, answer_for_the_unplayed
from rules.core.sanctuary import in_sanctuary
from rules.dealings.free_acts import offer_act
from rules.dealings.offers import answer_offer, make_offer
from rules.domains.miracles import MiracleWorked
from rules.domains.working import work_miracle
from rules.gm.approvals import approve
from rules.gm.fields import Wrought
from rules.gods.pantheons import answer_petition, seek_pantheon
from rules.nations.building import build
from rules.nations.research import research
from rules.nations.transfers import transfer
from rules.view import seen_by, seen_by_umpire
from rules.war.army import raise_army
from rules.world import TABLES
from rules.world.dealings import Goods
from tests.support.board import Board

RULES = "divinity.prayer_percent = 0\ndivinity.resistance = 0\ndivinity.faith_divisor = 99\neconomy.build_price = 5\n"
PLACES = {"Ura": ("Ash", "Ford"), "Vel": ("Gate",), "Oss": ("Hill",), "Ivo": ("Far",)}


def table(house_rules="nations.sanctuary_weeks = 0"):
    board = Board(RULES + house_rules, "saga")
    board.road("Ash", "Ford", "Gate", "Hill", "One", "Two", "Three", "Four", "Far")
    for god, places in PLACES.items():
        board.god(god, belief=100, domains="Trickery" if god == "Ura" else "Harvest")
        board.nation(f"{god}land", ruler=god, add_regions=", ".join(places), gold=10)
        for place in places:
            board.region(place, patron=god, population=6, production=6, faith=1)
    board.harvest()
    return board


def as_seen(board, name):
    """All that this god can read of the world, and of the last change."""
    god = board.god(name)
    view = seen_by(board.world, god)
    told = [words(each.event) for each in board.reports if each.audience in (EVERYONE, god.id)]
    return {kind: view.table(kind) for kind in TABLES}, told


def test_any_god_could_have_worked_an_unsigned_curse():
    """The lone trickster did it, or a neighbour, or a god from far away."""
    seen = []
    for name in ("Ura", "Oss", "Ivo"):
        board = table()
        board.do(make_offer, board.god("Vel"), board.nation("Uraland"), treaty="peace")
        board.do(work_miracle, board.god(name), "curse", board.region("Gate"), unsigned=True)
        for other in ("Ura", "Oss", "Ivo"):
            board.do(work_miracle, board.god(other), "ward")
        board.close()
        (curse,) = (each for each in board.told(MiracleWorked) if each.hostile)
        assert curse.came
        seen.append(as_seen(board, "Vel"))
    assert seen[0] == seen[1] == seen[2]


def test_trickery_hides_a_curse_unasked_and_others_pay_for_it():
    board = table()
    for name, wish in (("Ura", None), ("Oss", True), ("Oss", None)):
        board.do(work_miracle, board.god(name), "curse", board.region("Gate"), unsigned=wish)
    assert [order.cost.belief for order in board.world.orders] == [8, 24, 8]
    with pytest.raises(Refusal, match="one unsigned miracle a week"):
        board.do(work_miracle, board.god("Ura"), "curse", board.region("Hill"))
    board.close()
    named = [each.cast.god for each in board.told(MiracleWorked)]
    assert (named.count(None), named.count(board.god("Oss").ref)) == (2, 1)


def test_a_miracle_that_would_point_to_its_god_cannot_be_unsigned():
    board = table()
    leader = board.leader("Kit", "Velland")
    with pytest.raises(Refusal, match="cannot be unsigned"):
        board.do(work_miracle, board.god("Ura"), "whisper", leader, unsigned=True)


@pytest.mark.parametrize(("least_roll", "stays"), [(1, True), (99, False)])
def test_an_unsigned_curse_ends_a_sanctuary_only_if_it_fails(least_roll, stays):
    board = table(f"miracles.curse.least_roll = {least_roll}")
    board.do(lambda draft: draft.update(board.god("Vel"), born=-99))
    board.do(work_miracle, board.god("Ura"), "curse", board.region("Gate"))
    board.close()
    assert in_sanctuary(board.world, board.god("Ura")) == stays


@pytest.mark.parametrize(
    "spend",
    [
        lambda b, god: b.do(raise_army, god, b.region("Ford")),
        lambda b, god: b.do(research, god, b.region("Ford")),
        lambda b, god: b.do(transfer, god, b.region("Ford"), 3, b.region("Ash")),
        lambda b, god: b.do(build, god, "farm", b.region("Ford"), production=1),
    ],
    ids=["recruits", "research", "transfer", "unfinished work"],
)
def test_nobody_can_count_what_a_god_has_left(spend):
    board = table()
    before, _ = as_seen(board, "Vel")
    own = as_seen(board, "Ura")[0]
    spend(board, board.god("Ura"))
    assert as_seen(board, "Vel") == (before, [])
    assert as_seen(board, "Ura")[0] != own


def test_a_private_deal_in_goods_shows_to_no_third_god():
    board = table()
    board.close()
    before, _ = as_seen(board, "Oss")
    give, want = Goods(gold=4, production=2), Goods(production=1)
    offer = board.do(
        make_offer, board.god("Ura"), board.nation("Velland"), give, want, private=True
    )
    board.do(answer_offer, board.god("Vel"), offer.id, True)
    assert as_seen(board, "Oss") == (before, [])
    assert board.nation("Velland").gold - board.nation("Uraland").gold == 8


def test_an_offer_shows_whether_it_can_be_paid_and_no_more():
    board = table()
    offer = board.do(make_offer, board.god("Ura"), board.nation("Velland"), Goods(gold=4))
    vel = board.god("Vel")
    assert seen_by(board.world, vel).nations[offer.giver].gold == 4
    assert quote(seen_by(board.world, vel), answer_offer.move(vel, offer.id, True))
    board.nation("Uraland", gold=3)
    with pytest.raises(Refusal, match=r"^Uraland can no longer pay 4 Gold\.$"):
        board.do(answer_offer, vel, offer.id, True)


def test_an_accepted_offer_never_takes_what_an_order_holds():
    board = table()
    ura, other = board.god("Ura"), board.nation("Velland")
    stock = sum(board.group(place).production for place in PLACES["Ura"])
    price = board.world.rules.economy.unit_price
    too_much = board.do(make_offer, ura, other, Goods(production=stock - price + 1))
    with pytest.raises(Refusal, match="1 more Production than you have"):
        board.do(raise_army, ura, board.region("Ash"))
    board.do(answer_offer, ura, too_much.id, False)
    offer = board.do(make_offer, ura, other, Goods(production=stock - price - 1))
    board.do(raise_army, ura, board.region("Ash"))
    board.do(research, ura, board.region("Ford"), 1)
    with pytest.raises(Refusal, match="1 more Production than you have"):
        board.do(research, ura, board.region("Ford"), 1)
    board.do(answer_offer, board.god("Vel"), offer.id, True)
    board.close()
    assert board.group("Ash").military == 1


def test_demands_cannot_sound_out_a_treasury():
    board = table()
    board.nation("Wild", add_regions="One", gold=10)
    answers = set()
    for gold in (9, 11):
        board.do(make_offer, board.god("Oss"), board.nation("Wild"), want=Goods(gold=gold))
        board.do(answer_for_the_unplayed)
        answers.update(board.told(NationAnswered))
    assert len(answers) == 1


def test_a_ruling_tells_a_purse_to_its_god_alone():
    board = table()
    act = board.do(offer_act, board.god("Ura"), 1)
    board.do(approve, act.id, "Vel: belief -5\nVelland: gold +1\nGate: culture +1")
    hearers = [each.audience for each in board.reports if isinstance(each.event, Wrought)]
    assert hearers == [board.god("Vel").id, board.god("Vel").id, EVERYONE]


def test_joining_a_pantheon_can_be_rehearsed():
    board = table()
    vel = board.god("Vel")
    petition = board.do(seek_pantheon, board.god("Ura"), "The Two", [vel])
    agreed = quote(seen_by(board.world, vel), answer_petition.move(vel, petition.id, True))
    assert agreed.outcome.world.pantheons


def test_sheets_show_a_purse_to_its_god_and_the_umpire_alone():
    board = table()
    ura = board.god("Ura", belief=137)
    board.do(research, ura, board.region("Ford"), 1)

    def sheets(view):
        nation, region = board.nation("Uraland"), board.region("Ford")
        return repr(
            [god_sheet(None, view, ura), nation_sheet(view, nation), region_sheet(view, region)]
        )

    for view in (seen_by(board.world, ura), seen_by_umpire(board.world)):
        assert all(each in sheets(view) for each in ("Belief 137", "Gold 10", "Tech 1", "spent"))
    for view in (seen_by(board.world, board.god("Vel")), board.view):
        assert all(f"{each} (secret)" in sheets(view) for each in ("Belief", "AP", "Gold", "Tech"))
        assert "spent" not in sheets(view)
