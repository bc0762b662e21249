"""Which of a file's new names are old things, spelt anew. It takes both the name and the land."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.base.names import fold
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.gm.lands import Land
from rules.world import Named, Nation, Region, World

_ALIKE = 75
_LONG_WORD = 7
_MOST_RIVALS = 5


class Renaming(Struct, frozen=True):
    kind: str
    before: str
    after: str


def respell(draft: Draft, lands: Sequence[Land]) -> list[Renaming]:
    """Rename in place, so that a thing keeps its id and all that points at it."""
    done = _rename(draft, _same_land(draft.world, lands))
    done += _rename(draft, _regions(draft.world, lands))
    for column in ("nation", "patron", "ethos"):
        done += _rename(draft, _holders(draft.world, lands, column))
    return done


def _rename(draft: Draft, wishes: Iterable[tuple[Named, str]]) -> list[Renaming]:
    """The likeliest come first, and no thing or name is used twice."""
    chosen: dict[int, tuple[Named, str]] = {}
    taken = set()
    for thing, name in wishes:
        if thing.id not in chosen and fold(name) not in taken:
            chosen[thing.id] = thing, name
            taken.add(fold(name))
    draft.put(*(replace(thing, name=name) for thing, name in chosen.values()))
    for thing, name in chosen.values():
        if isinstance(thing, Nation):
            namesakes = [g for g in draft.world.groups_of(thing) if g.people == thing.name]
            draft.put(*(replace(group, people=name) for group in namesakes))
    return [
        Renaming(type(thing).__name__.lower(), thing.name, name) for thing, name in chosen.values()
    ]


def _recased(things: Sequence[Named], typed: Iterable[str]) -> Iterator[tuple[Named, str]]:
    """New capitals or accents. A name all in one case is only how somebody types."""
    spellings: dict[str, list[str]] = {}
    for name in typed:
        spellings.setdefault(fold(name), []).append(name)
    # An older game's look-alikes would all be given the one name.
    holders = Counter(fold(thing.name) for thing in things)
    for thing in things:
        if holders[fold(thing.name)] > 1:
            continue
        found = spellings.get(fold(thing.name), [thing.name])
        if thing.name not in found and not (found[0].islower() or found[0].isupper()):
            yield thing, found[0]


def _same_land(world: World, lands: Sequence[Land]) -> Iterator[tuple[Named, str]]:
    """A row with a region's very outline, or one that says which it renames, may have any name."""
    by_name = {region.name: region for region in world.regions}
    by_outline = {shape.outlines: world.regions[shape.id] for shape in world.shapes}
    for land in lands:
        region = by_name.get(land.formerly) or by_outline.get(land.outlines)
        if region and fold(region.name) != fold(land.name):
            if land.formerly and not region.former_names:
                # A picture's number goes on finding its region.
                region = replace(region, former_names=(region.name,))
            yield region, land.name


def _regions(world: World, lands: Sequence[Land]) -> Iterator[tuple[Named, str]]:
    yield from _recased([*world.regions], (land.name for land in lands))
    beside = _bordering(lands)
    missing = [region for region in world.regions if fold(region.name) not in beside]
    # A sheet of a few rows adds to the map, so what it lacks has not gone anywhere.
    whole_map = len(lands) * 2 > len(world.regions)
    names = [fold(region.name) for region in missing]
    staying = {fold(region.name) for region in world.regions} & beside.keys()
    found = []
    for land in lands:
        if world.regions.has_name(land.name):
            continue
        near = process.extract(fold(land.name), names, scorer=fuzz.ratio, limit=_MOST_RIVALS)
        for _, likeness, place in near:
            region = missing[place]
            if whole_map and _is_respelt(region.name, land.name):
                fit = _fit(world, region, land, beside[fold(land.name)] & staying, staying)
                if fit >= 0.5:
                    found.append((fit, likeness, region, land.name))
    for _, _, region, name in sorted(found, key=lambda each: each[:2], reverse=True):
        yield region, name


def _bordering(lands: Sequence[Land]) -> Mapping[str, set[str]]:
    """Every region that the file speaks of, with its neighbours there. All are folded."""
    beside: dict[str, set[str]] = {fold(land.name): set() for land in lands}
    for land in lands:
        for other in (*land.cells.get("neighbours", ()), *land.cells.get("sea_links", ())):
            beside[fold(land.name)].add(fold(other))
            beside.setdefault(fold(other), set()).add(fold(land.name))
    return beside


def _fit(world: World, region: Region, land: Land, beside: set[str], staying: set[str]) -> float:
    """From 0 to 1, how far the row lies where the region does. With no borders, terrain decides."""
    old = {fold(world.regions[other].name) for other in neighbours(world, region.id)} & staying
    if old and beside:
        return len(old & beside) / min(len(old), len(beside))
    return 0.5 if land.cells.get("terrain", region.terrain) == region.terrain else 0


def _holders(world: World, lands: Sequence[Land], column: str) -> Iterator[tuple[Named, str]]:
    """Nations, patrons or ethoi that the file no longer names, whose land has a like name."""
    kinds: Mapping[str, Sequence[Named]] = {
        "nation": [*world.nations],
        "patron": [*world.gods, *world.pantheons],
        "ethos": [*world.ethoi],
    }
    typed = [land.cells[column] for land in lands if land.cells.get(column)]
    yield from _recased(kinds[column], typed)
    known, named = {fold(thing.name) for thing in kinds[column]}, set(map(fold, typed))
    rows = {fold(land.name): land for land in lands}
    found = []
    for thing in kinds[column]:
        if fold(thing.name) in named:
            continue
        held = world.groups.where(column, thing.id)
        its_rows = [rows.get(fold(world.regions[group.id].name)) for group in held]
        heirs = Counter(row.cells.get(column) for row in its_rows if row)
        for name, count in heirs.items():
            if not name or fold(name) in known:
                continue
            has_most = count * 2 > len(held) and _is_alike(thing.name, name)
            if has_most or (all(its_rows) and _is_respelt(thing.name, name)):
                found.append((count, thing, name))
    for _, thing, name in sorted(found, key=lambda each: each[0], reverse=True):
        yield thing, name


def _words(name: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(name)) if word != "the"]


def _is_respelt(old: str, new: str) -> bool:
    """A slip of a letter or two. North Fen is not South Fen, nor Ward 12 Ward 13."""
    ours, theirs = _words(old), _words(new)
    if re.findall(r"\d+", old) != re.findall(r"\d+", new) or not ours:
        return False
    one = "".join(word for word in ours if word not in theirs)
    other = "".join(word for word in theirs if word not in ours)
    shortest = min(len(one), len(other))
    slips = 0 if shortest < 3 else 1 if shortest < _LONG_WORD else 2
    return OSA.distance(one, other) <= slips


def _is_alike(old: str, new: str) -> bool:
    """Looser, for when the land agrees: Solene may be the Kingdom of Solene."""
    ours, theirs = set(_words(old)), set(_words(new))
    if _is_respelt(old, new) or (ours and theirs and (ours < theirs or theirs < ours)):
        return True
    return fuzz.ratio(" ".join(sorted(ours - theirs)), " ".join(sorted(theirs - ours))) >= _ALIKE
