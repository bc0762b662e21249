"""Races' sheets, and what other sheets say of them."""

from collections.abc import Iterator, Sequence

from bot.cards import Button, Card, Choice, Menu, lines, sections, taps
from bot.cards.text import bold, capitalised, figure, key_name, name, names, plain
from bot.locales import listed, tr, tr_plural
from bot.present.domains.creations import describe_button
from bot.present.races.quirks import quirk_words
from rules.base.phrases import content
from rules.core.stats import stat
from rules.ruleset.quirks import Quirk
from rules.view import View
from rules.world import Group, Race


def race_lore(view: View, race: Race) -> str:
    """The stock lore of a race that the dice invented. Its maker's own words replace it."""
    form = view.rules.races.forms.get(race.form or "")
    return plain(content(form.text)) if form else ""


def quirk_lines(quirk: Quirk) -> list[str]:
    return [capitalised(quirk_words(quirk)), f"-# {plain(content(quirk.about))}"]


def race_sheet(view: View, race: Race, *, is_described: bool = False) -> Card:
    race = view.current(race)
    maker, groups = view.gods.get(race.maker), view.groups.where("race", race.id)
    traits = listed(map(key_name, race.traits))
    facts = lines(
        tr("Made by {god}", god=bold(maker)) if maker else tr("No god claims to have made them."),
        tr("Their new peoples are {traits}.", traits=traits) if traits else None,
        _reach(view, groups),
    )
    lore = "" if is_described else race_lore(view, race)
    text = "\n\n".join(filter(None, (lore, facts, *_quirks(view, race))))
    buttons = [Button(maker.name, taps.ShowGod(maker.id))] if maker else []
    if maker and maker == view.viewer:
        buttons.append(describe_button(race))
    buttons.append(Button(tr("All races"), taps.ShowRaces()))
    return Card(name(race), text, sections((tr("Where they live"), _homes(view, groups))), buttons)


def _quirks(view: View, race: Race) -> Iterator[str]:
    if race.gift:
        heading = tr("**Gift: {gift}**", gift=key_name(race.gift))
        yield lines(heading, *quirk_lines(view.rules.gifts[race.gift]))
    if race.flaw:
        heading = tr("**Flaw: {flaw}**", flaw=key_name(race.flaw))
        yield lines(heading, *quirk_lines(view.rules.flaws[race.flaw]))


def _reach(view: View, groups: Sequence[Group]) -> str:
    if not groups:
        return tr("None of them live in the world at present.")
    population = sum(stat(view, group, "population") for group in groups)
    spread = tr_plural("in {count} region", "in {count} regions", len(groups))
    return figure(tr("Population"), population, spread)


def _homes(view: View, groups: Sequence[Group]) -> Iterator[str]:
    for nation in dict.fromkeys(group.nation for group in groups):
        regions = names(view.regions[group.id] for group in groups if group.nation == nation)
        yield f"{bold(view.nations[nation])} · {regions}"


def race_note(view: View, race: Race) -> str:
    """Its gift, its flaw and its reach, on one line."""
    count = len(view.groups.where("race", race.id))
    quirks = listed(key_name(key) for key in (race.gift, race.flaw) if key)
    reach = tr_plural("{count} region", "{count} regions", count)
    return " · ".join(filter(None, (quirks, reach if count else None)))


def race_list(view: View) -> Card:
    """The gods' own come first, and then the most widespread."""
    races = sorted(
        view.races, key=lambda race: (not race.maker, -len(view.groups.where("race", race.id)))
    )
    has_none = view.viewer and not view.races.where("maker", view.viewer.id)
    return Card(
        tr_plural("{count} race", "{count} races", len(races)),
        lines(
            *(_line(view, race) for race in races),
            tr("Your first is free: `/race create`.") if has_none else None,
        ),
        menus=[Menu(tr("See a race"), [Choice(r.name, taps.ShowRace(r.id)) for r in races])]
        if races
        else [],
    )


def _line(view: View, race: Race) -> str:
    maker = view.gods.get(race.maker)
    made = tr("made by {god}", god=name(maker)) if maker else None
    return " · ".join(filter(None, (bold(race), made, race_note(view, race))))
