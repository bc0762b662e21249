"""Diplomacy, propaganda and espionage."""

import icepool
import pytest

from bot.present.war.sways import sway_lines
from bot.present.wording import words
from rules.base.refusal import Refusal
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.terms import Term
from rules.draft import play
from rules.view import seen_by
from rules.war.army import raise_army
from rules.war.influence import (
    InfluenceTried,
    SwayGained,
    chance_of_influence,
    influence,
    resolve_influence,
)
from tests.support.board import Board, ScriptedDice


@pytest.fixture
def realm():
    """Court, at Culture 7, lies between played Rival, at Culture 4, and the unplayed Wilds."""
    board = Board("nations.sanctuary_weeks = 0")
    board.road("Rival", "Court", "Near", "Far")
    for god in ("Ares", "Bel"):
        board.god(god)
    board.nation("Red", ruler="Ares", capital="Court")
    board.nation("Blue", ruler="Bel", capital="Rival")
    board.nation("Wilds", capital="Far", add_regions="Near")
    board.region("Court", theatre=6)
    board.region("Rival", theatre=3)
    return board


def send(board, kind, target):
    board.region("Court", production_left=5)
    board.do(influence, board.god("Ares"), kind, board.region(target))
    return board.told(OrderFiled)[0]


def roll(board, kind, target, face):
    send(board, kind, target)
    board.do(resolve_influence, dice=[face])


@pytest.mark.parametrize(("face", "culture"), [(2, 4), (3, 3)])
def test_culture_seven_against_four_is_plus_three(realm, face, culture):
    assert send(realm, "Propaganda", "Rival").chance == 0.8
    realm.do(resolve_influence, dice=[face])
    assert realm.stat("Rival", "culture") == culture
    assert realm.group("Court").production == 4


@pytest.mark.parametrize("modifier", range(-10, 11))
def test_the_chance_is_exact(realm, modifier):
    exact = (icepool.d10 + modifier >= 6).probability(True)
    assert chance_of_influence(realm.world, [Term("Culture", modifier)]) == exact


def test_play_succeeds_as_often_as_promised(realm):
    chance, sealed, successes = send(realm, "propaganda", "Rival").chance, realm.world, 0
    for _ in range(1_000):
        realm.world = sealed
        realm.do(resolve_influence)
        successes += realm.told(InfluenceTried)[0].succeeded
    assert successes / 1_000 == pytest.approx(chance, abs=0.04)


def test_propaganda_stops_at_its_bounds(realm):
    for _ in range(7):
        roll(realm, "propaganda", "Rival", 10)
    assert (realm.stat("Rival", "culture"), realm.group("Rival").alienation) == (0, 5)


def test_diplomacy_opens_trade_and_its_third_success_annexes(realm):
    red, wilds = realm.nation("Red"), realm.nation("Wilds")
    for holder in (wilds, wilds, red):
        roll(realm, "diplomacy", "Near", 10)
        assert realm.world.trade_partners(red) == [wilds.id]
        assert realm.group("Near").nation == holder.id
    assert not realm.world.sways


def test_annexation_waits_for_a_bordering_region(realm):
    for _ in range(4):
        roll(realm, "diplomacy", "Far", 10)
    assert realm.group("Far").nation == realm.nation("Wilds").id
    roll(realm, "diplomacy", "Near", 10)
    assert realm.group("Near").nation == realm.nation("Red").id


def test_a_god_is_told_where_its_last_success_must_come(realm):
    for _ in range(4):
        roll(realm, "diplomacy", "Far", 10)
    view = seen_by(realm.world, realm.god("Ares"))
    assert "2 of 3 successes, to win Near" in sway_lines(view, view.nation)[0]
    assert "only by a success in a region on its own border" in words(realm.told(SwayGained)[-1])


def test_spies_read_orders_for_the_next_week_alone(realm):
    realm.region("Rival", theatre=0)
    send(realm, "espionage", "Rival")
    read = []
    for _ in range(3):
        realm.region("Rival", production_left=2)
        realm.do(raise_army, realm.god("Bel"))
        read.append(len(seen_by(realm.world, realm.god("Ares")).spied))
        realm.close()
    assert read == [0, 1, 0]
    assert not realm.world.spies


@pytest.mark.parametrize(("face", "secret"), [(3, True), (2, False)])
def test_only_a_failed_spy_is_heard_of(realm, face, secret):
    send(realm, "espionage", "Rival")
    outcome = play(realm.world, ScriptedDice(), ScriptedDice(face), resolve_influence)
    assert [r.audience for r in outcome.reports] == [realm.god("Ares").id if secret else 0]


def test_an_order_fails_if_its_target_changes_hands(realm):
    send(realm, "propaganda", "Near")
    realm.region("Near", nation="Blue")
    realm.do(resolve_influence, dice=[])
    assert "passed from Wilds to Blue" in str(realm.told(OrderFailed)[0].reason)
    assert realm.group("Court").production == 5


def test_each_nation_is_influenced_once_a_week(realm):
    send(realm, "diplomacy", "Near")
    send(realm, "propaganda", "Rival")
    with pytest.raises(Refusal, match="once a week"):
        send(realm, "propaganda", "Far")


def test_a_distant_nation_must_be_charted(realm):
    realm.region("Isle")
    realm.nation("Islanders", capital="Isle")
    with pytest.raises(Refusal, match="found no maps"):
        send(realm, "diplomacy", "Isle")
    realm.nation("Red", charted="Islanders")
    assert send(realm, "diplomacy", "Isle").chance == 1


@pytest.mark.parametrize(
    ("kind", "target", "reason"),
    [
        ("propaganda", "Court", "itself"),
        ("diplomacy", "Rival", "only unplayed"),
        ("espionage", "Near", "no sealed orders"),
        ("espionnage", "Rival", "Did you mean Espionage"),
    ],
)
def test_pointless_influence_is_refused(realm, kind, target, reason):
    with pytest.raises(Refusal, match=reason):
        send(realm, kind, target)
