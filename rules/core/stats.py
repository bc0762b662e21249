"""A group's stats. Each is a sum, and its sheet shows every term."""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import TypeVar

from msgspec.structs import replace

from rules.base.names import called
from rules.base.phrases import Phrase, phrase
from rules.core.domains import first_domain
from rules.core.modifiers import modifiers_on
from rules.core.quirks import quirk_perks
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.ruleset.economy import Perk, perk_total
from rules.ruleset.section import Stat
from rules.world import Group, Nation, World

K = TypeVar("K")

RANKED: tuple[Stat, ...] = ("population", "culture", "faith")
"""The stats with a ceiling."""
_VALUE = itemgetter(1)

_BASE = phrase("base")
_MILITARY = phrase("Military")
_FORTIFICATIONS = phrase("fortifications")
_IMPROVEMENTS = phrase("improvements")
_FEATURES = phrase("features")
_MONOLITH = phrase("Monolith")
_BLESSING = phrase("blessing")
_EVENTS = phrase("events")


def stat(world: World, group: Group, which: Stat) -> int:
    """The stat as it counts in play. For "production" that is the potential."""
    if world.groups.get(group.id) is not group:
        return _total(world, group, which)
    total = world.sums.get((group.id, which))
    if total is None:
        total = world.sums[group.id, which] = _total(world, group, which)
    return total


def _total(world: World, group: Group, which: Stat) -> int:
    total = _bounded(world, which, sum(map(_VALUE, _sources(world, group, which))))
    if laid := modifiers_on(world, group, which):
        total = _bounded(world, which, total + total_of(laid))
    return total + group.swell if which == "population" else total


def terms(world: World, group: Group, which: Stat) -> list[Term]:
    """How the stat is reached. The terms always add up to `stat`."""
    sources = _sources(world, group, which)
    parts = [
        Term(called(label) if isinstance(label, str) else label, value) for label, value in sources
    ]
    parts.append(_limit(parts, _bounded(world, which, total_of(parts))))
    parts += modifiers_on(world, group, which)
    if which == "population":
        parts.append(Term(phrase("Swell"), group.swell))
    parts.append(_limit(parts, stat(world, group, which)))
    return [part for part in parts if part.value]


def _limit(parts: Iterable[Term], total: int) -> Term:
    return Term(phrase("at the limit"), total - total_of(parts))


def _bounded(world: World, which: Stat, raw: int) -> int:
    if raw <= 0:
        return 0
    most = world.rules.groups.max_rank
    return most if raw > most and which in RANKED else raw


def _unbounded(world: World, group: Group, which: Stat) -> int:
    return sum(map(_VALUE, _sources(world, group, which)))


def _sources(world: World, group: Group, which: Stat) -> list[tuple[Phrase | str, int]]:
    """Each with its label, or the key of a trait or an advancement.

    Those at 0 are mostly left out, since this is the hottest code in the game.
    """
    rules, region = world.rules.groups, world.regions[group.id]
    improved = improvements(world, group, which) if group.improvements else 0
    is_martial = which in ("offense", "defense")
    sources: list[tuple[Phrase | str, int]] = [(_BASE, rules.base.get(which, 0))]
    if is_martial:
        sources.append((_MILITARY, group.military))
    if improved:
        sources.append((_FORTIFICATIONS if which == "defense" else _IMPROVEMENTS, improved))
    if which in region.features:
        sources.append((_FEATURES, region.features[which]))
    if region.monolith and (which != "faith" or _reveres(world, group, region.monolith_god)):
        sources.append((_MONOLITH, rules.monolith.get(which, 0)))
    bearing = rules.traits_bearing_on[which]
    for key in (group.lifestyle, group.regional, group.social):
        if not key or key not in bearing:
            continue
        trait = rules.traits[key]
        bonus = trait.bonus.get(which, 0) if trait.terrain in (None, region.terrain) else 0
        if is_martial:
            bonus += trait.free_military
        if which == "defense" and improved:
            bonus += trait.fortified_defense
        sources.append((key, bonus))
    bonuses = world.rules.economy.bonuses[which]
    for key in world.nations[group.nation].advancements if bonuses else ():
        if key in bonuses:
            sources.append((key, bonuses[key]))
    if group.blessing == which:
        sources.append((_BLESSING, world.rules.gods.bless_bonus))
    sources.append((_EVENTS, group.adjustments.get(which, 0)))
    return sources


