"""Applying fog to the public world.

A region in sight is shown as it is, a remembered one as it was last seen, and a dark one blank.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.event import EVERYONE
from rules.core.stats import RANKED
from rules.ruleset import Ruleset
from rules.view.memory import (
    fogged_figures,
    memories_of,
    remembered_leaders,
    remembered_relics,
    remembered_undertakings,
)
from rules.view.public import public_world
from rules.view.sight import in_sight, is_foggy
from rules.world import (
    God,
    Group,
    Leader,
    Offer,
    Relic,
    Sighting,
    Table,
    Undertaking,
    World,
    once_for_each_world,
)
from rules.world.table import R, id_of


class Veiled(NamedTuple):
    world: World
    sight: frozenset[int] | None
    """None where fog hides nothing."""
    remembered: Mapping[int, int]
    """By region, the week in which it was last seen."""


def veiled(world: World, god: God | None) -> Veiled:
    """What is public, less what fog hides from the god, or with none, from anybody."""
    viewer = god.id if god else EVERYONE
    if not is_foggy(world) or world.campaign.veiled_for == viewer:
        return Veiled(public_world(world), None, {})
    return _veil(world, viewer)


def hidden_improvements(rules: Ruleset) -> set[str]:
    """Population, Culture and Faith stay public, and so does whatever raises them."""
    return {key for key, each in rules.groups.improvements.items() if each.stat not in RANKED}


@once_for_each_world
def _veil(world: World, viewer: int) -> Veiled:
    god = None if viewer == EVERYONE else world.gods[viewer]
    public, sight = public_world(world), in_sight(world, god)
    nation = id_of(world.nation_of(god))
    memories = memories_of(world, god, sight)
    offered = _offered_to(world, nation)

    leaders = _leaders_seen(world, god, sight, offered)
    recalled = remembered_leaders(public, memories.values(), nation)
    bearers = {key: each for key, each in recalled.items() if key not in leaders.keys() | offered}

    relics = {each.id: each for each in _relics_seen(public, nation, sight, leaders, offered)}
    for relic in remembered_relics(public, memories.values(), bearers, sight).values():
        if relic.id not in offered:
            relics.setdefault(relic.id, relic)

    works = remembered_undertakings(public, memories.values())
    works = {key: each for key, each in works.items() if key != nation}
    works |= {each.nation: each for each in world.undertakings if each.region in sight}

    unseen = {leader.id for leader in world.leaders} - leaders.keys()
    guess = _usual_garrison(world, sight) if god else 0
    shown = replace(
        public,
        groups=Table(Group, _groups(public, sight, memories, guess)),
        leaders=_table(Leader, [*leaders.values(), *bearers.values()]),
        relics=_table(Relic, relics.values()),
        undertakings=_table(Undertaking, works.values()),
        conditions=public.conditions.changed(
            remove=[each.id for each in public.conditions if each.target in unseen]
        ),
    )
    shown = shown.put(replace(public.campaign, veiled_for=viewer))
    return Veiled(shown, sight, {region: each.week for region, each in memories.items()})


def _table(kind: type[R], rows: Iterable[R]) -> Table[R]:
    return Table(kind, sorted(rows, key=lambda row: row.id), is_partial=True)


def _groups(
    public: World, sight: frozenset[int], memories: Mapping[int, Sighting], guess: int
) -> Iterator[Group]:
    hidden = hidden_improvements(public.rules)
    dark = Sighting(0, 0, 0, 0, military=guess)
    blank = fogged_figures(dark)
    for group in public.groups:
        if group.id in sight:
            yield group
            continue
        last = memories.get(group.id, dark)
        figures = blank if last is dark else fogged_figures(last)
        if group.improvements or last.improvements:
            built = {key: n for key, n in group.improvements.items() if key not in hidden}
            built |= {key: n for key, n in last.improvements.items() if key in hidden}
            figures = figures | {"improvements": built}
        yield replace(group, **figures)


def _usual_garrison(world: World, sight: frozenset[int]) -> int:
    """A dark region is taken to be as well armed as those in sight, and never to be undefended."""
    armies = [world.groups[region].military for region in sight if region in world.groups]
    return max(1, ceil(sum(armies) / len(armies))) if armies else 1


def _offered_to(world: World, nation: int | None) -> Mapping[int, Offer]:
    """By relic and captive. These are never remembered, or a deal could be struck on old news."""
    offers = world.offers.where("taker", nation)
    return {ref.id: offer for offer in offers for ref in (*offer.give.relics, *offer.give.captives)}


def _leaders_seen(
    world: World, god: God | None, sight: frozenset[int], offered: Mapping[int, Offer]
) -> dict[int, Leader]:
    """Also the god's own, its captives, and any that an omen, a prayer or an offer points out."""
    nation = id_of(world.nation_of(god))
    shown: set[int | None] = {omen.target for omen in world.omens}
    shown.update(plea.leader for plea in world.pleas.where("god", id_of(god)))
    for thing, offer in offered.items():
        if (relic := world.relics.get(thing)) and world.keeper_of(relic) == offer.giver:
            shown.add(relic.holder)
        if (captive := world.leaders.get(thing)) and captive.captor == offer.giver:
            shown.add(captive.id)
    return {
        leader.id: leader
        for leader in world.leaders
        if leader.place in sight
        or leader.id in shown
        or (nation is not None and nation in (leader.nation, leader.captor))
    }


def _relics_seen(
    public: World,
    nation: int | None,
    sight: frozenset[int],
    leaders: Mapping[int, Leader],
    offered: Mapping[int, Offer],
) -> Iterator[Relic]:
    """Fog hides only those that a nation keeps."""
    for relic in public.relics:
        if relic.holder:
            is_seen = relic.holder in leaders
        elif vault := public.nations.get(relic.vault):
            is_offered = relic.id in offered and offered[relic.id].giver == vault.id
            is_seen = vault.id == nation or vault.capital in sight or is_offered
        else:
            is_seen = True
        if is_seen:
            yield relic
