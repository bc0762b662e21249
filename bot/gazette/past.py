"""What the gazette remembers of earlier weeks."""

from collections.abc import Iterable, Sequence

from bot.store import Entry
from rules.ages.wonders import WonderBuilt
from rules.base.event import Event
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed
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
    BattleFought: RECENT_WEEKS,
    WeekClosed: 1,
}
"""For how many weeks, or None for ever."""


class Past:
    def __init__(self, week: int) -> None:
        self.week = week
        self.standings: Sequence[Standing] = ()
        self._losses: dict[tuple[int, int], int] = {}
        self._attacks: set[tuple[int, int, int]] = set()
        self._feats: set[object] = {None}
        self._earliest: dict[object, Event] = {}

    def turn_to(self, entries: Sequence[Entry]) -> None:
        """The week that is being told, in which only one can be the first at anything."""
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
            self._feats.add(_feat(event))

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
