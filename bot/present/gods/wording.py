"""What gods do, alone and in pantheons, and what befalls them."""

from bot.cards import lines
from bot.cards.text import bold, god_of, key_name, name, names, plain, signed, without_the
from bot.locales import listed, tr, tr_plural, worded
from bot.present.wording import Topic, Weight, tells
from rules.base.phrases import phrase
from rules.gods.conflict import ConflictSettled, Stake
from rules.gods.estates import Estate
from rules.gods.favours import Blessed, RealmBlessed, Swelled, SwellLapsed
from rules.gods.guide import Guide, Guided
from rules.gods.income import GodIncome
from rules.gods.joining import GodAbandoned
from rules.gods.land import LandShaped, MonolithRaised
from rules.gods.pantheons import PantheonJoined, PantheonLeft, PetitionDropped, Petitioned, Revered
from rules.gods.peoples import NewPeople, PeopleCreated
from rules.gods.seats import GodAwoke
from rules.gods.smite import Smite, Smitten

_SPARED = {
    "unwitnessed": phrase("no follower saw a god's hand in it"),
    "both sides": phrase("on both sides"),
    "draw": phrase("a draw"),
    "lately": phrase("these gods have fought too lately for a win to pay"),
    "nothing to win": phrase("no beaten god had Belief to lose"),
}


@tells(Topic.GODS, Weight.HEADLINE)
def god_awoke(event: GodAwoke) -> str:
    if event.domain:
        return tr("{god}, {title}, awoke.", god=bold(event.god), title=god_of(event.domain))
    return tr("{god} awoke.", god=bold(event.god))


@tells(Topic.GODS, lambda event: Weight.HEADLINE if event.founded else Weight.NOTABLE)
def people_created(event: PeopleCreated) -> str:
    if event.founded and event.adopted:
        told = phrase(
            "{god} took as their own the people of {region}, and the nation of {nation} began."
        )
    elif event.founded:
        told = phrase("{god} created a people in {region}, and the nation of {nation} began.")
    elif without_the(event.people) == without_the(event.nation.name):
        told = (
            phrase("{god} took as their own the people of {region}, who joined {nation}.")
            if event.adopted
            else phrase("{god} created a people in {region}, who joined {nation}.")
        )
    elif event.adopted:
        told = phrase(
            "{god} took as their own the people of {region}: the {people}, who joined {nation}."
        )
    else:
        told = phrase("{god} created a people in {region}: the {people}, who joined {nation}.")
    nation = bold(event.nation) if event.founded else name(event.nation)
    people = without_the(event.people)
    return worded(
        told.filled(god=bold(event.god), region=name(event.region), people=people, nation=nation)
    )


@tells(Topic.GODS, Weight.NOTABLE)
def monolith_raised(event: MonolithRaised) -> str:
    return tr(
        "{god} raised a Monolith in {region}.", god=bold(event.god), region=name(event.region)
    )


@tells(Topic.GODS, Weight.DETAIL)
def god_income(event: GodIncome) -> str:
    return tr(
        "{god} gained {belief} Belief and {ap} AP.",
        god=bold(event.god),
        belief=event.belief,
        ap=event.ap,
    )


@tells(Topic.GODS, Weight.LOG)
def estate(event: Estate) -> str:
    return tr("What {god} holds was counted.", god=bold(event.god))


@tells(Topic.GODS, lambda event: Weight.NOTABLE if event.place else Weight.HEADLINE)
def conflict_settled(event: ConflictSettled) -> str:
    scale = key_name(event.scale)
    moves = listed(_move(stake) for stake in event.stakes if not stake.spared) or tr(
        "no Belief moved"
    )
    if event.place:
        told = tr(
            "In a conflict of {scale} scale in {place}, {moves}.",
            scale=scale,
            place=name(event.place),
            moves=moves,
        )
    else:
        told = tr("In a conflict of {scale} scale, {moves}.", scale=scale, moves=moves)
    return lines(
        told, *(f"↳ {name(stake.god)}: {_working(event, stake)}" for stake in event.stakes)
    )


