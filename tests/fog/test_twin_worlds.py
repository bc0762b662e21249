"""Two worlds that differ only in what fog hides from a god are the same world to that god.

The worlds come from a season of computer gods. `FOG_TWINS=40` tries more of them.
"""

import os
import random
import re
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from bot.cards import taps
from bot.maps.closeups import closer, own_realm
from bot.maps.layers import Moment, scene_of
from bot.panel.actions import Screen
from bot.panel.home import all_waiting, home
from bot.panel.suggestions import suggestions
from bot.panel.tabs import laurels, tab
from bot.panel.user import PanelUser
from bot.present.ages.standings import Ranking
from bot.present.wording import words
from rules.actions.action import Move, perform
from rules.actions.askers import Asker
from rules.actions.options import Pick
from rules.actions.quotes import Choices, quote
from rules.base.dice import SeededDice
from rules.base.event import EVERYONE, things_named
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS
from rules.dealings.offers import make_offer
from rules.draft import play
from rules.events.deck import play_card
from rules.events.perils import mark_for
from rules.events.unrest import UnrestGrew
from rules.lab.season import SeasonPlan
from rules.rivals.turn import take_turn
from rules.survey import survey
from rules.view import seen_by
from rules.war.army import Raised
from rules.witnesses import FogLifted, addressed
from rules.world import TABLES, God, Seat
from rules.world.dealings import Goods
from tests.support.reports import game_of
from tests.support.road import FOG, road_of_three
from tests.support.seasons import season
from tests.support.twins import twin_of

TWINS = int(os.environ.get("FOG_TWINS", "3"))
FOGGY = SeasonPlan("saga", FOG, gods=5, weeks=11 if TWINS < 10 else 24)
MEMBER = 1
TRIES = 12
"""Of each action."""


@cache
def twins(number):
    """A world, its twin, and the god who must not be able to tell them apart."""
    chance = random.Random(number)
    world = chance.choice(season(FOGGY, f"fog {number // 20}")[5:]).dawn
    god = chance.choice([each for each in world.gods if world.groups_of(world.nation_of(each))])
    return world, twin_of(world, god, chance), god


def facts(world, god, _):
    for viewer in (god, None):
        view = seen_by(world, viewer)
        for kind in TABLES:
            yield from view.table(kind)


def screens(world, god, _):
    game = game_of(world.without(*world.computers.where("id", god.id)).put(Seat(MEMBER, god.id)))
    user, ranking = PanelUser(game, Asker(MEMBER)), Ranking(game.standings)
    yield from (home(user, ranking, []), all_waiting(user), laurels(user, ranking))
    yield suggestions(user, taps.Suggest())
    for screen in (Screen.REGIONS, Screen.DIVINE, Screen.LEADERS, Screen.DEALS, Screen.ORDERS):
        yield tab(user, taps.Play(screen))


def maps(world, god, _):
    view = seen_by(world, god)
    scene = scene_of(view, "nations", Moment(survey(view)))
    yield from (scene, own_realm(view, scene))
    yield from (closer(view, nation.id, scene) for nation in view.nations if nation.capital)


def _heard(outcome, god):
    return [each.event for each in outcome.reports if each.is_for(god.id)], outcome.warnings


def _played(world, rule, *args):
    return play(world, SeededDice("twins"), SeededDice("twins"), rule, *args)


@cache
def _moves(number):
    """What the panel would offer, and also what only an old button or a guess could name."""
    world, _, god = twins(number)
    choices, chance = Choices(seen_by(world, god), god), random.Random(number)
    moves = []
    for action, attempt in product(ACTIONS.values(), range(TRIES)):
        if action.actor is not God:
            continue
        values = {}
        for name, option in action.options.items():
            found = choices.candidates(action, name, values)
            if attempt % 2 and isinstance(option, Pick) and not (found and chance.random() < 0.3):
                found = list(world.table(option.kind))
            if found and not (option.detail and chance.random() < 0.6):
                values[name] = chance.choice(found)
        if set(action.required) <= set(values):
            moves.append(Move(action, god, values))
    for nation, relic in product(world.nations, world.relics):
        moves.append(make_offer.move(god, nation, want=Goods(relics=(relic.ref,))))
    for nation, leader in product(world.nations, world.leaders):
        moves.append(make_offer.move(god, nation, want=Goods(captives=(leader.ref,))))
    return moves


