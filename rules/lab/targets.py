"""What a fair and lively saga should show, and whether some seasons do."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules.base.names import title
from rules.lab.ages import FULL, middle_week
from rules.lab.estimates import Estimate
from rules.lab.findings import Record, ambitions_met, findings_of, records
from rules.lab.parts import FOLLOWER, PLAIN
from rules.lab.season import Season
from rules.ruleset import Ruleset

Unit: TypeAlias = Literal["share", "times", "count"]
_FORMS: Mapping[Unit, str] = {"share": "{:.0%}", "times": "{:.1f}×", "count": "{:.1f}"}


class Band(Struct, frozen=True):
    unit: Unit
    least: float | None = None
    most: float | None = None

    def is_reached_by(self, found: Estimate) -> bool:
        is_too_low = self.least is not None and found.high < self.least
        is_too_high = self.most is not None and found.low > self.most
        return not (is_too_low or is_too_high)

    def written(self, figure: float) -> str:
        return _FORMS[self.unit].format(max(0, figure))

    def __str__(self) -> str:
        if self.least is None:
            return f"{self.written(self.most or 0)} or less"
        if self.most is None:
            return f"{self.written(self.least)} or more"
        return f"{self.written(self.least)} to {self.written(self.most)}"


class Verdict(Struct, frozen=True):
    measure: str
    target: Band
    found: Estimate
    met: bool
    """Whether the 95% interval reaches the band, which a small sample's easily does."""

    @property
    def figure(self) -> str:
        value, low, high = (
            self.target.written(each)
            for each in (self.found.value, self.found.low, self.found.high)
        )
        return f"{value} ({low}–{high})"


_FAIR_WINS = Band("times", 0.7, 1.4)
_AMBITION = Band("share", 0.3, 0.7)
_TRICK = Band("times", most=1.3)
_HARD = Band("times", least=2)


def _judged(measure: str, target: Band, found: Estimate | None) -> Iterator[Verdict]:
    """There is no verdict where there was nothing to count."""
    if found:
        yield Verdict(measure, target, found, target.is_reached_by(found))


def first_age_of(season: Season, rules: Ruleset) -> Season:
    """With each god's place as it was when the first age ended."""
    ends = (god.places[: rules.ages.weeks] for god in season.gods)
    gods = [replace(g, places=e, place=e[-1]) for g, e in zip(season.gods, ends, strict=True)]
    return replace(season, gods=gods, ages=season.ages[:1])


def of_first_ages(seasons: Sequence[Season], rules: Ruleset) -> Iterator[Verdict]:
    found = findings_of([first_age_of(season, rules) for season in seasons], rules)
    if not (age := found.first_age):
        return
    gods, week = len(seasons[0].gods), middle_week(rules.ages.weeks)
    yield from _judged(
        f"Won by the leader at week {week}", Band("share", most=0.5), age.won_by_midway_leader
    )
    yield from _judged(
        "Won from the bottom half then", Band("share", least=0.15), age.won_from_bottom_half
    )
    yield from _judged(
        "The last close changes the winner", Band("share", 0.2, 0.35), age.last_close_decides
    )
    yield from _judged("Gods who end with no land", Band("share", most=0.03), age.landless)
    for kinds in (found.domains, found.styles):
        for kind, record in sorted(kinds.items()):
            yield from _judged(f"Wins of {title(kind)}", _FAIR_WINS, record.wins.times(gods))
    for key, met in sorted(found.ambitions.items()):
        yield from _judged(f"{title(key)} is met", _AMBITION, met)


def of_later_ages(seasons: Sequence[Season], rules: Ruleset) -> Iterator[Verdict]:
    found = findings_of(seasons, rules)
    if not (ages := found.later_ages):
        return
    gods, week = len(seasons[0].gods), middle_week(rules.ages.weeks)
    yield from _judged(
        f"Regions at Population {FULL} in week {week}", Band("share", most=0.3), ages.full_regions
    )
    yield from _judged(
        "Won attacks that take the region", Band("share", least=0.55), ages.attacks_that_take
    )
    yield from _judged("Wonders built", Band("count", least=1.5), ages.wonders)
    yield from _judged(
        "Relics in play, for each god", Band("count", most=3), ages.relics_for_each_god
    )
    again = found.wins_again.times(gods) if found.wins_again else None
    yield from _judged("The last winner wins again", Band("times", most=1.5), again)
    later = [age for season in seasons for age in season.ages[1:]]
    for key, met in sorted(ambitions_met(later).items()):
        yield from _judged(f"{title(key)} is met in a later age", _AMBITION, met)


def of_seats(seasons: Sequence[Season]) -> Iterator[Verdict]:
    """Each part, and one hard god among normal ones. They go by the season's last close."""
    gods = len(seasons[0].gods)
    for part, record in sorted(records(seasons, lambda god: god.part).items()):
        if part != PLAIN and record.seats < gods * len(seasons):
            yield from _of_part(part, record, gods)
    levels = records(seasons, lambda god: god.level)
    if set(levels) == {"hard", "normal"} and levels["hard"].seats == len(seasons):
        yield from _judged("Wins of the hard god", _HARD, levels["hard"].wins.times(gods))


def _of_part(part: str, record: Record, gods: int) -> Iterator[Verdict]:
    if part == FOLLOWER:
        # Mid-table reaches to the first place in the lower half.
        return _judged("Place of the follower", Band("count", most=gods / 2 + 1), record.place)
    return _judged(f"Wins of the {part}", _TRICK, record.wins.times(gods))


def verdicts_on(seasons: Sequence[Season], rules: Ruleset) -> list[Verdict]:
    """The targets are for a contest between gods, in a game with ages."""
    if not rules.systems.on("ages") or len(seasons[0].gods) < 2:
        return []
    return [*of_first_ages(seasons, rules), *of_later_ages(seasons, rules), *of_seats(seasons)]
