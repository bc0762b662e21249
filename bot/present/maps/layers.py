"""What each layer says: who holds each region, which signs it carries, and the legend."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bot.present.maps.lettering import Sign
from bot.present.maps.palette import EMPTY, NOBODY, TERRAINS, Fill, fill_for
from rules.names import title
from rules.refusal import counted, listed
from rules.survey import Plot, Survey
from rules.world import World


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

    def alt_text(self, world: World) -> str:
        counts = Counter(self.holders.values())
        held = "; ".join(f"{holder.name}, {counts[holder]}" for holder in self.legend)
        changed = [world.regions[r].name for r, signs in self.signs.items() if "changed" in signs]
        news = (
            f" Changed: {listed(changed[:12])}{' and more' if changed[12:] else ''}."
            if changed
            else ""
        )
        return f"{self.title}. A map of {counted(len(world.regions), 'region')}.{news} Regions held: {held}."


_UNPEOPLED = Holder("Empty", EMPTY)


def layer_of(kind: str, world: World, now: Survey, before: Survey | None) -> Layer:
    heading = f"{title(kind)}, Week {now.week}"
    if kind == "terrain":
        return _terrain(heading, world)
    names, key, nobody = _keys(now)[kind]
    plots = {region: plot for region, plot in now.plots.items() if region in world.regions}
    counts = Counter(map(key, plots.values()))
    ranks = {holder: rank for rank, holder in enumerate(names)}
    present = sorted(
        filter(counts.get, ranks), key=lambda h: (h in now.unplayed, -counts[h], ranks[h])
    )
    known: dict[int | None, Holder] = {
        holder: Holder(names[holder], fill_for(ranks[holder], pale=holder in now.unplayed), number)
        for number, holder in enumerate(present, 1)
    }
    holders = {region.id: _UNPEOPLED for region in world.regions}
    holders |= {
        region: known.get(key(plot), Holder(nobody, NOBODY)) for region, plot in plots.items()
    }
    # The last of each holder's regions keeps the badge: a capital, or else its most populous.
    by_rank = sorted(plots, key=lambda region: (region in now.capitals, plots[region].population))
    chiefs = {holders[region].number: region for region in by_rank}
    badges = {region: number for number, region in chiefs.items() if number}
    marked: dict[Sign, tuple[str, Sequence[int]]] = {
        "capital": ("Capital", now.capitals),
        "ruin": ("Ruin", now.ruins),
        "leader": ("Leader", now.leaders),
        "changed": ("Changed", _changed(now, before, key)),
    }
    if kind == "ethos":
        # At this Conviction or less, a single hit can convert.
        brink = world.rules.spread.conversion_die
        marked = {
            "changed": (
                "Converted",
                [r for r in marked["changed"][1] if before and r in before.plots],
            ),
            "wavering": (
                "About to break",
                [r for r, plot in plots.items() if plot.conviction <= brink],
            ),
        }
    signs: dict[int, list[Sign]] = {}
    for sign, (_, regions) in marked.items():
        for region in filter(holders.__contains__, regions):
            signs.setdefault(region, []).append(sign)
    legend = [*known.values(), *sorted({h for h in holders.values() if not h.number})]
    meanings = {sign: meaning for sign, (meaning, regions) in marked.items() if regions}
    return Layer(heading, holders, legend, signs, meanings, badges)


def _keys(now: Survey) -> Mapping[str, tuple[Mapping[int, str], Callable[[Plot], int | None], str]]:
    return {
        "nations": (now.nations, lambda plot: plot.nation, ""),
        "gods": (now.patrons, lambda plot: plot.patron, "No god"),
        "ethos": (now.ethoi, lambda plot: plot.ethos, "None"),
    }


def _changed(now: Survey, before: Survey | None, key: Callable[[Plot], int | None]) -> list[int]:
    if before is None:
        return []
    old, new = ({region: key(plot) for region, plot in s.plots.items()} for s in (before, now))
    return [
        region for region in sorted(old.keys() | new.keys()) if old.get(region) != new.get(region)
    ]


def _terrain(heading: str, world: World) -> Layer:
    kinds = {
        key: Holder(title(key), TERRAINS.get(key) or fill_for(rank))
        for rank, key in enumerate(world.rules.groups.terrains)
    }
    holders = {region.id: kinds[region.terrain] for region in world.regions}
    return Layer(heading, holders, [h for h in kinds.values() if h in holders.values()], {}, {}, {})
