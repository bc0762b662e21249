"""A leader's abilities, and tests of them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct

from rules.base.dice import Dice
from rules.base.event import Ref
from rules.base.lookalikes import fold
from rules.base.phrases import phrase
from rules.characters.rolls import action_roll, chance_of_success, dice_terms
from rules.characters.sheet import is_dead
from rules.core.modifiers import modifiers_on
from rules.core.terms import Term, total_of
from rules.ethos.status import is_persecuted, policy_of
from rules.ruleset.relics import Ability
from rules.world import Leader, Relic, World, once_for_each_world

T = TypeVar("T")

_BASE = phrase("base")
_POLICY = phrase("policy")
_PERSECUTED = phrase("persecuted")
_WOUNDED = phrase("wounded")


class Trial(Struct, frozen=True):
    """One test that was rolled."""

    leader: Ref
    ability: Ability
    rolls: tuple[int, ...]
    score: int
    passed: bool


def works_for(relic: Relic, leader: Leader) -> bool:
    speaks = not relic.language or fold(relic.language) == fold(leader.language)
    return speaks and relic.ethos in (None, leader.ethos) and not relic.damaged


def has_fallen(world: World, leader: Leader) -> bool:
    """Its character is past the Trauma maximum, and what comes of that is left to a GM."""
    character = world.characters.get(leader.character)
    return character is not None and is_dead(world.rules.characters, character)


def is_wounded(world: World, leader: Leader) -> bool:
    return world.week <= leader.wounded_until


def ability_terms(world: World, leader: Leader, ability: Ability) -> list[Term]:
    terms = list(_own_terms(world, leader, ability))
    if relic := _best_relic(world, leader, ability):
        terms.append(Term(relic.name, relic.bonus))
    if ability == "loyalty":
        nation = world.nations[leader.nation]
        terms.append(Term(_POLICY, policy_of(world, nation).loyalty))
        if world.rules.systems.on("events") and is_persecuted(world, nation, leader.ethos):
            terms.append(Term(_PERSECUTED, -world.rules.events.persecuted_loyalty))
    terms += modifiers_on(world, leader, ability)
    if is_wounded(world, leader):
        terms.append(Term(_WOUNDED, -world.rules.leaders.wound_penalty))
    return [term for term in terms if term.value]


def _best_relic(world: World, leader: Leader, ability: Ability) -> Relic | None:
    held = world.relics.where("holder", leader.id)
    of_use = (relic for relic in held if relic.power == ability and works_for(relic, leader))
    return max(of_use, key=lambda relic: relic.bonus, default=None)


def _own_terms(world: World, leader: Leader, ability: Ability) -> tuple[Term, ...]:
    if not (character := world.characters.get(leader.character)):
        return (Term(_BASE, getattr(leader, ability)),)
    rules = world.rules.characters
    pools = (dice_terms(rules, character, skill) for skill in rules.as_leader[ability])
    return max(pools, key=total_of)


def score(world: World, leader: Leader, ability: Ability) -> int:
    if world.leaders.get(leader.id) is leader:
        return _score(world, leader.id, ability)
    return total_of(ability_terms(world, leader, ability))


@once_for_each_world
def _score(world: World, leader: int, ability: Ability) -> int:
    return total_of(ability_terms(world, world.leaders[leader], ability))


def chance_to_pass(world: World, leader: Leader, ability: Ability, modifier: int = 0) -> Fraction:
    heroic = world.rules.characters
    needed = score(world, leader, ability) + modifier
    if leader.character:
        return chance_of_success(heroic, needed, heroic.leader_difficulty)
    return chance_of_score(world, needed)


def chance_of_score(world: World, needed: int) -> Fraction:
    die = world.rules.leaders.die
    return Fraction(max(0, min(needed, die - 1)), die)


def chances_on(table: Mapping[T, int]) -> dict[T, Fraction]:
    """Of each result of a table that is rolled on."""
    sides, below = max(table.values()), 0
    chances = {}
    for result in sorted(table, key=table.__getitem__):
        chances[result] = Fraction(table[result] - below, sides)
        below = table[result]
    return chances


def put_to_test(
    world: World, dice: Dice, leader: Leader, ability: Ability, modifier: int = 0
) -> Trial:
    needed = score(world, leader, ability) + modifier
    if leader.character:
        rules = world.rules.characters
        pool = action_roll(rules, dice, [Term(phrase("dice"), needed)], rules.leader_difficulty)
        return Trial(leader.ref, ability, pool.faces, needed, pool.passed)
    return try_score(world, dice, leader.ref, ability, needed)


def try_score(world: World, dice: Dice, who: Ref, ability: Ability, needed: int) -> Trial:
    die = world.rules.leaders.die
    roll = dice.roll(die)
    return Trial(who, ability, (roll,), needed, roll <= needed and roll != die)
