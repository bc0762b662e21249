"""The sheets of creations."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, taps
from bot.cards.text import bold, capitalised, key_name, name, names, plain
from bot.locales import tr, tr_plural
from bot.present.effects import changes_words, power_words
from bot.present.relics.sheets import leader_status, whereabouts
from rules.core.creations import (
    creations_among,
    glory_of,
    holder_of,
    is_ravaging,
    lands_of_order,
    modifiers_of,
    power_of,
    stock_description,
)
from rules.relics.hunting import might_of
from rules.view import View
from rules.world import Creation, Named, Region


def describe_button(thing: Named) -> Button:
    return Button(tr("Describe it"), taps.Describe(thing.id))


def creation_status(view: View, creation: Creation) -> str:
    leader, relic = view.leaders.get(creation.body), view.relics.get(creation.body)
    if creation.slain:
        return (
            tr("slain, and its remains are {whereabouts}", whereabouts=whereabouts(view, relic))
            if relic
            else tr("slain")
        )
    if leader:
        return tr(
            "serves {nation}, {status}",
            nation=name(view.nations[leader.nation]),
            status=leader_status(view, leader),
        )
    if relic:
        return whereabouts(view, relic)
    if creation.body and view.sight is not None:
        return tr("out of sight")
    if creation.kind == "order":
        return tr_plural(
            "at work in {count} region",
            "at work in {count} regions",
            len(lands_of_order(view, creation)),
        )
    if not (region := view.regions.get(creation.region)):
        return tr("gone from the world")
    if creation.kind == "creature":
        return (
            tr("ravages {region}", region=name(region))
            if is_ravaging(view, creation)
            else tr("guards {region}", region=name(region))
        )
    return tr("an island") if creation.kind == "land" else tr("in {region}", region=name(region))


def creation_line(view: View, creation: Creation) -> str:
    return f"{bold(creation)} · {key_name(creation.power)} · {creation_status(view, creation)}"


def creations_in(view: View, region: Region) -> Iterator[str]:
    group = view.groups.get(region.id)
    for creation in (
        creations_among(view, group) if group else view.creations.where("region", region.id)
    ):
        power = key_name(creation.power)
        if is_ravaging(view, creation):
            power = tr("{power}, ravaging", power=power)
        changes = changes_words(modifiers_of(view, creation))
        yield f"{bold(creation)} ({power}) · {changes}"


def creation_sheet(view: View, creation: Creation, *, is_described: bool = False) -> Card:
    """One that its maker has described goes without the stock description."""
    creation = view.current(creation)
    power, maker = power_of(view, creation), view.gods.get(creation.god)
    holder, worth = holder_of(view, creation), glory_of(view, creation)
    banned = [view.nations[nation] for nation in creation.banned_in]
    is_quarry = creation.kind == "creature" and not creation.slain
    kind, week = key_name(creation.kind), creation.born
    text = lines(
        tr("{kind}, made by {maker} in Week {week}", kind=kind, maker=bold(maker), week=week)
        if maker
        else tr("{kind}, made by a forgotten god in Week {week}", kind=kind, week=week),
        None
        if is_described
        else f"**{key_name(creation.power)}** · {plain(stock_description(view, creation).text)}",
        capitalised(power_words(power)),
        capitalised(creation_status(view, creation)),
        tr("Its hunter has −{might} Combat: `/leader hunt`", might=might_of(view, creation))
        if is_quarry
        else None,
        tr("Persecuted in {banned}", banned=names(banned)) if banned else None,
        tr("Worth {worth} Glory to {holder}", worth=worth, holder=name(holder)) if holder else None,
    )
    is_own = view.viewer is not None and view.viewer.id == creation.god
    return Card(name(creation), text, buttons=[describe_button(creation)] if is_own else [])


def creation_list(view: View) -> Card:
    rows = (creation_line(view, each) for each in view.creations)
    empty = tr("No god has made anything yet. `/god make` does.")
    title = tr_plural("{count} creation", "{count} creations", len(view.creations))
    return Card(title, lines(*rows) or empty)
