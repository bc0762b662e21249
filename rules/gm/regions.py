"""A GM adds and edits regions, and the people in them."""

from collections.abc import Mapping

from rules.base.event import GMS
from rules.base.names import (
    called,
    means_nothing,
    mentioned,
    pick_many,
    whole_number,
    yes_or_no,
)
from rules.base.phrases import Phrase, phrase
from rules.core.production import first_harvest
from rules.core.stats import forgive_debts, with_count
from rules.core.territory import found_nation, keep_capital
from rules.draft import Draft
from rules.geography.borders import join, neighbours
from rules.gm.fields import (
    NAME,
    NO,
    YES,
    Added,
    Field,
    Values,
    apply_edits,
    declared_fields,
    edit,
    name_of,
)
from rules.gm.groups import group_fields
from rules.gm.nations import grant_region
from rules.gm.values import read_terrain
from rules.ruleset.section import STATS, Stat
from rules.world import Group, Region, World


def region_fields(world: World) -> Mapping[str, Field[Region]]:
    return {
        "name": NAME,
        "former_names": Field(
            lambda _, region: ", ".join(region.former_names) or None, _keep_former_names
        ),
        "terrain": Field(lambda _, region: called(region.terrain), _set_terrain, _terrains),
        "neighbours": _neighbours(sea=False),
        "sea_links": _neighbours(sea=True),
        **{f"{which}_features": _features(which) for which in STATS},
        "nation": Field(_nation_name, _set_nation, lambda world: world.nations.by_name()),
        "monolith": Field(lambda _, region: region.monolith, _set_monolith, lambda _: (YES, NO)),
        **declared_fields(world, Region),
        **{key: _of_people(field) for key, field in group_fields(world).items()},
    }


def _keep_former_names(draft: Draft, region: Region, text: str) -> None:
    """A GM strikes one out by listing the others."""
    known = {name: name for name in region.former_names}
    kept = [] if means_nothing(text, known) else pick_many(text, known, phrase("former name"))
    draft.update(region, former_names=tuple(kept))


def _terrains(world: World) -> list[Phrase]:
    return [called(key) for key in world.rules.groups.terrains]


def _set_terrain(draft: Draft, region: Region, text: str) -> None:
    draft.update(region, terrain=read_terrain(draft.rules.groups, text))


def _neighbours(*, sea: bool) -> Field[Region]:
    def show(world: World, region: Region) -> str:
        borders = neighbours(world, region.id).items()
        return ", ".join(world.regions[other].name for other, b in borders if b.sea == sea)

    def set_all(draft: Draft, region: Region, text: str) -> None:
        names = draft.world.regions.by_name()
        wanted = [] if means_nothing(text, names) else pick_many(text, names, mentioned("region"))
        kept = {other.id for other in wanted}
        borders = neighbours(draft.world, region.id).items()
        draft.remove(*(b for other, b in borders if b.sea == sea and other not in kept))
        for other in wanted:
            join(draft, region, other, sea=sea)

    return Field(show, set_all)


def _features(which: Stat) -> Field[Region]:
    def set_count(draft: Draft, region: Region, text: str) -> None:
        count = whole_number(
            text, phrase("The number of {stat} features", stat=called(which)), most=100
        )
        draft.update(region, features=with_count(region.features, which, count))

    return Field(lambda _, region: region.features.get(which, 0), set_count)


def _nation_name(world: World, region: Region) -> str | None:
    group = world.groups.get(region.id)
    return name_of(world.nations[group.nation]) if group else None


def _set_nation(draft: Draft, region: Region, text: str) -> None:
    """Every group has a nation, so "none" empties the region."""
    if not means_nothing(text, draft.world.nations.by_name()):
        grant_region(draft, draft.world.nations.named(text), region)
    elif group := draft.world.groups.get(region.id):
        draft.remove(group)
        keep_capital(draft, draft.world.nations[group.nation])


def _set_monolith(draft: Draft, region: Region, text: str) -> None:
    group = draft.world.groups.get(region.id)
    raised = yes_or_no(text, phrase("Monolith"))
    gods = draft.world.gods_of(group.patron) if group and raised else ()
    draft.update(region, monolith=raised, monolith_god=gods[0].id if gods else None)


def _of_people(field: Field[Group]) -> Field[Region]:
    """A group's field, reached through its region. Setting one peoples an empty region."""

    def show(world: World, region: Region) -> object:
        return field.show(world, world.groups[region.id]) if region.id in world.groups else None

    def apply(draft: Draft, region: Region, value: str | int) -> None:
        if region.id not in draft.world.groups:
            nation = found_nation(draft, draft.world.nations.spare_name(region.name))
            grant_region(draft, nation, region)
        field.apply(draft, draft.world.groups[region.id], value)

    return Field(show, apply, field.choices, shift=apply)


def add_region(draft: Draft, name: str, values: Values) -> Region:
    terrain = draft.rules.groups.terrains[0]
    region = draft.create(Region, name=draft.world.regions.free_name(name), terrain=terrain)
    apply_edits(draft, region, region_fields(draft.world), values)
    draft.tell(GMS, Added(region.ref, "region"))
    _first_harvest(draft, region)
    return draft.world.current(region)


def edit_region(draft: Draft, region: Region, values: Values) -> Region:
    was_empty = region.id not in draft.world.groups
    region = edit(draft, region, region_fields(draft.world), values)
    if was_empty:
        _first_harvest(draft, region)
    elif group := draft.world.groups.get(region.id):
        forgive_debts(draft, group)
    return region


def _first_harvest(draft: Draft, region: Region) -> None:
    if group := draft.world.groups.get(region.id):
        draft.put(first_harvest(draft.world, group))
