"""What the world did in a season, noted week by week."""

from collections.abc import Sequence

from msgspec import Struct

from rules.base.event import Event
from rules.core.battles import BattleFought
from rules.effects.kinds.creeds import SectArose
from rules.ethos.status import share
from rules.events.deck import CardPlayed
from rules.events.hosts import HostFought
from rules.events.perils import PerilForetold
from rules.war.conquest import last_week_of_siege
from rules.world import Ethos, World

MONTH = 4
_NATIONS_WON = 3


class Annals(Struct):
    months: int = 0
    border_months: set[int] = set()
    """In which a region was settled or changed hands."""
    conquest_months: set[int] = set()
    """In which one changed hands."""
    ethos_months: set[int] = set()
    largest_nation: float = 0
    """Its share of the map's regions, at the end."""
    first_assailed: dict[int, int] = {}
    """By god, the first week in which it was attacked or revolted against."""
    sects: set[int] = set()
    sect_triumphed: bool = False
    """One was Mainstream in three nations at once."""
    falls: int = 0
    """Of gods' last regions."""
    unwarned_falls: int = 0
    cards: dict[str, int] = {}

    def note(self, eve: World, world: World, events: Sequence[Event]) -> None:
        """`eve` is the world before the close."""
        self.months = -(-eve.week // MONTH)
        self._note_map(eve, world)
        for event in events:
            self._note_event(eve, event)
        sects = (world.ethoi[each] for each in self.sects)
        self.sect_triumphed = self.sect_triumphed or any(_has_won(world, each) for each in sects)
        for nation in eve.nations:
            if nation.ruler and nation.capital and not world.current(nation).capital:
                self.falls += 1
                self.unwarned_falls += last_week_of_siege(eve, nation) is None

    def _note_map(self, eve: World, world: World) -> None:
        for group in world.groups:
            was = eve.groups.get(group.id)
            if was is None or was.nation != group.nation:
                self.border_months.add(self.months)
            if was and was.nation != group.nation:
                self.conquest_months.add(self.months)
            if was and was.ethos != group.ethos:
                self.ethos_months.add(self.months)
        sizes = (len(world.groups_of(nation)) for nation in world.nations)
        self.largest_nation = max(sizes, default=0) / len(world.regions)

    def _note_event(self, eve: World, event: Event) -> None:
        match event:
            case BattleFought() | HostFought():
                self._note_assault(eve, event.defender.nation.id)
            case SectArose():
                self.sects.add(event.ethos.id)
            case CardPlayed() | PerilForetold():
                self.cards[event.card] = self.cards.get(event.card, 0) + 1

    def _note_assault(self, eve: World, nation: int) -> None:
        if (known := eve.nations.get(nation)) and known.ruler:
            self.first_assailed.setdefault(known.ruler, eve.week)


def _has_won(world: World, ethos: Ethos) -> bool:
    least = max(status.percent for status in world.rules.ethos.statuses.values())
    nations = {group.nation for group in world.groups.where("ethos", ethos.id)}
    shares = (share(world, world.nations[each], ethos.id) for each in nations)
    return sum(part * 100 >= least for part in shares) >= _NATIONS_WON
