"""What gods do, alone and in pantheons, and what befalls them."""

from bot.cards import lines
from bot.cards.text import bold, god_of, key_name, name, names, plain, signed
from bot.present.wording import Topic, Weight, tells
from rules.base.names import title, with_the
from rules.base.refusal import counted, listed
from rules.gods.conflict import ConflictSettled, Stake
from rules.gods.estates import Estate
from rules.gods.favours import Blessed, Swelled, SwellLapsed
from rules.gods.guide import Guide, Guided
from rules.gods.income import GodIncome
from rules.gods.joining import GodAbandoned
from rules.gods.land import LandShaped, MonolithRaised
from rules.gods.pantheons import PantheonJoined, PantheonLeft, PetitionDropped, Petitioned, Revered
from rules.gods.peoples import NewPeople, PeopleCreated
from rules.gods.seats import GodAwoke
from rules.gods.smite import Smite, Smitten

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


@tells(Topic.TABLE, Weight.LOG)
def god_abandoned(event: GodAbandoned) -> str:
    return (
        f"The player of {bold(event.god)} has left the game. "
        "From now on, a GM approves each new god."
    )


@tells(Topic.GODS, Weight.DETAIL)
def land_shaped(event: LandShaped) -> str:
    return f"{bold(event.god)} shaped the land of {name(event.region)}: +1 {key_name(event.stat)}."


@tells(Topic.GODS, Weight.LOG)
def new_people(event: NewPeople) -> str:
    return f"Create {plain(with_the(event.people.name))} in {name(event.region)}."


@tells(Topic.GODS, Weight.DETAIL)
def swelled(event: Swelled) -> str:
    god, region = bold(event.god), name(event.region)
    if event.kept:
        return f"{god} kept {event.ranks} Swell in {region} for another week."
    return f"{god} swelled {region} by {event.ranks} Population for the week."


@tells(Topic.GODS, Weight.DETAIL)
def swell_lapsed(event: SwellLapsed) -> str:
    return f"The Swell of {bold(event.region)} lapsed: −{event.ranks} Population."


@tells(Topic.GODS, Weight.DETAIL)
def blessed(event: Blessed) -> str:
    outcome = f"+{event.gained} Faith" if event.gained else "no change"
    return lines(
        f"{bold(event.god)} blessed the {key_name(event.boon)} of {name(event.region)} for next week.",
        f"↳ Rolled {event.roll} against Faith {event.faith}: {outcome}" if event.roll else None,
    )


@tells(Topic.GODS, Weight.LOG)
def guide(event: Guide) -> str:
    warning = f"↳ Its Faith is {event.faith}, and must be 0 by then. If not, the AP comes back."
    return lines(f"Guide the people of {name(event.region)}.", warning if event.faith else None)


@tells(Topic.GODS, Weight.HEADLINE)
def guided(event: Guided) -> str:
    forsook = f"forsook {name(event.forsaken)} and " if event.forsaken else ""
    return lines(
        f"The people of {bold(event.region)} {forsook}turned to {bold(event.god)}.",
        f"↳ They tore down {counted(event.torn_down, 'holy place')}" if event.torn_down else None,
    )


@tells(Topic.GODS, Weight.LOG)
def smite(event: Smite) -> str:
    return lines(
        f"Smite {bold(event.region)} at {key_name(event.scale)} scale.",
        f"↳ Your roll + {event.multiplier} must beat {event.resistance}. Losing costs Belief too",
    )


@tells(Topic.GODS, lambda event: Weight.HEADLINE if event.won else Weight.NOTABLE)
def smitten(event: Smitten) -> str:
    outcome = f"which lost {event.lost} Faith" if event.won else "whose Faith held"
    return lines(
        f"{bold(event.god)} smote {bold(event.region)}, {outcome}.",
        f"↳ {event.roll} rolled + {event.multiplier} {key_name(event.scale)}, against {event.resistance}",
    )


@tells(Topic.GODS, Weight.LOG)
def petitioned(event: Petitioned) -> str:
    wish = "join" if event.joining else "form the pantheon"
    return f"{bold(event.god)} wishes to {wish} **{plain(event.name)}**, if {names(event.awaited)} will agree."


@tells(Topic.GODS, Weight.DETAIL)
def petition_dropped(event: PetitionDropped) -> str:
    return f"{bold(event.god)} ended the petition for {plain(event.name)}."


@tells(Topic.GODS, Weight.HEADLINE)
def pantheon_joined(event: PantheonJoined) -> str:
    deed = "formed the pantheon" if event.formed else "joined"
    return f"{listed(map(bold, event.gods))} {deed} {bold(event.pantheon)}."


@tells(Topic.GODS, Weight.HEADLINE)
def pantheon_left(event: PantheonLeft) -> str:
    end = ", and it was no more" if event.dissolved else ""
    return f"{bold(event.god)} left {bold(event.pantheon)}{end}."


@tells(Topic.GODS, Weight.DETAIL)
def revered(event: Revered) -> str:
    return f"The people of {bold(event.region)} now revere {name(event.patron)}."
