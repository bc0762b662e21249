"""Who hears of what under fog. This is the one step that changes an event's audience."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rules.ages.reckoning import AgeEnded
from rules.base.event import EVERYONE, WITNESSES, Event, Local, Public, Report
from rules.view.sight import has_span_ended, in_sight, is_foggy
from rules.world import World


class FogLifted(Public, frozen=True):
    """All that fog has hidden, up to the end of this change, is now for everybody."""


def addressed(before: World, after: World, reports: Sequence[Report]) -> Sequence[Report]:
    """What a change told, as it is heard."""
    if not is_foggy(before):
        return reports
    is_judged = any(isinstance(report.event, AgeEnded) for report in reports)
    if is_judged or not is_foggy(after) or has_span_ended(before, after):
        return [*reports, Report(FogLifted(), EVERYONE)]
    return as_witnessed(before, after, reports)


def as_witnessed(before: World, after: World, reports: Sequence[Report]) -> Sequence[Report]:
    """Each hidden event goes to its witnesses, and what can be told from afar goes to the rest."""
    if not (is_foggy(before) and is_foggy(after)):
        return reports
    watch = _Watch(before, after)
    return [heard for report in reports for heard in watch.readdress(report)]


class _Watch:
    """A god witnesses what happens in a place that it saw before the change, or sees after it."""

    def __init__(self, before: World, after: World) -> None:
        self._worlds = before, after

    def readdress(self, report: Report) -> Iterator[Report]:
        event = report.event
        if report.audience != EVERYONE or isinstance(event, Public):
            yield report
            return
        hearsay = event.from_afar() if isinstance(event, Local) else None
        if hearsay == event:
            yield report
            return
        witnesses = tuple(sorted(self._witnesses(event, report.cause)))
        yield Report(event, WITNESSES, report.cause, witnesses)
        if hearsay:
            # A story goes with its order's result, and must not be published with a mere rumour.
            cause = report.cause if type(hearsay) is type(event) else None
            yield Report(hearsay, EVERYONE, cause, witnesses)

    def _witnesses(self, event: Event, cause: int | None) -> set[int]:
        if not isinstance(event, Local) or not event.SEEN_AT:
            return set()
        parties, things = [*event.parties(), cause], event.places()
        gods = {_god_of(world, party) for world in self._worlds for party in parties}
        places = {_region_of(world, thing) for world in self._worlds for thing in things}
        gods |= {god for god, seen in self._sights if not seen.isdisjoint(places)}
        return {god for god in gods if god}

    @cached_property
    def _sights(self) -> list[tuple[int, frozenset[int]]]:
        return [(god.id, in_sight(world, god)) for world in self._worlds for god in world.gods]


def _god_of(world: World, party: int | None) -> int | None:
    """Who answers for a god, a nation, a leader, an order or a free act."""
    if deed := world.orders.get(party) or world.free_acts.get(party):
        return deed.god
    leader = world.leaders.get(party)
    if nation := world.nations.get(leader.nation if leader else party):
        return nation.ruler
    return party if world.gods.get(party) else None


def _region_of(world: World, thing: int | None) -> int | None:
    """Where a thing can be seen. A lost relic can be seen nowhere."""
    if relic := world.relics.get(thing):
        return _region_of(world, relic.holder or relic.vault)
    if leader := world.leaders.get(thing):
        return leader.place
    if nation := world.nations.get(thing):
        return nation.capital
    if sited := world.ruins.get(thing) or world.creations.get(thing):
        return sited.region
    return thing if world.regions.get(thing) else None
