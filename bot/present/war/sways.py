"""How far a god's envoys have come."""

from bot.cards.text import bold, name
from bot.locales import listed, tr
from rules.geography.borders import neighbours
from rules.view import View
from rules.world import Nation, Region


def sway_lines(view: View, nation: Nation) -> list[str]:
    told = []
    for sway in view.sways.where("nation", nation.id):
        other = view.nations[sway.target]
        if other.ruler is None and view.groups_of(other):
            told.append(_line(view, nation, other, sway.successes))
    if told:
        told.append(tr("-# The last success wins its own region, if that is on your border."))
    return told


def _line(view: View, nation: Nation, other: Nation, successes: int) -> str:
    to_annex = view.rules.influence.successes_to_annex
    # A success far from the border wins nothing, so one is always still needed.
    successes = min(successes, to_annex - 1)
    if bordering := _bordering(view, nation, other):
        return tr(
            "🕊️ Diplomacy with {other}: {successes} of {to_annex} successes, to win {regions}",
            other=bold(other),
            successes=successes,
            to_annex=to_annex,
            regions=listed(map(name, bordering), "or"),
        )
    return tr(
        "🕊️ Diplomacy with {other}: {successes} of {to_annex} successes, but you share no border",
        other=bold(other),
        successes=successes,
        to_annex=to_annex,
    )


def _bordering(view: View, nation: Nation, other: Nation) -> list[Region]:
    near = {each for group in view.groups_of(nation) for each in neighbours(view, group.id)}
    return [view.regions[group.id] for group in view.groups_of(other) if group.id in near]
