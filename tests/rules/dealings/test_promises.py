"""Promises: what keeps one, what breaks one, and who hears of it."""

import pytest
from msgspec.structs import replace

from bot.parsing.goods import goods_typed
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.computers.advice import favoured
from rules.computers.budget import spare_gold
from rules.computers.seats import seat_computer
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed, PromiseEnded
from rules.core.orders import OrderFailed
from rules.core.production import NationIncome
from rules.core.purse import free_gold
from rules.dealings.counters import Terms, amended, counter_offer
from rules.dealings.offers import DealCameOut, OfferSettled, answer_offer, make_offer
from rules.dealings.promises import (
    PromisePaid,
    break_promise,
    give_promise,
    judge_promises,
    release_promise,
)
from rules.dealings.treaties import sign
from rules.draft import rehearse
from rules.events.hosts import raid_of
from rules.events.perils import foretell_peril
from rules.gm.gods import retire_god
from rules.gods.smite import smite
from rules.rivals.turn import answer_questions, play_computers
from rules.ruleset.events import RAID
from rules.view import seen_by
from rules.war.allies import support
from rules.war.attacks import attack
from rules.war.influence import influence, resolve_influence
from rules.world.dealings import Goods

SPARE = "leave B alone for 3 weeks"


@pytest.fixture
def trio(board):
    """Red, Blue and Green each hold one region, and all three border each other."""
    board.road("R", "B")
    board.region("G", neighbours="R, B")
    for nation in ("Red", "Blue", "Green"):
        board.god(f"{nation} god", born=-9, belief=100)
        board.nation(nation, ruler=f"{nation} god", capital=nation[0], gold=10)
        board.region(nation[0], military=4, population=9, production=9, culture=3)
        board.region(nation[0], patron=f"{nation} god")
    board.harvest()
    return board


def offer(board, giver, taker, **terms):
    return board.do(make_offer, board.god(f"{giver} god"), board.nation(taker), **terms)


def deal(board, giver, taker, **terms):
    board.do(answer_offer, board.god(f"{taker} god"), offer(board, giver, taker, **terms).id, True)
    return list(board.world.promises)


def warnings_of(board, action, *args):
    return " ".join(map(str, rehearse(board.world, action, *args).warnings))


def endings(board):
    return [event.how for event in board.told(PromiseEnded)]


@pytest.mark.parametrize(
    ("typed", "kind", "weeks", "gold"),
    [
        ("3 gold, leave B alone for 4 weeks", "spare", 4, 3),
        ("I promise to make no treaty with Green for a week and 3 gold", "shun", 1, 3),
        ("pay 2 gold each week for 6 weeks", "pay", 6, 0),
    ],
)
def test_a_promise_is_typed_among_the_goods(trio, typed, kind, weeks, gold):
    goods = goods_typed(trio.view, typed)
    assert (goods.promise.kind, goods.promise.weeks, goods.gold) == (kind, weeks, gold)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2 gold a week", "needs its term"),
        ("leave R alone for 2 weeks", "Red rules R"),
        ("no treaty with Blue for 2 weeks", "third nation"),
        ("leave B alone for 99 weeks", "52"),
        (f"{SPARE}, 1 gold a week for 2 weeks", "one promise"),
    ],
)
def test_a_promise_that_cannot_be_judged_is_refused(trio, typed, why):
    with pytest.raises(Refusal, match=why):
        offer(trio, "Red", "Blue", give=typed)


@pytest.mark.parametrize(("act", "more"), [(attack, ()), (smite, ()), (influence, ("propaganda",))])
def test_a_hostile_act_warns_and_then_betrays(trio, act, more):
    deal(trio, "Red", "Green", give=SPARE, want="1 gold a week for 9 weeks", private=True)
    assert not trio.told(DealCameOut)
    assert not seen_by(trio.world, trio.god("Blue god")).promises
    values = dict(zip(["means"], more, strict=False))
    values["region" if act is smite else "target"] = trio.region("B")
    assert "promise to Green" in str(
        rehearse(trio.world, act, trio.god("Red god"), **values).warnings[0]
    )
    trio.do(act, trio.god("Red god"), **values)
    trio.close()
    (betrayed,) = trio.told(Betrayed, EVERYONE)
    assert (betrayed.partner.name, betrayed.culture_lost, betrayed.was_secret) == ("Green", 1, True)
    assert endings(trio) == ["freed", "freed"]
    assert not (trio.world.promises)
    assert not trio.told(PromisePaid)
    assert not trio.told(PromiseEnded, EVERYONE)


