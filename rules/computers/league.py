"""The computer gods league against a runaway leader, by standings that everybody has seen."""

from collections.abc import Sequence

from rules.base.event import EVERYONE, Public, Ref
from rules.computers.mind import LEAGUE
from rules.core.ages import last_week_of_age
from rules.draft import Draft
from rules.gods.glory import Standing
from rules.world import World


class LeagueFormed(Public, frozen=True):
    leader: Ref
    members: tuple[Ref, ...]


class LeagueEnded(Public, frozen=True):
    leader: Ref


def watch_the_leader(draft: Draft, table: Sequence[Standing]) -> None:
    """At each close. A league ends with its age, and that is no news."""
    world = draft.world
    old = next((each.foe for each in world.computers if each.foe), None)
    is_open = _is_race_on(world)
    leader = _runaway(table, old) if is_open else None
    members = []
    for computer in world.computers:
        god = world.gods[computer.id]
        joins = leader and god.id != leader.id and not (computer.stand_in or god.retired)
        foe = leader.id if leader and joins else None
        if joins:
            members.append(god.ref)
        if computer.foe != foe:
            draft.update(computer, foe=foe)
    if leader and leader.id == old:
        return
    if old and is_open:
        draft.tell(EVERYONE, LeagueEnded(world.gods[old].ref))
    if leader and members:
        draft.tell(EVERYONE, LeagueFormed(leader, tuple(members)))


def _is_race_on(world: World) -> bool:
    if world.campaign.ended or not world.rules.systems.nations:
        return False
    if not world.rules.systems.on("ages"):
        return world.week >= LEAGUE.first_week
    first = world.campaign.age_began + LEAGUE.first_week - 1
    return first <= world.week < last_week_of_age(world)


def _runaway(table: Sequence[Standing], old: int | None) -> Ref | None:
    if len(table) < LEAGUE.least_gods:
        return None
    first, second = table[:2]
    if first.laurels is None or second.laurels is None:
        lead, needed = first.glory - second.glory, max(LEAGUE.glory, second.glory * LEAGUE.share)
    else:
        lead = first.laurels - second.laurels
        needed = max(LEAGUE.laurels, second.laurels * LEAGUE.share)
    if first.god.id == old:
        needed /= 2
    return first.god if lead >= needed else None
