"""One battle: each side's strength, the odds, the roll and the losses."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.base.event import EVERYONE
from rules.base.names import called
from rules.base.phrases import phrase
from rules.core.battles import BattleFought, Force
from rules.core.stats import military, perk, stat
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.ruleset.section import Stat
from rules.war.conquest import gives_way, take_region
from rules.world import Group, World

_MILITIA = phrase("militia")
_TRAINING = phrase("training")
_ADVANCEMENTS = phrase("advancements")


class Battle(NamedTuple):
    """The groups as they stood before a blow was struck."""

    attacker: Group
    defender: Group
    supporters: Sequence[Group] = ()
    helpers: Sequence[Group] = ()
    """The defender's allies and neighbours."""


def support_of(world: World, group: Group) -> int:
    return military(world, group) // world.rules.war.support_divisor


def attack_terms(world: World, battle: Battle) -> tuple[Term, ...]:
    return (*_own_terms(world, battle.attacker, "offense"), *_lent(world, battle.supporters))


def defence_terms(world: World, battle: Battle) -> tuple[Term, ...]:
    return defence_of(world, battle.defender, battle.helpers)


def defence_of(world: World, group: Group, helpers: Iterable[Group]) -> tuple[Term, ...]:
    terms = list(_own_terms(world, group, "defense"))
    if world.rules.war.militia and world.nations[group.nation].capital == group.id:
        terms.append(Term(_MILITIA, world.rules.war.militia))
    return (*terms, *_lent(world, helpers))


def _lent(world: World, groups: Iterable[Group]) -> list[Term]:
    return [
        Term(phrase("from {region}", region=world.regions[group.id].name), support_of(world, group))
        for group in groups
    ]


def _own_terms(world: World, group: Group, which: Stat) -> tuple[Term, ...]:
    edges = (
        Term(_TRAINING, group.training),
        Term(_ADVANCEMENTS, perk(world, world.nations[group.nation], "battle")),
    )
    return (Term(called(which), stat(world, group, which)), *(e for e in edges if e.value))


def chance_of_victory(world: World, attack: Iterable[Term], defence: Iterable[Term]) -> Fraction:
    return chance_with_lead(world.rules.war.die, total_of(attack) - total_of(defence))


@lru_cache(maxsize=1024)
def chance_with_lead(die: int, lead: int) -> Fraction:
    """That a die plus this lead beats another die."""
    wins = sum(max(0, min(die, face + lead - 1)) for face in range(1, die + 1))
    return Fraction(wins, die**2)


def fight(
    draft: Draft,
    battle: Battle,
    *,
    for_attacker: Iterable[Term] = (),
    for_defender: Iterable[Term] = (),
) -> BattleFought:
    """Roll, the attacker first. Other systems lend their weight as extra terms."""
    world = draft.world
    attacker = force_of(draft, battle.attacker, (*attack_terms(world, battle), *for_attacker))
    defender = force_of(draft, battle.defender, (*defence_terms(world, battle), *for_defender))
    won = attacker.total > defender.total
    loser = battle.defender if won else battle.attacker
    casualties = bleed(draft, loser, abs(attacker.total - defender.total))
    start = len(draft.reports)
    fought = BattleFought(attacker, defender, won, casualties, won and gives_way(draft, loser))
    draft.tell(EVERYONE, fought, at=start)
    if fought.conquered:
        take_region(draft, world.nations[battle.attacker.nation], draft.world.current(loser))
    return fought


def bleed(draft: Draft, loser: Group, margin: int) -> int:
    """Returns how many fell."""
    rules = draft.rules.war
    casualties = min(loser.military, rules.rout_loss if margin >= rules.rout_margin else rules.loss)
    draft.add(loser, military=-casualties)
    return casualties


def force_of(draft: Draft, group: Group, terms: tuple[Term, ...]) -> Force:
    nation, region = draft.world.nations[group.nation], draft.world.regions[group.id]
    return Force(nation.ref, region.ref, terms, draft.dice.roll(draft.rules.war.die))
