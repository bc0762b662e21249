"""A GM takes something out of the world, and whatever pointed at it lets go."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.base.event import GMS, Event, Ref
from rules.base.names import pick_key
from rules.base.refusal import Refusal
from rules.characters.making import retire
from rules.core.territory import keep_capital
from rules.domains.persecution import set_ban
from rules.draft import Draft
from rules.ethos.status import policy_of, set_ethos
from rules.geography.borders import join, neighbours
from rules.gm.fields import Edit, Edited
from rules.gm.gods import retire_god
from rules.gm.ties import dissolve
from rules.relics.custody import move_relic
from rules.relics.fate import send_home
from rules.relics.leaders import strike_off
from rules.world import (
    TABLES,
    Character,
    Condition,
    Creation,
    Ethos,
    God,
    Leader,
    Named,
    Nation,
    Pantheon,
    Region,
    Relic,
    Row,
    Ruin,
    Ware,
    World,
)


class Removed(Event, frozen=True):
    thing: Ref
    kind: str


def _unlink(draft: Draft, thing: Named, links: str) -> None:
    for column, rows in _linked(draft.world, thing, links):
        draft.put(*(replace(row, **{column: None}) for row in rows))


def _drop(draft: Draft, thing: Named, links: str) -> None:
    draft.remove(*(row for _, rows in _linked(draft.world, thing, links) for row in rows))


def _linked(world: World, thing: Named, links: str) -> Iterator[tuple[str, Sequence[Row]]]:
    """The rows that point at the thing, for each "table.column" in `links`."""
    for link in links.split():
        table, column = link.split(".")
        yield column, getattr(world, table).where(column, thing.id)


def _release_god(draft: Draft, god: God) -> None:
    retire_god(draft, god)
    _unlink(draft, god, "groups.patron regions.monolith_god creations.god groups.agitator")
    _drop(draft, god, "renowns.id")


def _release_region(draft: Draft, region: Region) -> None:
    if group := draft.world.groups.get(region.id):
        draft.remove(group)
        keep_capital(draft, draft.world.nations[group.nation])
    _drop(draft, region, "borders.low borders.high shapes.id ruins.region conditions.target")
    _drop(
        draft, region, "creations.region pleas.region perils.region perils.camp undertakings.region"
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
    for other in draft.world.nations:
        if nation.id in other.charted:
            draft.update(
                other, charted=tuple(known for known in other.charted if known != nation.id)
            )
    for order in draft.world.creations:
        if nation.id in order.banned_in:
            set_ban(draft, order, nation, banned=False)
    _drop(draft, nation, "groups.nation conditions.target routes.proposer routes.partner")
    _drop(draft, nation, "sways.nation sways.target spies.nation spies.target perils.nation")
    _drop(draft, nation, "offers.giver offers.taker treaties.low treaties.high undertakings.nation")


def _release_ethos(draft: Draft, ethos: Ethos) -> None:
    for group in draft.world.groups.where("ethos", ethos.id):
        set_ethos(draft, group, None)
    for nation in draft.world.nations.where("dogma", ethos.id):
        if policy_of(draft.world, nation).needs_dogma:
            draft.update(nation, policy=None)
    _unlink(draft, ethos, "gods.ethos leaders.ethos relics.ethos")
    _unlink(draft, ethos, "nations.dogma ethoi.parent campaigns.holy_see")


_RELEASE: Mapping[type[Named], Callable[[Draft, Any], None]] = {
    God: _release_god,
    Region: _release_region,
    Nation: _release_nation,
    Ethos: _release_ethos,
    Leader: strike_off,
    Pantheon: dissolve,
}
_KINDS: list[type[Named]] = [*_RELEASE, Relic, Ruin, Condition, Character, Ware, Creation]
REMOVABLE: Mapping[str, type[Named]] = {kind.__name__.lower(): kind for kind in _KINDS}


def remove(draft: Draft, thing: Named) -> None:
    if isinstance(thing, Character):
        retire.rule(draft, thing)
        return
    if release := _RELEASE.get(type(thing)):
        release(draft, thing)
    _drop(draft, thing, f"{TABLES[type(thing)]}.id")
    draft.tell(GMS, Removed(thing.ref, type(thing).__name__.lower()))


def remove_named(draft: Draft, kind: str, name: str) -> None:
    table = draft.world.table(REMOVABLE[pick_key(kind, REMOVABLE, "kind of thing")])
    remove(draft, table.named(name))


def clear_map(draft: Draft) -> None:
    """Every region and nation, and each ethos that is no god's."""
    godless = [
        ethos for ethos in draft.world.ethoi if not draft.world.gods.where("ethos", ethos.id)
    ]
    for thing in (*draft.world.nations, *godless):
        remove(draft, thing)
    world = draft.world
    for relic in world.relics.where("state", "lost"):
        move_relic(draft, relic, "unfound", "unsold")
    draft.remove(
        *world.pleas,
        *world.perils,
        *world.undertakings,
        *(each for each in world.creations if each.region),
    )
    draft.remove(
        *world.borders, *world.shapes, *world.wilds, *world.ruins, *world.conditions, *world.regions
    )


def edit_border(draft: Draft, one: Region, other: Region, kind: str) -> None:
    """`kind` is land, sea or none."""
    border = neighbours(draft.world, one.id).get(other.id)
    was = border.kind if border else "none"
    if was == kind:
        raise Refusal(f"The border of {one.name} and {other.name} is already {kind}.")
    if border and kind == "none":
        draft.remove(border)
    else:
        join(draft, one, other, sea=kind == "sea")
    draft.tell(GMS, Edited(one.ref, (Edit(f"border with {other.name}", was, kind),)))
