"""Bringing in a table of regions: whole or not at all, with every problem named at once."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.core.production import first_harvest
from rules.core.stats import free_military, showing, stat
from rules.core.territory import found_nation, keep_capital, roll_unbelief
from rules.draft import Draft
from rules.ethos.founding import Creed, create_ethos
from rules.events import EVERYONE, Event
from rules.gm.lands import Land, Problems, checked_lands
from rules.gm.removing import clear_map
from rules.gods.seats import create_god
from rules.names import fold, split_list
from rules.refusal import Refusal
from rules.relics.ruins import create_ruin
from rules.ruleset.section import STATS
from rules.survey import survey
from rules.world import Border, Group, Region, Shape, Wild, World

_MOST_NAMED = 30
_OF_THE_LAND = ("terrain", "neighbours", "sea_links")
_DESCRIPTION = ("people", "species", "lifestyle", "regional", "social")


class MapImport(NamedTuple):
    lands: Sequence[Land]
    notes: Sequence[str] = ()
    wilds: tuple[tuple[int, ...], ...] = ()
    """The outlines of land that is in no region."""
    columns: frozenset[str] = frozenset()
    """Those that the file has, even if empty. A column that it lacks changes nothing."""


class Imported(Event, frozen=True):
    added: Mapping[str, int]
    updated: int
    replaced: bool
    names: Mapping[str, Sequence[str]]
    """Of the first new things of each kind, so that a misspelling stands out."""


def import_map(draft: Draft, map_import: MapImport, *, may_replace: bool = True) -> None:
    """Regions are matched by name."""
    if len(map_import.lands) > limits.ROWS["regions"]:
        raise Refusal(f"That file has over {limits.ROWS['regions']:,} regions, which is the limit.")
    if replaced := _replaces_map(draft.world, map_import):
        if not may_replace:
            raise Refusal(
                "The map has changed since the preview, and would now be replaced. Import it again."
            )
        clear_map(draft)
    before, lands = draft.world, checked_lands(draft.world, map_import.lands)
    regions = _put_regions(draft, lands)
    _put_borders(draft, lands, regions)
    _put_groups(draft, lands, regions)
    if map_import.wilds:
        draft.create(Wild, outlines=map_import.wilds)
    for land in lands:
        region = regions[fold(land.name)]
        if land.ruin and not draft.world.ruins.where("region", region.id):
            create_ruin(draft, region, draft.world.ruins.spare_name(land.ruin))
    draft.reports.clear()
    draft.tell(EVERYONE, _summary(before, draft.world, len(lands), replaced=replaced))
    if draft.world.week == 1:
        draft.tell(EVERYONE, survey(draft.world, week=0))


def _replaces_map(world: World, map_import: MapImport) -> bool:
    """A drawn map does, and so does a wholly new one for an untouched world."""
    drawn = bool(map_import.lands[0].outlines)
    played = any(nation.ruler and nation.capital for nation in world.nations)
    if drawn and played:
        raise Refusal(
            "A drawn map replaces the present one, where gods rule land. Use `/gm campaign restart` first."
        )
    known = any(
        world.regions.has_name(name) for land in map_import.lands for name in _places_in(land)
    )
    untouched = world.week == 1 and not played
    return bool(world.regions) and (drawn or (untouched and not known))


def _places_in(land: Land) -> list[str]:
    bordering = (land.cells.get(column, "") for column in ("neighbours", "sea_links"))
    return [land.name, *(name for cell in bordering for name in split_list(cell))]


def _summary(before: World, after: World, rows: int, *, replaced: bool) -> Imported:
    added, names = {}, {}
    for table in ("regions", "borders", "nations", "gods", "ethoi", "ruins"):
        new = [row for row in getattr(after, table) if row.id not in getattr(before, table)]
        if new:
            added[table] = len(new)
        if table not in ("borders", "ruins"):
            names[table] = [row.name for row in new[:_MOST_NAMED]]
    return Imported(added, rows - added.get("regions", 0), replaced, names)


def _put_regions(draft: Draft, lands: Sequence[Land]) -> Mapping[str, Region]:
    regions = {fold(region.name): region for region in draft.world.regions}
    new = [land for land in lands if fold(land.name) not in regions]
    if len(regions) + len(new) > limits.ROWS["regions"]:
        raise Refusal(f"A campaign holds at most {limits.ROWS['regions']:,} regions.")
    for land, number in zip(new, draft.new_ids(len(new)), strict=True):
        regions[fold(land.name)] = Region(number, land.name, draft.rules.groups.terrains[0])
    shapes = []
    for land in lands:
        key = fold(land.name)
        if terrain := land.cells.get("terrain"):
            regions[key] = replace(regions[key], terrain=terrain)
        if land.outlines:
            shapes.append(Shape(regions[key].id, land.outlines))
    draft.put(*regions.values(), *shapes)
    return regions


def _put_borders(draft: Draft, lands: Sequence[Land], regions: Mapping[str, Region]) -> None:
    """A border named on one side holds for both."""
    wanted: dict[tuple[int, int], bool] = {}
    for column, sea in (("neighbours", False), ("sea_links", True)):
        for land in lands:
            for other in land.cells.get(column, ()):
                low, high = sorted((regions[fold(land.name)].id, regions[fold(other)].id))
                wanted[low, high] = sea
    if len(wanted) > limits.BORDERS:
        raise Refusal(f"That file has over {limits.BORDERS:,} borders, which is the limit.")
    old = {(border.low, border.high): border.id for border in draft.world.borders}
    numbered = zip(sorted(wanted.items()), draft.new_ids(len(wanted)), strict=True)
    draft.put(*(Border(old.get(ends, number), *ends, sea) for (ends, sea), number in numbered))


def _put_groups(draft: Draft, lands: Sequence[Land], regions: Mapping[str, Region]) -> None:
    peopled = [land for land in lands if _is_peopled(draft.world, land, regions[fold(land.name)])]
    bare = [_described(draft, land, regions[fold(land.name)]) for land in peopled]
    problems, groups = Problems(), []
    for land, group in zip(peopled, bare, strict=True):
        with problems.at(land):
            groups.append(_with_stats(draft.world, group, land.cells))
    problems.refuse()
    draft.put(*groups)
    _seat_capitals(draft, peopled, groups)


def _is_peopled(world: World, land: Land, region: Region) -> bool:
    """Sheets fill the rows of empty land with 0 and None, which make no people."""
    of_people = [value for column, value in land.cells.items() if column not in _OF_THE_LAND]
    return bool(of_people) if region.id in world.groups else any(of_people)


def _seat_capitals(draft: Draft, lands: Sequence[Land], groups: Sequence[Group]) -> None:
    """A new nation's is its first region unless one is named, and its patron there comes to rule it."""
    new = {nation.id for nation in draft.world.nations if not nation.capital}
    capitals: dict[int, Group] = {}
    for land, group in zip(lands, groups, strict=True):
        if land.cells.get("capital") or (group.nation in new and group.nation not in capitals):
            capitals[group.nation] = group
    for capital in capitals.values():
        nation = draft.update(draft.world.nations[capital.nation], capital=capital.id)
        god = draft.world.gods.get(capital.patron)
        if nation.id in new and not nation.ruler and god and not draft.world.nation_of(god):
            draft.update(nation, ruler=god.id)
    for nation in draft.world.nations:
        if nation.capital:
            keep_capital(draft, nation)


