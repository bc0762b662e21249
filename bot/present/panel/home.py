"""The panel's first screen: how you stand, what is pressing, and the ways on."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from discord.utils import format_dt
from msgspec.structs import replace

from bot.model.game import Game
from bot.present import taps
from bot.present.cards import Button, Card, Section, lines
from bot.present.fortunes import blows
from bot.present.panel.choosing import heeded_code
from bot.present.panel.deeds import DEEDS, Screen
from bot.present.panel.picks import picks_of
from bot.present.panel.sitting import FROM_HOME, Sitting, screen
from bot.present.text import bold, name, ordinal, plain, price
from bot.present.threats import threat_lines
from bot.present.turn import close_buttons
from bot.present.wording import headline
from bot.present.wording.dealings import terms_of
from rules.actions.hands import own_characters
from rules.actions.quotes import Quote
from rules.dealings.offers import deal_of
from rules.events import Event
from rules.gods.glory import Standing
from rules.gods.pantheons import awaited_by
from rules.relics.leaders import leaders_of
from rules.world import God

_THREATS = 1
_QUESTIONS = 3


def home(sitting: Sitting, last_week: Sequence[Standing], news: Sequence[Event]) -> Card:
    """`news` is what the last week told of the god's nation."""
    view, god = sitting.view, sitting.view.viewer
    asked = list(islice(_questions(sitting), _QUESTIONS))
    if god is None:
        title = "A world awaits its gods" if view.rules.systems.has_map else "At the table"
        return screen(title, _clock(sitting.game), asked, buttons=_ways_on(sitting))
    alarms = [f"⚔️ {line}" for line in threat_lines(view, _THREATS)]
    worst = blows(news, {view.nation.id})[:1] if view.nation else []
    pressing = lines(*alarms, *(f"📜 Last week: {headline(event)}" for event in worst))
    return screen(
        f"{name(god)} · {_place(sitting.game, god, last_week)}",
        lines(_clock(sitting.game), _purse(sitting, god)),
        [Section("", pressing), *asked] if pressing else asked,
        buttons=_ways_on(sitting),
    )


def _clock(game: Game) -> str:
    week = f"Week {game.public.week}"
    if game.public.campaign.ended:
        return "The game has ended."
    if game.is_held:
        return f"{week} is locked while the GMs rule."
    if deadline := game.timetable.running_deadline:
        return f"{week} closes {format_dt(deadline, 'R')}"
    return f"{week} is open"


def _place(game: Game, god: God, last_week: Sequence[Standing]) -> str:
    now = next((each for each in game.standings if each.god.id == god.id), None)
    if now is None:
        return "retired"
    rise = next((each.place - now.place for each in last_week if each.god.id == god.id), 0)
    move = f", {'up' if rise > 0 else 'down'} {abs(rise)}" if rise else ""
    return f"{ordinal(now.place)}{move} · Glory {now.glory}"


def _purse(sitting: Sitting, god: God) -> str:
    view = sitting.view
    figures = f"AP **{god.ap}** · Belief **{god.belief}**"
    if not (view.nation and view.own_groups and view.rules.systems.nations):
        return figures
    stock = sum(group.stock for group in view.own_groups)
    return f"{figures} · Gold **{view.nation.gold}** · Tech **{view.nation.tech}**\n**{stock}** Production to spend"


def _button(
    sitting: Sitting, label: str, key: str, *, primary: bool = False, **values: Any
) -> list[Button]:
    """For a deed, if it can be done. One that needs no more choices is done at a tap."""
    deed = DEEDS[key]
    choices, chosen = sitting.choices(deed), deed.given | values
    quote = choices.first(deed.action, chosen, deed.needed) if choices else None
    if not isinstance(quote, Quote):
        return []
    picks = picks_of(deed, chosen)
    tap: taps.Tap = taps.Choose(deed.code, FROM_HOME, 0, picks)
    if all(step in chosen for step in deed.steps) and not (deed.details or quote.warnings):
        tap = taps.Do(
            deed.code, FROM_HOME, sitting.game.last_change, heeded_code(()), deed.needs_names, picks
        )
    return [Button(label, tap, primary=primary)]


def _questions(sitting: Sitting) -> Iterator[Section]:
    for text, buttons in chain(_beginnings(sitting), _attacks(sitting), _waiting(sitting)):
        if buttons:
            yield Section("", text, buttons)


def open_questions(sitting: Sitting) -> list[str]:
    return [question.text for question in islice(_questions(sitting), _QUESTIONS)]


_Question = tuple[str, list[Button]]


