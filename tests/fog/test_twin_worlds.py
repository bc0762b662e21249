"""Two worlds that differ only in what fog hides from a god are the same world to that god.

The worlds come from a season of computer gods. `FOG_TWINS=40` tries more of them.
"""

import os
import random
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
from rules.actions.action import Move, perform
from rules.actions.askers import Asker
from rules.actions.options import Pick
from rules.actions.quotes import Choices, quote
from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS
from rules.computers.turn import take_turn
from rules.dealings.offers import make_offer
from rules.draft import play
from rules.lab.season import SeasonPlan
from rules.survey import survey
from rules.view import seen_by
from rules.world import TABLES, God, Seat
from rules.world.dealings import Goods
from tests.support.reports import game_of
from tests.support.seasons import season
from tests.support.twins import twin_of

TWINS = int(os.environ.get("FOG_TWINS", "3"))
FOGGY = SeasonPlan("saga", "systems.fog = true", gods=5, weeks=11 if TWINS < 10 else 24)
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


def differences(sense, number, alter=lambda world: world):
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


def without_fog(world):
    return world.put(replace(world.campaign, house_rules=""))


@pytest.mark.parametrize("sense", [facts, maps, odds, real_answers])
def test_without_fog_it_can(sense):
    assert any(differences(sense, number, without_fog) for number in range(TWINS))
