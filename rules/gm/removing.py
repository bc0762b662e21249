"""A GM takes something out of the world, and whatever pointed at it lets go."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from rules.base.event import GMS, Private, Ref
from rules.base.names import pick_key
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.characters.making import retire
from rules.core.races import race_called
from rules.core.removal import take_out
from rules.core.territory import keep_capital
from rules.draft import Draft
from rules.ethos.status import policy_of, set_ethos
from rules.geography.borders import join, neighbours
from rules.gm.fields import NONE, Edit, Edited
from rules.gm.gods import retire_god
from rules.gm.ties import dissolve
from rules.relics.custody import move_relic
from rules.relics.fate import send_home
from rules.relics.leaders import strike_off
from rules.world import (
    Character,
    Condition,
    Creation,
    Ethos,
    God,
    Leader,
    Named,
    Nation,
    Pantheon,
    Race,
    Region,
    Relic,
    Ruin,
    Ware,
)

_BORDERS = {"land": phrase("land"), "sea": phrase("sea"), "none": NONE}


class Removed(Private, frozen=True):
    thing: Ref
    kind: str


def _release_god(draft: Draft, god: God) -> None:
    retire_god(draft, god)


def _release_region(draft: Draft, region: Region) -> None:
    if group := draft.world.groups.get(region.id):
        draft.remove(group)
        keep_capital(draft, draft.world.nations[group.nation])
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


def _release_ethos(draft: Draft, ethos: Ethos) -> None:
    for group in draft.world.groups.where("ethos", ethos.id):
        set_ethos(draft, group, None)
    for nation in draft.world.nations.where("dogma", ethos.id):
        if policy_of(draft.world, nation).needs_dogma:
            draft.update(nation, policy=None)


def _release_race(draft: Draft, race: Race) -> None:
    """Its peoples live on as the default species, which is made anew if that is the one to go."""
    draft.remove(race)
    if groups := draft.world.groups.where("race", race.id):
        heir = race_called(draft, draft.rules.groups.default_species)
        draft.put(*(replace(group, race=heir.id) for group in groups))


_RELEASE: Mapping[type[Named], Callable[[Draft, Any], None]] = {
    God: _release_god,
    Region: _release_region,
    Nation: _release_nation,
    Ethos: _release_ethos,
    Leader: strike_off,
    Pantheon: dissolve,
    Race: _release_race,
}
"""What the declarations cannot do: these see to every link that goes `BY_RULE`."""
_KINDS: list[type[Named]] = [*_RELEASE, Relic, Ruin, Condition, Character, Ware, Creation]
REMOVABLE: Mapping[str, type[Named]] = {kind.__name__.lower(): kind for kind in _KINDS}


def remove(draft: Draft, thing: Named) -> None:
    if isinstance(thing, Character):
        retire.rule(draft, thing)
        return
    if release := _RELEASE.get(type(thing)):
        release(draft, thing)
    # A leader's, a pantheon's or a race's rule has taken it out already.
    if thing.id in draft.world.table(type(thing)):
        take_out(draft, thing)
    draft.tell(GMS, Removed(thing.ref, type(thing).__name__.lower()))


def remove_named(draft: Draft, kind: str, name: str) -> None:
    table = draft.world.table(REMOVABLE[pick_key(kind, REMOVABLE, phrase("kind of thing"))])
    remove(draft, table.named(name))


def clear_map(draft: Draft) -> None:
    """Every region and nation, each ethos that is no god's, and each race that was only a name."""
    godless = [
        ethos for ethos in draft.world.ethoi if not draft.world.gods.where("ethos", ethos.id)
    ]
    for thing in (*draft.world.nations, *godless):
        remove(draft, thing)
    for relic in draft.world.relics.where("state", "lost"):
        move_relic(draft, relic, "unfound", "unsold")
    take_out(draft, *draft.world.regions)
    draft.remove(*draft.world.wilds)
    take_out(draft, *(race for race in draft.world.races if race == Race(race.id, race.name)))


def edit_border(draft: Draft, one: Region, other: Region, kind: str) -> None:
    """`kind` is land, sea or none."""
    border = neighbours(draft.world, one.id).get(other.id)
    was = border.kind if border else "none"
    if was == kind:
        raise Refusal(
            "The border of {one} and {other} is already {kind}.",
            one=one.name,
            other=other.name,
            kind=_BORDERS[kind],
        )
    if border and kind == "none":
        draft.remove(border)
    else:
        join(draft, one, other, sea=kind == "sea")
    field = phrase("border with {region}", region=other.name)
    draft.tell(GMS, Edited(one.ref, (Edit(field, _BORDERS[was], _BORDERS[kind]),)))
