"""Offers, treaties and free acts that are still open."""

from collections.abc import Iterator

from bot.model.game import Game
from bot.model.prose import Prose
from bot.present.cards import Button, Card, sections
from bot.present.text import bold, name, price
from bot.present.wording.dealings import terms_of
from rules.dealings.offers import deal_of
from rules.world import FreeAct, God, Nation, Offer, Treaty, World

_OFFERS_WITH_BUTTONS = 10


def offer_card(game: Game, offer: Offer) -> Card:
    return Card(
        buttons=[
            Button("Accept", "offer", (offer.id, 1), primary=True),
            Button("Decline", "offer", (offer.id, 0)),
        ],
        pings=game.pings_for(game.world.nations[offer.taker].ruler),
        footer=f"It lapses when Week {offer.until} closes.",
    )


def acceptance_question(world: World, offer: Offer) -> Card:
    terms = terms_of(deal_of(world, offer))
    return Card(f"Accept the offer of {name(world.nations[offer.giver])}?", f"The terms: {terms}.")


def deal_list(world: World, god: God | None) -> Card:
    parts = sections(
        ("Treaties", (_treaty_line(world, treaty) for treaty in world.treaties)),
        ("Open offers", (_offer_line(world, n, offer) for n, offer in enumerate(world.offers, 1))),
    )
    text = "" if parts else "There is none. Try `/deal offer` or `/deal treaty`."
    nation = world.nation_of(god)
    return Card("Deals", text, parts, list(_offer_buttons(world, nation)) if nation else [])


def _treaty_line(world: World, treaty: Treaty) -> str:
    parties = f"{bold(world.nations[treaty.low])} and {bold(world.nations[treaty.high])}"
    term = f"until Week {treaty.until} closes" if treaty.until else "until notice is given"
    return f"{parties}: {treaty.kind}, {term}"


def _offer_line(world: World, number: int, offer: Offer) -> str:
    giver, taker = world.nations[offer.giver], world.nations[offer.taker]
    return f"`{number}` {name(giver)} to {name(taker)}: {terms_of(deal_of(world, offer))}"


def _offer_buttons(world: World, nation: Nation) -> Iterator[Button]:
    numbered = enumerate(world.offers, 1)
    own = [(n, offer) for n, offer in numbered if nation.id in (offer.giver, offer.taker)]
    for n, offer in own[:_OFFERS_WITH_BUTTONS]:
        if offer.taker == nation.id:
            yield Button(f"Accept {n}", "offer", (offer.id, 1), primary=True)
            yield Button(f"Decline {n}", "offer", (offer.id, 0))
        else:
            yield Button(f"Withdraw {n}", "offer", (offer.id, 0))


def price_buttons(act: FreeAct, number: str = "") -> list[Button]:
    withdraw = Button(f"Withdraw act{number}", "act-price", (act.id, 0, 0, 0))
    if not act.asked:
        return [withdraw]
    which = f" for act{number}" if number else ""
    agreed = (act.id, 1, act.asked.ap, act.asked.belief)
    return [Button(f"Pay {price(act.asked)}{which}", "act-price", agreed, primary=True), withdraw]


def act_status(act: FreeAct) -> str:
    state = f"a GM asks {price(act.asked)}" if act.asked else "waits for a GM"
    return f"{'Secret' if act.secret else 'Public'}, offering {price(act.cost)}: {state}"


def queue_of(world: World) -> list[FreeAct]:
    """Those that await their player's answer to a price come last."""
    return sorted(world.free_acts, key=lambda act: act.asked is not None)


def release_buttons(game: Game) -> list[Button]:
    week = game.world.week
    return [Button(f"Release Week {week}", "release", (week,))] if game.timetable.held_since else []


def ruling_card(world: World, act: FreeAct, prose: Prose | None, *, veiled: bool) -> Card:
    """One act from the queue. A `veiled` one is a secret from a GM who also plays."""
    place = queue_of(world).index(act)
    onward = [Button("Next", "queue", (place + 1,))] if len(world.free_acts) > 1 else []
    footer = f"Free act {place + 1} of {len(world.free_acts)}"
    if veiled:
        return Card(
            "A secret act",
            "You also play, so its god will be told if you read it.",
            buttons=[Button("Read it", "queue", (place, act.id)), *onward],
            footer=footer,
        )
    approve = f"Approve for {price(act.cost)}" if act.asked else "Approve"
    verdicts = [
        Button(approve, "act-approve", (act.id,), primary=not act.asked),
        Button("Approve with edits", "act-edits", (act.id,)),
        Button("Reprice", "act-reprice", (act.id,)),
        Button("Decline", "act-decline", (act.id,), danger=True),
    ]
    return Card(
        f"{name(world.gods[act.god])} asks",
        prose.text if prose else "Its author has removed the text.",
        sections(("The offer", [act_status(act)])),
        [*verdicts, *onward],
        footer=footer,
        verbatim=True,
    )
