"""Offers, treaties and free acts that are still open."""

from collections.abc import Iterable, Iterator, Sequence

from bot.cards import Button, Card, gm_taps, sections, taps
from bot.cards.text import bold, name, price
from bot.locales import tr
from bot.model.game import Game
from bot.model.prose import Prose
from bot.present.dealings.promises import promise_line
from bot.present.dealings.wording import terms_of
from rules.base.names import mentioned
from rules.dealings.offers import deal_of
from rules.view import View
from rules.world import FreeAct, God, Nation, Offer, Treaty


def offer_card(game: Game, offer: Offer) -> Card:
    if offer.private:
        return Card(
            buttons=[Button(tr("Withdraw"), taps.AnswerOffer(offer.id, accept=False))],
            footer=tr(
                "It waits on their panel, and lapses when Week {week} closes.", week=offer.until
            ),
        )
    return Card(
        buttons=answer_buttons(offer),
        pings=game.pings_for(game.public.nations[offer.taker].ruler),
        footer=tr("It lapses when Week {week} closes.", week=offer.until),
    )


def counter_card(view: View, offer: Offer) -> Card | None:
    """For whoever has just made this offer, if a computer has countered it at once."""
    for counter in view.offers.where("taker", offer.giver):
        if counter.giver == offer.taker and counter.id > offer.id:
            footer = tr("It lapses when Week {week} closes.", week=counter.until)
            return Card(buttons=answer_buttons(counter), footer=footer)
    return None


def answer_buttons(offer: Offer) -> list[Button]:
    return [
        Button(tr("Accept"), taps.AnswerOffer(offer.id, accept=True), primary=True),
        counter_button(offer),
        Button(tr("Decline"), taps.AnswerOffer(offer.id, accept=False)),
    ]


def counter_button(offer: Offer) -> Button:
    return Button(tr("Counter"), taps.Bargain(offer.id))


def acceptance_question(view: View, offer: Offer) -> Card:
    terms = terms_of(deal_of(view, offer))
    return Card(
        tr("Accept the offer of {giver}?", giver=name(view.nations[offer.giver])),
        tr("The terms: {terms}.", terms=terms),
    )


def deal_list(view: View, god: God | None) -> Card:
    parts = sections(
        (tr("Treaties"), (treaty_line(view, treaty) for treaty in view.treaties)),
        (tr("Promises"), (promise_line(view, promise) for promise in view.promises)),
        (
            tr("Open offers"),
            (f"`{n}` {offer_line(view, offer)}" for n, offer in enumerate(view.offers, 1)),
        ),
    )
    text = "" if parts else tr("There is none. Try `/deal offer` or `/deal treaty`.")
    nation = view.nation_of(god)
    return Card(tr("Deals"), text, parts, list(_offer_buttons(view, nation)) if nation else [])


def treaty_line(view: View, treaty: Treaty) -> str:
    one, other = bold(view.nations[treaty.low]), bold(view.nations[treaty.high])
    kind = mentioned(treaty.kind)
    if treaty.until:
        return tr(
            "{one} and {other}: {kind}, until Week {week} closes",
            one=one,
            other=other,
            kind=kind,
            week=treaty.until,
        )
    return tr("{one} and {other}: {kind}, until notice is given", one=one, other=other, kind=kind)


def offer_line(view: View, offer: Offer) -> str:
    giver, taker = view.nations[offer.giver], view.nations[offer.taker]
    terms = terms_of(deal_of(view, offer))
    if offer.private:
        return tr(
            "{giver} to {taker}, in private: {terms}",
            giver=name(giver),
            taker=name(taker),
            terms=terms,
        )
    return tr("{giver} to {taker}: {terms}", giver=name(giver), taker=name(taker), terms=terms)


def _offer_buttons(view: View, nation: Nation) -> Iterator[Button]:
    numbered = enumerate(view.offers, 1)
    own = [(n, offer) for n, offer in numbered if nation.id in (offer.giver, offer.taker)]
    for n, offer in own:
        if offer.taker == nation.id:
            yield Button(
                tr("Accept {number}", number=n),
                taps.AnswerOffer(offer.id, accept=True),
                primary=True,
            )
            yield Button(tr("Counter {number}", number=n), taps.Bargain(offer.id))
            yield Button(tr("Decline {number}", number=n), taps.AnswerOffer(offer.id, accept=False))
        else:
            yield Button(
                tr("Withdraw {number}", number=n), taps.AnswerOffer(offer.id, accept=False)
            )


def price_buttons(act: FreeAct, number: int | None = None) -> list[Button]:
    label = tr("Withdraw act {number}", number=number) if number else tr("Withdraw act")
    withdraw = Button(label, taps.AnswerPrice(act.id, False, 0, 0))
    if not act.asked:
        return [withdraw]
    if number:
        label = tr("Pay {price} for act {number}", price=price(act.asked), number=number)
    else:
        label = tr("Pay {price}", price=price(act.asked))
    agreed = taps.AnswerPrice(act.id, True, act.asked.ap, act.asked.belief)
    return [Button(label, agreed, primary=True), withdraw]


def act_status(act: FreeAct) -> str:
    if act.asked and act.secret:
        return tr(
            "Secret, offering {price}: a GM asks {asked}",
            price=price(act.cost),
            asked=price(act.asked),
        )
    if act.asked:
        return tr(
            "Public, offering {price}: a GM asks {asked}",
            price=price(act.cost),
            asked=price(act.asked),
        )
    if act.secret:
        return tr("Secret, offering {price}: waits for a GM", price=price(act.cost))
    return tr("Public, offering {price}: waits for a GM", price=price(act.cost))


def queue_of(acts: Iterable[FreeAct]) -> list[FreeAct]:
    """Those that await their player's answer to a price come last."""
    return sorted(acts, key=lambda act: act.asked is not None)


def release_buttons(game: Game) -> list[Button]:
    turn = game.public.turn
    release = gm_taps.Release(turn.week, taps.interlude_code(turn))
    return (
        [Button(tr("Release {turn}", turn=turn.name), release)] if game.timetable.held_since else []
    )


def ruling_card(
    view: View, queue: Sequence[FreeAct], act: FreeAct, prose: Prose | None, *, veiled: bool
) -> Card:
    """One act from the queue. A `veiled` one is a secret from a GM who also plays."""
    place = queue.index(act)
    onward = [Button(tr("Next"), gm_taps.ShowQueue(place + 1))] if len(queue) > 1 else []
    footer = tr("Free act {number} of {total}", number=place + 1, total=len(queue))
    if veiled:
        return Card(
            tr("A secret act"),
            tr("You also play, so its god will be told if you read it."),
            buttons=[Button(tr("Read it"), gm_taps.ShowQueue(place, act.id)), *onward],
            footer=footer,
        )
    approve = tr("Approve for {price}", price=price(act.cost)) if act.asked else tr("Approve")
    verdicts = [
        Button(
            approve, gm_taps.ApproveAct(act.id, act.cost.ap, act.cost.belief), primary=not act.asked
        ),
        Button(tr("Approve with edits"), gm_taps.EditAct(act.id, act.cost.ap, act.cost.belief)),
        Button(tr("Reprice"), gm_taps.RepriceAct(act.id)),
        Button(tr("Decline"), gm_taps.DeclineAct(act.id), danger=True),
    ]
    return Card(
        tr("{god} asks", god=name(view.gods[act.god])),
        prose.text if prose else tr("Its author has removed the text."),
        sections((tr("The offer"), [act_status(act)])),
        [*verdicts, *onward],
        footer=footer,
        verbatim=True,
    )
