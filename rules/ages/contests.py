"""The contests of an age, and how each stands."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from rules.base.event import Ref
from rules.core.ages import laurels_of, renown_of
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
    contest: Contest
    entries: tuple[Entry, ...]
    """The best first."""


def contests_of(rules: Ruleset) -> list[Contest]:
    return [contest for contest in CONTESTS if rules.systems.on(_NEEDS.get(contest))]


def average(marks: Sequence[Measures], contest: Contest) -> Fraction:
    return Fraction(sum(mark.get(contest, 0) for mark in marks), len(marks))


def places_in(world: World) -> int:
    """How many gods win laurels in a contest."""
    gods = len(world.gods.where("retired", False))
    return min(len(world.rules.ages.laurels), max(1, gods // 2))


def challengers(world: World) -> set[int]:
    """The gods far enough behind the leader to win more for each placing."""
    laurels = {god.id: laurels_of(world, god) for god in world.gods.where("retired", False)}
    line = max(laurels.values(), default=0) - world.rules.ages.challenger_gap
    return {god for god, won in laurels.items() if won <= line}


def results_of(world: World, marks: Mapping[int, Sequence[Measures]]) -> list[Result]:
    """`marks` has each god's measures, by id."""
    prizes, results = world.rules.ages.laurels[: places_in(world)], []
    behind = challengers(world)
    for contest in contests_of(world.rules):
        scores = {
            god: average(marks[god], contest)
            - renown_of(world, world.gods[god]).best.get(contest, 0)
            for god in marks
        }
        ranked = sorted(scores.values(), reverse=True)
        shares = {score: _share(prizes, ranked, score) for score in set(ranked)}
        entries = []
        for god in sorted(scores, key=lambda god: -scores[god]):
            laurels = shares[scores[god]]
            if laurels and god in behind:
                laurels += world.rules.ages.challenger_laurels
            entries.append(Entry(world.gods[god].ref, float(scores[god]), laurels))
        results.append(Result(contest, tuple(entries)))
    return results


def _share(prizes: Sequence[int], ranked: Sequence[Fraction], score: Fraction) -> int:
    """Equals share the prizes of all the places that they fill, rounded up."""
    if score <= 0:
        return 0
    first, equals = ranked.index(score), ranked.count(score)
    return ceil(Fraction(sum(prizes[first : first + equals]), equals))


def results_so_far(world: World) -> list[Result]:
    """As they would be if nothing changed in the weeks that are still to be judged."""
    judged, marks = min(world.rules.ages.weeks_judged, world.rules.ages.weeks), {}
    for god in world.gods.where("retired", False):
        kept = renown_of(world, god).marks[-judged:]
        marks[god.id] = [*kept, *[measures_of(world, god)] * (judged - len(kept))]
    return results_of(world, marks)


def award(draft: Draft, god: God, laurels: int) -> None:
    renown, age = renown_of(draft.world, god), draft.world.campaign.age
    won = with_count(renown.laurels, age, renown.laurels.get(age, 0) + laurels)
    draft.put(replace(renown, laurels=won))
