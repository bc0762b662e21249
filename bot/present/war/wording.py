"""Battles, conquests and influence."""

from collections.abc import Iterator, Sequence

from bot.cards import lines
from bot.cards.text import bold, name, names, percent, signed, sum_of
from bot.locales import tr, worded
from bot.present.wording import Topic, Weight, tells
from rules.base.phrases import phrase
from rules.core.battles import BattleFought, Rumour
from rules.core.sanctuary import SanctuaryBroken, SanctuaryGranted
from rules.core.terms import Term, total_of
from rules.war.army import March
from rules.war.attacks import FaithShaken
from rules.war.conquest import Besieged, RegionTaken
from rules.war.influence import DiscontentSown, Influence, InfluenceTried, SwayGained
from rules.war.marching import Marched
from rules.war.orders import Attack, Stakes
from rules.witnesses import FogLifted

_ERRANDS = {
    "diplomacy": phrase("Send envoys to {target} of {nation} from {source}."),
    "propaganda": phrase("Spread propaganda in {target} of {nation} from {source}."),
    "espionage": phrase("Send spies to {target} of {nation} from {source}."),
}
_OUTCOMES = {
    ("diplomacy", True): phrase("Envoys of {nation} were welcomed in {target}."),
    ("diplomacy", False): phrase("Envoys of {nation} were turned away from {target}."),
    ("propaganda", True): phrase("Propaganda from {nation} took hold in {target}."),
    ("propaganda", False): phrase("Propaganda from {nation} found no ears in {target}."),
    ("espionage", True): phrase(
        "Your spies reached {target} unseen. For one week, `/turn orders` shows the sealed "
        "orders of {other}."
    ),
    ("espionage", False): phrase("Spies of {nation} were caught in {target}."),
}


_BATTLES = {
    (True, False): phrase("{attacker} attacked {defender} at {place} and won."),
    (True, True): phrase(
        "{attacker} attacked {defender} at {place} and won: {loser} lost {units} Military."
    ),
    (False, False): phrase("{attacker} attacked {defender} at {place} and was driven back."),
    (False, True): phrase(
        "{attacker} attacked {defender} at {place} and was driven back: {loser} lost "
        "{units} Military."
    ),
}
"""By whether the attacker won, and whether any fell."""

_RUMOURS = {
    ("skirmish", None): phrase("There is talk of fighting at {region}."),
    ("battle", True): phrase("Word comes that the defenders of {region} were beaten."),
    ("battle", False): phrase("Travellers say that {region} drove off an attack."),
    ("great_battle", True): phrase("It is said that {attacker} won a great battle at {region}."),
    ("great_battle", False): phrase("It is said that {attacker} lost a great battle at {region}."),
}


def _strength(terms: Sequence[Term]) -> str:
    return f"{signed(total_of(terms))} ({sum_of(terms)})"


def throw_words(roll: int, terms: Sequence[Term]) -> str:
    rolled = Term(phrase("rolled"), roll)
    total = str(roll + total_of(terms)).replace("-", "−")
    return f"{sum_of([rolled, *terms])} = {total}"


@tells(Topic.WAR, Weight.LOG)
def attack(event: Attack) -> str:
    target, enemy, source = bold(event.target), name(event.enemy), name(event.source)
    if event.supporters:
        told = tr(
            "Attack {target} of {enemy} from {source}, with {supporters} in support.",
            target=target,
            enemy=enemy,
            source=source,
            supporters=names(event.supporters),
        )
    else:
        told = tr(
            "Attack {target} of {enemy} from {source}.", target=target, enemy=enemy, source=source
        )
    sway = tr(
        "↳ {leaders} may sway it, and a beaten leader suffers Leader Fate",
        leaders=names(event.leaders),
    )
    return lines(
        told,
        tr("↳ Attack {strength}", strength=_strength(event.attack)),
        tr("↳ Defense {strength}, which wins a tie", strength=_strength(event.defence)),
        sway if event.leaders else None,
        *(_stakes(event.stakes) if event.stakes else ()),
    )


def _stakes(stakes: Stakes) -> Iterator[str]:
    if stakes.conquest is None:
        yield tr("↳ It is their last region, so a victory only lays siege")
    elif stakes.conquest:
        yield tr("↳ {chance} to take the region", chance=percent(stakes.conquest))
    else:
        yield tr("↳ A victory would only thin the garrison")
    if stakes.most_lost:
        yield tr("↳ A defeat costs you up to {units} Military", units=stakes.most_lost)


@tells(Topic.WAR, lambda event: Weight.NOTABLE if event.conquered else Weight.HEADLINE)
def battle_fought(event: BattleFought) -> str:
    attacker, defender = event.attacker, event.defender
    loser = defender if event.won else attacker
    told = _BATTLES[event.won, bool(event.casualties)].filled(
        attacker=bold(attacker.nation),
        defender=bold(defender.nation),
        place=name(defender.region),
        loser=name(loser.region),
        units=event.casualties,
    )
    return lines(
        worded(told),
        *(
            f"↳ {name(side.region)}: {throw_words(side.roll, side.terms)}"
            for side in (attacker, defender)
        ),
        tr("↳ A tie goes to the defender") if attacker.total == defender.total else None,
    )


