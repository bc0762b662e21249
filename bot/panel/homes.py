"""Choosing a first home: the best few, which the map marks, over a menu of all the rest."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from msgspec.structs import replace

from bot.cards import Button, Card, lines, taps
from bot.cards.text import bold, key_name, name
from bot.locales import listed, tr, tr_plural
from bot.panel.actions import PANEL_ACTIONS, PanelAction
from bot.panel.picks import picks_of
from bot.panel.user import FROM_HOME
from rules.core.stats import stat
from rules.geography.borders import neighbours, regions_within
from rules.gods.peoples import homes_for_people
from rules.view import View
from rules.world import Region

_LISTING = PANEL_ACTIONS["create_people"]
_BEST = 5


def choose_home(region: Region | None = None) -> taps.Choose:
    picks = picks_of(_LISTING, {"region": region} if region else {})
    return taps.Choose(_LISTING.code, FROM_HOME, 0, picks)


def homes_button() -> Button:
    return Button(tr("Create my people"), choose_home(), primary=True)


def homes_to_mark(view: View, listing: PanelAction, chosen: Mapping[str, Any]) -> list[Region]:
    """The fairest, if this is a landless god's question of where."""
    if listing is not _LISTING or "region" in chosen or view.own_groups:
        return []

    ruled = [group.id for group in view.groups if view.nations[group.nation].ruler]
    doorsteps = set(regions_within(view, ruled, 1))
    nearby = set(regions_within(view, ruled, 2))
    sizes = {group.id: stat(view, group, "population") for group in view.groups}
    usual = median(sizes.values()) if sizes else 0

    def rank(region: Region) -> tuple[float, ...]:
        """Apart from other gods, with room to grow. A people should be of the usual size."""
        around = neighbours(view, region.id)
        if region.id in sizes:
            oddness = abs(sizes[region.id] - usual) + (region.id in nearby)
            return not around, True, region.id in doorsteps, oddness, -len(around)
        room = 2 * len(empty_neighbours(view, region.id)) + sum(region.features.values())
        return not around, False, region.id in doorsteps, (region.id in nearby) * 3 - room

    homes = sorted(homes_for_people(view, view.viewer), key=rank)
    # A question with one answer is not asked.
    return homes[:_BEST] if len(homes) > 1 else []


def with_best_homes(question: Card, view: View, best: Sequence[Region]) -> Card:
    def line(region: Region) -> str:
        gifts = (f"+{n} {key_name(which)}" for which, n in region.features.items())
        land = listed((key_name(region.terrain), *gifts), "commas")
        if group := view.groups.get(region.id):
            people = tr(
                "Population {population}, of {nation}",
                population=stat(view, group, "population"),
                nation=name(view.nations[group.nation]),
            )
            return f"{bold(region)} · {land} · {people}"
        room = len(empty_neighbours(view, region.id))
        space = tr_plural("{count} empty neighbour", "{count} empty neighbours", room)
        return f"{bold(region)} · {land} · {space}"

    return replace(
        question,
        title=tr("Choose a home"),
        text=lines(*map(line, best)),
        menus=[replace(menu, prompt=tr("Or any other region")) for menu in question.menus],
        buttons=[
            *(Button(region.name, choose_home(region), primary=True) for region in best),
            *question.buttons,
        ],
        footer=tr("The map marks these. A peopled region is taken from its nation."),
    )


def empty_neighbours(view: View, region_id: int) -> list[int]:
    borders = neighbours(view, region_id).items()
    return [other for other, border in borders if other not in view.groups and not border.sea]
