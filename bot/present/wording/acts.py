"""Divine acts, and pantheons."""

from bot.present.cards import lines
from bot.present.text import bold, key_name, name, names, plain
from bot.present.wording.registry import Topic, Weight, tells
from rules.gods.favours import Blessed, Swelled, SwellLapsed
from rules.gods.guide import Guide, Guided
from rules.gods.land import LandShaped
from rules.gods.pantheons import PantheonJoined, PantheonLeft, PetitionDropped, Petitioned, Revered
from rules.gods.peoples import NewPeople
from rules.gods.smite import Smite, Smitten
from rules.names import with_the
from rules.refusal import counted, listed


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
