"""The catalogue offers only what is accepted, says what it costs, and guards every action."""

import pkgutil
import random
from importlib import import_module
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import rules
from rules.actions.action import EVERY_TURN, Action, perform
from rules.actions.askers import Asker
from rules.actions.quotes import Choices, Quote
from rules.ages.ambitions import deal_ambitions
from rules.ages.wonders import build_wonder
from rules.base.event import Event
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS, MODULES
from rules.characters.condition import hurt
from rules.characters.fighting import aim
from rules.characters.goods import buy, list_ware
from rules.characters.making import create_character
from rules.core.orders import OrderFiled
from rules.dealings.free_acts import offer_act, reprice
from rules.dealings.offers import answer_offer, make_offer
from rules.dealings.treaties import sign
from rules.domains.creations import make
from rules.domains.persecution import persecute
from rules.draft import Outcome, rehearse
from rules.ethos.dogma import set_policy
from rules.gm.events import play_event
from rules.gods.ending import end_now
from rules.gods.land import raise_monolith
from rules.gods.pantheons import seek_pantheon
from rules.gods.smite import smite
from rules.nations.trade import seek_trade
from rules.view import seen_by
from rules.war.army import raise_army
from rules.world import Character, God, Seat
from rules.world.orders import Cost
from tests.support.board import Board
from tests.support.invariants import check_world
from tests.support.random_play import RandomPlay

RESOURCES = ("ap", "belief", "gold", "tech", "production")


def busy_board(seed):
    """The sample, with something for every action to work on."""
    board = Board.sample(
        seed=seed,
        house_rules="systems.domains = true\nsystems.events = true\nsystems.ages = true",
    )
    for god, nation in (("Aurel", "Solenne"), ("Morwen", "Tidemark"), ("Thessaly", "Greenward")):
        board.god(god, ap=200, belief=300)
        board.nation(nation, gold=40, tech=20)
        board.leader(f"Hero of {nation}", nation)
        board.leader(f"Saint of {nation}", nation, dead="yes")
        board.relic(f"Cup of {nation}", holder=f"Hero of {nation}", damaged="yes")
        board.relic(f"Horn of {nation}", holder=nation)
        act = board.do(offer_act, board.god(god), 1)
        board.do(reprice, act.id, "2", "0")
    board.god("Newcomer")
    begun = f"settle:{board.region('Stonecleft').id}"
    board.leader("Hostage", "Tidemark", captor="Solenne", ransom=2)
    board.leader("Scout", "Solenne")
    board.relic("Bell", lost_in="Ashford")
    board.relic("Crown", state="auction")
    board.region("Fernhollow", nation="Greenward", military=4, population=5, production=5)
    board.do(sign, board.nation("Solenne"), board.nation("Greenward"), "alliance", None)
    board.do(seek_trade, board.god("Aurel"), board.nation("Tidemark"))
    board.do(seek_pantheon, board.god("Morwen"), "Court", "Thessaly")
    board.do(seek_pantheon, board.god("Thessaly"), "Court")
    board.do(seek_pantheon, board.god("Aurel"), "Court")
    board.do(raise_army, board.god("Morwen"), board.region("Gullhaven"))
    board.do(lambda draft: draft.update(board.group("Highmere"), progress={begun: 1}))
    board.do(list_ware, "Spear", 1, None, {"damage": 2})
    till, brack = (
        board.do(create_character, Asker(n), name, {"body": 5})
        for n, name in enumerate(("Till", "Brack"), 1)
    )
    board.do(buy, till, "Spear")
    board.do(hurt, till, 2)
    board.do(aim, till, brack)
    board.god("Aurel", domains="sun", rank="lesser", prayer="campfires", omen="long dawn")
    board.do(lambda draft: draft.update(next(iter(draft.world.omens)), week=draft.world.week))
    board.do(make, board.god("Morwen"), "creature", "Old Grim", board.region("Saltmarsh"))
    for name, power in (("Drowned Men", "priests"), ("Salt Guild", "guild")):
        order = board.do(make, board.god("Morwen"), "order", name, power=power)
    board.region("Barleyholt", ethos="The Drowned Oath")
    board.do(persecute, board.god("Aurel"), order)
    sworn = board.do(
        make_offer,
        board.god("Morwen"),
        board.nation("Greenward"),
        "leave Barleyholt alone for 4 weeks",
        "1 gold a week for 4 weeks",
    )
    board.do(answer_offer, board.god("Thessaly"), sworn.id, True)
    board.do(make_offer, board.god("Aurel"), board.nation("Tidemark"), "1 gold")
    board.do(play_event, "plague", "Highmere")
    board.do(deal_ambitions)
    board.do(build_wonder, board.god("Morwen"), "first granary")
    board.god("Exile", ap=3, belief=50)
    board.nation("Fallen", ruler="Exile")
    board.region("Fernhollow", patron="Exile")
    return board


def everyones_choices(world):
    public = seen_by(world, None)
    yield from (Choices(seen_by(world, god), god) for god in world.gods)
    yield from (Choices(public, character) for character in world.characters)
    yield from (Choices(public, Asker(member)) for member in (1, 2))


