"""The contests of an age, and how each stands."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.base.event import Ref
from rules.core.ages import last_week_of_age, renown_of
from rules.core.stats import with_count
from rules.draft import Draft
from rules.gods.measures import Measures, measures_of
from rules.ruleset import Ruleset
from rules.ruleset.ages import CONTESTS, Contest
from rules.ruleset.systems import System
from rules.world import God, World

_NEEDS: Mapping[Contest, System] = {
    "worship": "gods",
    "ethos": "ethos",
    "relics": "relics",
    "works": "domains",
}


class Entry(Struct, frozen=True):
    god: Ref
    score: float
    laurels: int


class Result(Struct, frozen=True):
    contest: Contest | Literal["glory"]
    """Glory is only in events that an earlier release stored."""
    entries: tuple[Entry, ...]
    """The best first."""


class Step(Struct, frozen=True):
    gain: int
    laurels: int
    """All that the contest would then pay."""


def contests_of(rules: Ruleset) -> list[Contest]:
    return [contest for contest in CONTESTS if rules.systems.on(_NEEDS.get(contest))]


def prizes_in(world: World) -> Sequence[int]:
    """The laurels of each contest, by place. Half the gods win any, rounded up."""
    gods = len(world.gods.where("retired", False))
    return world.rules.ages.laurels[: ceil(gods / 2)]


def gains_of(world: World, god: God) -> Measures:
    now, best = measures_of(world, god), renown_of(world, god).best
    return {contest: now[contest] - best.get(contest, 0) for contest in now}


def entries_by_contest(world: World) -> Mapping[Contest, tuple[Entry, ...]]:
    """As they would be judged now, with the best first."""
    gods, prizes = world.gods.where("retired", False), prizes_in(world)
    gains = {god.id: gains_of(world, god) for god in gods}
    entries = {}
    for contest in contests_of(world.rules):
        scores = {god.ref: gains[god.id][contest] for god in gods}
        ranked = sorted(scores.values(), reverse=True)
        entries[contest] = tuple(
            Entry(god, float(scores[god]), _share(prizes, ranked, scores[god]))
            for god in sorted(scores, key=scores.__getitem__, reverse=True)
        )
    return entries


def results_so_far(world: World) -> list[Result]:
    return [Result(*each) for each in entries_by_contest(world).items()]


def _share(prizes: Sequence[int], ranked: Sequence[int], score: int) -> int:
    """Equals share the prizes of all the places that they fill, rounded down, but to 1 at least."""
    if score <= 0:
        return 0
    first, equals = ranked.index(score), ranked.count(score)
    pot = sum(prizes[first : first + equals])
    return max(1, pot // equals) if pot else 0


def next_step(prizes: Sequence[int], entries: Sequence[Entry], own: Entry) -> Step | None:
    """The least gain that would win more laurels, if the others stood still."""
    others = [int(entry.score) for entry in entries if entry.god != own.god]
    for score in sorted({1, *others, *(each + 1 for each in others)}):
        laurels = _share(prizes, sorted([score, *others], reverse=True), score)
        if score > own.score and laurels > own.laurels:
            return Step(score - int(own.score), laurels)
    return None


def note_prospects(draft: Draft) -> None:
    """At the age's last close there are none, since the laurels are then given."""
    world = draft.world
    prospects: dict[int, dict[Contest, int]] = {god.id: {} for god in world.gods}
    if world.week < last_week_of_age(world):
        for contest, entries in entries_by_contest(world).items():
            for entry in entries:
                if entry.laurels:
                    prospects[entry.god.id][contest] = entry.laurels
    for god in world.gods:
        renown = renown_of(world, god)
        if renown.prospects != prospects[god.id]:
            draft.put(replace(renown, prospects=prospects[god.id]))


def start_age_for(draft: Draft, god: God) -> None:
    """Its gains count from what it has now, or with no Turning, from its earlier best."""
    world = draft.world
    renown, best = renown_of(world, god), measures_of(world, god)
    nation = world.nation_of(god)
    if world.rules.ages.turning:
        since = world.week if world.groups_of(nation) else 0
        renown = replace(renown, late=None, refuge=None, ambitions_since=since)
    else:
        best = {each: max(now, renown.best.get(each, 0)) for each, now in best.items()}
        renown = replace(renown, ambitions_since=world.week if nation else renown.ambitions_since)
    renown = replace(renown, partners=(), given={})
    draft.put(replace(renown, best=best, prospects={}, ambitions={}, ambition=None))


def award(draft: Draft, god: God, laurels: int) -> None:
    renown, age = renown_of(draft.world, god), draft.world.campaign.age
    won = with_count(renown.laurels, age, renown.laurels.get(age, 0) + laurels)
    draft.put(replace(renown, laurels=won))
