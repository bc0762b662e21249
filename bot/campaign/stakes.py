"""What each god would lose or get back if the world were put back, for the question before an undo."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.cards import Section, lines, sections
from bot.cards.text import AMOUNTS, bold, key_name, name
from bot.locales import listed, tr, tr_plural, worded
from bot.present.gm.losses import holdings
from rules.base.phrases import plural_phrase
from rules.view import View, seen_by, seen_by_umpire
from rules.world import God, World

_MOST_NAMED = 6
_COUNTED = {
    "laurels": plural_phrase("{count} laurel", "{count} laurels", 0),
    "players": plural_phrase("{count} player", "{count} players", 0),
    "worship": plural_phrase("the worship of {count} region", "the worship of {count} regions", 0),
    "improvements": plural_phrase("{count} improvement", "{count} improvements", 0),
    "units": plural_phrase("{count} unit", "{count} units", 0),
    "treaties": plural_phrase("{count} treaty", "{count} treaties", 0),
    "orders": plural_phrase("{count} sealed order", "{count} sealed orders", 0),
}


class _Estate(NamedTuple):
    """What a god has, as far as the reader may know."""

    things: Mapping[int | str, str]
    figures: Mapping[str, int]


def stakes(now: World, then: World, reader: int | None) -> list[Section]:
    """`reader` is the god that the GM plays, if any."""
    before, after = _seen(now, reader), _seen(then, reader)
    sees_all = before.sight is None and after.sight is None
    told = []
    for god in {god.id: god for god in (*after.gods, *before.gods)}.values():
        if god.id not in after.gods:
            told.append(tr("{god} would leave the game, with all that it has.", god=bold(god)))
        elif god.id not in before.gods:
            told.append(tr("{god} would come back into the game.", god=bold(god)))
        else:
            estates = _estate(now, before, god), _estate(then, after, god)
            if not (sees_all or god.id == reader):
                estates = _in_the_open(estates[0], now), _in_the_open(estates[1], then)
            told.append(_fate(god, *estates))
    if not (before.gods or after.gods):
        return []
    text = lines(*told) or tr(
        "I can show no land, wealth or order that a god would lose or regain."
    )
    veil = tr("-# You also play, so other gods' purses and orders are left out.")
    return sections((tr("What it means for the gods"), [text, veil if reader else None]))


def _seen(world: World, reader: int | None) -> View:
    return seen_by(world, world.gods.get(reader)) if reader else seen_by_umpire(world)


def _estate(world: World, view: View, god: God) -> _Estate:
    god, nation = view.current(god), view.nation_of(god)
    groups = view.groups_of(nation)
    things: dict[int | str, str] = {each.id: name(each) for each in holdings(view, god)}
    figures = {
        "laurels": sum(sum(each.laurels.values()) for each in view.renowns.where("id", god.id)),
        "players": len(view.seats.where("god", god.id)),
        "worship": len(view.followers_of(god)),
        "improvements": sum(sum(group.improvements.values()) for group in groups),
        "units": sum(group.military for group in groups),
    }
    if nation:
        things |= {key: key_name(key) for key in nation.advancements}
        figures["treaties"] = sum(nation.id in (each.low, each.high) for each in view.treaties)
    if view.shows_purse_of(god.id):
        figures |= {"ap": god.ap, "belief": god.belief}
        figures["production"] = sum(group.stock for group in groups)
        figures["orders"] = len(world.orders.where("god", god.id))
        if nation:
            figures |= {"gold": nation.gold, "tech": nation.tech}
    return _Estate(things, figures)


def _in_the_open(estate: _Estate, world: World) -> _Estate:
    """Without what can pass out of sight, and would then seem to be lost."""
    unsure = {each.id for each in (*world.leaders, *world.relics)}
    return _Estate(
        {key: called for key, called in estate.things.items() if key not in unsure},
        {key: n for key, n in estate.figures.items() if key not in ("improvements", "units")},
    )


def _fate(god: God, now: _Estate, then: _Estate) -> str:
    lost, regained = list(_surplus(now, then)), list(_surplus(then, now))
    if lost and regained:
        return tr(
            "{god} would lose {lost}, and get back {regained}.",
            god=bold(god),
            lost=listed(lost),
            regained=listed(regained),
        )
    if lost:
        return tr("{god} would lose {lost}.", god=bold(god), lost=listed(lost))
    if regained:
        return tr("{god} would get back {regained}.", god=bold(god), regained=listed(regained))
    return ""


def _surplus(one: _Estate, other: _Estate) -> Iterator[str]:
    yield from _first([called for key, called in one.things.items() if key not in other.things])
    for key, figure in one.figures.items():
        if (more := figure - other.figures.get(key, 0)) <= 0:
            continue
        if key in _COUNTED:
            yield worded(_COUNTED[key].filled(count=more))
        else:
            yield worded(AMOUNTS[key].filled(amount=more))


def _first(names: Sequence[str]) -> Iterator[str]:
    yield from names[:_MOST_NAMED]
    if rest := len(names[_MOST_NAMED:]):
        yield tr_plural("{count} other holding", "{count} other holdings", rest)
