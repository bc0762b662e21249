"""Which events belong together."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from bot.present.blows import sequels_of
from bot.present.digest import as_they_ended
from bot.present.wording import Weight, weight_of
from bot.store import Entry
from rules.base.event import Event, things_named
from rules.core.battles import BattleFought, Rumour
from rules.core.territory import CapitalMoved, NationFell
from rules.domains.domains import RankGained
from rules.ethos.conversion import Converted
from rules.events.hosts import HostFought
from rules.gods.conflict import ConflictSettled
from rules.gods.seats import GodAwoke
from rules.relics.custody import RelicMoved
from rules.relics.fate import FateSuffered
from rules.war.attacks import FaithShaken
from rules.war.conquest import Besieged, RegionTaken

_AFTERMATH = (
    *(RegionTaken, Besieged, NationFell, CapitalMoved),
    *(ConflictSettled, FaithShaken, FateSuffered, RelicMoved),
)


class Article(NamedTuple):
    events: Sequence[Event]
    """In the order in which they happened."""

    @property
    def lead(self) -> Event:
        """The last conquest, since all else follows from it, or else the first of the weightiest."""
        conquests = [event for event in self.events if isinstance(event, RegionTaken)]
        return conquests[-1] if conquests else max(self.events, key=weight_of)


def articles_of(entries: Sequence[Entry]) -> list[Article]:
    articles: dict[Hashable, list[Event]] = {}
    fallen = {e.event.region.id for e in entries if isinstance(e.event, RegionTaken)}
    for number, events in enumerate(_by_cause(list(_as_told(entries)))):
        subject = _subject(Article(events), fallen) or number
        articles.setdefault(subject, []).extend(events)
    return [Article(events) for events in articles.values()]


def _as_told(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Those that are reported, with only the last conversion of each region."""
    conversions = [entry.event for entry in entries if isinstance(entry.event, Converted)]
    last = {each.region.id: each for each in conversions}
    ended = iter(as_they_ended(conversions))
    for entry in entries:
        if not isinstance(entry.event, Converted):
            if weight_of(entry.event) > Weight.LOG:
                yield entry
        elif entry.event is last[entry.event.region.id]:
            yield replace(entry, event=next(ended))


def _by_cause(entries: Sequence[Entry]) -> list[list[Event]]:
    """An order's events go together. With no order, an aftermath goes with what it follows."""
    groups: list[list[Event]] = []
    of_order: dict[int, list[Event]] = {}
    sequels = {id(each) for _, told in sequels_of(entries) for each in told}
    for before, entry in pairwise([None, *entries]):
        assert entry
        if entry.cause in of_order:
            group = of_order[entry.cause]
        elif id(entry) in sequels or (before and _follows(entry, before, groups[-1])):
            group = groups[-1]
        else:
            groups.append(group := [])
        if entry.cause:
            of_order[entry.cause] = group
        group.append(entry.event)
    return groups


def _follows(entry: Entry, before: Entry, group: Sequence[Event]) -> bool:
    if entry.cause or entry.change != before.change or not isinstance(entry.event, _AFTERMATH):
        return False
    return not set(things_named(entry.event)).isdisjoint(things_named(tuple(group)))


def _subject(article: Article, fallen: Collection[int]) -> Hashable | None:
    """Articles with the same subject are one."""
    match lead := article.lead:
        case RegionTaken():
            return "region", lead.region.id
        case BattleFought() | HostFought() if lead.defender.region.id in fallen:
            return "region", lead.defender.region.id
        case Rumour() if lead.region.id in fallen:
            return "region", lead.region.id
        case Rumour() if lead.size != "great_battle":
            return "rumours"
        case Converted() if len(article.events) == 1:
            return "ethos", lead.ethos
        case RelicMoved(how="stolen") if lead.loser:
            return "robbed", lead.loser.id
        case GodAwoke():
            return "awakening"
        case RankGained():
            return "rank", lead.rank
    return None
