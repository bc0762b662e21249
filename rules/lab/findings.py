"""What many seasons show, with 95% intervals."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev

from msgspec import Struct

from rules.computers.appraisers import APPRAISERS
from rules.lab.parts import PLAIN
from rules.lab.season import Career, Season, Unspent
from rules.ruleset import Ruleset

_Z = 1.96
FIRST_AGE, EARLY, HALFWAY = 13, 20, 26
"""Weeks."""


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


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
    conquest_months: Estimate
    ethos_months: Estimate
    largest_nation: float
    """In any season."""
    assailed: Estimate | None
    """Of gods, by `EARLY`."""
    sect_triumphs: Estimate
    falls: int
    unwarned_falls: int
    never_drawn: list[str]


class Shape(Struct, frozen=True):
    """Of the year. Each is a share, or None where the seasons are too short to say."""

    comebacks: Estimate | None
    """Seasons won from the bottom half at `FIRST_AGE`."""
    runaways: Estimate | None
    """Seasons won by the leader at `HALFWAY`."""
    ethoi_kept: Estimate | None
    idle_ap: Estimate | None
    hoards: Estimate | None
    knows_all: Estimate | None
    eventful_weeks: Estimate | None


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
    shape: Shape | None = None


def share(wins: float, tries: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1."""
    rate, pull = wins / tries, _Z**2 / tries
    middle = (rate + pull / 2) / (1 + pull)
    reach = _Z * sqrt(rate * (1 - rate) / tries + pull / tries / 4) / (1 + pull)
    return Estimate(rate, max(0, middle - reach), min(1, middle + reach))


def mean(values: Iterable[float]) -> Estimate:
    sample = list(values) or [0]
    middle = fmean(sample)
    reach = _Z * stdev(sample) / sqrt(len(sample)) if len(sample) > 1 else 0
    return Estimate(middle, middle - reach, middle + reach)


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
        _shape(seasons),
    )


def _share_of(facts: Iterable[bool | None]) -> Estimate | None:
    known = [fact for fact in facts if fact is not None]
    return share(sum(known), len(known)) if known else None


def _shape(seasons: Sequence[Season]) -> Shape:
    winners = [
        (min(each.gods, key=lambda god: god.place), len(each.gods)) for each in seasons if each.gods
    ]
    winners = [(god, seats) for god, seats in winners if len(god.places) > HALFWAY]
    lives = [god.life for each in seasons for god in each.gods if god.life and god.part == PLAIN]
    weeks = sum(life.weeks for life in lives)
    return Shape(
        _share_of(god.places[FIRST_AGE - 1] * 2 > seats for god, seats in winners),
        _share_of(god.places[HALFWAY - 1] == 1 for god, _ in winners),
        _share_of(life.kept_ethos for life in lives),
        _share_of(life.idle_ap for life in lives),
        _share_of(life.hoards for life in lives),
        _share_of(life.knows_all for life in lives),
        share(sum(life.eventful_weeks for life in lives), weeks) if weeks else None,
    )


def _world(seasons: Sequence[Season], rules: Ruleset) -> WorldFindings:
    annals = [season.annals for season in seasons if season.annals]
    months, gods = sum(each.months for each in annals), sum(len(each.gods) for each in seasons)
    early = sum(week <= EARLY for each in annals for week in each.first_assailed.values())
    return WorldFindings(
        share(sum(len(each.border_months) for each in annals), months),
        share(sum(len(each.conquest_months) for each in annals), months),
        share(sum(len(each.ethos_months) for each in annals), months),
        max(each.largest_nation for each in annals),
        share(early, gods) if gods else None,
        share(sum(each.sect_triumphed for each in annals), len(annals)),
        sum(each.falls for each in annals),
        sum(each.unwarned_falls for each in annals),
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
