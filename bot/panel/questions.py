"""What waits for a member's answer, each with its buttons, in order of what is at stake."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import chain
from typing import Any, NamedTuple

from bot.cards import Button, Section, lines, taps
from bot.cards.text import bold, name, plain, price, unmarked
from bot.panel.actions import DEEDS, Screen
from bot.panel.choosing import heeded_code
from bot.panel.picks import picks_of
from bot.panel.user import FROM_HOME, PanelUser
from bot.present.ages.sheets import ambition_lines
from bot.present.dealings.wording import terms_of
from bot.present.domains.sheets import answer_lines, omen_line, plea_line
from bot.present.domains.wording import answer_name
from bot.present.events.sheets import own_perils, peril_text
from bot.present.turn.status import the_aim
from rules.actions.askers import own_characters
from rules.actions.quotes import Quote
from rules.ages.ambitions import ambitions_of
from rules.ages.exiles import may_raise_refuge
from rules.ages.latecomers import is_latecomer
from rules.base.names import title
from rules.computers.odds import chance_to_fall, risk_of, side_taken
from rules.core.ages import renown_of
from rules.core.orders import filed
from rules.dealings.offers import deal_of
from rules.domains.domains import may_choose, suggested_domains
from rules.domains.miracles import is_hostile
from rules.domains.omens import mark_of_omen, omens_in_force
from rules.domains.prayers import AnswerPrayer, plea_to
from rules.events.perils import card_of
from rules.gods.pantheons import awaited_by
from rules.relics.leaders import leaders_of
from rules.world.table import id_of


class _Stake(IntEnum):
    """How much hangs on a question. That of a danger is multiplied by its chance."""

    BEGINNING = 1000
    BLOW = 500
    REGION = 300
    CAPITAL_OMEN = 250
    HARM = 150
    DOMAIN = 40
    AMBITION = 30
    OFFER = 28
    PRAYER = 25
    PRICE = 22
    REFUGE = 20
    PETITION = 15
    RANSOM = 12
    TRADE = 10
    FOREIGN_OMEN = 5


class _Question(NamedTuple):
    stake: float
    text: str
    buttons: list[Button]
    is_danger: bool = False
    """It is told even if nothing can be done about it."""


def deed_button(
    user: PanelUser, label: str, key: str, *, primary: bool = False, **values: Any
) -> list[Button]:
    """For a deed, if it can be done. One that needs no more choices is done at a tap."""
    deed = DEEDS[key]
    choices, chosen = user.choices(deed), deed.given | values
    quote = choices.first(deed.action, chosen, deed.needed) if choices else None
    if not isinstance(quote, Quote):
        return []
    picks = picks_of(deed, chosen)
    tap: taps.Tap = taps.Choose(deed.code, FROM_HOME, 0, picks)
    needs_a_look = deed.details or quote.warnings or (deed.careful and quote.order)
    if all(step in chosen for step in deed.steps) and not needs_a_look:
        tap = taps.Do(
            deed.code, FROM_HOME, user.game.last_change, heeded_code(()), deed.needs_names, picks
        )
    return [Button(label, tap, primary=primary)]


def questions(user: PanelUser) -> list[Section]:
    """The gravest first. One with no answer that can be given is not asked."""
    kinds = (
        _beginnings,
        _domain,
        _attacks,
        _perils,
        _omens,
        _ambition,
        _prayer,
        _refuge,
        _waiting,
    )
    asked = chain.from_iterable(kind(user) for kind in kinds)
    live = [each for each in asked if each.stake and (each.buttons or each.is_danger)]
    live.sort(key=lambda each: -each.stake)
    return [Section("", each.text, each.buttons) for each in live]


def open_questions(user: PanelUser) -> list[str]:
    return [question.text.partition("\n")[0] for question in questions(user)]


def _beginnings(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god is None:
        if view.applications.where("member", user.asker.member):
            yield _Question(
                _Stake.BEGINNING,
                "Your god waits for a GM's approval.",
                deed_button(user, "Change its name", "join"),
            )
        elif view.rules.systems.has_map:
            buttons = deed_button(user, "Create my god", "join", primary=True)
            yield _Question(_Stake.BEGINNING, the_aim(view), buttons)
    elif not view.own_groups:
        buttons = deed_button(user, "Create my people", "create_people", primary=True)
        buttons += deed_button(user, "Raise an island, free", "raise_refuge")
        buttons += deed_button(user, "Raise a revolt", "incite")
        grant = "You come late, so the first close with a people brings you level with the middle."
        text = lines("You have no people yet.", grant if is_latecomer(view, god) else None)
        yield _Question(_Stake.BEGINNING, text, buttons)
    elif god.ethos is None:
        text = "Give your people something to believe. Your first ethos is free."
        buttons = deed_button(user, "Found my ethos", "found", primary=True)
        yield _Question(_Stake.BEGINNING, text, buttons)


def _domain(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god is None or not may_choose(view, god):
        return
    buttons = []
    for key in suggested_domains(view, god)[:2]:
        buttons += deed_button(user, title(key), "choose_domain", primary=True, domain=key)
    label = "Another domain" if buttons else "Choose a domain"
    buttons += deed_button(user, label, "choose_domain", primary=not buttons)
    if god.domains:
        text = "Your rank lets you add another domain's lesser miracle."
    else:
        text = "What are you the god of? A domain brings a gift and two miracles."
    yield _Question(_Stake.DOMAIN, text, buttons)


def _perils(user: PanelUser) -> Iterator[_Question]:
    """Each stays for as long as it may do harm, with the way to its region."""
    view = user.view
    for peril in own_perils(view):
        card, buttons = card_of(view, peril), []
        for key in card.remedies:
            label = unmarked(answer_name(key))
            buttons += deed_button(user, label, "meet_peril", peril_id=peril.id, remedy=key)
        region = view.regions[peril.region]
        buttons.append(Button(f"Go to {region.name}", taps.Play(Screen.REGIONS, region.id)))
        stake = _Stake.REGION if card.host == "conquers" or peril.camp else _Stake.HARM
        chance = float(risk_of(view, peril).chance)
        yield _Question(stake * chance, peril_text(view, peril), buttons, is_danger=True)


def _omens(user: PanelUser) -> Iterator[_Question]:
    """One that would harm the god's nation stays, whatever side the god has taken or can afford."""
    view = user.view
    for omen in omens_in_force(view) if view.viewer else ():
        mark, side = mark_of_omen(view, omen), side_taken(view, omen)
        is_at_home = view.nation is not None and id_of(mark.nation) == view.nation.id
        is_danger = is_at_home and is_hostile(view.rules.miracles[omen.miracle], mark)
        if side and not is_danger:
            continue
        buttons = []
        if not side:
            buttons += deed_button(
                user, "Oppose it", "oppose_omen", primary=is_danger, omen_id=omen.id
            )
            buttons += deed_button(user, "Back it", "back_omen", omen_id=omen.id)
        stake: float = _Stake.FOREIGN_OMEN
        if is_danger and view.nation:
            is_at_heart = mark.region.id == view.nation.capital
            stake = _Stake.CAPITAL_OMEN if is_at_heart else _Stake.HARM
            stake *= float(chance_to_fall(view, omen))
        yield _Question(stake, omen_line(view, omen), buttons, is_danger)