def _label(move):
    return move.action.name, [getattr(each, "name", each) for each in move.values.values()]


def odds(world, god, number):
    view = seen_by(world, god)
    for move in _moves(number)[::2]:
        try:
            yield _label(move), _heard(quote(view, move).outcome, god)
        except Refusal as refusal:
            yield _label(move), str(refusal)


def real_answers(world, god, number):
    """A rule runs on the whole world, so its refusal or its receipt could tell anything."""
    for move in _moves(number):
        try:
            yield _label(move), _heard(_played(world, perform, move), god)
        except Refusal as refusal:
            yield _label(move), str(refusal)


def computers_turn(world, god, _):
    outcome = _played(world, take_turn, world.computers[god.id])
    yield from (outcome.result.actions, outcome.result.refusals, *_heard(outcome, god)[0])


SENSES = (facts, screens, maps, odds, real_answers, computers_turn)


def differences(sense, number, alter=replace):
    """By default each world is copied, since a world keeps the views that were made of it."""
    world, twin, god = twins(number)
    here, there = (list(sense(alter(each), god, number)) for each in (world, twin))
    assert here
    if len(here) != len(there):
        return [([x for x in here if x not in there], [x for x in there if x not in here])]
    return [(one, other) for one, other in zip(here, there, strict=True) if one != other]


@pytest.mark.parametrize("number", range(TWINS))
@pytest.mark.parametrize("sense", SENSES)
def test_a_god_cannot_tell_the_twins_apart(sense, number):
    assert differences(sense, number) == []


ARMY_WORDS = re.compile(r"Military|garrison|fortification|workshop|soldiers")


def told_to_the_public(table):
    """Each event that anybody could read while the fog lay, with the world that it was told in."""
    for week in season(table, "fog 0"):
        for before, after, reports in (
            (week.dawn, week.eve, week.during),
            (week.eve, week.after, week.at_close),
        ):
            heard = addressed(before, after, reports)
            if not any(isinstance(each.event, FogLifted) for each in heard):
                yield from ((each.event, after) for each in heard if each.is_for(EVERYONE))


def slips(table):
    """The kinds of public event that speak of an army, a work or a leader."""
    return {
        type(event).__name__
        for event, world in told_to_the_public(table)
        if ARMY_WORDS.search(words(event))
        or any(thing in world.leaders for thing in things_named(event))
    }


def test_no_announcement_speaks_of_an_army_a_work_or_a_leader():
    assert slips(FOGGY) == set()


def test_a_leak_in_an_announcement_is_caught(monkeypatch):
    monkeypatch.setattr(UnrestGrew, "from_afar", lambda event: event)
    monkeypatch.setattr(Raised, "from_afar", lambda event: event)
    assert slips(FOGGY) == {"UnrestGrew", "Raised"}


@pytest.mark.parametrize(("rules", "is_public"), [(FOG, False), ("", True)])
def test_a_card_that_needs_a_full_treasury_is_no_news_under_fog(rules, is_public):
    board = road_of_three(rules)
    before = board.world
    board.do(play_card, "the_treasurer", mark_for(before, board.region("Lea")))
    heard = addressed(before, board.world, board.reports)
    assert any(each.is_for(EVERYONE) for each in heard) == is_public
    assert any(each.is_for(board.god("Oss").id) for each in heard)


PLANTED = {
    "sight of everything": (
        "rules.view.veil.in_sight",
        lambda world, god: frozenset(region.id for region in world.regions),
        facts,
    ),
    "works left in the open": ("rules.view.veil.hidden_improvements", lambda rules: set(), facts),
    "rules run on the truth": (
        "rules.actions.action.act_on_belief",
        lambda draft, god, act: act(draft),
        real_answers,
    ),
    "a computer that peeks": (
        "rules.computers.rounds.seen_by",
        lambda world, god: seen_by(without_fog(world), god),
        computers_turn,
    ),
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_caught(monkeypatch, leak):
    target, leaky, sense = PLANTED[leak]
    monkeypatch.setattr(target, leaky)
    assert any(differences(sense, number) for number in range(TWINS))


def without_fog(world):
    return world.put(replace(world.campaign, house_rules=""))


@pytest.mark.parametrize("sense", SENSES)
def test_without_fog_it_can(sense):
    assert any(differences(sense, number, without_fog) for number in range(TWINS))
