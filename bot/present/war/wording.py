"""Battles, conquests and influence."""

from collections.abc import Sequence

from bot.cards import lines
from bot.cards.text import bold, name, names, signed, sum_of
from bot.present.wording import Topic, Weight, tells
from rules.core.battles import BattleFought
from rules.core.sanctuary import SanctuaryBroken, SanctuaryGranted
from rules.core.terms import Term, total_of
from rules.war.army import March
from rules.war.attacks import FaithShaken
from rules.war.conquest import Besieged, RegionTaken
from rules.war.influence import DiscontentSown, Influence, InfluenceTried, SwayGained
from rules.war.marching import Marched
from rules.war.orders import Attack

_ERRANDS = {
    "diplomacy": "Send envoys to",
    "propaganda": "Spread propaganda in",
    "espionage": "Send spies to",
}
_OUTCOMES = {
    ("diplomacy", True): "Envoys of {nation} were welcomed in {target}.",
    ("diplomacy", False): "Envoys of {nation} were turned away from {target}.",
    ("propaganda", True): "Propaganda from {nation} took hold in {target}.",
    ("propaganda", False): "Propaganda from {nation} found no ears in {target}.",
    ("espionage", True): "Your spies reached {target} unseen. "
    "For one week, `/turn orders` shows the sealed orders of {other}.",
    ("espionage", False): "Spies of {nation} were caught in {target}.",
}


def _strength(terms: Sequence[Term]) -> str:
    return f"{signed(total_of(terms))} ({sum_of(terms)})"


def throw_words(roll: int, terms: Sequence[Term]) -> str:
    total = str(roll + total_of(terms)).replace("-", "−")
    return f"{sum_of([Term('rolled', roll), *terms])} = {total}"


@tells(Topic.WAR, Weight.LOG)
def attack(event: Attack) -> str:
    support = f", with {names(event.supporters)} in support" if event.supporters else ""
    sway = f"↳ {names(event.leaders)} may sway it, and a beaten leader suffers Leader Fate"
    return lines(
        f"Attack {bold(event.target)} of {name(event.enemy)} from {name(event.source)}{support}.",
        f"↳ Attack {_strength(event.attack)}",
        f"↳ Defense {_strength(event.defence)}, which wins a tie",
        sway if event.leaders else None,
    )


@tells(Topic.WAR, lambda event: Weight.NOTABLE if event.conquered else Weight.HEADLINE)
def battle_fought(event: BattleFought) -> str:
    attacker, defender = event.attacker, event.defender
    loser = defender if event.won else attacker
    outcome = "won" if event.won else "was driven back"
    toll = f": {name(loser.region)} lost {event.casualties} Military" if event.casualties else ""
    return lines(
        f"{bold(attacker.nation)} attacked {bold(defender.nation)} at {name(defender.region)} "
        f"and {outcome}{toll}.",
        *(
            f"↳ {name(side.region)}: {throw_words(side.roll, side.terms)}"
            for side in (attacker, defender)
        ),
        "↳ A tie goes to the defender" if attacker.total == defender.total else None,
    )


@tells(Topic.WAR, lambda event: Weight.EPOCH if event.was_capital else Weight.HEADLINE)
def region_taken(event: RegionTaken) -> str:
    if event.by_revolt:
        fate = (
            "is free" if event.nation.name == event.region.name else f"joined {bold(event.nation)}"
        )
        return f"{bold(event.region)} threw off the rule of {name(event.loser)}, and {fate}."
    deed = "peacefully annexed" if event.peacefully else "conquered"
    whose = ", the capital of" if event.was_capital else " from"
    return f"{bold(event.nation)} {deed} {bold(event.region)}{whose} {name(event.loser)}."


@tells(Topic.WAR, Weight.DETAIL)
def faith_shaken(event: FaithShaken) -> str:
    return f"Defeat cost {bold(event.region)} {event.lost} Faith."


@tells(Topic.NATIONS, Weight.LOG)
def influence(event: Influence) -> str:
    return lines(
        f"{_ERRANDS[event.means]} {bold(event.target)} of {name(event.nation)} "
        f"from {name(event.source)}.",
        f"↳ Modifier {_strength(event.terms)}, and {event.needed} or more succeeds",
    )


@tells(Topic.NATIONS, Weight.NOTABLE)
def influence_tried(event: InfluenceTried) -> str:
    told = _OUTCOMES[event.means, event.succeeded].format(
        nation=bold(event.nation), target=name(event.target), other=bold(event.other)
    )
    return lines(told, f"↳ {throw_words(event.roll, event.terms)}, needing {event.needed}")


@tells(Topic.NATIONS, Weight.DETAIL)
def sway_gained(event: SwayGained) -> str:
    return (
        f"{bold(event.nation)} has {event.successes} of the {event.to_annex} successes "
        f"that annex a bordering region of {name(event.other)}."
    )


@tells(Topic.NATIONS, Weight.DETAIL)
def discontent_sown(event: DiscontentSown) -> str:
    loss = f"lost {event.culture_lost} Culture" if event.culture_lost else "had no Culture to lose"
    return f"{bold(event.region)} {loss}, and its Alienation is {event.alienation}."


@tells(Topic.WAR, Weight.LOG)
def march(event: March) -> str:
    return f"March {event.units} Military from {name(event.source)} to {bold(event.to)}."


@tells(Topic.WAR, Weight.DETAIL)
def marched(event: Marched) -> str:
    return f"{bold(event.nation)} marched {event.units} Military from {name(event.source)} to {name(event.to)}."


@tells(Topic.WAR, Weight.EPOCH)
def besieged(event: Besieged) -> str:
    return lines(
        f"{bold(event.region)}, all that is left of {name(event.nation)}, is under siege.",
        f"↳ Another defeat by the close of Week {event.until} can take it",
    )


@tells(Topic.GODS, Weight.NOTABLE)
def sanctuary_granted(event: SanctuaryGranted) -> str:
    return f"The followers of {bold(event.god)} have sanctuary until Week {event.until} closes."


@tells(Topic.GODS, Weight.NOTABLE)
def sanctuary_broken(event: SanctuaryBroken) -> str:
    return f"{bold(event.god)} struck the first blow, and its sanctuary is over."
