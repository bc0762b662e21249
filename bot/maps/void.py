"""Scenes of Genesis: the lands that stand in the dark, and the film of their rising."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.cards.text import capitalised, shortened
from bot.locales import listed, tr, tr_plural
from bot.maps.closeups import as_film
from bot.maps.layers import legend_for
from bot.maps.palette import BANNERS, PATTERNS
from bot.maps.scene import Holder, Scene, Spot
from rules.core.colours import COLOURS
from rules.geography.borders import regions_within
from rules.view import View
from rules.world import Region

_MOST_SHOWN_SINGLY = 12
"""With more lands than this, each god's rise together."""
_DAWN_STEPS = 3
_CAPTION_LETTERS = 30


def _makers(view: View) -> Mapping[int | None, Holder]:
    """In the order of their first lands, so that no god's colour changes when another acts."""
    gods = map(view.gods.get, dict.fromkeys(land.raised_by for land in _raised(view)))
    makers: dict[int | None, Holder] = {}
    for place, god in enumerate(filter(None, gods)):
        colour = COLOURS[place % len(COLOURS)]
        makers[god.id] = Holder(god.name, BANNERS[colour], PATTERNS[colour])
    return makers


def _raised(view: View) -> list[Region]:
    return sorted((each for each in view.regions if each.raised_by), key=lambda land: land.id)


def void_scene(view: View) -> Scene:
    """The newest land shines. A god who has raised any sees its own, and those beside them."""
    makers, lands = _makers(view), _raised(view)
    own = [land.id for land in lands if view.viewer and land.raised_by == view.viewer.id]
    near = {*own, *regions_within(view, own, 1)}
    spots = {
        each.id: Spot(each.name, each.terrain, holder=makers.get(each.raised_by))
        for each in view.regions
        if each.id in near or not own
    }
    if spots:
        caption = tr_plural("{count} land in the dark", "{count} lands in the dark", len(spots))
        named = listed(spot.name for spot in spots.values())
        alt = tr("Genesis. Out of the dark rise {lands}.", lands=named)
    else:
        caption, alt = tr("There is only the dark"), tr("Genesis. No land has been raised yet.")
    return Scene(
        f"genesis-{len(spots)}",
        view.turn,
        capitalised(view.turn.name),
        caption,
        alt,
        spots,
        {},
        legend_for(spots),
        lit=tuple(spots),
        risen=(own or [land.id for land in lands])[-1:],
    )


def creation_film(view: View, made: Scene) -> list[Scene]:
    """From the dark, through each raised land, to the world as Genesis `made` it."""
    (last,) = as_film([], made._replace(stem="genesis", caption=tr("The world is made")))
    makers, lit = _makers(view), list[int]()

    def frame(heading: str, caption: str, shown: Collection[int], risen: Sequence[int]) -> Scene:
        spots = {each.id: Spot("", each.terrain) for each in view.regions}
        for land in map(view.regions.__getitem__, lit):
            spots[land.id] = Spot(land.name, land.terrain, holder=makers.get(land.raised_by))
        return last._replace(
            heading=heading,
            caption=shortened(caption, _CAPTION_LETTERS),
            spots=spots,
            lit=tuple(shown),
            risen=risen,
        )

    frames = [frame(tr("In the beginning"), tr("there was only the dark"), (), ())]
    for lands in _risings(view):
        lit += (land.id for land in lands)
        maker = makers.get(lands[0].raised_by)
        caption = tr("raised by {god}", god=maker.name) if maker else ""
        frames.append(frame(lands[0].name, caption, lit, [land.id for land in lands]))
    for steps in range(1, _DAWN_STEPS + 1):
        shown = {*lit, *regions_within(view, lit, steps)}
        frames.append(frame(tr("The first dawn"), tr("and the rest arose"), shown, ()))
    return [*frames, last]


def _risings(view: View) -> Iterator[Sequence[Region]]:
    lands = _raised(view)
    if len(lands) <= _MOST_SHOWN_SINGLY:
        yield from ([land] for land in lands)
        return
    for god in dict.fromkeys(land.raised_by for land in lands):
        yield [land for land in lands if land.raised_by == god]
