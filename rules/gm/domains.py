"""A GM adds and edits creations, and sends prayers, omens and miracles."""

from collections.abc import Iterable, Mapping

from rules.base.event import EVERYONE
from rules.base.names import called, means_nothing, mentioned, pick_key, yes_or_no
from rules.base.phrases import Phrase, Text, phrase
from rules.base.refusal import Refusal
from rules.core.creations import powers_for
from rules.core.targets import Target
from rules.domains.creations import bring_forth, every_power
from rules.domains.miracles import (
    MiracleWorked,
    as_wanted,
    check_may_fall,
    effects_of,
    is_hostile,
    told_of,
)
from rules.domains.omens import foretell, pay_back
from rules.domains.prayers import raise_plea
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.marks import cast_of, mark_of, target_named
from rules.effects.plights import is_about_a_leader
from rules.gm.fields import NAME, NO, NONE, SECRET, YES, Field, Values, declared_fields, edit, link
from rules.ruleset.domains import KINDS
from rules.world import Creation, God, Leader, Nation, Region, World
from rules.world.table import id_of


def divine_fields(world: World) -> Mapping[str, Field[God]]:
    if not world.rules.systems.on("domains"):
        return {}
    return {
        "prayer": Field(
            lambda *_: SECRET, _set_prayer, lambda world: map(called, world.rules.prayers)
        ),
        "omen": Field(lambda *_: SECRET, _set_omen, lambda _: [NONE]),
    }


def _set_prayer(draft: Draft, god: God, text: str) -> None:
    """Such as "Campfires" or "Campfires, Ashford". It need not fit their plight."""
    world = draft.world
    draft.remove(*world.pleas.where("god", god.id))
    if means_nothing(text):
        return
    key, target = _key_and_target(world, text, world.rules.prayers, mentioned("prayer"))
    followers = world.followers_of(god)
    if not followers:
        raise Refusal("{god} has no followers to pray.", god=god.name)
    about_a_leader = is_about_a_leader(world.rules.prayers[key].when)
    if about_a_leader != isinstance(target, Leader) or isinstance(target, Nation):
        if about_a_leader:
            raise Refusal("After “{prayer},” give a leader.", prayer=called(key))
        raise Refusal("After “{prayer},” give a region.", prayer=called(key))
    region = target if isinstance(target, Region) else world.regions[followers[0].id]
    if all(group.id != region.id for group in followers):
        raise Refusal("{region} does not revere {god}.", region=region.name, god=god.name)
    raise_plea(draft, key, mark_of(world, god, target or region)._replace(region=region))


def _set_omen(draft: Draft, god: God, text: str) -> None:
    """Such as "Tempest, Ashford". One that it replaces is paid back."""
    world = draft.world
    for omen in world.omens.where("god", god.id):
        draft.remove(omen)
        pay_back(draft, omen)
    if not means_nothing(text):
        great = [key for key, row in world.rules.miracles.items() if row.is_great]
        key, target = _key_and_target(world, text, great, phrase("great miracle"))
        mark = mark_of(world, god, as_wanted(world, god, key, target))
        check_may_fall(world, key, mark)
        foretell(draft, key, mark, paid=0)


def grant_miracle(draft: Draft, god: God, text: str) -> None:
    """Any miracle's effects, at once and with no roll: "Tempest, Ashford"."""
    world, start = draft.world, len(draft.reports)
    world.rules.systems.require("domains")
    key, target = _key_and_target(world, text, world.rules.miracles, mentioned("miracle"))
    miracle = world.rules.miracles[key]
    mark = mark_of(world, god, as_wanted(world, god, key, target))
    felt = apply_effects(draft, mark, effects_of(miracle, mark), Source(key))
    told = told_of(world, key, mark)
    hostile, great = is_hostile(miracle, mark), miracle.is_great
    worked = MiracleWorked(key, cast_of(mark), mark.target.ref, told, hostile, great, True, felt)
    draft.tell(EVERYONE, worked, at=start)


def _key_and_target(
    world: World, text: str, keys: Iterable[str], noun: Text
) -> tuple[str, Target | None]:
    key, _, name = text.partition(",")
    return pick_key(key, keys, noun), target_named(world, name) if name.strip() else None


def creation_fields(world: World) -> Mapping[str, Field[Creation]]:
    return {
        "name": NAME,
        **declared_fields(world, Creation),
        "power": Field(lambda _, row: called(row.power), _set_power, _powers),
        "slain": Field(lambda _, row: row.slain, _set_slain, lambda _: (YES, NO)),
        "region": link("region", Region, _set_region, required=True),
    }


def _powers(world: World) -> list[Phrase]:
    return [called(key) for key in every_power(world.rules)]


def _set_power(draft: Draft, creation: Creation, text: str) -> None:
    powers = powers_for(draft.rules, creation)
    key = pick_key(text, powers, phrase("{kind} power", kind=mentioned(creation.kind)))
    draft.update(creation, power=key)
    if creation.kind == "artifact" and (relic := draft.world.relics.get(creation.body)):
        draft.update(relic, power=powers[key].relic, bonus=powers[key].might)


def _set_slain(draft: Draft, creation: Creation, text: str) -> None:
    """A revived creature waits for a region, and its remains become an ordinary relic."""
    if creation.kind != "creature":
        raise Refusal("{creation} is no creature.", creation=creation.name)
    if yes_or_no(text, phrase("Slain")) != creation.slain:
        draft.update(creation, slain=not creation.slain, region=None, body=None)


def _set_region(draft: Draft, creation: Creation, region: Region | None) -> None:
    if creation.kind not in ("landmark", "creature") or creation.slain:
        raise Refusal("Only a landmark or a living creature can be moved.")
    draft.update(creation, region=id_of(region))


def add_creation(
    draft: Draft, god: God, kind: str, name: str, region: Region | None, power: str | None
) -> Creation:
    """A GM may put a creature or a landmark in any region, and land off any coast."""
    key = pick_key(kind, KINDS, phrase("kind of creation"))
    return bring_forth(draft, god, key, name, region, power, anywhere=True)


def edit_creation(draft: Draft, creation: Creation, values: Values) -> Creation:
    return edit(draft, creation, creation_fields(draft.world), values)
