"""Offers, treaties and free acts that are still open."""

from bot.game import Game
from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, name, price
from bot.present.wording.dealings import terms_of
from bot.prose import Prose
from rules.dealings.offers import deal_of
from rules.world import FreeAct, God, Offer, Treaty, World

_MOST_ANSWERED = 10


def offer_card(game: Game, offer: Offer) -> Card:
    return Card(
        buttons=[
            Button("Accept", "offer", (offer.id, 1), primary=True),
            Button("Decline", "offer", (offer.id, 0)),
        ],
        pings=game.pings_for(game.world.nations[offer.taker].ruler),
        footer=f"It lapses when Week {offer.until} closes.",
    )


def deal_list(world: World, god: God | None) -> Card:
    def treaty_line(treaty: Treaty) -> str:
        term = f"until Week {treaty.until} closes" if treaty.until else "until notice is given"
        return f"{bold(world.nations[treaty.low])} and {bold(world.nations[treaty.high])}: {treaty.kind}, {term}"

    own, offers, buttons = world.nation_of(god), list(enumerate(world.offers, 1)), []
    for n, offer in [(n, o) for n, o in offers if own and own.id in (o.giver, o.taker)][
        :_MOST_ANSWERED
    ]:
        if own and offer.taker == own.id:
            buttons += [
                Button(f"Accept {n}", "offer", (offer.id, 1), primary=True),
                Button(f"Decline {n}", "offer", (offer.id, 0)),
            ]
        else:
            buttons.append(Button(f"Withdraw {n}", "offer", (offer.id, 0)))
    offered = (
        f"`{n}` {name(world.nations[o.giver])} to {name(world.nations[o.taker])}: {terms_of(deal_of(world, o))}"
        for n, o in offers
    )
    parts = sections(("Treaties", map(treaty_line, world.treaties)), ("Open offers", offered))
    return Card(
        "Deals",
        "" if parts else "There is none. Try `/deal offer` or `/deal treaty`.",
        parts,
        buttons,
    )


def price_buttons(act: FreeAct, number: str = "") -> list[Button]:
    withdraw = Button(f"Withdraw act{number}", "act-price", (act.id, 0, 0, 0))
    if not act.asked:
        return [withdraw]
    return [
        Button(
            f"Pay {price(act.asked)}{number and ' for act' + number}",
            "act-price",
            (act.id, 1, act.asked.ap, act.asked.belief),
            primary=True,
        ),
        withdraw,
    ]


def act_status(act: FreeAct) -> str:
    state = f"a GM asks {price(act.asked)}" if act.asked else "waits for a GM"
    return f"{'Secret' if act.secret else 'Public'}, offering {price(act.cost)}: {state}"


def ruling_card(world: World, act: FreeAct, prose: Prose | None, *, veiled: bool) -> Card:
    """One act from the queue. A `veiled` one is a secret from a GM who also plays."""
    place = list(world.free_acts).index(act)
    onward = [Button("Next", "queue", (place + 1,))] if len(world.free_acts) > 1 else []
    footer = f"Free act {place + 1} of {len(world.free_acts)}"
    if veiled:
        text = "You also play, so its god will be told if you read it."
        return Card(
            "A secret act",
            text,
            buttons=[Button("Read it", "queue", (place, act.id)), *onward],
            footer=footer,
        )
    verdicts = [
        Button("Approve", "act-approve", (act.id,), primary=True),
        Button("Approve with edits", "act-edits", (act.id,)),
        Button("Reprice", "act-reprice", (act.id,)),
        Button("Decline", "act-decline", (act.id,), danger=True),
    ]
    text = prose.text if prose else "Its author has removed the text."
    offer = sections(("The offer", [lines(act_status(act))]))
    return Card(
        f"{name(world.gods[act.god])} asks",
        text,
        offer,
        [*verdicts, *onward],
        footer=footer,
        verbatim=True,
    )
