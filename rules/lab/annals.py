"""What the world did in a season, noted week by week."""

from collections.abc import Sequence

from msgspec import Struct

from rules.base.event import Event
from rules.events.deck import CardPlayed
from rules.events.perils import PerilForetold
from rules.world import World

MONTH = 4


class Annals(Struct):
    months: int = 0
    border_months: set[int] = set()
    """In which a region was settled or changed hands."""
    ethos_months: set[int] = set()
    largest_nation: float = 0
    """Its share of the map's regions, at the end."""
    cards: dict[str, int] = {}

    def note(self, eve: World, world: World, events: Sequence[Event]) -> None:
        """`eve` is the world before the close."""
        self.months = -(-eve.week // MONTH)
        for group in world.groups:
            was = eve.groups.get(group.id)
            if was is None or was.nation != group.nation:
                self.border_months.add(self.months)
            if was and was.ethos != group.ethos:
                self.ethos_months.add(self.months)
        sizes = (len(world.groups_of(nation)) for nation in world.nations)
        self.largest_nation = max(sizes, default=0) / len(world.regions)
        for event in events:
            if isinstance(event, CardPlayed | PerilForetold):
                self.cards[event.card] = self.cards.get(event.card, 0) + 1
