"""Figures over the weeks, as lines that `parts.html` draws."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from bot.maps.layers import holders_of
from bot.maps.palette import GILT
from bot.site.record import Record
from rules.base.phrases import Phrase, phrase
from rules.survey import Plot
from rules.week import WeekClosed

_MOST_LINES = 8
_ACROSS, _DOWN = 300, 130
_GLORY, _REGIONS, _BELIEVERS = phrase("Glory"), phrase("Regions held"), phrase("Believers")


class Line(NamedTuple):
    name: str
    colour: str
    last: int
    points: str


class Chart(NamedTuple):
    title: Phrase
    first_week: int
    last_week: int
    top: int
    lines: list[Line]


class Charts:
    def __init__(self, record: Record) -> None:
        closes = (entry.event for entry in record.entries if isinstance(entry.event, WeekClosed))

        def summed(share: Callable[[int, Plot], tuple[int | None, int]]) -> dict[int, Counter[int]]:
            weeks = {survey.week: Counter[int]() for survey in record.surveys}
            for survey in record.surveys:
                for region, plot in survey.plots.items():
                    holder, amount = share(region, plot)
                    weeks[survey.week][holder or 0] += amount
            return weeks

        self._figures: Mapping[Phrase, Mapping[int, Mapping[int, int]]] = {
            _GLORY: {
                close.week: {each.god.id: each.glory for each in close.standings}
                for close in closes
            },
            _REGIONS: summed(lambda _, plot: (plot.nation, 1)),
            phrase("Worshippers"): summed(lambda _, plot: (plot.patron, plot.population)),
            _BELIEVERS: summed(lambda _, plot: (plot.ethos, plot.population)),
            phrase("Population"): summed(lambda region, plot: (region, plot.population)),
        }
        self._names = {thing.id: thing.name for thing in record.things}
        layers = holders_of(record.view, record.surveys[-1]).values()
        self._colours = {holder: each.colour for layer in layers for holder, each in layer.items()}

    def of_the_world(self) -> list[Chart]:
        charts = (self._chart(each, self._names) for each in (_GLORY, _REGIONS, _BELIEVERS))
        return list(filter(None, charts))

    def of_thing(self, thing: int) -> list[Chart]:
        return list(filter(None, (self._chart(each, [thing]) for each in self._figures)))

    def _chart(self, title: Phrase, things: Collection[int]) -> Chart | None:
        weeks = self._figures[title]
        every = {thing: [week.get(thing, 0) for week in weeks.values()] for thing in things}
        shown = sorted(
            (each for each in every if any(every[each])), key=lambda each: -every[each][-1]
        )
        if len(weeks) < 2 or not shown:
            return None
        top = max(max(every[each]) for each in shown[:_MOST_LINES]) or 1
        lines = [self._line(each, every[each], top) for each in shown[:_MOST_LINES]]
        return Chart(title, min(weeks), max(weeks), top, lines)

    def _line(self, thing: int, values: list[int], top: int) -> Line:
        step = _ACROSS / (len(values) - 1)
        points = (
            f"{n * step:.1f},{_DOWN * (1 - value / top):.1f}" for n, value in enumerate(values)
        )
        return Line(
            self._names[thing], self._colours.get(thing, GILT), values[-1], " ".join(points)
        )
