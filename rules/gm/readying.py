"""What a map lacks for play, and making that up as a generated world has it."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from rules.base.names import fold
from rules.draft import Draft
from rules.genesis.natives import people_the_map
from rules.geography.borders import pieces_of
from rules.geography.coasts import is_coast
from rules.gm.lands import Land
from rules.relics.ruins import scatter_ruins
from rules.world import Region, World

Lack: TypeAlias = Literal["borders", "terrain", "names", "peoples"]

_NUMBERED = re.compile(r"\W*([^\W\d]*)[\W_]*\d+")


def ready_the_land(
    draft: Draft, lands: Sequence[Land], wanted: Collection[Lack], *, is_new: bool
) -> list[Lack]:
    """Returns all that the land lacked. Only where it `is_new` may it be named or reshaped."""
    world = draft.world
    rows = {world.regions.named(land.name).id: land for land in lands}
    plain = _without_terrain(world, rows) if is_new else set()
    numbered = _numbered(world) if is_new else set()
    lacks: dict[Lack, object] = {
        "borders": len(pieces_of(world)) > 1,
        "terrain": plain,
        "names": numbered,
    }
    if lacks["borders"] and "borders" in wanted:
        # The geometry libraries are slow to load, and most imports never need them.
        from rules.geography.joining import make_up_borders

        make_up_borders(draft, _realms(world, rows))
    plain = plain if "terrain" in wanted else set()
    numbered = numbered if "names" in wanted else set()
    if plain or numbered:
        _describe(draft, plain, numbered)
    return [lack for lack, is_lacking in lacks.items() if is_lacking]


def people_the_land(draft: Draft) -> None:
    people_the_map(draft)
    if not draft.world.ruins:
        scatter_ruins(draft, len(draft.world.regions) // draft.rules.ruins.regions_for_each)


def _without_terrain(world: World, rows: Mapping[int, Land]) -> set[int]:
    """None, unless most have none. A few empty cells in a column are the usual terrain."""
    usual = world.rules.groups.terrains[0]
    given = {region for region, land in rows.items() if "terrain" in land.cells}
    bare = {each.id for each in world.regions.where("terrain", usual) if not each.features} - given
    return bare if len(bare) * 2 > len(world.regions) else set()


def _numbered(world: World) -> set[int]:
    """Such as 12 or Province 12. A lone Fen 2 is a name."""
    matches = {region.id: _NUMBERED.fullmatch(region.name) for region in world.regions}
    words = {region: fold(match[1]) for region, match in matches.items() if match}
    uses = Counter(words.values())
    return {region for region, word in words.items() if not word or uses[word] > 2}


def _realms(world: World, rows: Mapping[int, Land]) -> list[list[int]]:
    """The regions of each nation, as the import will leave them. Any other region is by itself."""
    realms: dict[str | int, list[int]] = {}
    for region in world.regions:
        group, land = world.groups.get(region.id), rows.get(region.id)
        nation = land.cells.get("nation") if land else None
        if group and not nation:
            nation = world.nations[group.nation].name
        realms.setdefault(fold(nation) if nation else region.id, []).append(region.id)
    return list(realms.values())


def _describe(draft: Draft, plain: Collection[int], numbered: Collection[int]) -> None:
    """A region keeps its number as a former name, so that the GM's other files still find it."""
    import numpy as np

    from rules.geography.climate import features_of, terrains_of
    from rules.geography.generation import tongues_of
    from rules.geography.joining import middles_of
    from rules.geography.naming import coin_distinct_name, names_in_use

    world, dice, rules = draft.world, draft.dice, draft.rules
    chance, middles = np.random.default_rng(dice.roll(2**31)), middles_of(world)
    coasts = np.array([is_coast(world, region.id) for region in world.regions], float)
    terrains = terrains_of(chance, middles, rules.groups.terrains, coasts)
    tongues, taken = tongues_of(chance, middles), names_in_use(world)
    regions: list[Region] = []
    for region, terrain in zip(world.regions, terrains, strict=True):
        features = features_of(dice, terrain, rules.gods.most_features)
        is_plain = region.id in plain
        regions.append(replace(region, terrain=terrain, features=features) if is_plain else region)
    for n, region in enumerate(regions):
        if region.id in numbered:
            name = coin_distinct_name(dice, taken, tongues[n])
            regions[n] = replace(region, name=name, former_names=(region.name,))
    draft.put(*regions)
