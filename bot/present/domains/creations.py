"""The sheets of creations."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, taps
from bot.cards.text import bold, capitalised, key_name, name, names, plain
from bot.present.effects import changes_words, power_words
from bot.present.relics.sheets import leader_status, whereabouts
from rules.base.phrases import content
from rules.base.refusal import counted
from rules.core.creations import (
    creations_among,
    glory_of,
    holder_of,
    is_ravaging,
    lands_of_order,
    modifiers_of,
    power_of,
)
from rules.relics.hunting import might_of
from rules.view import View
from rules.world import Creation, Named, Region


def describe_button(thing: Named) -> Button:
    return Button("Describe it", taps.Describe(thing.id))


def creation_status(view: View, creation: Creation) -> str:
    leader, relic = view.leaders.get(creation.body), view.relics.get(creation.body)
    if creation.slain:
        return f"slain, and its remains are {whereabouts(view, relic)}" if relic else "slain"
    if leader:
        return f"serves {name(view.nations[leader.nation])}, {leader_status(view, leader)}"
    if relic:
        return whereabouts(view, relic)
    if creation.kind == "order":
        return f"at work in {counted(len(lands_of_order(view, creation)), 'region')}"
    if not (region := view.regions.get(creation.region)):
        return "gone from the world"
    if creation.kind == "creature":
        return f"{'ravages' if is_ravaging(view, creation) else 'guards'} {name(region)}"
    return "an island" if creation.kind == "land" else f"in {name(region)}"


def creation_line(view: View, creation: Creation) -> str:
    return f"{bold(creation)} · {key_name(creation.power)} · {creation_status(view, creation)}"


def creations_in(view: View, region: Region) -> Iterator[str]:
    group = view.groups.get(region.id)
    for creation in (
        creations_among(view, group) if group else view.creations.where("region", region.id)
    ):
        ravaging = ", ravaging" if is_ravaging(view, creation) else ""
        changes = changes_words(modifiers_of(view, creation))
        yield f"{bold(creation)} ({key_name(creation.power)}{ravaging}) · {changes}"


def creation_sheet(view: View, creation: Creation) -> Card:
    creation = view.current(creation)
    power, maker = power_of(view, creation), view.gods.get(creation.god)
    holder, worth = holder_of(view, creation), glory_of(view, creation)
    banned = [view.nations[nation] for nation in creation.banned_in]
    is_quarry = creation.kind == "creature" and not creation.slain
    text = lines(
        f"{key_name(creation.kind)}, made by {bold(maker) if maker else 'a forgotten god'} "
        f"in Week {creation.born}",
        f"**{key_name(creation.power)}** · {plain(content(power.about))}",
        capitalised(power_words(power)),
        capitalised(creation_status(view, creation)),
        f"Its hunter has −{might_of(view, creation)} Combat: `/leader hunt`" if is_quarry else None,
        f"Persecuted in {names(banned)}" if banned else None,
        f"Worth {worth} Glory to {name(holder)}" if holder else None,
    )
    is_own = view.viewer is not None and view.viewer.id == creation.god
    return Card(name(creation), text, buttons=[describe_button(creation)] if is_own else [])


def creation_list(view: View) -> Card:
    rows = (creation_line(view, each) for each in view.creations)
    empty = "No god has made anything yet. `/god make` does."
    return Card(counted(len(view.creations), "creation"), lines(*rows) or empty)
