"""What is left of an age: its ruins, the relics that lie in them, and its legends."""

import re
from collections.abc import Iterator
from itertools import cycle

from msgspec import Struct

from rules.base import limits
from rules.base.event import EVERYONE, Public, Ref
from rules.core.legends import legend_of, pass_into_legend
from rules.core.removal import take_out
from rules.core.stats import stat
from rules.draft import Draft
from rules.relics.ruins import RUIN_FORMS, found_ruin
from rules.world import Group, Legend, Relic, World

_LASTING = ("landmark", "land")
"""The kinds of creation that are part of the land."""


class Remains(Struct, frozen=True):
    ruin: Ref
    region: Ref


class RuinsRose(Public, frozen=True):
    ruins: tuple[Remains, ...]
    relics: tuple[Ref, ...]
    """Those that lie Lost in them. Which lies where is a secret."""


class Passed(Struct, frozen=True, array_like=True):
    thing: Ref
    kind: str


class LegendsMade(Public, frozen=True):
    legends: tuple[Passed, ...]


def leave_remains(draft: Draft, eve: World) -> None:
    """`eve` is the world as the age left it, and the draft's has its new borders."""
    pass_into_legend(draft, *eve.ruins)
    ruins = tuple(_raise_ruins(draft, eve)) if eve.rules.systems.relics else ()
    lost = _bury_relics(draft, eve)
    pass_into_legend(draft, *eve.leaders)
    bodies = {relic.id for relic in lost}
    passing = (each for each in eve.creations if each.kind not in _LASTING)
    pass_into_legend(draft, *(each for each in passing if each.slain or each.body not in bodies))
    _remember_peoples(draft, eve)
    if ruins:
        draft.tell(EVERYONE, RuinsRose(ruins, tuple(relic.ref for relic in lost)))
    if new := [each for each in draft.world.legends if each.id not in eve.legends]:
        draft.tell(EVERYONE, LegendsMade(tuple(Passed(each.ref, each.kind) for each in new)))


def _raise_ruins(draft: Draft, eve: World) -> Iterator[Remains]:
    """A region holds one, so a wonder's takes the place of its city's."""
    forms = cycle(draft.dice.shuffled(RUIN_FORMS))
    cities = _fallen_cities(draft.world, eve)
    wishes = {city: f"{next(forms)} of {eve.regions[city].name}" for city in cities}
    for wonder in eve.creations.where("kind", "wonder"):
        if wonder.region:
            wishes[wonder.region] = f"The Ruins of {re.sub('^The ', 'the ', wonder.name)}"
    for site, wish in wishes.items():
        region = draft.world.regions[site]
        ruin = found_ruin(draft, region, draft.world.ruins.spare_name(wish[: limits.NAME_LENGTH]))
        yield Remains(ruin.ref, region.ref)


def _fallen_cities(world: World, eve: World) -> Iterator[int]:
    """Each god's capital or, if it keeps that, the greatest city that it has lost."""

    def greatness(group: Group) -> tuple[bool, int]:
        return eve.nations[group.nation].capital == group.id, stat(eve, group, "population")

    for nation in eve.nations:
        kept = {group.id for group in world.groups_of(nation)}
        lost = [group for group in eve.groups_of(nation) if group.id not in kept]
        if nation.ruler and lost:
            yield max(lost, key=greatness).id


def _bury_relics(draft: Draft, eve: World) -> list[Relic]:
    """The mightiest lie one in each ruin, but never in a god's seat. The rest pass into legend."""
    world, dice = draft.world, draft.secret_dice
    seats = {nation.capital for nation in world.nations if nation.ruler}
    sites = dice.shuffled(ruin.region for ruin in world.ruins if ruin.region not in seats)
    known = [relic for relic in eve.relics if relic.state != "unfound"]
    whole = dice.shuffled(relic for relic in known if relic.state != "destroyed")
    lost = sorted(whole, key=lambda relic: -relic.bonus)[: len(sites)]
    for relic, site in zip(lost, sites, strict=False):
        draft.update(relic, state="lost", site=site, holder=None, vault=None, known_to=())
    passing = [relic for relic in known if relic not in lost]
    draft.put(*(legend_of(eve, relic) for relic in passing))
    take_out(draft, *passing)
    return sorted(lost, key=lambda relic: relic.id)


def _remember_peoples(draft: Draft, eve: World) -> None:
    """Those of a god's realm who now live nowhere. A nation's page remembers its namesakes."""
    known = {group.people for group in draft.world.groups} | {each.name for each in eve.nations}
    for group in eve.groups:
        god = eve.nations[group.nation].ruler or (group.patron in eve.gods and group.patron)
        if god and group.people not in known:
            known.add(group.people)
            age = eve.campaign.age
            draft.create(
                Legend, name=group.people, kind="people", age=age, god=god, region=group.id
            )
