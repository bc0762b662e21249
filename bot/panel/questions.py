"""What waits for a member's answer, each with its buttons, in order of what is at stake."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from bot.cards import Button, Section, gm_taps, lines, taps
from bot.cards.text import bold, name, plain, price, sentence, unmarked
from bot.locales import tr, tr_plural
from bot.model.game import GENESIS
from bot.panel.actions import PANEL_ACTIONS, Screen
from bot.panel.buttons import accept_or_decline, action_button, answers_to_offer
from bot.panel.user import PanelUser
from bot.present.ages.sheets import ambition_lines
from bot.present.dealings.wording import terms_of
from bot.present.domains.sheets import answer_lines, omen_line, plea_line
from bot.present.domains.wording import answer_name, miracle_name
from bot.present.events.sheets import own_perils, peril_text
from bot.present.gods.absence import CATCH_UP, private_word, seat_offer
from bot.present.turn.status import the_aim
from rules.actions.askers import own_characters
from rules.ages.ambitions import ambitions_of
from rules.ages.exiles import may_raise_refuge
from rules.ages.latecomers import is_latecomer
from rules.base.names import called
from rules.base.phrases import content
from rules.base.refusal import Refusal
from rules.computers.odds import chance_to_fall, risk_of, side_taken
from rules.core.ages import renown_of
from rules.core.domains import rite_of
from rules.core.orders import filed
from rules.dealings.offers import deal_of
from rules.domains.domains import may_choose, suggested_domains
from rules.domains.finale import finale_miracle, is_due, is_finale, last_week
from rules.domains.miracles import is_hostile
from rules.domains.omens import mark_of_omen, omens_in_force
from rules.domains.prayers import AnswerPrayer, plea_to
from rules.domains.working import WorkMiracle
from rules.events.perils import card_of
from rules.gods.pantheons import awaited_by
from rules.relics.leaders import leaders_of
from rules.world import Offer
from rules.world.table import id_of


class _Stake(IntEnum):
    """How much hangs on a question. That of a danger is multiplied by its chance."""

    STUCK = 2000
    RETURN = 1500
    BEGINNING = 1000
    VACANCY = 900
    BLOW = 500
    FINALE = 400
    REGION = 300
    CAPITAL_OMEN = 250
    HARM = 150
    RULING = 50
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
    CLOCK = 3


class _Question(NamedTuple):
    stake: float
    text: str
    buttons: list[Button]
    is_told_anyway: bool = False
    """It is told even if no button can answer it."""


def questions(user: PanelUser, *, only_urgent: bool = False) -> list[Section]:
    """The gravest first. One with no answer that can be given is not asked."""
    kinds = [_absence, _beginnings, _attacks, _perils, _finale, _omens, _waiting, _duties]
    if not only_urgent:
        kinds += [_domain, _ambition, _prayer, _refuge]
    # In an interlude the world stands still, and none of its dangers will come.
    is_still = user.view.campaign.interlude
    asked = chain.from_iterable(
        kind(user) for kind in ((_absence, _beginnings, _duties) if is_still else kinds)
    )
    live = [each for each in asked if each.stake and (each.buttons or each.is_told_anyway)]
    live.sort(key=lambda each: -each.stake)
    return [Section("", each.text, each.buttons) for each in live]


def open_questions(user: PanelUser) -> list[str]:
    return [question.text.partition("\n")[0] for question in questions(user)]


def _absence(user: PanelUser) -> Iterator[_Question]:
    game = user.game
    if user.god is None:
        for absence in game.offered_seats.values():
            offer = seat_offer(game, absence)
            yield _Question(_Stake.VACANCY, offer.text, list(offer.buttons))
    elif word := private_word(game, game.world.current(user.god)):
        yield _Question(_Stake.RETURN, word, [CATCH_UP])


def _beginnings(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god is None:
        if view.applications.where("member", user.asker.member):
            yield _Question(
                _Stake.BEGINNING,
                tr("Your god waits for a GM's approval."),
                action_button(user, tr("Change its name"), "join"),
            )
        elif view.rules.systems.has_map:
            buttons = action_button(user, tr("Create my god"), "join", primary=True)
            yield _Question(_Stake.BEGINNING, the_aim(view), buttons)
        elif view.rules.systems.characters and not user.character():
            create = Button(tr("Create a character"), taps.CharacterStep(0, 0), primary=True)
            yield _Question(_Stake.BEGINNING, tr("You have no character yet."), [create])
    elif view.turn == GENESIS:
        return
    elif not view.own_groups:
        buttons = action_button(user, tr("Create my people"), "create_people", primary=True)
        buttons += action_button(user, tr("Raise an island, free"), "raise_refuge")
        buttons += action_button(user, tr("Raise a revolt"), "incite")
        grant = tr(
            "You joined late. Make a people, and you catch up with the others when the week closes."
        )
        text = lines(tr("You have no people yet."), grant if is_latecomer(view, god) else None)
        yield _Question(_Stake.BEGINNING, text, buttons)
    elif god.ethos is None:
        text = tr("Give your people something to believe. Your first ethos is free.")
        buttons = action_button(user, tr("Found my ethos"), "found", primary=True)
        yield _Question(_Stake.BEGINNING, text, buttons)


def _duties(user: PanelUser) -> Iterator[_Question]:
    """What waits for a GM."""
    game, view, timetable = user.game, user.view, user.game.timetable
    if not user.asker.is_gm or view.campaign.ended:
        return
    desk = Button(tr("The GM's desk"), taps.Play(Screen.DESK))
    if any(post.problem for post in game.posts):
        yield _Question(_Stake.STUCK, tr("A post cannot be sent."), [desk])
    if not view.rules.systems.has_map:
        if not view.wares:
            text = tr("The price list is empty. Fill it with `/gm-add ware`.")
            yield _Question(_Stake.RULING, text, [], is_told_anyway=True)
        return
    if not (view.regions or view.turn == GENESIS):
        text = tr(
            "The map is empty. Add land with `/gm-add region`, or bring yours with `/gm import`."
        )
        yield _Question(_Stake.STUCK, text, [], is_told_anyway=True)
    if game.awaits_a_ruling:
        queue = Button(tr("The queue"), gm_taps.ShowQueue())
        yield _Question(_Stake.RULING, tr("Something waits for a GM's ruling."), [queue])
    if timetable.paused:
        yield _Question(_Stake.CLOCK, tr("The clock is paused."), [desk])
    elif not timetable.schedule and view.week == 1:
        # A GM who has closed a week by hand may mean to go on that way.
        schedule = Button(tr("Set the schedule"), gm_taps.ChoosePace())
        yield _Question(_Stake.CLOCK, tr("Say when weeks close."), [schedule])


def _domain(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god is None or not may_choose(view, god):
        return
    buttons = []
    for key in suggested_domains(view, god)[:2]:
        buttons += action_button(user, called(key), "choose_domain", primary=True, domain=key)
    label = tr("Another domain") if buttons else tr("Choose a domain")
    buttons += action_button(user, label, "choose_domain", primary=not buttons)
    if god.domains:
        text = tr("Your rank lets you add another domain's lesser miracle.")
    else:
        text = tr("What are you the god of? A domain brings a gift and two miracles.")
    if is_finale(view) and not god.domains:
        text = lines(text, tr("☄️ Choose now, and its great miracle is free for the finale."))
        yield _Question(_Stake.FINALE, text, buttons)
    else:
        yield _Question(_Stake.DOMAIN, text, buttons)


def _perils(user: PanelUser) -> Iterator[_Question]:
    """Each stays for as long as it may do harm, with the way to its region."""
    view = user.view
    for peril in own_perils(view):
        card, buttons = card_of(view, peril), []
        for key in card.remedies:
            label = unmarked(answer_name(key))
            buttons += action_button(user, label, "meet_peril", peril_id=peril.id, remedy=key)
        region = view.regions[peril.region]
        label = tr("Go to {region}", region=region.name)
        buttons.append(Button(label, taps.Play(Screen.REGIONS, region.id)))
        stake = _Stake.REGION if card.host == "conquers" or peril.camp else _Stake.HARM
        chance = float(risk_of(view, peril).chance)
        yield _Question(stake * chance, peril_text(view, peril), buttons, is_told_anyway=True)


def _finale(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god is None or not (key := finale_miracle(view, god)):
        return
    if any(order.great for _, order in filed(view.known, WorkMiracle, god)):
        return
    if aimed := [
        omen for omen in omens_in_force(view) if omen.god == god.id and not is_due(view, omen)
    ]:
        buttons = action_button(user, tr("Aim it elsewhere"), "work_miracle", miracle=key)
        yield _Question(_Stake.OFFER, omen_line(view, aimed[0]), buttons)
        return
    text = lines(
        tr(
            "☄️ **The finale.** Your great miracle, **{miracle}**, is free.",
            miracle=miracle_name(key, rite_of(view, god, key)),
        ),
        tr(
            "-# {about} Aim it before Week {week} opens, and it falls at the last close.",
            about=plain(content(view.rules.miracles[key].about)),
            week=last_week(view) or 0,
        ),
    )
    buttons = action_button(user, tr("Aim it"), "work_miracle", primary=True, miracle=key)
    yield _Question(_Stake.FINALE, text, buttons)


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
            buttons += action_button(
                user, tr("Oppose it"), "oppose_omen", primary=is_danger, omen_id=omen.id
            )
            buttons += action_button(user, tr("Back it"), "back_omen", omen_id=omen.id)
        stake: float = _Stake.OFFER if view.week == last_week(view) else _Stake.FOREIGN_OMEN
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
            buttons += action_button(user, called(key), "choose_ambition", ambition=key)
        text = tr_plural(
            "🌿 Choose a secret ambition for this age, worth {count} laurel.",
            "🌿 Choose a secret ambition for this age, worth {count} laurels.",
            view.rules.ages.ambition_laurels,
        )
        text = lines(text, *(f"-# {line}" for line in ambition_lines(view)))
        yield _Question(_Stake.AMBITION, text, buttons)


def _refuge(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if god and view.own_groups and may_raise_refuge(view, god):
        buttons = action_button(user, tr("Raise it"), "raise_refuge")
        yield _Question(
            _Stake.REFUGE, tr("As a latecomer, you may raise one island for free."), buttons
        )


def _prayer(user: PanelUser) -> Iterator[_Question]:
    view, god = user.view, user.view.viewer
    if (plea := plea_to(view, god)) and not filed(view.known, AnswerPrayer, god):
        buttons = []
        for key in view.rules.prayers[plea.prayer].answers:
            buttons += action_button(user, unmarked(answer_name(key)), "answer_prayer", answer=key)
        text = lines(plea_line(view, plea), *answer_lines(view, plea))
        yield _Question(_Stake.PRAYER, text, buttons)


def _attacks(user: PanelUser) -> Iterator[_Question]:
    view = user.view
    own = {character.id for character in own_characters(view, user.asker)} if view.blows else ()
    for blow in [blow for blow in view.blows if blow.defender in own]:
        attacker, defender = view.characters[blow.attacker], view.characters[blow.defender]
        buttons = action_button(user, tr("Defend"), "defend", primary=True, blow_id=blow.id)
        text = tr(
            "{attacker} attacks {defender}.", attacker=name(attacker), defender=bold(defender)
        )
        yield _Question(_Stake.BLOW, text, buttons)


def _offer(user: PanelUser, offer: Offer) -> _Question:
    view = user.view
    giver, terms = bold(view.nations[offer.giver]), terms_of(deal_of(view, offer))
    if offer.private:
        text = tr("✉️ {nation} offers in private: {terms}.", nation=giver, terms=terms)
    else:
        text = tr("✉️ {nation} offers: {terms}.", nation=giver, terms=terms)
    buttons = answers_to_offer(user, offer)
    if not any(each.primary for each in buttons):
        text = lines(text, _why_not(user, offer))
    return _Question(_Stake.OFFER, text, buttons)


def _why_not(user: PanelUser, offer: Offer) -> str | None:
    """For an offer that has no button to accept it."""
    listing = PANEL_ACTIONS["answer_offer"]
    choices, chosen = user.choices(listing), {**listing.fixed, "offer_id": offer.id}
    found = choices.first(listing.action, chosen, listing.needed) if choices else None
    return f"-# {sentence(found.text)}" if isinstance(found, Refusal) else None


def _waiting(user: PanelUser) -> Iterator[_Question]:
    view, god, nation = user.view, user.view.viewer, user.view.nation
    for act in view.acts:
        if act.asked:
            buttons = accept_or_decline(
                user, "answer_price", "withdraw_act", act_id=act.id, seen=act.asked
            )
            text = tr("A GM asks {price} for your free act.", price=price(act.asked))
            yield _Question(_Stake.PRICE, text, buttons)
    for petition in view.petitions:
        if god and god.id in {each.id for each in awaited_by(view, petition)}:
            buttons = accept_or_decline(
                user, "answer_petition", "decline_petition", petition_id=petition.id
            )
            text = tr(
                "{god} asks you to agree to {petition}.",
                god=bold(view.gods[petition.god]),
                petition=plain(petition.name),
            )
            yield _Question(_Stake.PETITION, text, buttons)
    if nation is None:
        return
    yield from (_offer(user, offer) for offer in view.offers.where("taker", nation.id))
    for route in view.routes.where("partner", nation.id):
        if not route.open:
            buttons = accept_or_decline(
                user, "answer_proposal", "decline_proposal", route_id=route.id
            )
            text = tr(
                "✉️ {nation} proposes trade, which pays you both Gold each week.",
                nation=bold(view.nations[route.proposer]),
            )
            yield _Question(_Stake.TRADE, text, buttons)
    for leader in leaders_of(view, nation):
        if leader.ransom:
            buttons = action_button(
                user, tr("Pay it"), "pay_ransom", leader_id=leader.id, gold=leader.ransom
            )
            text = tr(
                "{leader} can be ransomed for {ransom} Gold.",
                leader=bold(leader),
                ransom=leader.ransom,
            )
            yield _Question(_Stake.RANSOM, text, buttons)
