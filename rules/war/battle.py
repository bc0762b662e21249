"""One battle: each side's strength, the odds, the roll and the losses."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.base.event import EVERYONE
from rules.base.names import called
from rules.base.phrases import phrase
from rules.core.battles import BattleFought, Force
from rules.core.quirks import quirk_perks
from rules.core.stats import military, perk, stat
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.ruleset.section import Stat
from rules.ruleset.war import WarRules
from rules.war.conquest import gives_way, take_region
from rules.world import Group, World

_MILITIA = phrase("militia")
_UNCOUNTED = phrase("too many to count")
_TRAINING = phrase("training")
_ADVANCEMENTS = phrase("advancements")


class Battle(NamedTuple):
    """The groups as they stood before a blow was struck."""

    attacker: Group
    defender: Group
    supporters: Sequence[Group] = ()
    helpers: Sequence[Group] = ()
    """The defender's allies and neighbours."""


def uncounted(world: World, group: Group) -> int:
    """Its Military beyond the most that one region counts in a battle."""
    most = world.rules.war.most_counted
    return max(0, military(world, group) - most) if most else 0


def support_of(world: World, group: Group) -> int:
    return (military(world, group) - uncounted(world, group)) // world.rules.war.support_divisor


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
    nation = world.nations[group.nation]
    of_race = quirk_perks(world, nation, "battle")
    edges = (
        (_UNCOUNTED, -uncounted(world, group)),
        (_TRAINING, group.training),
        (_ADVANCEMENTS, perk(world, nation, "battle") - total_of(of_race)),
        *of_race,
    )
    counted = [Term(label, value) for label, value in edges if value]
    return (Term(called(which), stat(world, group, which)), *counted)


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
    casualties = bleed(draft, loser, losses(world.rules.war, abs(attacker.total - defender.total)))
    start = len(draft.reports)
    fought = BattleFought(attacker, defender, won, casualties, won and gives_way(draft, loser))
    draft.tell(EVERYONE, fought, at=start)
    if fought.conquered:
        take_region(draft, world.nations[battle.attacker.nation], draft.world.current(loser))
    return fought


def losses(rules: WarRules, margin: int, *, to_host: bool = False) -> int:
    """The Military that a defeat by this margin costs."""
    lost = rules.loss + margin // rules.margin_per_loss
    return min(lost, rules.most_host_loss) if to_host else lost


def margin_to_destroy(rules: WarRules, garrison: int) -> int:
    """The narrowest victory of a nation that leaves none of these paid units."""
    return max(1, (garrison - rules.loss) * rules.margin_per_loss)


def bleed(draft: Draft, loser: Group, lost: int) -> int:
    """Returns how many fell."""
    casualties = min(loser.military, lost)
    draft.add(loser, military=-casualties)
    return casualties


def force_of(draft: Draft, group: Group, terms: tuple[Term, ...]) -> Force:
    nation, region = draft.world.nations[group.nation], draft.world.regions[group.id]
    return Force(nation.ref, region.ref, terms, draft.dice.roll(draft.rules.war.die))
