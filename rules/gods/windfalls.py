"""Keeping gifts, deals and spoils taken from a partner from scoring in the contests.

Such a gain is a windfall. It raises the figure from which the receiver's gains are counted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.core.ages import renown_of
from rules.draft import Draft
from rules.gods.measures import Measures, measures_of, scorer_of, worship_of
from rules.ruleset.ages import Contest
from rules.world import God, Nation, Relic, World
from rules.world.table import id_of


def note_partners(draft: Draft, one: Nation, other: Nation) -> None:
    bar_gains(draft, one, other)
    bar_gains(draft, other, one)


def bar_gains(draft: Draft, taker: Nation, source: Nation) -> None:
    """For the rest of the age, what the one takes from the other is a windfall."""
    god = draft.world.gods.get(taker.ruler)
    if god and draft.rules.systems.on("ages"):
        renown = renown_of(draft.world, god)
        if source.id not in renown.partners:
            draft.put(replace(renown, partners=(*renown.partners, source.id)))


@contextmanager
def unearned(draft: Draft, gods: Iterable[God | None]) -> Iterator[None]:
    """Whatever these gods gain meanwhile is a windfall."""
    before, watched = draft.world, [god for god in gods if god]
    yield
    for god in watched if before.rules.systems.on("ages") else ():
        was, now = measures_of(before, god), measures_of(draft.world, god)
        _discount(draft, god, {contest: now[contest] - was[contest] for contest in now})


def discount_spoils(draft: Draft, eve: World) -> None:
    """For whatever has passed between partners in this close."""
    world = draft.world
    if not world.rules.systems.on("ages"):
        return
    spoils: dict[int, Counter[Contest]] = defaultdict(Counter)
    for receiver, giver, windfall in _transfers(eve, world):
        if receiver and giver in renown_of(world, receiver).partners:
            spoils[receiver.id].update(windfall)
    for god, total in spoils.items():
        _discount(draft, world.gods[god], total)
    for was, group in world.groups.changes_since(eve.groups):
        ruler = _ruler(world, group.nation) if group else None
        if was and group and ruler and was.nation in renown_of(world, ruler).partners:
            # No ambition counts a region that was ceded.
            draft.update(group, ceded=world.week)


def _discount(draft: Draft, god: God, windfall: Measures) -> None:
    """Only as far as it would score, so that nobody pays for getting its own back."""
    renown, now = renown_of(draft.world, god), measures_of(draft.world, god)
    best = dict(renown.best)
    for contest, gain in windfall.items():
        if gain > 0:
            had = best.get(contest, 0)
            best[contest] = had + max(0, min(gain, now[contest] - had))
    draft.put(replace(renown, best=best))


def _keeper(world: World, relic: Relic) -> int | None:
    return world.leaders[relic.holder].nation if relic.holder else relic.vault


def _ruler(world: World, nation: int | None) -> God | None:
    return world.gods.get(world.nations[nation].ruler) if nation else None


def _transfers(before: World, world: World) -> Iterator[tuple[God | None, int | None, Measures]]:
    """Each as the god who gained, the nation that lost, and what it is worth in each contest."""
    for was, group in world.groups.changes_since(before.groups):
        if was is None or group is None or (was.nation, was.patron) == (group.nation, group.patron):
            continue
        if was.nation != group.nation:
            yield _ruler(world, group.nation), was.nation, {"land": 1}
        forsaken, revered = scorer_of(before, was), scorer_of(world, group)
        if id_of(forsaken) != id_of(revered):
            yield revered, id_of(world.nation_of(forsaken)), {"worship": worship_of(world, group)}
    for relic in world.relics:
        old = before.relics.get(relic.id)
        if old is None or world.creations.where("body", relic.id):
            continue
        if (giver := _keeper(before, old)) != (keeper := _keeper(world, relic)):
            yield _ruler(world, keeper), giver, {"relics": 1}
