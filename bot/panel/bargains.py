"""The screens on which a deal is put together, clause by clause, or an offer is countered."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from bot.cards import MENU_SIZE, Button, Card, Choice, Menu, lines, sections, taps
from bot.cards.text import AMOUNTS, capitalised, name, sentence, unmarked
from bot.locales import tr, tr_plural, worded
from bot.panel.actions import PanelAction, Screen
from bot.panel.choosing import heeded_code
from bot.panel.clauses import AMOUNT_FIELDS, PROMISE_KINDS, Bargain, Part, Slot, things_in
from bot.panel.labels import label_of, note_of
from bot.panel.user import HOME, PanelUser, page_of, screen
from bot.panel.ways_out import refusal_text
from bot.present.dealings.wording import promise_words, treaty_words
from rules.actions.quotes import quote
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal, passes
from rules.dealings.counters import Terms, counter_offer, turned_round
from rules.dealings.goods import check_has
from rules.dealings.offers import NOTHING, TREATIES, make_offer
from rules.dealings.treaties import PARTNER
from rules.geography.borders import neighbours
from rules.world import Named, Nation
from rules.world.dealings import Goods

BEGUN_BY = (make_offer, counter_offer)
"""The actions that these screens take the place of, in the panel's menus."""
FULL = phrase("The panel can hold no more in one deal. A command can list as much as you like.")

_LOTS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)
_WEEKS = (1, 2, 4, 8, 13, 26)
_TYPED = (*AMOUNT_FIELDS, Part.PAY, Part.PROMISE_WEEKS, Part.TREATY_WEEKS)
_DEALS = Button(phrase("Back"), taps.Play(Screen.DEALS))


class _Wording(NamedTuple):
    label: Phrase
    prompt: Phrase


_PARTS: Mapping[Part, _Wording] = {
    Part.GOLD: _Wording(phrase("Gold"), phrase("How much Gold?")),
    Part.TECH: _Wording(phrase("Tech"), phrase("How much Tech?")),
    Part.PRODUCTION: _Wording(phrase("Production"), phrase("How much Production?")),
    Part.THING: _Wording(phrase("A region, relic or captive"), phrase("Which one?")),
    Part.SPARE: _Wording(
        phrase("A promise to leave a region alone"), phrase("Leave which region alone?")
    ),
    Part.SHUN: _Wording(
        phrase("A promise to make no treaty"), phrase("No treaty with which nation?")
    ),
    Part.PAY: _Wording(phrase("A promise to pay each week"), phrase("How much Gold each week?")),
    Part.PROMISE_WEEKS: _Wording(phrase("The promise's term"), phrase("For how many weeks?")),
    Part.TREATY_WEEKS: _Wording(phrase("The treaty's term"), phrase("For how many weeks?")),
}


def prompt_for(slot: Slot) -> str:
    return worded(_PARTS[slot.part].prompt)


def opening(user: PanelUser, listing: PanelAction, tap: taps.Choose) -> Card:
    """Asks whom to deal with, or which offer to counter."""
    view = user.view
    if listing.action is counter_offer:
        offers = view.offers.where("taker", view.nation.id) if view.nation else ()
        if len(offers) == 1:
            return bargain_card(user, taps.Bargain(offers[0].id))
        prompt, option = tr("Which offer?"), counter_offer.options["offer_id"]
        choices = [Choice(label_of(view, option, o.id), taps.Bargain(o.id)) for o in offers]
    else:
        prompt = tr("With which nation?")
        question = Slot(Part.TREATY).code if "treaty" in listing.needed else 0
        choices = [
            Choice(other.name, taps.Bargain(other.id, question), note_of(view, other))
            for other in PARTNER.candidates(view, {})
            if other.capital
        ]
    shown, turners = page_of(choices, tap.page, lambda page: replace(tap, page=page))
    return screen(
        worded(listing.label),
        "" if shown else tr("There is nothing to choose just now."),
        menus=[Menu(prompt, shown)],
        buttons=[*turners, _DEALS, HOME],
    )


def bargain_card(user: PanelUser, tap: taps.Bargain) -> Card:
    bargain = Bargain.of(user.view, tap.about, tap.picks)
    if tap.question:
        return _question(bargain, Slot.numbered(tap.question), tap)
    return _overview(user, bargain)


def _tap(bargain: Bargain, question: Slot | None = None) -> taps.Bargain:
    return taps.Bargain(bargain.about, question.code if question else 0, 0, bargain.picks)


