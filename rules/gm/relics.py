"""A GM adds and edits leaders, relics and ruins."""

from collections.abc import Mapping

from rules.base.event import GMS
from rules.base.names import called, mentioned, pick_key
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.gm.fields import (
    NAME,
    SECRET,
    Added,
    Field,
    Values,
    apply_edits,
    declared_fields,
    edit,
    name_of,
    number,
)
from rules.relics.auction import lot
from rules.relics.custody import How, move_relic
from rules.relics.leaders import create_leader
from rules.relics.ruins import create_ruin
from rules.ruleset.relics import ABILITIES
from rules.world import Leader, Nation, Region, Relic, Ruin, World
from rules.world.relics import State

_NOWHERE: Mapping[State, How] = {
    "unfound": "unsold",
    "auction": "offered",
    "destroyed": "destroyed",
}


def leader_fields(world: World) -> Mapping[str, Field[Leader]]:
    return {"name": NAME, **declared_fields(world, Leader)}


def relic_fields(world: World) -> Mapping[str, Field[Relic]]:
    return {
        "name": NAME,
        **declared_fields(world, Relic),
        "holder": Field(
            _keeper, _set_keeper, lambda w: [*w.leaders.by_name(), *w.nations.by_name()]
        ),
        "lost_in": Field(lambda *_: SECRET, _set_lost, lambda world: world.regions.by_name()),
        "state": Field(
            lambda _, relic: mentioned(relic.state), _set_state, lambda _: map(called, _NOWHERE)
        ),
    }


def _keeper(world: World, relic: Relic) -> str | None:
    return name_of(world.leaders.get(relic.holder) or world.nations.get(relic.vault))


def _set_keeper(draft: Draft, relic: Relic, text: str) -> None:
    """A leader's hands, or a nation's vault."""
    world = draft.world
    if world.nations.has_name(text) and not world.leaders.has_name(text):
        move_relic(draft, relic, world.nations.named(text), "decreed")
    elif (leader := world.leaders.named(text)).is_free:
        move_relic(draft, relic, leader, "decreed")
    else:
        raise Refusal("{leader} is not at liberty to hold a relic.", leader=leader.name)


def _set_lost(draft: Draft, relic: Relic, text: str) -> None:
    move_relic(draft, relic, draft.world.regions.named(text), "lost")


def _set_state(draft: Draft, relic: Relic, text: str) -> None:
    state = pick_key(text, _NOWHERE, mentioned("state"))
    if state == "auction" and (other := lot(draft.world)):
        raise Refusal("{other} is on offer already.", other=other.name)
    move_relic(draft, relic, state, _NOWHERE[state])


def ruin_fields(world: World) -> Mapping[str, Field[Ruin]]:
    return {
        "name": NAME,
        **declared_fields(world, Ruin),
        "discoveries": Field(lambda *_: SECRET, number("discoveries", least=1).set),
    }


def add_leader(draft: Draft, name: str, nation: Nation | None, values: Values) -> Leader:
    if nation is None and len(draft.world.nations) != 1:
        raise Refusal("Say which nation the leader serves.")
    leader = create_leader(draft, nation or next(iter(draft.world.nations)), name)
    apply_edits(draft, leader, leader_fields(draft.world), values)
    draft.tell(GMS, Added(leader.ref, "leader"))
    return draft.world.current(leader)


def edit_leader(draft: Draft, leader: Leader, values: Values) -> Leader:
    """The dead and the captive hold nothing, so their relics go to the vault."""
    leader = edit(draft, leader, leader_fields(draft.world), values)
    for relic in () if leader.is_free else draft.world.relics.where("holder", leader.id):
        move_relic(draft, relic, draft.world.nations[leader.nation], "decreed")
    return draft.update(leader, captor=None) if leader.dead else leader


def add_relic(draft: Draft, name: str, values: Values) -> Relic:
    """With no holder, it is the next to be found or auctioned."""
    name = draft.world.relics.free_name(name)
    relic = draft.create(Relic, name=name, power=ABILITIES[0], bonus=draft.rules.relics.bonus)
    draft.tell(GMS, Added(relic.ref, "relic"))
    apply_edits(draft, relic, relic_fields(draft.world), values)
    return draft.world.current(relic)


def edit_relic(draft: Draft, relic: Relic, values: Values) -> Relic:
    return edit(draft, relic, relic_fields(draft.world), values)


def add_ruin(draft: Draft, region: Region, name: str | None, values: Values) -> Ruin:
    ruin = create_ruin(draft, region, name)
    draft.tell(GMS, Added(ruin.ref, "ruin"))
    apply_edits(draft, ruin, ruin_fields(draft.world), values)
    return draft.world.current(ruin)


def edit_ruin(draft: Draft, ruin: Ruin, values: Values) -> Ruin:
    return edit(draft, ruin, ruin_fields(draft.world), values)
