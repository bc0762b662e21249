"""A GM takes something out of the world, and whatever pointed at it lets go."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from rules.characters.making import retire
from rules.characters.players import Hand
from rules.draft import Draft
from rules.ethos.status import policy_of, set_ethos
from rules.events import GMS, Event, Ref
from rules.geography.borders import join, neighbours
from rules.gm.fields import Edit, Edited
from rules.gm.gods import retire_god
from rules.gods.pantheons import leave_pantheon
from rules.names import pick_key
from rules.nations.territory import keep_capital
from rules.refusal import Refusal
from rules.relics.custody import move_relic
from rules.relics.fate import send_home
from rules.relics.leaders import strike_off
from rules.world import (
    TABLES,
    Character,
    Condition,
    Ethos,
    God,
    Leader,
    Named,
    Nation,
    Region,
    Relic,
    Ruin,
    Ware,
)


class Removed(Event, frozen=True):
    thing: Ref
    kind: str


def _unlink(draft: Draft, thing: Named, *links: str) -> None:
    """Each link is "table.column", and becomes None."""
    for table, column in (link.split(".") for link in links):
        draft.put(
            *(
                replace(row, **{column: None})
                for row in getattr(draft.world, table).where(column, thing.id)
            )
        )


def _drop(draft: Draft, thing: Named, *links: str) -> None:
    for table, column in (link.split(".") for link in links):
        draft.remove(*getattr(draft.world, table).where(column, thing.id))


def _release_god(draft: Draft, god: God) -> None:
    if god.pantheon:
        leave_pantheon(draft, god)
    retire_god(draft, draft.world.current(god))
    draft.remove(*(petition for petition in draft.world.petitions if god.id in petition.invited))
    _unlink(draft, god, "groups.patron", "regions.monolith_god")


def _release_region(draft: Draft, region: Region) -> None:
    if group := draft.world.groups.get(region.id):
        draft.remove(group)
        keep_capital(draft, draft.world.nations[group.nation])
    _drop(
        draft,
        region,
        "borders.low",
        "borders.high",
        "shapes.id",
        "ruins.region",
        "conditions.target",
    )
    for relic in draft.world.relics.where("site", region.id):
        move_relic(draft, relic, "unfound", "unsold")
    for leader in draft.world.leaders.where("place", region.id):
        if capital := draft.world.nations[leader.nation].capital:
            draft.update(leader, place=capital)
        else:
            remove(draft, leader)


def _release_nation(draft: Draft, nation: Nation) -> None:
    """Its regions are left empty."""
    for leader in draft.world.leaders.where("nation", nation.id):
        remove(draft, leader)
    for captive in draft.world.leaders.where("captor", nation.id):
        send_home(draft, captive)
    for relic in draft.world.relics.where("vault", nation.id):
        move_relic(draft, relic, "unfound", "unsold")
    draft.put(
        *(
            replace(n, charted=tuple(c for c in n.charted if c != nation.id))
            for n in draft.world.nations
            if nation.id in n.charted
        )
    )
    _drop(
        draft,
        nation,
        "groups.nation",
        "routes.proposer",
        "routes.partner",
        "sways.nation",
        "sways.target",
        "spies.nation",
    )
    _drop(
        draft,
        nation,
        "spies.target",
        "offers.giver",
        "offers.taker",
        "treaties.low",
        "treaties.high",
        "conditions.target",
    )


def _release_ethos(draft: Draft, ethos: Ethos) -> None:
    for group in draft.world.groups.where("ethos", ethos.id):
        set_ethos(draft, group, None)
    for nation in draft.world.nations.where("dogma", ethos.id):
        if policy_of(draft.world, nation).needs_dogma:
            draft.update(nation, policy=None)
    _unlink(
        draft,
        ethos,
        "gods.ethos",
        "nations.dogma",
        "leaders.ethos",
        "relics.ethos",
        "ethoi.parent",
        "campaigns.holy_see",
    )


_RELEASE: Mapping[type[Named], Callable[[Draft, Any], None]] = {
    God: _release_god,
    Region: _release_region,
    Nation: _release_nation,
    Ethos: _release_ethos,
    Leader: strike_off,
}
_KINDS: list[type[Named]] = [*_RELEASE, Relic, Ruin, Condition, Character, Ware]
REMOVABLE: Mapping[str, type[Named]] = {kind.__name__.lower(): kind for kind in _KINDS}


def remove(draft: Draft, thing: Named) -> None:
    if isinstance(thing, Character):
        retire(draft, Hand(None, is_gm=True), thing)
        return
    if release := _RELEASE.get(type(thing)):
        release(draft, thing)
    _drop(draft, thing, f"{TABLES[type(thing)]}.id")
    draft.tell(GMS, Removed(thing.ref, type(thing).__name__.lower()))


def remove_named(draft: Draft, kind: str, name: str) -> None:
    remove(
        draft, draft.world.table(REMOVABLE[pick_key(kind, REMOVABLE, "kind of thing")]).named(name)
    )


def clear_map(draft: Draft) -> None:
    """Every region and nation, and each ethos that is no god's."""
    for thing in (
        *draft.world.nations,
        *(e for e in draft.world.ethoi if not draft.world.gods.where("ethos", e.id)),
    ):
        remove(draft, thing)
    world = draft.world
    for relic in world.relics.where("state", "lost"):
        move_relic(draft, relic, "unfound", "unsold")
    draft.remove(
        *world.borders, *world.shapes, *world.wilds, *world.ruins, *world.conditions, *world.regions
    )


def edit_border(draft: Draft, one: Region, other: Region, kind: str) -> None:
    """`kind` is land, sea or none."""
    border = neighbours(draft.world, one.id).get(other.id)
    if (was := "none" if not border else "sea" if border.sea else "land") == kind:
        raise Refusal(f"The border of {one.name} and {other.name} is already {kind}.")
    if border and kind == "none":
        draft.remove(border)
    else:
        join(draft, one, other, sea=kind == "sea")
    draft.tell(GMS, Edited(one.ref, (Edit(f"border with {other.name}", was, kind),)))
