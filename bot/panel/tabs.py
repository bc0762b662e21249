"""The screens behind the first: each shows how things stand, over a menu of what can be done."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import starmap

from msgspec.structs import replace

from bot.cards import Button, Card, Choice, Menu, lines, sections, taps
from bot.cards.text import bold, capitalised, key_name, name, names, plain, unmarked
from bot.locales import tr, tr_plural
from bot.panel.actions import Screen
from bot.panel.labels import note_of
from bot.panel.menus import Offered, listings_on, offered
from bot.panel.user import HOME, PanelUser, page_of, screen
from bot.present.ages import sheets
from bot.present.ages.crowning import EPILOGUE, FAME
from bot.present.ages.standings import Ranking, laurel_sections, table_text
from bot.present.characters.sheets import condition, edit_buttons, possessions
from bot.present.dealings.promises import own_promises, promise_line
from bot.present.dealings.sheets import act_status, offer_line, treaty_line
from bot.present.domains.sheets import ap_note, divinity_lines, omen_line, plea_line
from bot.present.events.sheets import is_restless, unrest_line
from bot.present.nations.regions import strength, upon, works_lines
from bot.present.orders.sheets import order_lines, spied_lines
from bot.present.races.sheets import race_note
from bot.present.relics.sheets import held_relics, leader_status
from bot.present.war.sways import sway_lines
from rules.base.names import mentioned
from rules.base.phrases import phrase
from rules.core.stats import stat
from rules.domains.omens import omens_in_force
from rules.domains.prayers import plea_to
from rules.gods.income import belief_income
from rules.nations.trade import partners
from rules.relics.auction import lot
from rules.relics.leaders import leaders_of
from rules.view import View
from rules.world import Group, Leader, Named, Region

_LISTED = 8
_OMENS = 2
_FIRST = 6


def _tab(
    title: str,
    text: str,
    offers: Offered,
    things: Menu | None = None,
    buttons: Sequence[Button] = (),
    *,
    quiet: bool = False,
) -> Card:
    idle = (
        None
        if quiet or offers.choices or offers.short
        else tr("-# There is nothing to do here just now.")
    )
    menus = [*starmap(Menu, offers.choices.items()), *([things] if things else [])]
    return screen(title, lines(text, *offers.short, idle), menus=menus, buttons=[*buttons, HOME])


def _more(count: int) -> str | None:
    return tr_plural("-# And {count} more.", "-# And {count} more.", count) if count > 0 else None


def _subjects(view: View, tab: Screen, things: Sequence[Named]) -> list[Choice]:
    return [Choice(each.name, taps.Play(tab, each.id), note_of(view, each)) for each in things]


def regions(user: PanelUser, tap: taps.Play) -> Card:
    view = user.view
    groups = sorted(view.own_groups, key=lambda group: -group.stock)
    if not (view.nation and groups):
        return _tab(tr("Regions"), tr("You rule no land."), Offered({}, []))
    labels = phrase("Previous regions"), phrase("More regions")
    shown, turners = page_of(groups, tap.page, partial(taps.Play, Screen.REGIONS, 0), labels)
    aim = view.nation.steward
    is_uneasy = view.rules.systems.on("events") and any(group.alienation for group in shown)
    text = lines(
        tr(
            "**{amount} Production** to spend · Gold {gold} · Tech {tech}",
            amount=sum(group.stock for group in groups),
            gold=view.nation.gold,
            tech=view.nation.tech,
        ),
        *(_region_line(view, group) for group in shown[:_LISTED]),
        _more(len(shown) - _LISTED),
        tr("-# 🔨 Production · 👥 Population · ⚔️ Military · 🔥 Alienation")
        if is_uneasy
        else tr("-# 🔨 Production · 👥 Population · ⚔️ Military"),
        *(
            sheets.undertaking_line(view, each)
            for each in view.undertakings.where("nation", view.nation.id)
        ),
        tr("-# At the close, the steward spends the rest on {aim}.", aim=plain(mentioned(aim)))
        if aim
        else None,
    )
    places = _subjects(view, Screen.REGIONS, [view.regions[group.id] for group in shown])
    offers = offered(user, listings_on(Screen.REGIONS))
    return _tab(name(view.nation), text, offers, Menu(tr("Go to a region"), places), turners)


def _region_line(view: View, group: Group) -> str:
    people = stat(view, group, "population")
    line = f"{bold(view.regions[group.id])} 🔨{group.stock} 👥{people} ⚔️{strength(view, group)}"
    if view.rules.systems.on("events"):
        line += f" 🔥{group.alienation}" if group.alienation else ""
        line += " ⚠️" if view.perils.where("region", group.id) else ""
    return line


def _devotion(view: View, group: Group) -> str:
    patron, ethos = view.patron(group.patron), view.ethoi.get(group.ethos)
    parts = [tr("Reveres {god}", god=name(patron)) if patron else tr("Reveres no god")]
    if ethos:
        parts.append(tr("follows {ethos}", ethos=name(ethos)))
    return " · ".join(parts)


def _region(user: PanelUser, region: Region) -> Card:
    view, group = user.view, user.view.groups[region.id]
    stats = [
        f"{key_name(each)} **{stat(view, group, each)}**"
        for each in ("population", "culture", "faith")
    ]
    stats.append(tr("Military **{military}**", military=strength(view, group)))
    text = lines(
        tr(
            "**{amount} Production** to spend · potential {potential}",
            amount=group.stock,
            potential=stat(view, group, "production"),
        ),
        " · ".join(stats),
        _devotion(view, group),
        unrest_line(view, group) if is_restless(view, group) else None,
        *works_lines(view, group),
        *upon(view, region),
    )
    offers = offered(user, listings_on(Screen.REGIONS, Screen.DIVINE), region)
    buttons = [
        Button(tr("Full sheet"), taps.ShowRegion(region.id)),
        Button(tr("Regions"), taps.Play(Screen.REGIONS)),
    ]
    return _tab(name(region), text, offers, buttons=buttons)


def divine(user: PanelUser, _: taps.Play) -> Card:
    view, god = user.view, user.view.viewer
    offers = offered(user, listings_on(Screen.DIVINE))
    if god is None:
        return _tab(tr("Divine"), tr("You play no god yet."), offers)
    ethos, plea = view.ethoi.get(god.ethos), plea_to(view, god)
    omens = omens_in_force(view)
    faithful, followers = len(view.groups.where("ethos", god.ethos)), len(view.followers_of(god))
    text = lines(
        tr("**AP {ap}** · {note}", ap=god.ap, note=ap_note(view, god)),
        tr(
            "**Belief {belief}** · +{income} a week",
            belief=god.belief,
            income=belief_income(view, god),
        ),
        tr_plural("Revered in {count} region", "Revered in {count} regions", followers),
        tr_plural(
            "{ethos} is followed in {count} region",
            "{ethos} is followed in {count} regions",
            faithful,
            ethos=bold(ethos),
        )
        if ethos
        else None,
        *divinity_lines(view, god),
        plea_line(view, plea) if plea else None,
        *(omen_line(view, omen) for omen in omens[:_OMENS]),
        _more(len(omens) - _OMENS),
    )
    made = [
        Choice(each.name, taps.ShowCreation(each.id), note_of(view, each))
        for each in reversed(view.creations.where("god", god.id))
    ]
    made += [
        Choice(each.name, taps.ShowRace(each.id), unmarked(race_note(view, each)))
        for each in view.races.where("maker", god.id)
    ]
    buttons = [Button(tr("Full sheet"), taps.ShowGod()), Button(tr("Races"), taps.ShowRaces())]
    return _tab(name(god), text, offers, Menu(tr("See a creation"), made), buttons)


def leaders(user: PanelUser, _: taps.Play) -> Card:
    view = user.view
    own, on_offer = leaders_of(view, view.nation), lot(view)
    vault = view.relics.where("vault", view.nation.id) if view.nation else ()
    text = lines(
        *(f"{bold(leader)} · {leader_status(view, leader)}" for leader in own),
        None if own else tr("You have no leader. Your first is free."),
        tr("In the vault: {relics}", relics=names(vault)) if vault else None,
        tr("🔨 {relic} is at auction this week.", relic=bold(on_offer)) if on_offer else None,
    )
    people = Menu(
        tr("Go to a leader"),
        _subjects(view, Screen.LEADERS, [each for each in own if each.is_free]),
    )
    return _tab(tr("Leaders and relics"), text, offered(user, listings_on(Screen.LEADERS)), people)


def _leader(user: PanelUser, leader: Leader) -> Card:
    view = user.view
    text = lines(plain(note_of(view, leader)), *held_relics(view, leader))
    offers = offered(user, listings_on(Screen.LEADERS), leader)
    return _tab(
        name(leader), text, offers, buttons=[Button(tr("Leaders"), taps.Play(Screen.LEADERS))]
    )


def deals(user: PanelUser, _: taps.Play) -> Card:
    view = user.view
    text = lines(*_dealings(view)) or tr("You have no treaty, offer or trade route.")
    return _tab(tr("Deals"), text, offered(user, listings_on(Screen.DEALS)))


def _dealings(view: View) -> Iterator[str]:
    if not (nation := view.nation):
        return
    if traders := partners(view, nation):
        yield tr("Trades with {nations}", nations=names(traders))
    yield from (
        treaty_line(view, each) for each in view.treaties if nation.id in (each.low, each.high)
    )
    yield from sway_lines(view, nation)
    yield from (promise_line(view, each) for each in own_promises(view))
    yield from (
        offer_line(view, each) for each in view.offers if nation.id in (each.giver, each.taker)
    )


def orders(user: PanelUser, _: taps.Play) -> Card:
    view = user.view
    card = _tab(
        tr("{turn}: sealed orders", turn=capitalised(view.turn.name)),
        lines(*order_lines(view)) or tr("You have sealed none."),
        offered(user, listings_on(Screen.ORDERS)),
    )
    parts = sections(
        (tr("Free acts"), map(act_status, view.acts)),
        (tr("What your spies have read"), spied_lines(view)),
    )
    return replace(card, sections=parts)


def characters(user: PanelUser, tap: taps.Play) -> Card:
    view = user.view
    character = user.character(tap.subject) or user.character()
    offers = offered(user, listings_on(Screen.CHARACTERS), character)
    if character is None:
        return _tab(tr("Characters"), tr("You have no character yet."), offers)
    text = lines(*condition(view, character), *possessions(view, character))
    scores = edit_buttons(character)
    return _tab(name(character), text, offers, buttons=scores)


def laurels(user: PanelUser, ranking: Ranking) -> Card:
    view, offers = user.view, offered(user, listings_on(Screen.LAURELS))
    buttons = [EPILOGUE, FAME] if ranking.last_age and user.god else [FAME]
    text = table_text(view, ranking, most=_FIRST)
    card = _tab(tr("Laurels"), text, offers, buttons=buttons, quiet=True)
    return replace(card, sections=laurel_sections(view, ranking))


_TABS: Mapping[int, Callable[[PanelUser, taps.Play], Card]] = {
    Screen.REGIONS: regions,
    Screen.DIVINE: divine,
    Screen.LEADERS: leaders,
    Screen.DEALS: deals,
    Screen.ORDERS: orders,
    Screen.CHARACTERS: characters,
}


def tab(user: PanelUser, tap: taps.Play) -> Card:
    """A region or a leader that is no longer the god's gives way to its tab."""
    view = user.view
    if any(group.id == tap.subject for group in view.own_groups):
        return _region(user, view.regions[tap.subject])
    for leader in leaders_of(view, view.nation):
        if leader.id == tap.subject and leader.is_free:
            return _leader(user, leader)
    return _TABS[tap.screen](user, tap)
