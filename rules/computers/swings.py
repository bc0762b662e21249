"""What a great miracle would do to the race for laurels, if it fell at the last close."""

from math import fsum

from rules.ages.contests import results_so_far
from rules.base.refusal import Refusal
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.core.ages import laurels_held
from rules.domains.miracles import effects_of
from rules.effects.applying import after_effects
from rules.effects.marks import Mark
from rules.world import World

_A_MARGIN = 4
"""In laurels, for as much as a contest's leader has, since the last weeks may still move it."""


class Swings:
    def __init__(self, outlook: Outlook) -> None:
        self._world, self._god = outlook.view.known, outlook.god
        self._is_run = outlook.rules.systems.on("ages")
        results = results_so_far(self._world) if self._is_run else []
        self._tops = {
            each.contest: max([1, *(entry.score for entry in each.entries)]) for each in results
        }
        self._now = self._lead(self._world) if self._is_run else 0

    def of(self, key: str, mark: Mark) -> float:
        """To the god who judges, whoever's the miracle is."""
        if not self._is_run:
            return 0
        effects = effects_of(self._world.rules.miracles[key], mark)
        try:
            after = after_effects(self._world, mark, effects, key)
        except Refusal:
            return 0
        return VALUES.laurel * (self._lead(after) - self._now)

    def _lead(self, world: World) -> float:
        """The god's laurels less its rivals', of whom the foremost counts most."""
        points = {god.id: float(laurels_held(world, god)) for god in world.gods}
        for result in results_so_far(world):
            for entry in result.entries:
                points[entry.god.id] += entry.laurels
                points[entry.god.id] += _A_MARGIN * entry.score / self._tops[result.contest]
        own = points.pop(self._god.id)
        rivals = sorted(points.values(), reverse=True)
        return own - fsum(each / 2**place for place, each in enumerate(rivals, 1))
