"""A GM adds and edits nations."""

from collections.abc import Mapping

from rules.ages.grants import granted
from rules.base.event import GMS
from rules.base.names import mentioned, pick_many
from rules.base.refusal import Refusal
from rules.core.territory import People, found_nation, hand_over, kin_of, populate, set_ruler
from rules.draft import Draft
from rules.gm.fields import NAME, Added, Field, Values, apply_edits, declared_fields, edit, link
from rules.world import God, Nation, Region, World


def nation_fields(world: World) -> Mapping[str, Field[Nation]]:
    return {
        "name": NAME,
        "ruler": link("ruler", God, _set_ruler),
        "capital": link("capital", Region, _set_capital),
        "add_regions": Field(lambda world, nation: len(world.groups_of(nation)), _add_regions),
        **declared_fields(world, Nation),
    }


def _set_ruler(draft: Draft, nation: Nation, god: God | None) -> None:
    if god and (ruled := draft.world.nation_of(god)) and ruled.id != nation.id:
        if ruled.capital:
            raise Refusal(
                "{god} already rules {ruled}, and a god rules one nation.",
                god=god.name,
                ruled=ruled.name,
            )
        draft.update(ruled, ruler=None)
    with granted(draft):
        set_ruler(draft, nation, god)


def _set_capital(draft: Draft, nation: Nation, region: Region | None) -> None:
    if region is None:
        raise Refusal("{nation} needs a capital for as long as it has land.", nation=nation.name)
    grant_region(draft, nation, region)
    draft.update(nation, capital=region.id)


def _add_regions(draft: Draft, nation: Nation, text: str) -> None:
    for region in pick_many(text, draft.world.regions.by_name(), mentioned("region")):
        grant_region(draft, nation, region)


def grant_region(draft: Draft, nation: Nation, region: Region) -> None:
    """Give a region to a nation. An empty one is peopled like the capital."""
    if group := draft.world.groups.get(region.id):
        hand_over(draft, group, nation)
    elif kin := draft.world.groups.get(draft.world.current(nation).capital):
        populate(draft, region, kin_of(kin), nation, kin.patron, kin.ethos)
    else:
        populate(draft, region, People(nation.name), nation, nation.ruler)


def add_nation(draft: Draft, name: str, values: Values) -> Nation:
    nation = found_nation(draft, name)
    apply_edits(draft, nation, nation_fields(draft.world), values)
    draft.tell(GMS, Added(nation.ref, "nation"))
    return draft.world.current(nation)


def edit_nation(draft: Draft, nation: Nation, values: Values) -> Nation:
    return edit(draft, nation, nation_fields(draft.world), values)