def _described(draft: Draft, land: Land, region: Region) -> Group:
    """The group with all but its stats. Whatever the row names is created."""
    cells, group = land.cells, _in_nation(draft, region, land.cells.get("nation"))
    group = replace(group, **{key: cells[key] for key in _DESCRIPTION if key in cells})
    if "patron" in cells:
        group = replace(group, patron=cells["patron"] and _patron(draft, cells["patron"]))
    if "ethos" in cells:
        ethos = cells["ethos"] and _ethos(draft, cells["ethos"])
        if ethos != group.ethos:
            group = replace(group, ethos=ethos, proselytize=0, conviction=0, unbelief=None)
    return group if group.ethos or group.unbelief else replace(group, unbelief=roll_unbelief(draft))


def _in_nation(draft: Draft, region: Region, name: str | None) -> Group:
    """The region's group or a new one, which with no nation named makes up one of its own."""
    group, nations = draft.world.groups.get(region.id), draft.world.nations
    if group and not name:
        return group
    name = name or nations.spare_name(region.name)
    nation = nations.named(name) if nations.has_name(name) else found_nation(draft, name)
    if group:
        return replace(group, nation=nation.id)
    rules = draft.rules.groups
    return Group(
        region.id, nation.name, rules.default_species, nation.id, lifestyle=rules.default_lifestyle
    )


def _patron(draft: Draft, name: str) -> int:
    """A god of a running game is not new, so it has no weeks of peace."""
    if draft.world.pantheons.has_name(name):
        return draft.world.pantheons.named(name).id
    if not draft.world.gods.has_name(name):
        god = create_god(draft, None, name)
        draft.update(god, born=-draft.rules.nations.peace_weeks, peoples_created=1)
    return draft.world.gods.named(name).id


def _ethos(draft: Draft, name: str) -> int:
    ethoi, rules = draft.world.ethoi, draft.rules.ethos
    if ethoi.has_name(name):
        return ethoi.named(name).id
    creed = Creed(name, rules.world_views[-1], (draft.dice.choose(rules.ideals),))
    return create_ethos(draft, creed).id


def _with_stats(world: World, group: Group, cells: Mapping[str, Any]) -> Group:
    if "military" in cells:
        if (paid := cells["military"] - free_military(world, group)) < 0:
            raise Refusal(
                f"Its trait gives it {free_military(world, group)} Military, so it cannot have less."
            )
        group = replace(group, military=paid)
    for which in STATS:
        if cells.get(which) not in (None, stat(world, group, which)):
            group = showing(world, group, which, cells[which])
            if which == "population":
                group = replace(group, swell=max(0, cells[which] - world.rules.groups.max_rank))
    return group if group.id in world.groups else first_harvest(world, group)
