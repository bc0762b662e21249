"""Bringing in a table of regions: whole or not at all, with every problem named at once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.ages.grants import granted
from rules.base import limits
from rules.base.dice import SeededDice
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import fold, split_list
from rules.base.refusal import Refusal
from rules.computers.seats import open_week
from rules.draft import Draft, play
from rules.geography.borders import pieces_of
from rules.gm.afresh import Untouched, carry_over, clear_for_a_correction
from rules.gm.lands import Land, checked_lands
from rules.gm.peopling import put_groups
from rules.gm.readings import Reading
from rules.gm.readying import Lack, people_the_land, ready_the_land
from rules.gm.removing import clear_map
from rules.gm.respelling import Renaming, respell
from rules.gods.estates import tell_estates
from rules.gods.seats import played_gods
from rules.relics.ruins import create_ruin
from rules.survey import survey
from rules.world import Border, Region, Shape, Wild, World

_MOST_NAMED = 30
_FEW_NAMED = 5
_BORDERS = frozenset({"neighbours", "sea_links"})


class MapImport(NamedTuple):
    lands: Sequence[Land]
    notes: Sequence[str] = ()
    wilds: tuple[tuple[int, ...], ...] = ()
    """The outlines of land that is in no region."""
    columns: frozenset[str] = frozenset()
    """Those that the file has, even if empty. A column that it lacks changes nothing."""
    readings: Sequence[Reading] = ()
    picture: bytes = b""
    """A PNG of the regions with their numbers, if they were read from a picture."""
    wanted: frozenset[Lack] = frozenset()
    """What is to be made up, if the map lacks it."""
    untouched: Untouched | None = None
    corrects: bool = False
    """It takes the place of the files that made an untouched game."""


class Imported(Public, frozen=True):
    added: Mapping[str, int]
    updated: int
    replaced: bool
    names: Mapping[str, Sequence[str]]
    """Of the first new things of each kind, so that a misspelling stands out."""
    renamed: tuple[Renaming, ...] = ()
    landless: tuple[Ref, ...] = ()
    """Gods with a player, whose nation had land and now has none."""
    kept: int = 0
    """Regions that the file lacks. The first are in `names`, under "kept"."""
    unchanged: bool = False
    is_whole: bool = False
    """It made the whole map."""
    columns: tuple[str, ...] = ()
    lacks: tuple[Lack, ...] = ()
    made_up: tuple[Lack, ...] = ()
    pieces: int = 1
    lonely: int = 0
    """Regions with no neighbour. The first are in `names`, under "lonely"."""

    @property
    def still_lacks(self) -> list[Lack]:
        return [lack for lack in self.lacks if lack not in self.made_up]


def import_map(draft: Draft, map_import: MapImport, *, may_replace: bool = True) -> None:
    """Make the game match the file, in the columns that it has. Regions that it lacks are kept.

    A correction of an untouched game builds it anew instead.
    """
    if len(map_import.lands) > limits.ROWS["regions"]:
        raise Refusal(
            "That file has over {most} regions, which is the limit.", most=limits.ROWS["regions"]
        )
    start = map_import.untouched.world if map_import.untouched else draft.world
    # The regions' names throw the dice, so that a file always gives what its preview showed.
    dice = SeededDice("\n".join(sorted(fold(land.name) for land in map_import.lands)))
    rule = _correct if map_import.corrects else _bring_in
    outcome = play(start, dice, draft.secret_dice, rule, map_import)
    if outcome.result.replaced and not may_replace:
        raise Refusal(
            "The map has changed since the preview, and would now be replaced. Import it again."
        )
    unchanged = outcome.world.put(start.campaign) == start and outcome.world.turn == start.turn
    if not unchanged:
        draft.world = outcome.world
    draft.tell(EVERYONE, replace(outcome.result, unchanged=unchanged))
    if draft.world.week == 1 and not unchanged:
        draft.tell(EVERYONE, survey(draft.world, week=0))
        tell_estates(draft, week=0)


def _bring_in(draft: Draft, map_import: MapImport) -> Imported:
    replaced = _replaces_map(draft.world, map_import)
    with granted(draft):
        if replaced:
            clear_map(draft)
        if draft.world.campaign.interlude == "genesis":
            _leave_genesis(draft)
        before, lands = draft.world, checked_lands(draft.world, map_import.lands)
        renamed = respell(draft, lands)
        lacks = _put_lands(draft, lands, map_import)
    summary = _summary(before, draft.world, lands, map_import, lacks)
    return replace(summary, replaced=replaced, renamed=tuple(renamed), is_whole=not before.regions)


def _correct(draft: Draft, map_import: MapImport) -> Imported:
    assert map_import.untouched
    before = draft.world
    renamed = respell(draft, checked_lands(before, map_import.lands))
    respelt = draft.world
    clear_for_a_correction(draft, map_import.untouched.gods)
    with granted(draft):
        lands = checked_lands(draft.world, map_import.lands)
        lacks = _put_lands(draft, lands, map_import)
    carry_over(draft, respelt)
    summary = _summary(before, draft.world, lands, map_import, lacks)
    return replace(summary, renamed=tuple(renamed), is_whole=True)


def columns_in(map_import: MapImport) -> frozenset[str]:
    """Those that it fills in, and "shapes" if it draws the map."""
    columns = {column for land in map_import.lands for column in land.cells}
    return frozenset({*columns, "shapes"} if map_import.lands[0].outlines else columns)


def looks_corrected(untouched: Untouched, map_import: MapImport) -> bool:
    """It is the whole map over again. A few rows, a few columns or a file of borders only add."""
    columns, regions = columns_in(map_import), untouched.world.regions
    if "shapes" in columns:
        return True
    if map_import.lands[0].formerly:
        return False
    if columns and columns <= _BORDERS and untouched.columns.isdisjoint(_BORDERS):
        return False
    rows = {fold(land.name) for land in map_import.lands}
    beside = {name for land in map_import.lands for name in _places_in(land)}
    if any(regions.has_name(name) and fold(name) not in rows for name in beside):
        return False
    return len(rows) * 2 > len(regions) and untouched.columns <= columns | map_import.columns


def _leave_genesis(draft: Draft) -> None:
    """An imported world opens on Week 1. The gods keep their races, ethoi and domains."""
    draft.update(draft.world.campaign, fills_table=False)
    open_week(draft)


def _put_lands(draft: Draft, lands: Sequence[Land], map_import: MapImport) -> list[Lack]:
    """Returns what the map lacked for play."""
    before, untouched = draft.world, map_import.untouched
    if untouched and untouched.has_made_up_borders and columns_in(map_import) & _BORDERS:
        draft.remove(*before.borders, *before.shapes)
    regions = _put_regions(draft, lands)
    _put_borders(draft, lands, regions, map_import.columns)
    if map_import.wilds and not draft.world.wilds:
        draft.create(Wild, outlines=map_import.wilds)
    is_new = not before.regions or bool(untouched and not before.groups)
    lacks = ready_the_land(draft, lands, map_import.wanted, is_new=is_new)
    regions = {key: draft.world.current(region) for key, region in regions.items()}
    put_groups(draft, lands, regions, map_import.columns)
    for land in lands:
        region = regions[fold(land.name)]
        if land.ruin and not draft.world.ruins.where("region", region.id):
            create_ruin(draft, region, draft.world.ruins.spare_name(land.ruin))
    if is_new and not draft.world.groups:
        lacks.append("peoples")
        if "peoples" in map_import.wanted:
            people_the_land(draft)
    return lacks


def _replaces_map(world: World, map_import: MapImport) -> bool:
    """Another drawn map does, and so does any in Genesis, or a new one for an untouched world."""
    if world.campaign.interlude == "genesis":
        return bool(world.regions)
    drawn = bool(map_import.lands[0].outlines)
    if drawn and _is_drawn_alike(world, map_import.lands):
        return False
    played = any(nation.ruler and nation.capital for nation in world.nations)
    if drawn and played:
        raise Refusal(
            "A drawn map replaces the present one, where gods rule land.", way_out="gm_restart"
        )
    known = any(
        world.regions.has_name(name) for land in map_import.lands for name in _places_in(land)
    )
    untouched = world.week == 1 and not played
    return bool(world.regions) and (drawn or (untouched and not known))


def _is_drawn_alike(world: World, lands: Sequence[Land]) -> bool:
    return {land.outlines for land in lands} <= {shape.outlines for shape in world.shapes}


def _places_in(land: Land) -> list[str]:
    bordering = (land.cells.get(column, "") for column in ("neighbours", "sea_links"))
    return [land.formerly or land.name, *(name for cell in bordering for name in split_list(cell))]


def _summary(
    before: World, after: World, lands: Sequence[Land], map_import: MapImport, lacks: Sequence[Lack]
) -> Imported:
    added, names = {}, {}
    for table in ("regions", "borders", "nations", "gods", "ethoi", "races", "ruins"):
        new = [row for row in getattr(after, table) if row.id not in getattr(before, table)]
        if new:
            added[table] = len(new)
        if table not in ("borders", "ruins"):
            names[table] = [row.name for row in new[:_MOST_NAMED]]
    listed = {fold(after.regions.present_name(land.name)) for land in lands}
    kept = [region.name for region in after.regions if fold(region.name) not in listed]
    if kept:
        names["kept"] = kept[:_MOST_NAMED]
    updated = sum(
        (region, before.groups.get(region.id))
        != (after.regions.get(region.id), after.groups.get(region.id))
        for region in before.regions
    )
    pieces = pieces_of(after)
    islets = [piece for piece in pieces if len(piece) == 1] if len(pieces) > 1 else []
    lonely = [after.regions[region].name for (region,) in islets]
    if lonely:
        names["lonely"] = lonely[:_FEW_NAMED]
    return Imported(
        added,
        updated,
        False,
        names,
        landless=_landless(before, after),
        kept=len(kept),
        columns=tuple(sorted(columns_in(map_import))),
        lacks=tuple(lacks),
        made_up=tuple(lack for lack in lacks if lack in map_import.wanted),
        pieces=len(pieces),
        lonely=len(lonely),
    )


def _landless(before: World, after: World) -> tuple[Ref, ...]:
    had_land = {nation.ruler for nation in before.nations if nation.capital}
    rulers = (god for god in played_gods(after) if god.id in had_land)
    return tuple(god.ref for god in rulers if not after.groups_of(after.nation_of(god)))


def _put_regions(draft: Draft, lands: Sequence[Land]) -> Mapping[str, Region]:
    regions = {fold(region.name): region for region in draft.world.regions}
    new = [land for land in lands if fold(land.name) not in regions]
    if len(regions) + len(new) > limits.ROWS["regions"]:
        raise Refusal("A campaign holds at most {most} regions.", most=limits.ROWS["regions"])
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


def _put_borders(
    draft: Draft, lands: Sequence[Land], regions: Mapping[str, Region], columns: frozenset[str]
) -> None:
    """A border named on one side holds for both, so it goes only if the file has both sides."""
    wanted: dict[tuple[int, int], bool] = {}
    for column, sea in (("neighbours", False), ("sea_links", True)):
        for land in lands:
            for other in land.cells.get(column, ()):
                low, high = sorted((regions[fold(land.name)].id, regions[fold(other)].id))
                wanted[low, high] = sea
    if len(wanted) > limits.BORDERS:
        raise Refusal("That file has over {most} borders, which is the limit.", most=limits.BORDERS)
    listed = {regions[fold(land.name)].id for land in lands}
    changed, gone = [], []
    for border in draft.world.borders:
        by_sea = wanted.pop((border.low, border.high), None)
        if by_sea is None:
            column = "sea_links" if border.sea else "neighbours"
            if column in columns and {border.low, border.high} <= listed:
                gone.append(border)
        elif by_sea or "sea_links" in columns:
            changed.append(replace(border, sea=by_sea))
    draft.remove(*gone)
    numbered = zip(sorted(wanted.items()), draft.new_ids(len(wanted)), strict=True)
    draft.put(*changed, *(Border(number, *ends, sea) for (ends, sea), number in numbered))
