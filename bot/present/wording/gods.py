"""What gods do, and what befalls them."""

from bot.present.cards import lines
from bot.present.text import bold, god_of, name, plain, signed
from bot.present.wording.registry import Topic, Weight, tells
from rules.gods.conflict import ConflictSettled, Stake
from rules.gods.estates import Estate
from rules.gods.income import GodIncome
from rules.gods.land import MonolithRaised
from rules.gods.peoples import PeopleCreated
from rules.gods.seats import GodAwoke
from rules.names import title, with_the
from rules.refusal import listed

_SPARED = {
    "unwitnessed": "no follower saw a god's hand in it",
    "both sides": "on both sides",
    "draw": "a draw",
    "lately": "these gods have fought too lately for a win to pay",
    "nothing to win": "no beaten god had Belief to lose",
}


@tells(Topic.GODS, Weight.HEADLINE)
def god_awoke(event: GodAwoke) -> str:
    domain = f", {god_of(event.domain)}," if event.domain else ""
    return f"{bold(event.god)}{domain} awoke."


@tells(Topic.GODS, lambda event: Weight.HEADLINE if event.founded else Weight.NOTABLE)
def people_created(event: PeopleCreated) -> str:
    deed = "took as their own the people of" if event.adopted else "created a people in"
    told = f"{bold(event.god)} {deed} {name(event.region)}"
    if event.founded:
        return f"{told}, and the nation of {bold(event.nation)} began."
    return f"{told}: {plain(with_the(event.people))}, who joined {name(event.nation)}."


@tells(Topic.GODS, Weight.NOTABLE)
def monolith_raised(event: MonolithRaised) -> str:
    return f"{bold(event.god)} raised a Monolith in {name(event.region)}."


@tells(Topic.GODS, Weight.DETAIL)
def god_income(event: GodIncome) -> str:
    return f"{bold(event.god)} gained {event.belief} Belief and {event.ap} AP."


@tells(Topic.GODS, Weight.LOG)
def estate(event: Estate) -> str:
    return f"What {bold(event.god)} holds was counted."


@tells(Topic.GODS, lambda event: Weight.NOTABLE if event.place else Weight.HEADLINE)
def conflict_settled(event: ConflictSettled) -> str:
    place = f" in {name(event.place)}" if event.place else ""
    moves = [
        f"{bold(stake.god)} {'gained' if stake.won else 'lost'} {abs(public_change(stake))} Belief"
        for stake in event.stakes
        if not stake.spared
    ]
    return lines(
        f"In a conflict of {title(event.scale)} scale{place}, {listed(moves) or 'no Belief moved'}.",
        *(f"↳ {name(stake.god)}: {_working(event, stake)}" for stake in event.stakes),
    )


def public_change(stake: Stake) -> int:
    """A loser is said to lose all that was due, since what it had left is a secret."""
    return stake.change if stake.won else -(stake.due // stake.shared_by)


def _working(event: ConflictSettled, stake: Stake) -> str:
    if stake.spared:
        return _SPARED[stake.spared]
    if stake.roll is None:
        return f"{signed(public_change(stake))}, with no roll"
    product = f"{stake.roll} × {event.multiplier}"
    spirit = f"Spirit {stake.spirit} " if stake.spirit else ""
    steps = [f"{spirit}rolled {stake.roll}"]
    if stake.won:
        steps.append(f"{product} = {stake.due}")
    else:
        steps.append(f"{event.base_loss} − {product} leaves {stake.due}")
    if stake.shared_by > 1:
        steps.append(f"shared among {stake.shared_by}")
    if stake.won and stake.change < stake.due // stake.shared_by:
        steps.append("no more than the losers paid")
    return f"{'; '.join(steps)} → {signed(public_change(stake))}"
