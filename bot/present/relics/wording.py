"""Leaders, relics and ruins."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, key_name, name, percent, plain, sum_of
from bot.present.effects import said
from bot.present.ethos.rolls import attack_rolls
from bot.present.wording import Topic, Weight, tells
from rules.effects.marks import Cast
from rules.relics.abilities import Trial
from rules.relics.auction import AuctionWon, Bid, Outbid
from rules.relics.command import BattleLed
from rules.relics.custody import RelicHarmed, RelicMoved
from rules.relics.fate import FateSuffered
from rules.relics.leaders import Dismissed, EscapeTried, RansomAsked, Recruited, Released
from rules.relics.missions import LeaderMoved, Mission
from rules.relics.operations import OperationTried, Preached, RelicDivined, Searched
from rules.relics.ruins import Discovered, RuinAppeared, RuinDepleted, RuinEntered

_MISSIONS = {
    "move": "Send {leader} to {place}.",
    "investigate": "Send {leader} to investigate {place}.",
    "research": "Have {leader} research {subject}, in {place}.",
    "hunt": "Send {leader} to hunt {subject}, in {place}.",
    "repair": "Have {leader} repair {subject}, in {place}.",
    "steal": "Send {leader} to steal {subject}, in {place}.",
    "sabotage": "Send {leader} to sabotage {subject}, in {place}.",
    "persuade": "Send {leader} to persuade {subject}{of_creed}, in {place}.",
    "preach": "Send {leader} to preach{creed} in {place}.\n↳ The chance is of a hit, which may or may not convert",
}
_MOVES = {
    "given": "{relic} was handed to {to}.",
    "inherited": "{to} took {relic} from the fallen.",
    "captured": "{relic} was captured by {to}.",
    "lost": "{relic} was lost{near}.",
    "morale": "{relic} was sent home to the vault of {to}, by a holder who felt unworthy of it.",
    "destroyed": "{relic} was destroyed.",
    "stolen": "{to} stole {relic}.",
    "retrieved": "{to} dug up {relic} in {place}.",
    "found": "The people of {to} chanced upon {relic}.",
    "unearthed": "{to} brought {relic} out of {place}.",
    "offered": "The holy see offers {relic} for one week. `/relic bid` seals a bid.",
    "unsold": "{relic} passed out of the world, for now.",
    "won": "The holy see awarded {relic} to {to}.",
    "hallowed": "{place} was beatified, and {to} enshrined {relic}.",
    "traded": "{relic} passed to {to} in a deal.",
    "forged": "{relic} was laid in the vault of {to}.",
    "carved": "{to} carried off {relic}.",
    "decreed": "{relic} came to {to}.",
}
# For a relic that one nation lost to another.
_SEIZURES = {
    "given": "{loser} handed {relic} to {to} of {gainer}.",
    "captured": "{to} captured {relic} from {loser}.",
    "stolen": "{to} of {gainer} stole {relic} from {loser}.",
    "traded": "{relic} passed from {loser} to {to} in a deal.",
}
_FATES = {
    "killed": "{leader} of {nation} was killed in {place}.",
    "captured": "{leader} of {nation} was captured by {captor} in {place}.",
    "wounded": "{leader} of {nation} was wounded in {place}.",
    "flees": "{leader} of {nation} fled home from {place}.",
}


def trial_words(trial: Trial) -> str:
    outcome = "passed" if trial.passed else "failed"
    rolls = ", ".join(map(str, trial.rolls)) or "nothing"
    return f"↳ {name(trial.leader)}'s {key_name(trial.ability)} {trial.score}: rolled {rolls}, {outcome}"


def _rolled(roll: int | None, table: str) -> str | None:
    return f"↳ {table}: {roll}" if roll else None


@tells(Topic.RELICS, Weight.LOG)
def mission(event: Mission) -> str:
    subject = name(event.subject) if event.subject else ""
    creed = f" {plain(event.creed)}" if event.creed else ""
    told = _MISSIONS[event.operation].format(
        leader=bold(event.leader),
        place=name(event.destination),
        subject=subject,
        creed=creed,
        of_creed=creed and f" to follow{creed}",
    )
    return lines(told, *_odds(event))


def _odds(event: Mission) -> Iterator[str]:
    if event.risk:
        death = f", and {percent(event.death)} of death" if event.death else ""
        yield f"↳ {percent(event.risk)} risk of Leader Fate{death}"
    if event.long_shot is not None:
        yield f"↳ Only if a relic that you have not divined lies there: {percent(event.long_shot)} to dig it up"


@tells(
    Topic.RELICS,
    lambda event: Weight.DETAIL if event.how in ("given", "unsold", "decreed") else Weight.HEADLINE,
)
def relic_moved(event: RelicMoved) -> str:
    to = bold(event.to) if event.to else ""
    place = name(event.near) if event.near else ""
    near = f", last seen in {place}" if place else ""
    facts = {"relic": bold(event.relic), "to": to, "place": place, "near": near}
    if event.loser and event.gainer and event.how in _SEIZURES:
        sides = {"loser": name(event.loser), "gainer": name(event.gainer)}
        told = _SEIZURES[event.how].format(**facts, **sides)
    else:
        told = _MOVES[event.how].format(**facts)
    return lines(told, _rolled(event.roll, "Relic Fate"))


@tells(Topic.RELICS, Weight.NOTABLE)
def relic_harmed(event: RelicHarmed) -> str:
    by = f" by {name(event.by)}" if event.by else ""
    return lines(
        f"{bold(event.relic)} was {'damaged' if event.damaged else 'repaired'}{by}.",
        _rolled(event.roll, "Relic Fate"),
    )


@tells(
    Topic.RELICS,
    lambda event: Weight.HEADLINE if event.fate in ("killed", "captured") else Weight.NOTABLE,
)
def fate_suffered(event: FateSuffered) -> str:
    if event.spared:
        return f"{bold(event.leader)} was left for dead in {name(event.place)}, and lives."
    told = _FATES[event.fate].format(
        leader=bold(event.leader),
        nation=name(event.nation),
        captor=name(event.captor) if event.captor else "",
        place=name(event.place),
    )
    return lines(told, _rolled(event.roll, "Leader Fate"))


@tells(Topic.RELICS, Weight.DETAIL)
def recruited(event: Recruited) -> str:
    return f"{bold(event.leader)} rose to lead {name(event.nation)}."


@tells(Topic.RELICS, Weight.DETAIL)
def dismissed(event: Dismissed) -> str:
    return f"{bold(event.nation)} dismissed {bold(event.leader)}."


@tells(Topic.RELICS, Weight.DETAIL)
def ransom_asked(event: RansomAsked) -> str:
    return f"{bold(event.captor)} asks {event.gold} Gold for {bold(event.leader)}."


@tells(Topic.RELICS, Weight.NOTABLE)
def released(event: Released) -> str:
    ransom = f" for {event.gold} Gold" if event.gold else ""
    return f"{bold(event.captor)} released {bold(event.leader)}{ransom}."


@tells(Topic.RELICS, lambda event: Weight.NOTABLE if event.trial.passed else Weight.DETAIL)
def escape_tried(event: EscapeTried) -> str:
    outcome = "escaped from" if event.trial.passed else "is still held by"
    return lines(
        f"{bold(event.trial.leader)} {outcome} {name(event.captor)}.", trial_words(event.trial)
    )


@tells(Topic.RELICS, Weight.DETAIL)
def leader_moved(event: LeaderMoved) -> str:
    return f"{bold(event.leader)} travelled to {name(event.destination)}."


@tells(Topic.WAR, Weight.DETAIL)
def battle_led(event: BattleLed) -> str:
    outcome = "rallied the army" if event.trial.passed else "could not rally the army"
    return lines(f"{bold(event.trial.leader)} {outcome}.", trial_words(event.trial))


@tells(Topic.RELICS, Weight.DETAIL)
def searched(event: Searched) -> str:
    return f"{bold(event.leader)} searched {name(event.region)} and found nothing."


@tells(Topic.RELICS, Weight.NOTABLE)
def relic_divined(event: RelicDivined) -> str:
    if event.site:
        outcome = f"divined that {bold(event.relic)} lies in {bold(event.site)}"
    else:
        outcome = f"learned nothing of {name(event.relic)}"
    return lines(f"{bold(event.trial.leader)} {outcome}.", trial_words(event.trial))


@tells(Topic.RELICS, Weight.DETAIL)
def operation_tried(event: OperationTried) -> str:
    outcome = "managed" if event.succeeded else "failed"
    told = f"{bold(event.trials[0].leader)} {outcome} to {event.operation} {name(event.subject)}."
    return lines(told, *map(trial_words, event.trials))


@tells(Topic.ETHOS, Weight.DETAIL)
def preached(event: Preached) -> str:
    leader, region, attempt = bold(event.leader), name(event.region), event.attempt
    if attempt.converted:
        told = f"{leader} preached in {region}, and converted it."
    elif attempt.hits:
        told = f"{leader} preached in {region}, and took {attempt.hits} from its Conviction."
    else:
        told = f"{leader} preached in {region}, and moved nobody."
    return lines(told, f"↳ {attack_rolls(attempt)}")


@tells(Topic.RELICS, Weight.NOTABLE)
def ruin_appeared(event: RuinAppeared) -> str:
    return f"{bold(event.ruin)} came to light in {name(event.region)}."


@tells(Topic.RELICS, Weight.DETAIL)
def ruin_entered(event: RuinEntered) -> str:
    cast = Cast(None, event.ruin, leader=event.trial.leader)
    tale = " ".join(said(line.text, cast) for line in event.tale)
    return lines(
        tale or f"{bold(event.trial.leader)} entered {name(event.ruin)}.",
        _rolled(event.roll, "Roll for the kind of test"),
        trial_words(event.trial),
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def discovered(event: Discovered) -> str:
    if event.charted:
        prize = f"maps of {name(event.charted)}"
    elif event.amount:
        prize = f"{event.amount} {key_name(event.discovery)}"
    else:
        prize = "a relic"
    told = f"{bold(event.leader)} found {prize} in {name(event.ruin)}."
    return lines(told, _rolled(event.roll, "Roll for the discovery"))


@tells(Topic.RELICS, Weight.NOTABLE)
def ruin_depleted(event: RuinDepleted) -> str:
    return f"{bold(event.ruin)} gave up its last secret, and is no more."


@tells(Topic.RELICS, Weight.LOG)
def bid(event: Bid) -> str:
    influence = sum(term.value for term in event.terms)
    return lines(
        f"Bid {event.gold} Gold for {bold(event.relic)}.",
        f"↳ Influence {influence}: {sum_of(event.terms)}. Only the winner pays",
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def outbid(event: Outbid) -> str:
    return f"You were outbid for {bold(event.relic)}, and keep your {event.gold} Gold."


@tells(Topic.RELICS, Weight.NOTABLE)
def auction_won(event: AuctionWon) -> str:
    return f"Your bid won {bold(event.relic)}, with {sum_of(event.terms)}."