def after_answering(bargain: Bargain, slot: Slot, value: int) -> taps.Bargain:
    """A promise or a treaty goes on to its term."""
    changed = bargain.changed(slot, value)
    if value and slot.part in PROMISE_KINDS:
        return _tap(changed, Slot(Part.PROMISE_WEEKS, slot.asked))
    if value and slot.part == Part.TREATY:
        return _tap(changed, Slot(Part.TREATY_WEEKS))
    return _tap(changed)


def _title(bargain: Bargain) -> str:
    if bargain.countered:
        return tr("Your counter to {nation}", nation=name(bargain.other))
    return tr("Your offer to {nation}", nation=name(bargain.other))


def _terms(bargain: Bargain) -> str:
    terms = bargain.terms
    treaty = treaty_words(terms.treaty, terms.weeks)
    return lines(
        tr("**You give**"),
        *_clauses(terms.give),
        tr("**You ask**"),
        *_clauses(terms.want),
        treaty and tr("**You both sign** {treaty}", treaty=treaty),
    )


def _clauses(goods: Goods) -> list[str]:
    sums = {unit: getattr(goods, unit) for unit in AMOUNT_FIELDS.values()}
    clauses = [worded(AMOUNTS[unit].filled(amount=n)) for unit, n in sums.items() if n]
    clauses += map(name, things_in(goods))
    if goods.promise:
        clauses.append(capitalised(promise_words(goods.promise)))
    # Markdown's own list would swallow the heading that follows it.
    return [f"• {clause}" for clause in clauses or [tr("Nothing")]]


def _overview(user: PanelUser, bargain: Bargain) -> Card:
    notes, buttons = _verdict(user, bargain)
    treaty = tr("Change the treaty") if bargain.terms.treaty else tr("Add a treaty")
    buttons.append(Button(treaty, _tap(bargain, Slot(Part.TREATY))))
    flipped = bargain.changed(Slot(Part.PRIVATE), not bargain.private)
    if flipped.fits and not bargain.countered:
        label = tr("Make it public") if bargain.private else tr("Make it private")
        buttons.append(Button(label, _tap(flipped)))
    return screen(
        _title(bargain),
        _terms(bargain),
        sections(("", notes)),
        [
            Menu(tr("Change what you give…"), list(_changes(bargain, asked=False))),
            Menu(tr("Change what you ask…"), list(_changes(bargain, asked=True))),
        ],
        [*buttons, _DEALS, HOME],
        tr("This offer is private, between the two of you.")
        if bargain.private
        else tr("This offer is public."),
    )


def _verdict(user: PanelUser, bargain: Bargain) -> tuple[list[str], list[Button]]:
    """What stands in its way, or else its warnings and the button that sends it."""
    if bargain.countered and bargain.terms == turned_round(bargain.countered):
        return [tr("-# These are their terms. Change what you like, and send it back.")], []
    if bargain.terms == Terms():
        return [tr("-# Each side can hold several things, and one promise.")], []
    try:
        warnings = quote(user.view, bargain.move, user.asker, held=user.game.is_held).warnings
    except Refusal as refusal:
        return [f"🚫 {refusal_text(refusal)}"], []
    notes = [f"⚠️ {sentence(warning)}" for warning in warnings]
    if bargain.terms.give.promise or bargain.terms.want.promise:
        notes.append(tr("-# To break a promise is a betrayal, and everybody hears of it."))
    send = taps.SendBargain(
        bargain.about, user.game.last_change, heeded_code(warnings), bargain.picks
    )
    return notes, [Button(tr("Send it"), send, primary=True)]


def _changes(bargain: Bargain, *, asked: bool) -> Iterator[Choice]:
    """What can be put in or changed on one side, and then what can be taken out."""
    goods = bargain.goods(asked=asked)
    for part in (*AMOUNT_FIELDS, Part.THING, *PROMISE_KINDS):
        slot = Slot(part, asked)
        if part in _TYPED or any(_answers(bargain, slot)):
            replaces = goods.promise and part in PROMISE_KINDS
            note = tr("In place of the present promise") if replaces else ""
            yield Choice(worded(_PARTS[part].label), _tap(bargain, slot), note)
    removals = [(Part.THING, thing.id, thing.name) for thing in things_in(goods)]
    if goods.promise:
        term = Slot(Part.PROMISE_WEEKS, asked)
        yield Choice(worded(_PARTS[term.part].label), _tap(bargain, term))
        removals.insert(0, (Part.PROMISE_WEEKS, 0, tr("the promise")))
    for part, value, label in removals:
        if (without := bargain.changed(Slot(part, asked), value)).fits:
            yield Choice(tr("Take out {thing}", thing=label), _tap(without))