def one_move_of_each_action(week):
    """By name, with the world in which it can be made: this week, or an interlude in its place."""
    turning = week.put(
        replace(week.campaign, interlude="turning"), Seat(1, min(god.id for god in week.gods))
    )
    offered = {}
    for world in (week, turning, week.put(replace(week.campaign, interlude="genesis"))):
        for choices in everyones_choices(world):
            for name, action in ACTIONS.items():
                if name not in offered and (quoted := next(choices.moves(action), None)):
                    offered[name] = world, quoted.move
    return offered


def test_every_action_can_be_offered():
    assert set(ACTIONS) - set(one_move_of_each_action(busy_board("all").world)) == set()


def choose_a_legal_move(choices, action, chance):
    """As a menu would, one option after another."""
    chosen = {}
    for name, option in action.options.items():
        values = list(islice(choices.values(action, name, **chosen), 6))
        if not values and not option.detail:
            return None
        if values and (not option.detail or chance.random() < 0.5):
            chosen[name] = chance.choice(values)
    return next(choices.moves(action, **chosen), None)


@settings(max_examples=8)
@given(st.integers(0, 2**32))
def test_whatever_is_offered_is_accepted_at_its_price(seed):
    board, chance, accepted = busy_board(str(seed)), random.Random(seed), 0
    players = RandomPlay(board, chance)
    for step, action in enumerate(chance.choices(list(ACTIONS.values()), k=150), 1):
        if step % 50 == 0:
            board.close()
        if action.actor is Character and not board.world.characters:
            continue
        if not (quoted := choose_a_legal_move(players.choices_for(action), action, chance)):
            continue
        before = board.world
        board.do(perform, quoted.move)
        accepted += 1
        assert (
            Quote(
                quoted.move,
                replace(quoted.view, known=before),
                Outcome(board.world, board.reports, None),
            ).cost
            == quoted.cost
        )
        assert {unit for unit in RESOURCES if getattr(quoted.cost, unit)} <= set(action.costs)
        assert action.warns or not quoted.warnings
        if action.sealed != "after the first":
            assert bool(board.told(OrderFiled)) == (action.sealed == "always")
    assert accepted > 50
    check_world(board.world)


def test_a_quote_has_the_cost_and_the_chance():
    board = Board.sample()
    aurel = board.god("Aurel", ap=9)
    choices = Choices(seen_by(board.world, aurel), aurel)
    (monolith,) = choices.moves(raise_monolith)
    assert monolith.move.values["region"].name == "Barleyholt"
    assert monolith.cost == Cost(ap=board.world.rules.gods.monolith_ap)
    assert all(0 <= each.order.chance <= 1 for each in list(choices.moves(smite)))
    assert any(choices.moves(smite))


@pytest.fixture(scope="module")
def offered():
    return one_move_of_each_action(busy_board("all").world)


@pytest.mark.parametrize("name", ACTIONS)
def test_every_action_meets_every_guard(offered, name):
    world, move = offered[name]
    for system in move.action.systems:
        switches = {"domains": "true", "events": "true", "ages": "true", system: "false"}
        toml = "\n".join(f"systems.{key} = {value}" for key, value in switches.items())
        off = world.put(replace(world.campaign, house_rules=toml))
        with pytest.raises(Refusal, match=f"{system} system is switched off"):
            rehearse(off, perform, move)
    for interlude in set(EVERY_TURN) - set(move.action.turns):
        with pytest.raises(Refusal, match=r"during (the Turning|Genesis)"):
            rehearse(world.put(replace(world.campaign, interlude=interlude)), perform, move)
    if move.action.actor is Asker:
        return
    with pytest.raises(Refusal, match=r"Only a GM|not your character"):
        rehearse(world, perform, move, Asker(99))
    if move.action.actor is God:
        with pytest.raises(Refusal, match="has ended"):
            rehearse(world.put(replace(world.campaign, ended=True)), perform, move)
        assert rehearse(world, perform, move, Asker(99, is_gm=True), held=True).world
        if name not in ("answer_price", "send_letter"):
            with pytest.raises(Refusal, match="locked while the GMs rule"):
                rehearse(world, perform, move, held=True)


def test_calling_an_action_meets_the_guards_too():
    board = Board.sample()
    board.do(end_now)
    with pytest.raises(Refusal, match="has ended"):
        rehearse(board.world, raise_monolith, board.god("Aurel"), board.region("Barleyholt"))


def test_a_key_that_the_rules_lack_is_refused():
    board = Board.sample()
    with pytest.raises(Refusal, match="no policy called"):
        board.do(perform, set_policy.move(board.god("Aurel"), "tyranny"))


def test_no_module_that_declares_an_action_or_an_event_is_left_out():
    for found in pkgutil.walk_packages(rules.__path__, "rules."):
        for each in vars(import_module(found.name)).values():
            if isinstance(each, Action):
                assert each.rule.__module__ in MODULES
            elif isinstance(each, type) and issubclass(each, Event):
                assert each.__module__ in (*MODULES, "rules.base.event")