@tells(Topic.WAR, lambda event: Weight.NOTABLE if event.size == "skirmish" else Weight.HEADLINE)
def rumour(event: Rumour) -> str:
    attacker = bold(event.attacker) if event.attacker else ""
    told = _RUMOURS[event.size, event.won]
    return worded(told.filled(region=bold(event.region), attacker=attacker))


@tells(Topic.TABLE, Weight.DETAIL)
def fog_lifted(event: FogLifted) -> str:
    return tr("The fog has lifted, and all that it hid is now in the chronicle.")


@tells(Topic.WAR, lambda event: Weight.EPOCH if event.was_capital else Weight.HEADLINE)
def region_taken(event: RegionTaken) -> str:
    if event.by_revolt and event.nation.name == event.region.name:
        told = phrase("{region} threw off the rule of {loser}, and is free.")
    elif event.by_revolt:
        told = phrase("{region} threw off the rule of {loser}, and joined {nation}.")
    elif event.peacefully and event.was_capital:
        told = phrase("{nation} peacefully annexed {region}, the capital of {loser}.")
    elif event.peacefully:
        told = phrase("{nation} peacefully annexed {region} from {loser}.")
    elif event.was_capital:
        told = phrase("{nation} conquered {region}, the capital of {loser}.")
    else:
        told = phrase("{nation} conquered {region} from {loser}.")
    return worded(
        told.filled(nation=bold(event.nation), region=bold(event.region), loser=name(event.loser))
    )


@tells(Topic.WAR, Weight.DETAIL)
def faith_shaken(event: FaithShaken) -> str:
    return tr("Defeat cost {region} {lost} Faith.", region=bold(event.region), lost=event.lost)


@tells(Topic.NATIONS, Weight.LOG)
def influence(event: Influence) -> str:
    told = _ERRANDS[event.means].filled(
        target=bold(event.target), nation=name(event.nation), source=name(event.source)
    )
    return lines(
        worded(told),
        tr(
            "↳ Modifier {strength}, and {needed} or more succeeds",
            strength=_strength(event.terms),
            needed=event.needed,
        ),
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def influence_tried(event: InfluenceTried) -> str:
    told = _OUTCOMES[event.means, event.succeeded].filled(
        nation=bold(event.nation), target=name(event.target), other=bold(event.other)
    )
    return lines(
        worded(told),
        tr(
            "↳ {throw}, needing {needed}",
            throw=throw_words(event.roll, event.terms),
            needed=event.needed,
        ),
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def sway_gained(event: SwayGained) -> str:
    if event.successes == event.to_annex:
        return tr(
            "{nation} has swayed {other}, but annexes only by a success in a region on its own "
            "border.",
            nation=bold(event.nation),
            other=name(event.other),
        )
    return tr(
        "{nation} has {successes} of the {to_annex} successes that annex a bordering region"
        " of {other}.",
        nation=bold(event.nation),
        successes=event.successes,
        to_annex=event.to_annex,
        other=name(event.other),
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def discontent_sown(event: DiscontentSown) -> str:
    if event.culture_lost:
        return tr(
            "{region} lost {culture} Culture, and its Alienation is {alienation}.",
            region=bold(event.region),
            culture=event.culture_lost,
            alienation=event.alienation,
        )
    return tr(
        "{region} had no Culture to lose, and its Alienation is {alienation}.",
        region=bold(event.region),
        alienation=event.alienation,
    )


@tells(Topic.WAR, Weight.LOG)
def march(event: March) -> str:
    return tr(
        "March {units} Military from {source} to {to}.",
        units=event.units,
        source=name(event.source),
        to=bold(event.to),
    )


@tells(Topic.WAR, Weight.DETAIL)
def marched(event: Marched) -> str:
    return tr(
        "{nation} marched {units} Military from {source} to {to}.",
        nation=bold(event.nation),
        units=event.units,
        source=name(event.source),
        to=name(event.to),
    )


@tells(Topic.WAR, Weight.EPOCH)
def besieged(event: Besieged) -> str:
    return lines(
        tr(
            "{region}, all that is left of {nation}, is under siege.",
            region=bold(event.region),
            nation=name(event.nation),
        ),
        tr("↳ Another defeat by the close of Week {week} can take it", week=event.until),
    )


@tells(Topic.GODS, Weight.NOTABLE)
def sanctuary_granted(event: SanctuaryGranted) -> str:
    return tr(
        "The followers of {god} have sanctuary until Week {week} closes.",
        god=bold(event.god),
        week=event.until,
    )


@tells(Topic.GODS, Weight.NOTABLE)
def sanctuary_broken(event: SanctuaryBroken) -> str:
    return tr("{god} struck the first blow, and its sanctuary is over.", god=bold(event.god))