def _question(bargain: Bargain, slot: Slot, tap: taps.Bargain) -> Card:
    answers = list(islice(_answers(bargain, slot), (tap.page + 1) * MENU_SIZE + 1))
    choices = [
        Choice(label, after_answering(bargain, slot, value), note)
        for value, label, note in answers
        if bargain.changed(slot, value).fits
    ]
    shown, buttons = page_of(choices, tap.page, lambda page: replace(tap, page=page))
    if slot.part in _TYPED:
        typing = taps.TypeForBargain(bargain.about, slot.code, bargain.picks)
        buttons.append(Button(tr("Another number…"), typing))
    is_treaty = slot.part in (Part.TREATY, Part.TREATY_WEEKS)
    whose = (
        tr("-# This is for what you ask.") if slot.asked else tr("-# This is for what you give.")
    )
    full = f"-# {worded(FULL)}" if len(choices) < len(answers) else None
    prompt = tr("Which treaty?") if slot.part == Part.TREATY else prompt_for(slot)
    return screen(
        _title(bargain),
        _terms(bargain),
        sections(("", [None if is_treaty else whose, full])),
        [Menu(prompt, shown)],
        [*buttons, Button(tr("Back"), _tap(bargain)), HOME],
    )


class _Answer(NamedTuple):
    value: int
    label: str
    note: str = ""


def _answers(bargain: Bargain, slot: Slot) -> Iterator[_Answer]:
    if slot.part in AMOUNT_FIELDS:
        yield from _amounts(bargain, slot)
    elif slot.part == Part.PAY:
        yield from (_Answer(n, tr("{gold} Gold a week", gold=n)) for n in _LOTS)
    elif slot.part == Part.TREATY:
        for number, kind in enumerate(TREATIES, 1):
            yield _Answer(number, label_of(bargain.view, make_offer.options["treaty"], kind))
        yield _Answer(0, tr("No treaty"))
    elif slot.part in (Part.PROMISE_WEEKS, Part.TREATY_WEEKS):
        if slot.part == Part.TREATY_WEEKS:
            yield _Answer(0, tr("Until notice is given"))
        yield from (_Answer(n, tr_plural("{count} week", "{count} weeks", n)) for n in _WEEKS)
    else:
        for thing in _things(bargain, slot):
            yield _Answer(thing.id, thing.name, note_of(bargain.view, thing))


def _amounts(bargain: Bargain, slot: Slot) -> Iterator[_Answer]:
    """The other's purse is a secret, so any amount may be asked of it."""
    unit = AMOUNT_FIELDS[slot.part]
    yield _Answer(0, tr("None"))
    for amount in _LOTS:
        if slot.asked or _can_give(bargain, slot, replace(NOTHING, **{unit: amount})):
            yield _Answer(amount, unmarked(worded(AMOUNTS[unit].filled(amount=amount))))


def _can_give(bargain: Bargain, slot: Slot, goods: Goods) -> bool:
    return passes(check_has, bargain.view, bargain.giver(asked=slot.asked), goods)


def _things(bargain: Bargain, slot: Slot) -> Iterator[Named]:
    view = bargain.view
    giver, taker = bargain.giver(asked=slot.asked), bargain.giver(asked=not slot.asked)
    if slot.part == Part.SPARE:
        yield from _regions_to_spare(bargain, giver, taker)
    elif slot.part == Part.SHUN:
        others = PARTNER.candidates(view, {})
        yield from (other for other in others if other.id != bargain.other.id)
    else:
        held = {thing.id for thing in things_in(bargain.goods(asked=slot.asked))}
        regions = [view.regions[group.id] for group in view.groups_of(giver)]
        empty = Bargain.of(view, bargain.other.id)
        for thing in (*regions, *view.relics_of(giver), *view.leaders.where("captor", giver.id)):
            alone = empty.changed(slot, thing.id).goods(asked=slot.asked)
            if thing.id not in held and _can_give(bargain, slot, alone):
                yield thing


def _regions_to_spare(bargain: Bargain, giver: Nation, taker: Nation) -> Iterator[Named]:
    """The other side's come first, with the empty land that the giver could settle."""
    view = bargain.view
    near = {each for group in view.groups_of(giver) for each in neighbours(view, group.id)}
    own = {group.id for group in view.groups_of(giver)}
    likely = {group.id for group in view.groups_of(taker)}
    likely |= {each for each in near if each not in view.groups}
    regions = [region for region in view.regions if region.id not in own]
    yield from sorted(regions, key=lambda region: (region.id not in likely, region.id not in near))