def test_a_treaty_and_a_promise_broken_together_are_one_betrayal(trio):
    deal(trio, "Red", "Blue", give=SPARE, treaty="peace")
    trio.do(attack, trio.god("Red god"), "B")
    trio.close()
    (betrayed,) = trio.told(Betrayed)
    assert (betrayed.kind, len(betrayed.promises)) == ("peace", 1)


def test_supporting_an_attack_breaks_it(trio):
    trio.do(sign, trio.nation("Red"), trio.nation("Green"), "alliance", None)
    deal(trio, "Red", "Blue", give=SPARE)
    trio.do(support, trio.god("Red god"), "B")
    trio.do(attack, trio.god("Green god"), "B")
    trio.close()
    assert [each.traitor.name for each in trio.told(Betrayed)] == ["Red"]


@pytest.mark.parametrize(("roll", "betrayals"), [(1, 1), (20, 0)])
def test_a_spy_breaks_it_only_if_caught(trio, roll, betrayals):
    deal(trio, "Red", "Blue", give=SPARE)
    trio.do(influence, trio.god("Red god"), means="espionage", target="B")
    trio.do(resolve_influence, dice=[min(roll, trio.world.rules.influence.die)])
    assert (len(trio.told(Betrayed)), len(trio.world.promises)) == (betrayals, 1 - betrayals)


def test_an_order_sealed_before_the_promise_is_called_off(trio):
    trio.do(attack, trio.god("Red god"), "B")
    deal(trio, "Red", "Blue", give=SPARE)
    trio.close()
    assert "promised since" in str(trio.told(OrderFailed)[0].reason)
    assert not trio.told(BattleFought)
    assert not trio.told(Betrayed)


@pytest.mark.parametrize("offerer", ["Red", "Green"])
def test_signing_a_barred_treaty_betrays(trio, offerer):
    offer(trio, "Red", "Green", treaty="peace")
    deal(trio, "Red", "Blue", give="no treaty with Green for 4 weeks", private=True)
    assert not trio.world.offers
    red, green = trio.god("Red god"), trio.god("Green god")
    taker = "Green" if offerer == "Red" else "Red"
    made = offer(trio, offerer, taker, treaty="peace")
    if offerer == "Red":
        assert "Blue" in warnings_of(
            trio, make_offer, red, trio.nation("Green"), Goods(), Goods(), "peace"
        )
        assert not warnings_of(trio, answer_offer, green, made.id, True)
    else:
        assert "Blue" in warnings_of(trio, answer_offer, red, made.id, True)
    trio.do(answer_offer, trio.god(f"{taker} god"), made.id, True)
    assert [(each.traitor.name, each.partner.name) for each in trio.told(Betrayed)] == [
        ("Red", "Blue")
    ]


def test_payments_are_set_aside_and_made_until_the_promise_is_kept(trio):
    deal(trio, "Red", "Blue", give="3 gold a week for 2 weeks")
    assert free_gold(trio.world, trio.god("Red god")) == 7
    with pytest.raises(Refusal, match="has 7"):
        offer(trio, "Red", "Green", give="8 gold")
    for paid, ended in ((3, []), (3, ["kept"]), (0, [])):
        before = [nation.gold for nation in trio.world.nations]
        trio.close()
        rows = zip(trio.world.nations, before, trio.told(NationIncome), strict=True)
        assert [now.gold - was - income.gold for now, was, income in rows] == [-paid, paid, 0]
        assert endings(trio) == ended
        assert not trio.told(PromisePaid, EVERYONE)


def test_a_payment_can_be_made_out_of_another_and_a_default_betrays(trio):
    deal(trio, "Blue", "Green", give="15 gold a week for 3 weeks")
    deal(trio, "Red", "Blue", give="5 gold a week for 3 weeks")
    trio.do(judge_promises)
    assert [nation.gold for nation in trio.world.nations] == [5, 0, 25]
    trio.do(judge_promises)
    assert [each.traitor.name for each in trio.told(Betrayed)] == ["Blue"]


def test_only_its_giver_breaks_it_and_only_its_taker_releases_it(trio):
    (promise,) = deal(trio, "Red", "Blue", give="1 gold a week for 3 weeks", treaty="peace")
    red, blue, before = trio.god("Red god"), trio.god("Blue god"), trio.world
    for action, god in ((break_promise, blue), (release_promise, red)):
        with pytest.raises(Refusal):
            trio.do(action, god, promise.id)
    trio.do(release_promise, blue, promise.id)
    assert endings(trio) == ["released"]
    assert trio.world.treaties
    trio.world = before
    assert "treaty with Blue would end" in warnings_of(trio, break_promise, red, promise.id)
    trio.do(break_promise, red, promise.id)
    assert trio.told(Betrayed)
    assert not trio.world.treaties


