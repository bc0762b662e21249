"""Offers, treaties and free acts that are still open."""

from collections.abc import Iterable, Iterator, Sequence

from bot.cards import Button, Card, sections, taps
from bot.cards.text import bold, name, price
from bot.model.game import Game
from bot.model.prose import Prose
from bot.present.dealings.wording import terms_of
from rules.dealings.offers import deal_of
from rules.view import View
from rules.world import FreeAct, God, Nation, Offer, Treaty


def offer_card(game: Game, offer: Offer) -> Card:
    if offer.private:
        return Card(
            buttons=[Button("Withdraw", taps.AnswerOffer(offer.id, accept=False))],
            footer=f"It waits on their panel, and lapses when Week {offer.until} closes.",
        )
    return Card(
        buttons=[
            Button("Accept", taps.AnswerOffer(offer.id, accept=True), primary=True),
            Button("Decline", taps.AnswerOffer(offer.id, accept=False)),
        ],
        pings=game.pings_for(game.public.nations[offer.taker].ruler),
        footer=f"It lapses when Week {offer.until} closes.",
    )


def acceptance_question(view: View, offer: Offer) -> Card:
    terms = terms_of(deal_of(view, offer))
    return Card(f"Accept the offer of {name(view.nations[offer.giver])}?", f"The terms: {terms}.")


def deal_list(view: View, god: God | None) -> Card:
    parts = sections(
        ("Treaties", (treaty_line(view, treaty) for treaty in view.treaties)),
        (
            "Open offers",
            (f"`{n}` {offer_line(view, offer)}" for n, offer in enumerate(view.offers, 1)),
        ),
    )
    text = "" if parts else "There is none. Try `/deal offer` or `/deal treaty`."
    nation = view.nation_of(god)
    return Card("Deals", text, parts, list(_offer_buttons(view, nation)) if nation else [])


def treaty_line(view: View, treaty: Treaty) -> str:
    parties = f"{bold(view.nations[treaty.low])} and {bold(view.nations[treaty.high])}"
    term = f"until Week {treaty.until} closes" if treaty.until else "until notice is given"
    return f"{parties}: {treaty.kind}, {term}"


def offer_line(view: View, offer: Offer) -> str:
    giver, taker = view.nations[offer.giver], view.nations[offer.taker]
    how = ", in private" if offer.private else ""
    return f"{name(giver)} to {name(taker)}{how}: {terms_of(deal_of(view, offer))}"


def _offer_buttons(view: View, nation: Nation) -> Iterator[Button]:
    numbered = enumerate(view.offers, 1)
    own = [(n, offer) for n, offer in numbered if nation.id in (offer.giver, offer.taker)]
    for n, offer in own:
        if offer.taker == nation.id:
            yield Button(f"Accept {n}", taps.AnswerOffer(offer.id, accept=True), primary=True)
            yield Button(f"Decline {n}", taps.AnswerOffer(offer.id, accept=False))
        else:
            yield Button(f"Withdraw {n}", taps.AnswerOffer(offer.id, accept=False))


def price_buttons(act: FreeAct, number: str = "") -> list[Button]:
    withdraw = Button(f"Withdraw act{number}", taps.AnswerPrice(act.id, False, 0, 0))
    if not act.asked:
        return [withdraw]
    which = f" for act{number}" if number else ""
    agreed = taps.AnswerPrice(act.id, True, act.asked.ap, act.asked.belief)
    return [Button(f"Pay {price(act.asked)}{which}", agreed, primary=True), withdraw]


def act_status(act: FreeAct) -> str:
    state = f"a GM asks {price(act.asked)}" if act.asked else "waits for a GM"
    return f"{'Secret' if act.secret else 'Public'}, offering {price(act.cost)}: {state}"


def queue_of(acts: Iterable[FreeAct]) -> list[FreeAct]:
    """Those that await their player's answer to a price come last."""
    return sorted(acts, key=lambda act: act.asked is not None)


def release_buttons(game: Game) -> list[Button]:
    week = game.public.week
    return [Button(f"Release Week {week}", taps.Release(week))] if game.timetable.held_since else []


def ruling_card(
    view: View, queue: Sequence[FreeAct], act: FreeAct, prose: Prose | None, *, veiled: bool
) -> Card:
    """One act from the queue. A `veiled` one is a secret from a GM who also plays."""
    place = queue.index(act)
    onward = [Button("Next", taps.ShowQueue(place + 1))] if len(queue) > 1 else []
    footer = f"Free act {place + 1} of {len(queue)}"
    if veiled:
        return Card(
            "A secret act",
            "You also play, so its god will be told if you read it.",
            buttons=[Button("Read it", taps.ShowQueue(place, act.id)), *onward],
            footer=footer,
        )
    approve = f"Approve for {price(act.cost)}" if act.asked else "Approve"
    verdicts = [
        Button(
            approve, taps.ApproveAct(act.id, act.cost.ap, act.cost.belief), primary=not act.asked
        ),
        Button("Approve with edits", taps.EditAct(act.id, act.cost.ap, act.cost.belief)),
        Button("Reprice", taps.RepriceAct(act.id)),
        Button("Decline", taps.DeclineAct(act.id), danger=True),
    ]
    return Card(
        f"{name(view.gods[act.god])} asks",
        prose.text if prose else "Its author has removed the text.",
        sections(("The offer", [act_status(act)])),
        [*verdicts, *onward],
        footer=footer,
        verbatim=True,
    )
