"""What the gazette remembers of earlier weeks."""

from collections.abc import Iterable, Sequence

from bot.gazette.stock import stock_lines
from bot.store import Entry
from rules.ages.reckoning import AgeEnded
from rules.ages.wonders import WonderBuilt
from rules.base.event import Event
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed
from rules.core.lines import Line
from rules.domains.domains import RankGained
from rules.gods.glory import Standing
from rules.interludes import InterludeClosed
from rules.nations.research import Advanced
from rules.war.conquest import RegionTaken
from rules.week import WeekClosed

RECENT_WEEKS = 12
REMEMBERED: dict[type[Event], int | None] = {
    RegionTaken: None,
    Betrayed: None,
    RankGained: None,
    WonderBuilt: None,
    Advanced: None,
    AgeEnded: None,
    BattleFought: RECENT_WEEKS,
    WeekClosed: 1,
}
"""For how many weeks, or None for ever."""


class Past:
    def __init__(self, week: int, weeks_in_an_age: int = RECENT_WEEKS + 1) -> None:
        self.week = week
        self._weeks_in_an_age = weeks_in_an_age
        self._after_last_age = 1
        self._last_told: dict[Line, int] = {}
        self.standings: Sequence[Standing] = ()
        self._losses: dict[tuple[int, int], int] = {}
        self._attacks: set[tuple[int, int, int]] = set()
        self._feats: set[object] = {None}
        self._earliest: dict[object, Event] = {}

    def turn_to(self, entries: Sequence[Entry]) -> None:
        """Move on to the week that is being told. Only one of its events can be a "first"."""
        self._earliest = {_feat(entry.event): entry.event for entry in reversed(entries)}

    def remember(self, entries: Iterable[Entry]) -> None:
        """Those of each kind must come oldest first."""
        for entry in entries:
            match event := entry.event:
                case RegionTaken():
                    self._losses[event.loser.id, event.region.id] = entry.week
                case BattleFought():
                    self._attacks.add((*_sides(event), entry.week))
                case WeekClosed():
                    self.standings = event.standings
                case InterludeClosed():
                    self.standings = ()
                case AgeEnded():
                    self._after_last_age = entry.week + 1
            self._feats.add(_feat(event))
            self._last_told |= dict.fromkeys(stock_lines(event), entry.week)

    @property
    def weeks_of_this_age(self) -> range:
        """Those before this one. A game with no ages is cut into spans of the same length."""
        gone = (self.week - self._after_last_age) % self._weeks_in_an_age
        return range(self.week - gone, self.week)

    @property
    def worn_lines(self) -> list[Line]:
        """The stock lines that this age has heard."""
        weeks = self.weeks_of_this_age
        return [line for line, week in self._last_told.items() if week in weeks]

    def lost_in(self, event: RegionTaken) -> int | None:
        """The week in which its new owner last lost it."""
        return self._losses.get((event.nation.id, event.region.id))

    def weeks_running(self, event: BattleFought) -> int:
        """In which this nation has attacked that one, with this week."""
        weeks = 1
        while weeks < RECENT_WEEKS and (*_sides(event), self.week - weeks) in self._attacks:
            weeks += 1
        return weeks

    def is_first(self, event: Event) -> bool:
        feat = _feat(event)
        return feat not in self._feats and self._earliest.get(feat) is event


def _sides(event: BattleFought) -> tuple[int, int]:
    return event.attacker.nation.id, event.defender.nation.id


def _feat(event: Event) -> object:
    match event:
        case RankGained():
            return "rank", event.rank
        case Advanced():
            return "advancement", event.advancement
        case WonderBuilt():
            return "wonder"
        case Betrayed():
            return "traitor", event.traitor.id
    return None