def _beginnings(sitting: Sitting) -> Iterator[_Question]:
    view, god = sitting.view, sitting.view.viewer
    if god is None:
        if view.applications.where("member", sitting.hand.member):
            yield "Your god waits for a GM's approval.", _button(sitting, "Change its name", "join")
        elif view.rules.systems.has_map:
            text = (
                "You are a god. Make a people, win their Faith, and outshine the others in Glory."
            )
            yield text, _button(sitting, "Create my god", "join", primary=True)
    elif not view.own_groups:
        yield (
            "You have no people yet.",
            _button(sitting, "Create my people", "create_people", primary=True),
        )
    elif god.ethos is None:
        text = "Give your people something to believe. Your first ethos is free."
        yield text, _button(sitting, "Found my ethos", "found", primary=True)


def _attacks(sitting: Sitting) -> Iterator[_Question]:
    view = sitting.view
    own = {character.id for character in own_characters(view, sitting.hand)} if view.blows else ()
    for blow in [blow for blow in view.blows if blow.defender in own][:_QUESTIONS]:
        attacker, defender = view.characters[blow.attacker], view.characters[blow.defender]
        buttons = _button(sitting, "Defend", "defend", primary=True, blow_id=blow.id)
        yield f"{name(attacker)} attacks {bold(defender)}.", buttons


def _yes_or_no(sitting: Sitting, yes: str, no: str, **values: Any) -> list[Button]:
    return [
        *_button(sitting, "Accept", yes, primary=True, **values),
        *_button(sitting, "Decline", no, **values),
    ]


def _waiting(sitting: Sitting) -> Iterator[_Question]:
    view, god, nation = sitting.view, sitting.view.viewer, sitting.view.nation
    for act in view.acts:
        if act.asked:
            buttons = _yes_or_no(
                sitting, "answer_price", "withdraw_act", act_id=act.id, seen=act.asked
            )
            yield f"A GM asks {price(act.asked)} for your free act.", buttons
    for petition in view.petitions:
        if god and god.id in {each.id for each in awaited_by(view, petition)}:
            buttons = _yes_or_no(
                sitting, "answer_petition", "decline_petition", petition_id=petition.id
            )
            yield (
                f"{bold(view.gods[petition.god])} asks you to agree to {plain(petition.name)}.",
                buttons,
            )
    if nation is None:
        return
    for offer in view.offers.where("taker", nation.id):
        buttons = _yes_or_no(sitting, "answer_offer", "decline_offer", offer_id=offer.id)
        yield (
            f"✉️ {bold(view.nations[offer.giver])} offers: {terms_of(deal_of(view, offer))}.",
            buttons,
        )
    for route in view.routes.where("partner", nation.id):
        if not route.open:
            buttons = _yes_or_no(sitting, "answer_proposal", "decline_proposal", route_id=route.id)
            yield f"✉️ {bold(view.nations[route.proposer])} proposes trade.", buttons
    for leader in leaders_of(view, nation):
        if leader.ransom:
            buttons = _button(
                sitting, "Pay it", "pay_ransom", leader_id=leader.id, gold=leader.ransom
            )
            yield f"{bold(leader)} can be ransomed for {leader.ransom} Gold.", buttons


def _ways_on(sitting: Sitting) -> list[Button]:
    view, god = sitting.view, sitting.view.viewer
    systems, has_land = view.rules.systems, bool(view.own_groups)
    is_open = not (view.campaign.ended or sitting.game.is_held)
    tabs = (
        ("Regions", Screen.REGIONS, has_land),
        ("Divine", Screen.DIVINE, god),
        ("Leaders", Screen.LEADERS, has_land and systems.relics),
        ("Deals", Screen.DEALS, has_land),
        (f"Orders ({len(view.sealed)})", Screen.ORDERS, has_land or view.sealed or view.acts),
        ("Map", Screen.MAP, view.regions),
        ("Characters", Screen.CHARACTERS, systems.characters),
        ("GM", Screen.DESK, sitting.hand.is_gm),
    )
    buttons = [Button(label, taps.Play(tab)) for label, tab, is_shown in tabs if is_shown]
    if god:
        label, key = ("✓ Ready", "unready") if god.ready else ("Ready", "set_ready")
        buttons[:0] = _button(sitting, label, key)
    if god and has_land and is_open:
        buttons.insert(0, Button("Suggest my week", taps.Suggest(), primary=not god.ready))
    if sitting.hand.is_gm and god and god.ready:
        buttons += [replace(each, primary=True) for each in close_buttons(sitting.game)]
    return buttons