def _move(stake: Stake) -> str:
    belief = abs(public_change(stake))
    if stake.won:
        return tr("{god} gained {belief} Belief", god=bold(stake.god), belief=belief)
    return tr("{god} lost {belief} Belief", god=bold(stake.god), belief=belief)


def public_change(stake: Stake) -> int:
    """A loser is said to lose all that was due, since what it had left is a secret."""
    return stake.change if stake.won else -(stake.due // stake.shared_by)


def _working(event: ConflictSettled, stake: Stake) -> str:
    if stake.spared:
        return worded(_SPARED[stake.spared])
    if stake.roll is None:
        return tr("{change}, with no roll", change=signed(public_change(stake)))
    product = f"{stake.roll} × {event.multiplier}"
    if stake.spirit:
        steps = [tr("Spirit {spirit} rolled {roll}", spirit=str(stake.spirit), roll=stake.roll)]
    else:
        steps = [tr("rolled {roll}", roll=stake.roll)]
    if stake.won:
        steps.append(f"{product} = {stake.due}")
    else:
        steps.append(
            tr(
                "{base_loss} − {product} leaves {due}",
                base_loss=event.base_loss,
                product=product,
                due=stake.due,
            )
        )
    if stake.shared_by > 1:
        steps.append(tr("shared among {shared_by}", shared_by=stake.shared_by))
    if stake.won and stake.change < stake.due // stake.shared_by:
        steps.append(tr("no more than the losers paid"))
    return f"{'; '.join(steps)} → {signed(public_change(stake))}"


@tells(Topic.TABLE, Weight.LOG)
def god_abandoned(event: GodAbandoned) -> str:
    return tr(
        "The player of {god} has left the game. From now on, a GM approves each new god.",
        god=bold(event.god),
    )


@tells(Topic.GODS, Weight.DETAIL)
def land_shaped(event: LandShaped) -> str:
    return tr(
        "{god} shaped the land of {region}: +1 {stat}.",
        god=bold(event.god),
        region=name(event.region),
        stat=key_name(event.stat),
    )


@tells(Topic.GODS, Weight.LOG)
def new_people(event: NewPeople) -> str:
    return tr(
        "Create the {people} in {region}.",
        people=without_the(event.people.name),
        region=name(event.region),
    )


@tells(Topic.GODS, Weight.DETAIL)
def swelled(event: Swelled) -> str:
    god, region = bold(event.god), name(event.region)
    if event.kept:
        return tr(
            "{god} kept {ranks} Swell in {region} for another week.",
            god=god,
            ranks=event.ranks,
            region=region,
        )
    return tr(
        "{god} swelled {region} by {ranks} Population for the week.",
        god=god,
        region=region,
        ranks=event.ranks,
    )


@tells(Topic.GODS, Weight.DETAIL)
def swell_lapsed(event: SwellLapsed) -> str:
    return tr(
        "The Swell of {region} lapsed: −{ranks} Population.",
        region=bold(event.region),
        ranks=event.ranks,
    )


@tells(Topic.GODS, Weight.DETAIL)
def realm_blessed(event: RealmBlessed) -> str:
    return tr(
        "{god} blessed the {boon} of every region of {nation} for next week.",
        god=bold(event.god),
        boon=key_name(event.boon),
        nation=name(event.nation),
    )


@tells(Topic.GODS, Weight.DETAIL)
def blessed(event: Blessed) -> str:
    outcome = tr("+{gained} Faith", gained=event.gained) if event.gained else tr("no change")
    return lines(
        tr(
            "{god} blessed the {boon} of {region} for next week.",
            god=bold(event.god),
            boon=key_name(event.boon),
            region=name(event.region),
        ),
        tr(
            "↳ Rolled {roll} against Faith {faith}: {outcome}",
            roll=event.roll,
            faith=event.faith,
            outcome=outcome,
        )
        if event.roll
        else None,
    )


@tells(Topic.GODS, Weight.LOG)
def guide(event: Guide) -> str:
    warning = tr(
        "↳ Its Faith is {faith}, and must be 0 by then. If not, the AP comes back.",
        faith=event.faith,
    )
    return lines(
        tr("Guide the people of {region}.", region=name(event.region)),
        warning if event.faith else None,
    )


@tells(Topic.GODS, Weight.HEADLINE)
def guided(event: Guided) -> str:
    region, god = bold(event.region), bold(event.god)
    if event.forsaken:
        told = tr(
            "The people of {region} forsook {forsaken} and turned to {god}.",
            region=region,
            forsaken=name(event.forsaken),
            god=god,
        )
    else:
        told = tr("The people of {region} turned to {god}.", region=region, god=god)
    torn = tr_plural(
        "↳ They tore down {count} holy place",
        "↳ They tore down {count} holy places",
        event.torn_down,
    )
    return lines(told, torn if event.torn_down else None)


@tells(Topic.GODS, Weight.LOG)
def smite(event: Smite) -> str:
    return lines(
        tr(
            "Smite {region} at {scale} scale.",
            region=bold(event.region),
            scale=key_name(event.scale),
        ),
        tr(
            "↳ Your roll + {multiplier} must beat {resistance}. Losing costs Belief too",
            multiplier=event.multiplier,
            resistance=event.resistance,
        ),
    )


@tells(Topic.GODS, lambda event: Weight.HEADLINE if event.won else Weight.NOTABLE)
def smitten(event: Smitten) -> str:
    if event.won:
        told = tr(
            "{god} smote {region}, which lost {lost} Faith.",
            god=bold(event.god),
            region=bold(event.region),
            lost=event.lost,
        )
    else:
        told = tr(
            "{god} smote {region}, whose Faith held.",
            god=bold(event.god),
            region=bold(event.region),
        )
    return lines(
        told,
        tr(
            "↳ {roll} rolled + {multiplier} {scale}, against {resistance}",
            roll=event.roll,
            multiplier=event.multiplier,
            scale=key_name(event.scale),
            resistance=event.resistance,
        ),
    )


@tells(Topic.GODS, Weight.LOG)
def petitioned(event: Petitioned) -> str:
    god, pantheon, awaited = bold(event.god), plain(event.name), names(event.awaited)
    if event.joining:
        return tr(
            "{god} wishes to join **{pantheon}**, if {awaited} will agree.",
            god=god,
            pantheon=pantheon,
            awaited=awaited,
        )
    return tr(
        "{god} wishes to form the pantheon **{pantheon}**, if {awaited} will agree.",
        god=god,
        pantheon=pantheon,
        awaited=awaited,
    )


@tells(Topic.GODS, Weight.DETAIL)
def petition_dropped(event: PetitionDropped) -> str:
    return tr("{god} ended the petition for {name}.", god=bold(event.god), name=plain(event.name))


@tells(Topic.GODS, Weight.HEADLINE)
def pantheon_joined(event: PantheonJoined) -> str:
    gods, pantheon = listed(map(bold, event.gods)), bold(event.pantheon)
    if event.formed:
        return tr("{gods} formed the pantheon {pantheon}.", gods=gods, pantheon=pantheon)
    return tr("{gods} joined {pantheon}.", gods=gods, pantheon=pantheon)


@tells(Topic.GODS, Weight.HEADLINE)
def pantheon_left(event: PantheonLeft) -> str:
    if event.dissolved:
        return tr(
            "{god} left {pantheon}, and it was no more.",
            god=bold(event.god),
            pantheon=bold(event.pantheon),
        )
    return tr("{god} left {pantheon}.", god=bold(event.god), pantheon=bold(event.pantheon))


@tells(Topic.GODS, Weight.DETAIL)
def revered(event: Revered) -> str:
    return tr(
        "The people of {region} now revere {patron}.",
        region=bold(event.region),
        patron=name(event.patron),
    )
