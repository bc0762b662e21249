"""What a god is playing for: the contests that it can win, and its ambition."""

from collections.abc import Mapping
from functools import cached_property
from math import exp, fsum, sqrt

from rules.ages.ambitions import ambitions_of, progress_in
from rules.ages.contests import entries_by_contest, prizes_in
from rules.computers.mind import CONTEST_WORTHS, VALUES
from rules.core.ages import last_week_of_age, renown_of
from rules.ruleset.ages import Contest, Tally
from rules.view import View
from rules.world import God

_SETTLED = 0.4
"""The share of its usual worth that a point has, in a contest that is won or out of reach."""
_CLOSE = 1.3
"""The multiple of its usual worth that a point has, when the god is level with a rival for a prize."""
_TO_SPARE = 0.15
"""Of a step's worth, once the ambition is met, since it must still be met at the end."""
_STEPS_A_WEEK, _STEPS_IF_RESOLUTE = 2, 4
"""An ambition that needs more than this is given up."""


class Stakes:
    def __init__(self, view: View, god: God, *, resolute: bool) -> None:
        self._view, self._god, self._resolute = view, god, resolute
        self._closes_left = last_week_of_age(view) - view.week + 1

    @cached_property
    def prizes(self) -> Mapping[Contest, float]:
        """What one more point is worth in each contest. With no ages, that is its Glory."""
        rules = self._view.rules
        if not rules.systems.on("ages"):
            worship = 1 / rules.glory.devotion_divisor
            return {"worship": worship, "ethos": 1, "relics": rules.glory.relic}
        if self._god.retired:
            # It has no rivals to be close to.
            return {contest: each.point for contest, each in CONTEST_WORTHS.items()}
        prizes, places = {}, len(prizes_in(self._view))
        for contest, entries in entries_by_contest(self._view).items():
            own = fsum(each.score for each in entries if each.god.id == self._god.id)
            rivals = [each.score for each in entries if each.god.id != self._god.id][:places]
            gap = min((abs(own - rival) for rival in rivals), default=0)
            prizes[contest] = CONTEST_WORTHS[contest].point * self._keenness(contest, gap)
        return prizes

    def _keenness(self, contest: Contest, gap: float) -> float:
        """A gap is the likelier to close as there are more weeks left."""
        swing = CONTEST_WORTHS[contest].swing * sqrt(self._closes_left)
        return _SETTLED + (_CLOSE - _SETTLED) * exp(-((gap / swing) ** 2) / 2)

    @cached_property
    def steps(self) -> Mapping[Tally, float]:
        """What one more is worth of whatever its ambition counts."""
        view, god = self._view, self._god
        if god.retired:
            return {}
        key, goals = renown_of(view, god).ambition, ambitions_of(view, god)
        if key is None or key not in goals:
            return {}
        ambition, needed = view.rules.ambitions[key], goals[key] - progress_in(view, god, key)
        whole = view.rules.ages.ambition_laurels * VALUES.laurel
        if self._resolute and 0 < needed <= _STEPS_IF_RESOLUTE * self._closes_left:
            # It pays all or nothing, so the steps that are left share its whole worth.
            return {ambition.counts: whole / needed}
        if needed > _STEPS_A_WEEK * self._closes_left:
            return {}
        step = whole / ambition.more
        return {ambition.counts: step if needed > 0 else step * _TO_SPARE}