@pytest.mark.parametrize(("ruler", "ended"), [("Green", []), ("Red", ["void"])])
def test_it_follows_the_region_unless_that_becomes_its_givers(trio, ruler, ended):
    trio.region("Far", neighbours="B", nation="Blue")
    deal(trio, "Red", "Blue", give="leave Far alone for 3 weeks")
    trio.region("Far", nation=ruler)
    trio.close()
    assert endings(trio) == ended


def test_it_is_kept_at_a_turning(trio):
    trio.house_rules("systems.ages = true\nages.turning = true")
    last = trio.world.rules.ages.weeks
    trio.world = trio.world.put(replace(trio.world.campaign, week=last))
    assert deal(trio, "Red", "Blue", give=SPARE)[0].until == last
    trio.do(judge_promises)
    assert endings(trio) == ["kept"]


def test_a_counter_takes_the_offers_place_and_keeps_its_privacy(trio):
    first = offer(
        trio, "Red", "Blue", give="2 gold", want="1 gold a week for 3 weeks", private=True
    )
    blue = trio.god("Blue god")
    for god, terms in (
        (blue, amended(first)),
        (blue, Terms(give=Goods(gold=99))),
        (trio.god("Green god"), Terms(want=Goods(gold=1))),
    ):
        with pytest.raises(Refusal):
            trio.do(counter_offer, god, first.id, terms)
    trio.do(counter_offer, blue, first.id, amended(first, want=Goods(gold=5)))
    (second,) = trio.world.offers
    assert (second.giver, second.give, second.want.gold) == (first.taker, first.want, 5)
    assert second.private
    assert all(report.audience != EVERYONE for report in trio.reports)


def answer_of_computer(board, **terms):
    board.do(seat_computer, board.god("Blue god"), "diplomat", "normal")
    offer(board, "Red", "Blue", **terms)
    board.do(answer_questions)
    return "accepted" if board.told(OfferSettled)[0].how == "accepted" else "declined"


@pytest.mark.parametrize(
    ("give", "want", "answer"),
    [
        ("900 gold a week for 52 weeks", "1 gold", "declined"),
        (SPARE, "1 gold a week for 1 week", "declined"),
        ("no treaty with Green for 52 weeks", "leave R alone for 2 weeks", "declined"),
        ("leave G alone for 52 weeks", "no treaty with Green for 2 weeks", "declined"),
        ("2 gold", "1 gold a week for 4 weeks", "declined"),
        ("9 gold", "1 gold a week for 2 weeks", "accepted"),
        ("9 gold", "leave G alone for 1 week", "accepted"),
        (SPARE, "", "accepted"),
    ],
)
def test_a_computer_gives_nothing_for_a_worthless_promise(trio, give, want, answer):
    assert answer_of_computer(trio, give=give, want=want) == answer


def test_an_unplayed_nation_calls_off_its_raid_once_it_has_promised(trio):
    trio.house_rules("systems.events = true")
    trio.do(retire_god, trio.god("Blue god"))
    trio.do(foretell_peril, RAID, trio.group("R"), camp=trio.group("B"))
    (raid,) = trio.world.perils
    assert raid_of(trio.world, raid)
    terms = goods_typed(trio.view, "leave R alone for 2 weeks").promise
    trio.do(give_promise, trio.nation("Blue"), trio.nation("Red"), terms, private=False)
    assert not raid_of(trio.world, raid)


def test_a_computer_keeps_each_kind_of_promise(trio):
    trio.region("B", military=30)
    trio.region("G", military=90)
    trio.region("R", military=90)
    trio.region("Prize", neighbours="B", nation="Red", population=9, military=0)
    trio.region("Prize", patron="Red god")

    def advised():
        ideas = favoured(seen_by(trio.world, trio.god("Blue god")), attack)
        return {idea.moves[-1].values["target"].name for idea in ideas}

    assert "Prize" in advised()
    deal(trio, "Blue", "Red", give="leave Prize alone for 4 weeks")
    assert "Prize" not in advised()
    deal(trio, "Blue", "Green", give="no treaty with Red for 4 weeks")
    deal(trio, "Blue", "Green", give="2 gold a week for 4 weeks")
    assert spare_gold(seen_by(trio.world, trio.god("Blue god"))) == 2
    assert answer_of_computer(trio, give="9 gold", treaty="peace") == "declined"
    for _ in range(4):
        trio.do(play_computers)
        trio.close()
        assert not trio.told(Betrayed)
    assert endings(trio) == ["kept"] * 3
