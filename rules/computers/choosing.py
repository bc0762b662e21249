"""Choosing a turn: the ideas that pay best for their cost, for as long as there is anything to spend."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from rules.actions.action import AnyAction, Move
from rules.base.dice import Dice
from rules.computers.appraisers import appraisers_of
from rules.computers.budget import price_of
from rules.computers.ideas import Idea, Ideas, Stage
from rules.computers.mind import Mind
from rules.computers.outlook import Outlook
from rules.computers.trying import is_refused, risks_a_promise
from rules.nations.research import advance
from rules.nations.trade import seek_trade
from rules.nations.transfers import transfer
from rules.view import View

_LEAST_PRICE = 0.01
"""So that what is free is still ranked by its worth."""
_PRECEDENCE: Mapping[AnyAction, int] = {seek_trade: -1, advance: 1}
"""Trade is paid for by whichever region is richest, and an advancement may change what can be built."""


def plan(view: View, mind: Mind, dice: Dice, stages: Collection[Stage]) -> list[Idea]:
    """What this mind would do in the viewer's seat, in the order of doing it."""
    outlook = Outlook(view, mind, dice)
    chosen: list[Idea] = []
    for stage in stages:
        shortlist = _Shortlist(outlook, overlooks=stage in ("divine", "work"))
        for appraiser in appraisers_of(mind.attends):
            if appraiser.stage == stage and appraiser.applies(outlook):
                shortlist.add(appraiser.ideas(outlook))
        chosen += shortlist.choose()
    return chosen


class _Shortlist:
    def __init__(self, outlook: Outlook, *, overlooks: bool) -> None:
        self._outlook = outlook
        self._overlooks = outlook.mind.level.overlooks if overlooks else 0
        self._heap: list[tuple[float, int, float, Idea]] = []
        self._arrivals = count()
        self._rations = dict(outlook.mind.rations)

    def add(self, ideas: Ideas | None) -> None:
        mind, dice = self._outlook.mind, self._outlook.dice
        for idea in ideas or ():
            if idea.worth <= 0 or not idea.suits(mind):
                continue
            if mind.shuns and any(move.action.name in mind.shuns for move in idea.moves):
                continue
            if risks_a_promise(self._outlook.view, idea):
                continue
            if self._overlooks and dice.roll(100) <= self._overlooks:
                continue
            worth = idea.worth * mind.taste(idea.aim)
            if blur := mind.level.blur:
                worth *= 1 + (dice.roll(2 * blur + 1) - blur - 1) / 100
            pays = worth / max(_LEAST_PRICE, price_of(idea.cost))
            heapq.heappush(self._heap, (-pays, next(self._arrivals), worth, idea))

    def choose(self) -> Iterator[Idea]:
        view, budget, used = self._outlook.view, self._outlook.budget, self._outlook.used
        while self._heap:
            *_, worth, idea = heapq.heappop(self._heap)
            rationed = [
                move.action.name for move in idea.moves if move.action.name in self._rations
            ]
            if any(not self._rations[name] for name in rationed):
                continue
            shipments = None
            if used.isdisjoint(idea.uses) and worth >= budget.worth_kept(idea.cost):
                if idea.if_refused and budget.has(idea.cost) and is_refused(view, idea):
                    self.add(idea.if_refused())
                    continue
                budget.save_for(idea.cost, worth)
                shipments = budget.pay(idea.cost)
            if shipments is None:
                self.add(idea.instead() if idea.instead else None)
                continue
            used.update(idea.uses)
            for name in rationed:
                self._rations[name] -= 1
            yield replace(idea, shipments=shipments) if shipments else idea
            self.add(idea.then() if idea.then else None)


def moves_of(view: View, ideas: Sequence[Idea]) -> list[Move[Any]]:
    """Any of a plan's ideas, as moves. The transfers come first, one for each pair of regions."""
    assert view.viewer
    shipped = Counter[tuple[int, int]]()
    for idea in ideas:
        for source, to, amount in idea.shipments:
            shipped[source, to] += amount
    moves: list[Move[Any]] = [
        transfer.move(view.viewer, view.regions[to], amount, view.regions[source])
        for (source, to), amount in shipped.items()
    ]
    moves += [move for idea in ideas for move in idea.moves]
    return sorted(moves, key=lambda move: _PRECEDENCE.get(move.action, 0))
