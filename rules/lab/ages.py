"""How one age of a season went, noted close by close."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.ages.ambitions import ambitions_of, progress_in
from rules.ages.reckoning import AgeEnded
from rules.ages.wonders import WonderBuilt
from rules.base.event import Event
from rules.core.ages import renown_of
from rules.core.battles import BattleFought
from rules.core.stats import stat
from rules.gods.glory import Standing
from rules.world import God, World

FULL = 10
"""The Population at which a region has nothing left to grow into."""


class AgeNotes(Struct):
    """Gods are named by id."""

    ended: bool = False
    midway: dict[int, int] = {}
    """Each god's place after the age's middle week."""
    regions: int = 0
    """That had a people in that week."""
    full_regions: int = 0
    last_leaders: list[int] = []
    """Before the last close."""
    seeming_leaders: list[int] = []
    """The same, by the standings that players saw."""
    winners: list[int] = []
    gods: int = 0
    landless: int = 0
    ambitions: list[tuple[str, bool]] = []
    """Each that was chosen, and whether it was met."""
    attacks_won: int = 0
    regions_taken: int = 0
    wonders: int = 0
    relics: int = 0
    """In play at the end."""

    def note(
        self, eve: World, world: World, events: Sequence[Event], table: Sequence[Standing]
    ) -> dict[int, int]:
        """`eve` is the world before the close. Returns each god's place after it."""
        for event in events:
            match event:
                case BattleFought(won=True):
                    self.attacks_won += 1
                    self.regions_taken += event.conquered
                case WonderBuilt():
                    self.wonders += 1
                case AgeEnded():
                    self._note_end(world, event)
        seen = {each.god.id: each.place for each in table}
        if self.ended:
            return seen
        places = _places_with_ambitions(world, table)
        self.last_leaders, self.seeming_leaders = _first(places), _first(seen)
        if week_of_age(eve) == middle_week(eve.rules.ages.weeks):
            self.midway, self.regions = places, len(world.groups)
            self.full_regions = sum(stat(world, g, "population") >= FULL for g in world.groups)
        return places

    def _note_end(self, world: World, end: AgeEnded) -> None:
        self.ended, self.gods = True, len(end.standings)
        self.winners = [each.god.id for each in end.standings if each.place == 1]
        self.landless = sum(not each.regions for each in end.standings)
        self.ambitions = [(each.ambition, each.laurels > 0) for each in end.ambitions]
        in_play = (each for each in world.relics if each.state not in ("unfound", "destroyed"))
        self.relics = sum(1 for _ in in_play)


def week_of_age(world: World) -> int:
    return world.week - world.campaign.age_began + 1


def middle_week(weeks: int) -> int:
    return (weeks + 1) // 2


def _first(places: Mapping[int, int]) -> list[int]:
    return [god for god, place in places.items() if place == 1]


def _places_with_ambitions(world: World, table: Sequence[Standing]) -> dict[int, int]:
    """The standings keep ambitions secret, but a reckoning would pay for them."""
    scores = {
        each.god.id: ((each.laurels or 0) + _earned(world, world.gods[each.god.id]), each.glory)
        for each in table
    }
    ranked = sorted(scores.values(), reverse=True)
    return {god: ranked.index(score) + 1 for god, score in scores.items()}


def _earned(world: World, god: God) -> int:
    key, goals = renown_of(world, god).ambition, ambitions_of(world, god)
    if key and key in goals and progress_in(world, god, key) >= goals[key]:
        return world.rules.ages.ambition_laurels
    return 0
