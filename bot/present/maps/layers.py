"""What each layer says: who holds each region, which signs it carries, and the legend."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.present.maps.lettering import Sign
from bot.present.maps.palette import EMPTY, NOBODY, TERRAINS, Fill, fill_for
from rules.names import title
from rules.refusal import counted, listed
from rules.survey import Plot, Survey
from rules.view import View

_MOST_NAMED = 12


class Holder(NamedTuple):
    name: str
    fill: Fill
    number: int | None = None
    """Shown in the legend and on the holder's chief region, so that colour is never the only clue."""


class Layer(NamedTuple):
    title: str
    holders: Mapping[int, Holder]
    """By region."""
    legend: Sequence[Holder]
    signs: Mapping[int, Sequence[Sign]]
    meanings: Mapping[Sign, str]
    badges: Mapping[int, int]

    def alt_text(self, view: View) -> str:
        counts = Counter(self.holders.values())
        held = "; ".join(f"{holder.name}, {counts[holder]}" for holder in self.legend)
        changed = [view.regions[r].name for r, signs in self.signs.items() if "changed" in signs]
        text = f"{self.title}. A map of {counted(len(view.regions), 'region')}."
        if changed:
            more = " and more" if len(changed) > _MOST_NAMED else ""
            text += f" Changed: {listed(changed[:_MOST_NAMED])}{more}."
        return f"{text} Regions held: {held}."


class _Theme(NamedTuple):
    """Who may hold a region on one kind of map."""

    names: Mapping[int, str]
    holder_of: Callable[[Plot], int | None]
    nobody: str


class _Mark(NamedTuple):
    sign: Sign
    meaning: str
    regions: Sequence[int]


_UNPEOPLED = Holder("Empty", EMPTY)


def layer_of(kind: str, view: View, now: Survey, before: Survey | None) -> Layer:
    heading = f"{title(kind)}, Week {now.week}"
    if kind == "terrain":
        return _terrain(heading, view)
    theme = _themes(now)[kind]
    plots = {region: plot for region, plot in now.plots.items() if region in view.regions}
    numbered = _numbered_holders(theme, now, plots)
    nobody = Holder(theme.nobody, NOBODY)
    holders = {region.id: _UNPEOPLED for region in view.regions}
    for region, plot in plots.items():
        holders[region] = numbered.get(theme.holder_of(plot), nobody)
    unnumbered = sorted({holder for holder in holders.values() if not holder.number})
    legend = [*numbered.values(), *unnumbered]

    changed = _changed(theme, now, before) if before else []
    marks = _ethos_marks(view, plots, before, changed) if kind == "ethos" else _marks(now, changed)
    signs: dict[int, list[Sign]] = {}
    for mark in marks:
        for region in mark.regions:
            if region in view.regions:
                signs.setdefault(region, []).append(mark.sign)
    meanings = {mark.sign: mark.meaning for mark in marks if mark.regions}
    return Layer(heading, holders, legend, signs, meanings, _badges(now, plots, holders))


def _themes(now: Survey) -> Mapping[str, _Theme]:
    return {
        "nations": _Theme(now.nations, lambda plot: plot.nation, ""),
        "gods": _Theme(now.patrons, lambda plot: plot.patron, "No god"),
        "ethos": _Theme(now.ethoi, lambda plot: plot.ethos, "None"),
    }


def _numbered_holders(
    theme: _Theme, now: Survey, plots: Mapping[int, Plot]
) -> dict[int | None, Holder]:
    """The played come first, then the largest. Fills go by seniority, so that they last."""
    counts = Counter(map(theme.holder_of, plots.values()))
    ranks = {holder: rank for rank, holder in enumerate(theme.names)}
    present = [holder for holder in theme.names if counts[holder]]
    present.sort(key=lambda holder: (holder in now.unplayed, -counts[holder]))
    numbered: dict[int | None, Holder] = {}
    for number, holder in enumerate(present, 1):
        fill = fill_for(ranks[holder], pale=holder in now.unplayed)
        numbered[holder] = Holder(theme.names[holder], fill, number)
    return numbered


def _badges(
    now: Survey, plots: Mapping[int, Plot], holders: Mapping[int, Holder]
) -> dict[int, int]:
    # The last of each holder's regions keeps the badge: a capital, or else its most populous.
    by_rank = sorted(plots, key=lambda region: (region in now.capitals, plots[region].population))
    chiefs = {holders[region].number: region for region in by_rank}
    return {region: number for number, region in chiefs.items() if number}


def _changed(theme: _Theme, now: Survey, before: Survey) -> list[int]:
    old = {region: theme.holder_of(plot) for region, plot in before.plots.items()}
    new = {region: theme.holder_of(plot) for region, plot in now.plots.items()}
    return [region for region in sorted(old | new) if old.get(region) != new.get(region)]


def _marks(now: Survey, changed: Sequence[int]) -> list[_Mark]:
    return [
        _Mark("capital", "Capital", now.capitals),
        _Mark("ruin", "Ruin", now.ruins),
        _Mark("leader", "Leader", now.leaders),
        _Mark("landmark", "Landmark", now.landmarks),
        _Mark("creature", "Creature", now.creatures),
        _Mark("omen", "Omen", now.omens),
        _Mark("peril", "Peril: /nation peril", now.perils),
        _Mark("changed", "Changed", changed),
    ]


def _ethos_marks(
    view: View, plots: Mapping[int, Plot], before: Survey | None, changed: Sequence[int]
) -> list[_Mark]:
    converted = [region for region in changed if before and region in before.plots]
    # At this Conviction or less, a single hit can convert.
    brink = view.rules.spread.conversion_die
    wavering = [region for region, plot in plots.items() if plot.conviction <= brink]
    return [_Mark("changed", "Converted", converted), _Mark("wavering", "About to break", wavering)]


def _terrain(heading: str, view: View) -> Layer:
    kinds = {
        key: Holder(title(key), TERRAINS.get(key) or fill_for(rank))
        for rank, key in enumerate(view.rules.groups.terrains)
    }
    holders = {region.id: kinds[region.terrain] for region in view.regions}
    legend = [holder for holder in kinds.values() if holder in holders.values()]
    return Layer(heading, holders, legend, signs={}, meanings={}, badges={})
