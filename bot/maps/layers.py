"""What each layer says of a week: who holds each region, its signs, and the attacks on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from bot.cards.text import capitalised
from bot.locales import listed, tr, tr_plural, worded
from bot.maps.palette import BANNERS, DRAB, PATTERNS, STITCHES, terrain_of
from bot.maps.scene import Arrow, Holder, Scene, Spot
from rules.ages.great_changes import WorldChanged
from rules.base.event import Event
from rules.base.names import called
from rules.base.phrases import Text, phrase
from rules.core.battles import BattleFought, Rumour
from rules.core.colours import COLOURS, colours_of
from rules.ethos.conversion import Converted
from rules.events.hosts import HostFought
from rules.survey import Plot, Survey
from rules.view import View
from rules.world import Named, Turn

_MOST_NAMED = 12
_HOLDER_OF: Mapping[str, Callable[[Plot], int | None]] = {
    "nations": lambda plot: plot.nation,
    "gods": lambda plot: plot.patron,
    "ethos": lambda plot: plot.ethos,
    "races": lambda plot: plot.race,
    "terrain": lambda plot: None,
}
_UNHELD = {"gods": phrase("No god"), "ethos": phrase("None"), "races": phrase("Not recorded")}
_TAGS = {
    "taken": phrase("Taken {attack}:{defence}"),
    "won": phrase("Won {attack}:{defence}"),
    "held": phrase("Held {attack}:{defence}"),
}


class Moment(NamedTuple):
    """The world at one time, what it was before, and the public events between."""

    now: Survey
    before: Survey | None = None
    events: Sequence[Event] = ()


def scene_of(view: View, layer: str, moment: Moment) -> Scene:
    """The view has the regions as they were at that moment, which says who held them."""
    now = moment.now
    layers = holders_of(view, now)
    nations, ethoi, holders = layers["nations"], layers["ethos"], layers.get(layer, {})
    changed = _changed(view, layer, moment)
    signs = signs_of(view, layer, moment)
    converts = _converts(moment, ethoi)

    spots = {}
    for region in view.regions:
        plot = now.plots.get(region.id)
        spots[region.id] = Spot(
            region.name,
            region.terrain,
            plot.nation if plot else None,
            holders.get(_HOLDER_OF[layer](plot) or 0) if plot else None,
            tuple(signs.get(region.id, ())),
            now.armies.get(region.id, 0),
            converts.get(region.id),
            region.id in changed,
        )
    arrows = [
        each for each in attacks_in(moment.events) if {each.source, each.target} <= spots.keys()
    ]
    return Scene(
        f"{layer}-week-{now.week}",
        now.turn,
        capitalised(now.turn.name),
        _caption(layer, len(arrows), len(converts)),
        _alt_text(view, layer, now.turn, spots),
        spots,
        nations,
        _terrains(view, spots) if layer == "terrain" else legend_for(spots),
        arrows,
        borders=tuple(view.borders),
        note=tr("The fog hides armies and leaders.") if now.is_partial else "",
    )


def holders_of(view: View, now: Survey) -> dict[str, dict[int, Holder]]:
    """By layer, and then by id."""
    ethoi = _numbered(now.ethoi, view.ethoi, COLOURS[2:] + COLOURS[:2])
    return {
        "nations": _nations(view, now),
        "gods": _patrons(view, now),
        "ethos": ethoi,
        "races": _races(view, now),
    }


def _nations(view: View, now: Survey) -> dict[int, Holder]:
    colours, nations = colours_of(view), {}
    patterns = _patterns(colours)
    for nation, name in now.nations.items():
        if colour := colours.get(nation):
            is_played = nation not in now.unplayed
            nations[nation] = Holder(name, BANNERS[colour], patterns[nation], None, is_played)
        else:
            nations[nation] = Holder(name, DRAB[nation % len(DRAB)], is_played=False)
    return nations


def _patterns(colours: Mapping[int, str]) -> dict[int, int]:
    """By holder. When the colours run out, a later wearer of one takes another pattern."""
    worn, patterns = Counter[str](), {}
    for holder, colour in sorted(colours.items()):
        patterns[holder] = (PATTERNS[colour] + worn[colour]) % len(STITCHES)
        worn[colour] += 1
    return patterns


def _numbered(
    names: Mapping[int, str],
    today: Iterable[Named],
    dealt: Sequence[str],
    worn: Mapping[int, str] | None = None,
) -> dict[int, Holder]:
    """By seniority today, so that each is the same in every week. Those that are gone come last."""
    ranks = dict.fromkeys([*sorted(each.id for each in today), *names])
    colours = {**dict(zip(ranks, cycle(dealt))), **(worn or {})}
    patterns = _patterns(colours)
    return {
        holder: Holder(names[holder], BANNERS[colours[holder]], patterns[holder], number)
        for number, holder in enumerate(ranks, 1)
        if holder in names
    }


def _patrons(view: View, now: Survey) -> dict[int, Holder]:
    """A god who rules a nation wears its colour."""
    colours = colours_of(view).items()
    worn = {ruler: colour for nation, colour in colours if (ruler := view.nations[nation].ruler)}
    return _numbered(now.patrons, [*view.gods, *view.pantheons], COLOURS[::-1], worn)


def _races(view: View, now: Survey) -> dict[int, Holder]:
    """A god's race wears the colour of its nation, and the others take what colours are left."""
    worn = {}
    for nation, colour in colours_of(view).items():
        god = view.gods.get(view.nations[nation].ruler)
        if god and (made := view.races.where("maker", god.id)):
            worn[made[0].id] = colour
    spare = [colour for colour in COLOURS if colour not in worn.values()]
    return _numbered(now.races, view.races, spare or COLOURS, worn)


