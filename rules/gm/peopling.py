"""The peoples of an import, with the nations, gods and ethoi that they name."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.base.names import fold
from rules.core.modifiers import ideals_matter
from rules.core.production import first_harvest
from rules.core.races import race_called
from rules.core.stats import forgive_debts
from rules.core.territory import (
    People,
    found_nation,
    keep_capital,
    new_group,
    roll_unbelief,
    set_ruler,
    under_nation,
)
from rules.draft import Draft
from rules.ethos.founding import Creed, create_ethos
from rules.ethos.status import with_ethos
from rules.gm.lands import Land
from rules.gm.problems import Problems
from rules.gm.values import FIGURES, figure_of, with_figure
from rules.gods.seats import create_god
from rules.ruleset.section import STATS
from rules.world import Group, Region, World

_OF_THE_LAND = ("terrain", "neighbours", "sea_links")
_DESCRIPTION = ("people", "lifestyle", "regional", "social")


def put_groups(
    draft: Draft, lands: Sequence[Land], regions: Mapping[str, Region], columns: frozenset[str]
) -> None:
    before, peopled, emptied = draft.world, [], []
    named = {fold(land.cells["nation"]) for land in lands if land.cells.get("nation")}
    for land in lands:
        group = before.groups.get(regions[fold(land.name)].id)
        if group and _is_emptied(land, columns):
            emptied.append(group)
        elif group:
            peopled.append(_with_blanks(land, columns))
        elif _has_people(land):
            peopled.append(land)
    draft.remove(*emptied)
    peopled = [_set_apart(draft, land, regions[fold(land.name)], named) for land in peopled]
    bare = [_described(draft, land, regions[fold(land.name)]) for land in peopled]
    problems, groups = Problems(), []
    for land, group in zip(peopled, bare, strict=True):
        with problems.at(land.row, "military"):
            groups.append(_with_figures(draft.world, group, land.cells))
    problems.refuse()
    draft.put(*groups)
    for group in groups:
        if group.id in before.groups and group != before.groups[group.id]:
            forgive_debts(draft, group)
    _seat_capitals(draft, peopled, groups)
    _seat_rulers(draft, before)


def _has_people(land: Land) -> bool:
    """Sheets fill the rows of empty land with 0 and None, which make no people."""
    return any(value for column, value in land.cells.items() if column not in _OF_THE_LAND)


def _is_emptied(land: Land, columns: frozenset[str]) -> bool:
    """A sheet of patrons alone, say, cannot tell that nobody lives there."""
    can_tell = "nation" in columns or land.cells.get("population") == 0
    return can_tell and not _has_people(land)


def _with_blanks(land: Land, columns: frozenset[str]) -> Land:
    """An empty cell means none, wherever a people can have none."""
    blanks = columns & {"patron", "ethos", "regional", "social"}
    if "traits" in columns:
        blanks |= {"regional", "social"}
    return land._replace(cells={**dict.fromkeys(blanks), **land.cells})


def _set_apart(draft: Draft, land: Land, region: Region, named: set[str]) -> Land:
    """A people that names no nation leaves one whose land the file lists."""
    group, nations = draft.world.groups.get(region.id), draft.world.nations
    if not group or land.cells.get("nation") or fold(nations[group.nation].name) not in named:
        return land
    if nations[group.nation].name == region.name:
        return land
    return land._replace(cells={**land.cells, "nation": nations.spare_name(region.name)})


def _seat_capitals(draft: Draft, lands: Sequence[Land], groups: Sequence[Group]) -> None:
    """A new nation's is its first region unless one is named."""
    new = {nation.id for nation in draft.world.nations if not nation.capital}
    capitals: dict[int, Group] = {}
    for land, group in zip(lands, groups, strict=True):
        if land.cells.get("capital") or (group.nation in new and group.nation not in capitals):
            capitals[group.nation] = group
    for capital in capitals.values():
        draft.update(draft.world.nations[capital.nation], capital=capital.id)
    for nation in draft.world.nations:
        if nation.capital:
            keep_capital(draft, nation)


def _seat_rulers(draft: Draft, before: World) -> None:
    """The patron of a capital comes to rule there, if the god is new or the nation had no land."""
    for nation in draft.world.nations:
        capital = draft.world.groups.get(nation.capital)
        god = draft.world.gods.get(capital.patron) if capital else None
        if not god or nation.ruler or draft.world.nation_of(god):
            continue
        old = before.nations.get(nation.id)
        if not old or not old.capital or god.id not in before.gods:
            set_ruler(draft, nation, god)


def _described(draft: Draft, land: Land, region: Region) -> Group:
    """The group with all but its stats. Whatever the row names is created."""
    cells = land.cells
    group = _in_nation(draft, region, cells.get("nation"), cells.get("species"))
    if "species" in cells:
        group = replace(group, race=race_called(draft, cells["species"]).id)
    group = replace(group, **{key: cells[key] for key in _DESCRIPTION if key in cells})
    if "patron" in cells:
        group = replace(group, patron=cells["patron"] and _patron(draft, cells["patron"]))
    if "ethos" in cells:
        ethos = cells["ethos"] and _ethos(draft, cells["ethos"])
        if ethos != group.ethos:
            group = with_ethos(draft, group, ethos)
    return group if group.ethos or group.unbelief else replace(group, unbelief=roll_unbelief(draft))


def _in_nation(draft: Draft, region: Region, name: str | None, species: str | None) -> Group:
    """The region's group or a new one, which with no nation named makes up one of its own."""
    group, nations = draft.world.groups.get(region.id), draft.world.nations
    if group and not name:
        return group
    name = name or nations.spare_name(region.name)
    nation = nations.named(name) if nations.has_name(name) else found_nation(draft, name)
    if not group:
        return new_group(draft, region, People(nation.name, species), nation)
    return group if group.nation == nation.id else under_nation(draft.world, group, nation)


def _patron(draft: Draft, name: str) -> int:
    """A god of a running game is not new, so it has no sanctuary."""
    if draft.world.pantheons.has_name(name):
        return draft.world.pantheons.named(name).id
    if not draft.world.gods.has_name(name):
        god = create_god(draft, None, name)
        draft.update(god, born=-draft.rules.nations.sanctuary_weeks, peoples_created=1)
    return draft.world.gods.named(name).id


def _ethos(draft: Draft, name: str) -> int:
    ethoi, rules = draft.world.ethoi, draft.rules.ethos
    if ethoi.has_name(name):
        return ethoi.named(name).id
    ideal = draft.dice.choose(_harmless_ideals(draft.world))
    return create_ethos(draft, Creed(name, rules.world_views[-1], (ideal,))).id


def _harmless_ideals(world: World) -> Sequence[str]:
    """Those that leave the file's figures as they are. House rules may leave none such."""
    ideals, modifiers = world.rules.ethos.ideals, world.rules.events.ideal_modifiers
    if not ideals_matter(world):
        return ideals
    shifting = {ideal for which in STATS for ideal in modifiers.get(which, ())}
    return [ideal for ideal in ideals if ideal not in shifting] or ideals


def _with_figures(world: World, group: Group, cells: Mapping[str, Any]) -> Group:
    """A figure that already agrees is left alone, so that the same file twice changes nothing."""
    for which in FIGURES:
        if which in cells and cells[which] != figure_of(world, group, which):
            group = with_figure(world, group, which, cells[which])
    return group if group.id in world.groups else first_harvest(world, group)