def _ambition(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god and (dealt := ambitions_of(view, god)) and not renown_of(view, god).ambition:
        buttons = []
        for key in dealt:
            buttons += deed_button(user, title(key), "choose_ambition", ambition=key)
        text = f"🌿 Choose a secret ambition for this age, worth {view.rules.ages.ambition_laurels} laurels."
        text = lines(text, *(f"-# {line}" for line in ambition_lines(view)))
        yield _Question(_Stake.AMBITION, text, buttons)


def _refuge(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god and view.own_groups and may_raise_refuge(view, god):
        buttons = deed_button(user, "Raise it", "raise_refuge")
        yield _Question(
            _Stake.REFUGE, "As a latecomer, you may raise one island for free.", buttons
        )


def _prayer(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if (plea := plea_to(view, god)) and not filed(view.known, AnswerPrayer, god):
        buttons = []
        for key in view.rules.prayers[plea.prayer].answers:
            buttons += deed_button(user, unmarked(answer_name(key)), "answer_prayer", answer=key)
        text = lines(plea_line(view, plea), *answer_lines(view, plea))
        yield _Question(_Stake.PRAYER, text, buttons)


def _attacks(user: PanelUser) -> Iterator[_Question]:
    view = user.view
    own = {character.id for character in own_characters(view, user.asker)} if view.blows else ()
    for blow in [blow for blow in view.blows if blow.defender in own]:
        attacker, defender = view.characters[blow.attacker], view.characters[blow.defender]
        buttons = deed_button(user, "Defend", "defend", primary=True, blow_id=blow.id)
        yield _Question(_Stake.BLOW, f"{name(attacker)} attacks {bold(defender)}.", buttons)


def _yes_or_no(user: PanelUser, yes: str, no: str, **values: Any) -> list[Button]:
    return [
        *deed_button(user, "Accept", yes, primary=True, **values),
        *deed_button(user, "Decline", no, **values),
    ]


def _waiting(user: PanelUser) -> Iterator[_Question]:
    view, god, nation = user.view, user.view.viewer, user.view.nation
    for act in view.acts:
        if act.asked:
            buttons = _yes_or_no(
                user, "answer_price", "withdraw_act", act_id=act.id, seen=act.asked
            )
            text = f"A GM asks {price(act.asked)} for your free act."
            yield _Question(_Stake.PRICE, text, buttons)
    for petition in view.petitions:
        if god and god.id in {each.id for each in awaited_by(view, petition)}:
            buttons = _yes_or_no(
                user, "answer_petition", "decline_petition", petition_id=petition.id
            )
            yield _Question(
                _Stake.PETITION,
                f"{bold(view.gods[petition.god])} asks you to agree to {plain(petition.name)}.",
                buttons,
            )
    if nation is None:
        return
    for offer in view.offers.where("taker", nation.id):
        buttons = _yes_or_no(user, "answer_offer", "decline_offer", offer_id=offer.id)
        yield _Question(
            _Stake.OFFER,
            f"✉️ {bold(view.nations[offer.giver])} offers{' in private' * offer.private}: "
            f"{terms_of(deal_of(view, offer))}.",
            buttons,
        )
    for route in view.routes.where("partner", nation.id):
        if not route.open:
            buttons = _yes_or_no(user, "answer_proposal", "decline_proposal", route_id=route.id)
            yield _Question(
                _Stake.TRADE,
                f"✉️ {bold(view.nations[route.proposer])} proposes trade, which pays you both Gold each week.",
                buttons,
            )
    for leader in leaders_of(view, nation):
        if leader.ransom:
            buttons = deed_button(
                user, "Pay it", "pay_ransom", leader_id=leader.id, gold=leader.ransom
            )
            text = f"{bold(leader)} can be ransomed for {leader.ransom} Gold."
            yield _Question(_Stake.RANSOM, text, buttons)