def _changed(view: View, layer: str, moment: Moment) -> set[int]:
    if moment.before is None or (layer == "races" and not moment.before.races):
        return set()
    holder_of = _HOLDER_OF[layer]
    old = {region: holder_of(plot) for region, plot in moment.before.plots.items()}
    new = {region: holder_of(plot) for region, plot in moment.now.plots.items()}
    return {region.id for region in view.regions if old.get(region.id) != new.get(region.id)}


def _converts(moment: Moment, ethoi: Mapping[int, Holder]) -> dict[int, Holder]:
    """Each region that was converted, with the ethos that it ended in."""
    converted = {event.region.id for event in moment.events if isinstance(event, Converted)}
    plots = moment.now.plots.items()
    return {each: ethoi[plot.ethos] for each, plot in plots if each in converted and plot.ethos}


def signs_of(view: View, layer: str, moment: Moment) -> dict[int, list[str]]:
    now = moment.now
    # At this Conviction or less, a single hit can convert.
    brink = view.rules.spread.conversion_die
    wavering = [region for region, plot in now.plots.items() if plot.conviction <= brink]
    monoliths = [region.id for region in view.regions if region.monolith]
    changes = (event for event in moment.events if isinstance(event, WorldChanged))
    marked = {
        "upheaval": [land.id for change in changes for land in change.lands],
        "peril": now.perils,
        "omen": now.omens,
        "battle": [e.defender.region.id for e in moment.events if isinstance(e, HostFought)],
        "rumour": [event.region.id for event in moment.events if isinstance(event, Rumour)],
        "wavering": wavering if layer == "ethos" else (),
        "capital": now.capitals,
        "bane": (*now.banes, *now.leaders_banes),
        "boon": (*now.boons, *now.leaders_boons),
        "creature": now.creatures,
        "landmark": now.landmarks,
        "leader": now.leaders,
        "ruin": now.ruins,
        "monolith": monoliths if layer == "gods" else (),
    }
    signs: dict[int, list[str]] = {}
    for sign, regions in marked.items():
        for region in set(regions):
            signs.setdefault(region, []).append(sign)
    return signs


def attacks_in(events: Iterable[Event]) -> Iterator[Arrow]:
    for event in events:
        if isinstance(event, BattleFought):
            kind = "taken" if event.conquered else "won" if event.won else "held"
            tag = worded(
                _TAGS[kind].filled(attack=event.attacker.total, defence=event.defender.total)
            )
            yield Arrow(kind, event.attacker.region.id, event.defender.region.id, tag)


def _caption(layer: str, battles: int, conversions: int) -> str:
    parts = [worded(called(layer))]
    if battles:
        parts.append(tr_plural("{count} battle", "{count} battles", battles))
    if conversions:
        parts.append(tr_plural("{count} conversion", "{count} conversions", conversions))
    return " · ".join(parts)


def _largest_first(spots: Mapping[int, Spot]) -> list[tuple[Holder, int]]:
    counts = Counter(spot.holder for spot in spots.values() if spot.holder)
    return sorted(counts.items(), key=lambda pair: (not pair[0].is_played, -pair[1]))


def legend_for(spots: Mapping[int, Spot]) -> list[Holder]:
    """The players, and each ethos that won a region. Other nations are named on the map."""
    holders = [holder for holder, _ in _largest_first(spots) if holder.is_played]
    winners = [spot.convert for spot in spots.values() if spot.convert]
    return list(dict.fromkeys([*holders, *winners]))


def _terrains(view: View, spots: Mapping[int, Spot]) -> list[Holder]:
    present = {region.terrain for region in view.regions}
    keys = [key for key in view.rules.groups.terrains if key in present]
    return [
        *(Holder(worded(called(key)), terrain_of(key).ground, art=key) for key in keys),
        *legend_for(spots),
    ]


def _alt_text(view: View, layer: str, turn: Turn, spots: Mapping[int, Spot]) -> str:
    told = [
        tr_plural(
            "{layer}, {turn}. A map of {count} region.",
            "{layer}, {turn}. A map of {count} regions.",
            len(spots),
            layer=called(layer),
            turn=turn.name,
        )
    ]
    changed = [spot.name for spot in spots.values() if spot.changed]
    if len(changed) > _MOST_NAMED:
        told.append(tr("Changed: {regions} and more.", regions=listed(changed[:_MOST_NAMED])))
    elif changed:
        told.append(tr("Changed: {regions}.", regions=listed(changed)))
    counts: list[tuple[Text, int]]
    if layer == "terrain":
        terrains = Counter(region.terrain for region in view.regions)
        counts = [(called(key), terrains[key]) for key in view.rules.groups.terrains]
    else:
        counts = [(holder.name, count) for holder, count in _largest_first(spots)]
        peopled = [spot for spot in spots.values() if spot.nation]
        counts.append((tr("Empty"), len(spots) - len(peopled)))
        counts.append((_UNHELD.get(layer, ""), sum(not spot.holder for spot in peopled)))
    held = "; ".join(f"{worded(name)}, {count}" for name, count in counts if count)
    return listed([*told, tr("Regions held: {held}.", held=held)], "sentences")