def _reveres(world: World, group: Group, god_id: int | None) -> bool:
    return any(god.id == god_id for god in world.gods_of(group.patron))


def improvements(world: World, group: Group, which: Stat) -> int:
    built = 0
    for kind in world.rules.groups.improvements_of[which]:
        built += group.improvements.get(kind, 0)
    return built


def free_military(world: World, group: Group) -> int:
    """Units that a trait gives. They cost no upkeep and never fall."""
    units = 0
    for key in (group.lifestyle, group.regional, group.social):
        if key:
            units += world.rules.groups.traits[key].free_military
    return units


def military(world: World, group: Group) -> int:
    return group.military + free_military(world, group)


def perk(world: World, nation: Nation, which: Perk) -> int:
    """How much of this perk the nation's advancements, its race and its god's domain give."""
    if world.nations.get(nation.id) is not nation:
        return _perk(world, nation, which)
    total = world.sums.get((nation.id, which))
    if total is None:
        total = world.sums[nation.id, which] = _perk(world, nation, which)
    return total


def _perk(world: World, nation: Nation, which: Perk) -> int:
    advancements = world.rules.economy.advancements
    domain = first_domain(world, world.gods.get(nation.ruler))
    amount = domain.perks.get(which, 0) if domain else 0
    for key in nation.advancements:
        amount += advancements[key].perks.get(which, 0)
    return perk_total(which, amount + total_of(quirk_perks(world, nation, which)))


def nation_total(world: World, nation: Nation | None, which: Stat) -> int:
    return sum(stat(world, group, which) for group in world.groups_of(nation))


def adjusted(world: World, group: Group, which: Stat, total: int) -> Group:
    """The group with the stat at exactly this total (Swell aside), and no hidden debt or surplus."""
    gap = _bounded(world, which, total) - _unbounded(world, group, which)
    adjustment = group.adjustments.get(which, 0) + gap
    return replace(group, adjustments=with_count(group.adjustments, which, adjustment))


def showing(world: World, group: Group, which: Stat, total: int) -> Group:
    """The group with this total on its sheet, conditions included."""
    laid = total_of(modifiers_on(world, group, which))
    return adjusted(world, group, which, total - laid)


def shifted(world: World, group: Group, which: Stat, amount: int) -> Group:
    """The group with more or less of a stat, within its bounds. The same group if it cannot move."""
    before = _bounded(world, which, _unbounded(world, group, which))
    moves = _bounded(world, which, before + amount) != before
    return adjusted(world, group, which, before + amount) if moves else group


def set_stat(draft: Draft, group: Group, which: Stat, total: int) -> Group:
    draft.put(adjusted(draft.world, draft.world.current(group), which, total))
    return draft.world.current(group)


def shift_stat(draft: Draft, group: Group, which: Stat, amount: int) -> int:
    """Gain or lose some of a stat. Returns how far it really moved."""
    world, group = draft.world, draft.world.current(group)
    after = shifted(world, group, which, amount)
    if after is not group:
        draft.put(after)
    return stat(world, after, which) - stat(world, group, which)


def forgive_debts(draft: Draft, group: Group) -> None:
    """Drop any loss that would now take a stat below 0.

    When a bonus ends, such a loss would otherwise stay hidden and cancel the next gain.
    """
    for which, adjustment in draft.world.current(group).adjustments.items():
        if adjustment < 0 and _unbounded(draft.world, draft.world.current(group), which) < 0:
            set_stat(draft, group, which, 0)


def with_count(counts: Mapping[K, int], key: K, count: int) -> Mapping[K, int]:
    """The counts with one changed. A zero is left out, so that equal states compare equal."""
    return {k: n for k, n in {**counts, key: count}.items() if n}
