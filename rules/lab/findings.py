"""What many seasons show, with 95% intervals."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from msgspec import Struct

from rules.computers.appraisers import APPRAISERS
from rules.lab.ages import AgeNotes
from rules.lab.estimates import Estimate, mean, pooled, share, share_of
from rules.lab.season import Career, Season, Unspent
from rules.ruleset import Ruleset


class Record(Struct, frozen=True):
    """How the gods of one style, level or domain did."""

    seats: int
    wins: Estimate
    """For each seat. A shared first place is a shared win."""
    place: Estimate
    glory: Estimate
    laurels: Estimate
    top_half: Estimate


class WorldFindings(Struct, frozen=True):
    """Each is a share."""

    border_months: Estimate
    ethos_months: Estimate
    largest_nation: float
    """In any season."""
    never_drawn: list[str]


class AgeFindings(Struct, frozen=True):
    """A measure is None where no age gave it anything to count."""

    ages: int
    won_by_midway_leader: Estimate | None
    won_from_bottom_half: Estimate | None
    last_close_decides: Estimate | None
    last_close_surprises: Estimate | None
    """The winner was not first in the standings that players saw, which leave out ambitions."""
    landless: Estimate | None
    full_regions: Estimate | None
    attacks_that_take: Estimate | None
    wonders: Estimate
    relics_for_each_god: Estimate


class Findings(Struct, frozen=True):
    styles: dict[str, Record]
    levels: dict[str, Record]
    lead_changes: Estimate
    unspent: dict[str, Estimate]
    """By each god, at the end."""
    actions: dict[str, float]
    """How often each is taken in a season."""
    never_taken: list[str]
    domains: dict[str, Record] = {}
    wonders: dict[str, dict[str, float]] = {}
    """How often each domain, miracle and kind of creation is used in a season."""
    world: WorldFindings | None = None
    parts: dict[str, Record] = {}
    first_age: AgeFindings | None = None
    later_ages: AgeFindings | None = None
    wins_again: Estimate | None = None
    """The share of later ages that the last one's winner won."""
    ambitions: dict[str, Estimate] = {}
    """How often each was met, of the times that it was chosen."""


def records(seasons: Sequence[Season], kind_of: Callable[[Career], str]) -> dict[str, Record]:
    """The most successful first."""
    careers: dict[str, list[Career]] = {}
    wins: dict[str, float] = {}
    tops = Counter[str]()
    for season in seasons:
        winners = sum(god.place == 1 for god in season.gods)
        for god in season.gods:
            kind = kind_of(god)
            careers.setdefault(kind, []).append(god)
            wins[kind] = wins.get(kind, 0) + (god.place == 1) / winners
            tops[kind] += god.place * 2 <= len(season.gods)
    found = {
        kind: Record(
            len(gods),
            share(wins[kind], len(gods)),
            mean(god.place for god in gods),
            mean(god.glory for god in gods),
            mean(god.laurels or 0 for god in gods),
            share(tops[kind], len(gods)),
        )
        for kind, gods in careers.items()
    }
    return dict(sorted(found.items(), key=lambda item: -item[1].wins.value))


def findings_of(seasons: Sequence[Season], rules: Ruleset) -> Findings:
    gods = [god for season in seasons for god in season.gods]
    taken = sum((Counter(season.actions) for season in seasons), Counter[str]())
    judged = {action for appraiser in APPRAISERS for action in appraiser.actions}
    in_play = [action.name for action in judged if rules.systems.all_on(*action.systems)]
    return Findings(
        records(seasons, lambda god: god.style),
        records(seasons, lambda god: god.level),
        mean(season.lead_changes for season in seasons),
        {
            unit: mean(getattr(god.unspent, unit) for god in gods)
            for unit in Unspent.__struct_fields__
        },
        {name: count / len(seasons) for name, count in taken.most_common()},
        sorted(name for name in in_play if name not in taken),
        records(seasons, lambda god: god.domain) if rules.systems.on("domains") else {},
        _wonders(seasons, rules) if rules.systems.on("domains") else {},
        _world(seasons, rules) if rules.systems.on("events") else None,
        records(seasons, lambda god: god.part),
        _ages([age for season in seasons for age in season.ages[:1]]),
        _ages([age for season in seasons for age in season.ages[1:]]),
        share_of(
            _won_by(age, last.winners) / len(last.winners)
            for season in seasons
            for last, age in pairwise(season.ages)
        ),
        ambitions_met([age for season in seasons for age in season.ages]),
    )


def _won_by(age: AgeNotes, gods: Iterable[int]) -> float:
    """The part of the age's win that went to them."""
    return len(set(gods) & set(age.winners)) / len(age.winners)


def _ages(ages: Sequence[AgeNotes]) -> AgeFindings | None:
    if not ages:
        return None
    long = [age for age in ages if age.midway]
    return AgeFindings(
        len(ages),
        share_of(_won_by(age, _placed(age, 1, 1)) for age in long),
        share_of(_won_by(age, _placed(age, -(-age.gods // 2) + 1, age.gods)) for age in long),
        share_of(1 - _won_by(age, age.last_leaders) for age in ages if age.last_leaders),
        share_of(1 - _won_by(age, age.seeming_leaders) for age in ages if age.seeming_leaders),
        pooled((age.landless, age.gods) for age in ages),
        pooled((age.full_regions, age.regions) for age in long),
        pooled((age.regions_taken, age.attacks_won) for age in ages),
        mean(age.wonders for age in ages),
        mean(age.relics / age.gods for age in ages),
    )


def _placed(age: AgeNotes, best: int, worst: int) -> list[int]:
    return [god for god, place in age.midway.items() if best <= place <= worst]


def ambitions_met(ages: Sequence[AgeNotes]) -> dict[str, Estimate]:
    """The easiest first."""
    tried = Counter(each for age in ages for each in age.ambitions)
    keys = sorted({key for key, _ in tried})
    met = {key: share(tried[key, True], tried[key, True] + tried[key, False]) for key in keys}
    return dict(sorted(met.items(), key=lambda item: -item[1].value))


def _world(seasons: Sequence[Season], rules: Ruleset) -> WorldFindings:
    annals = [season.annals for season in seasons]
    months = sum(each.months for each in annals)
    return WorldFindings(
        share(sum(len(each.border_months) for each in annals), months),
        share(sum(len(each.ethos_months) for each in annals), months),
        max(each.largest_nation for each in annals),
        [key for key in rules.cards if not any(key in each.cards for each in annals)],
    )


def _wonders(seasons: Sequence[Season], rules: Ruleset) -> dict[str, dict[str, float]]:
    return {
        table: {
            key: fmean(season.wonders.get(table, {}).get(key, 0) for season in seasons)
            for key in getattr(rules, table)
        }
        for table in ("domains", "miracles", "creations")
    }
