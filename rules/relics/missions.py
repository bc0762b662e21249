"""A leader's one sealed order of the week: up to a few steps, then one operation."""

from contextlib import nullcontext

from msgspec.structs import replace

from rules.base.event import EVERYONE, Hostile, Local, Ref
from rules.base.names import mentioned
from rules.base.phrases import Text, phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.hostility import (
    open_hostilities,
    warn_of_hostility,
)
from rules.core.orders import file_order, filed, resolve_orders, withdraw_order
from rules.core.stats import perk
from rules.draft import Draft
from rules.geography.borders import regions_within
from rules.relics.abilities import has_fallen
from rules.relics.custody import place_of
from rules.relics.fate import chance_of_death
from rules.relics.leaders import own_leader
from rules.relics.operations import OPERATIONS, Intrigue, Subject, Task
from rules.view.sight import check_found
from rules.world import God, Leader, Region, Relic, World
from rules.world.orders import Cost
from rules.world.table import gone, id_of, ref_of


class Mission(Hostile, frozen=True):
    leader: Ref
    destination: Ref
    operation: str
    subject: Ref | None = None
    """The relic, the creature or the other leader."""
    creed: Text | None = None
    """What the leader preaches. This and the odds are as things stood."""
    risk: float = 0
    """Of Leader Fate."""
    death: float = 0
    long_shot: float | None = None
    """The chance of digging up a lost relic, if one that is not divined lies there."""


class LeaderMoved(Local, frozen=True):
    SEEN_AT = ("destination",)

    leader: Ref
    destination: Ref


def steps_of(world: World, leader: Leader) -> int:
    extra = perk(world, world.nations[leader.nation], "leader_steps")
    return max(0, world.rules.leaders.steps + extra)


def within_reach(world: World, leader: Leader) -> list[int]:
    return regions_within(world, [leader.place], steps_of(world, leader))


def send(
    draft: Draft,
    god: God,
    operation: str,
    leader: Leader | None,
    region: Region | None = None,
    subject: Subject = None,
) -> None:
    """An operation may be added to a plain move that is already sealed."""
    leader = own_leader(draft.world, god, leader)
    for order, sealed in filed(draft.world, Mission, god):
        if sealed.leader.id == leader.id:
            if sealed.operation != "move" or operation == "move":
                raise Refusal(
                    "{leader} has this week's order already.", leader=leader.name, way_out="orders"
                )
            region = region or draft.world.regions.require(sealed.destination)
            withdraw_order(draft, order)
    task, rule = _task(draft.world, operation, leader, region, subject), OPERATIONS[operation]
    if warning := rule.warning(draft.world, task):
        draft.warn(warning)
    victim = rule.victim(draft.world, task)
    betrays = victim is not None and warn_of_hostility(draft, god, [victim], task.place.id)
    mission = replace(_mission(draft.world, operation, task), betrays=betrays)
    cost = Cost(gold=draft.rules.relics.repair_gold if operation == "repair" else 0)
    file_order(draft, god, mission, cost, phrase("That repair"), rule.chance(draft.world, task))


def _mission(world: World, operation: str, task: Task) -> Mission:
    rule, creed = OPERATIONS[operation], world.ethoi.get(task.leader.ethos)
    risk, long_shot = rule.risk(world, task), rule.long_shot(world, task)
    return Mission(
        task.leader.ref,
        task.place.ref,
        operation,
        ref_of(task.subject),
        creed=creed.name if creed else phrase("no creed"),
        risk=float(risk),
        death=float(risk * chance_of_death(world, task.leader)),
        long_shot=None if long_shot is None else float(long_shot),
    )


def _task(
    world: World, operation: str, leader: Leader, region: Region | None, subject: Subject
) -> Task:
    """A leader follows its quarry, as far as its steps allow."""
    if has_fallen(world, leader):
        raise Refusal(
            "{leader} is past the Trauma maximum, until a GM rules otherwise.", leader=leader.name
        )
    task = Task(leader, region or world.regions[leader.place], subject)
    task = task._replace(place=OPERATIONS[operation].check(world, task))
    if task.place.id not in within_reach(world, leader):
        raise Refusal(
            plural_phrase(
                "{place} is more than {count} step from {leader}.",
                "{place} is more than {count} steps from {leader}.",
                steps_of(world, leader),
                place=task.place.name,
                leader=leader.name,
            )
        )
    return task


def resolve_missions(draft: Draft) -> None:
    resolve_orders(draft, Mission, _carry_out)


def _whereabouts(world: World, subject: Subject) -> int | None:
    if isinstance(subject, Relic):
        return id_of(place_of(world, subject))
    return subject.place if isinstance(subject, Leader) else None


def _carry_out(draft: Draft, god: God, mission: Mission) -> None:
    world, leader = draft.world, draft.world.leaders.require(mission.leader)
    if not leader.is_free:
        raise Refusal("{leader} was no longer at liberty.", leader=leader.name)
    own_leader(world, god, leader)
    subject: Subject = None
    if mission.subject:
        sought = mission.subject.id
        subject = (
            world.relics.get(sought) or world.leaders.get(sought) or world.creations.get(sought)
        )
        if isinstance(OPERATIONS[mission.operation], Intrigue):
            place = _whereabouts(world, subject)
            check_found(world, god, mission.subject, place, mission.destination.id)
        if subject is None:
            raise gone(mission.subject, mentioned("subject"))
    task = _task(
        world, mission.operation, leader, world.regions.require(mission.destination), subject
    )
    if victim := OPERATIONS[mission.operation].victim(world, task):
        open_hostilities(draft, god, [victim], mission, task.place.id)
    if task.place.id != leader.place:
        task = task._replace(leader=draft.update(leader, place=task.place.id))
        # Research is secret, so its story must not be published with the journey.
        with draft.because(None) if mission.operation == "research" else nullcontext():
            draft.tell(EVERYONE, LeaderMoved(leader.ref, task.place.ref))
    OPERATIONS[mission.operation].perform(draft, task)
