"""Leaders, relics and ruins."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, key_name, name, percent, plain, sum_of
from bot.locales import listed, tr, worded
from bot.present.effects import said
from bot.present.ethos.rolls import attack_rolls
from bot.present.wording import Topic, Weight, tells
from rules.base.phrases import phrase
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
    "move": phrase("Send {leader} to {place}."),
    "investigate": phrase("Send {leader} to investigate {place}."),
    "research": phrase("Have {leader} research {subject}, in {place}."),
    "hunt": phrase("Send {leader} to hunt {subject}, in {place}."),
    "repair": phrase("Have {leader} repair {subject}, in {place}."),
    "steal": phrase("Send {leader} to steal {subject}, in {place}."),
    "sabotage": phrase("Send {leader} to sabotage {subject}, in {place}."),
    "persuade": phrase("Send {leader} to persuade {subject}, in {place}."),
    "preach": phrase("Send {leader} to preach in {place}."),
}
_MISSIONS_WITH_A_CREED = {
    "persuade": phrase("Send {leader} to persuade {subject} to follow {creed}, in {place}."),
    "preach": phrase("Send {leader} to preach {creed} in {place}."),
}
_OPERATIONS = {
    ("repair", True): phrase("{leader} managed to repair {subject}."),
    ("repair", False): phrase("{leader} failed to repair {subject}."),
    ("steal", True): phrase("{leader} managed to steal {subject}."),
    ("steal", False): phrase("{leader} failed to steal {subject}."),
    ("sabotage", True): phrase("{leader} managed to sabotage {subject}."),
    ("sabotage", False): phrase("{leader} failed to sabotage {subject}."),
    ("persuade", True): phrase("{leader} managed to persuade {subject}."),
    ("persuade", False): phrase("{leader} failed to persuade {subject}."),
}
_MOVES = {
    "given": phrase("{relic} was handed to {to}."),
    "inherited": phrase("{to} took {relic} from the fallen."),
    "captured": phrase("{relic} was captured by {to}."),
    "lost": phrase("{relic} was lost."),
    "morale": phrase(
        "{relic} was sent home to the vault of {to}, by a holder who felt unworthy of it."
    ),
    "destroyed": phrase("{relic} was destroyed."),
    "stolen": phrase("{to} stole {relic}."),
    "retrieved": phrase("{to} dug up {relic} in {place}."),
    "found": phrase("The people of {to} chanced upon {relic}."),
    "unearthed": phrase("{to} brought {relic} out of {place}."),
    "offered": phrase("The holy see offers {relic} for one week. `/relic bid` seals a bid."),
    "unsold": phrase("{relic} passed out of the world, for now."),
    "won": phrase("The holy see awarded {relic} to {to}."),
    "hallowed": phrase("{place} was beatified, and {to} enshrined {relic}."),
    "traded": phrase("{relic} passed to {to} in a deal."),
    "forged": phrase("{relic} was laid in the vault of {to}."),
    "carved": phrase("{to} carried off {relic}."),
    "decreed": phrase("{relic} came to {to}."),
}
# For a relic that one nation lost to another.
_SEIZURES = {
    "given": phrase("{loser} handed {relic} to {to} of {gainer}."),
    "captured": phrase("{to} captured {relic} from {loser}."),
    "stolen": phrase("{to} of {gainer} stole {relic} from {loser}."),
    "traded": phrase("{relic} passed from {loser} to {to} in a deal."),
}
_FATES = {
    "killed": phrase("{leader} of {nation} was killed in {place}."),
    "captured": phrase("{leader} of {nation} was captured by {captor} in {place}."),
    "wounded": phrase("{leader} of {nation} was wounded in {place}."),
    "flees": phrase("{leader} of {nation} fled home from {place}."),
}


def trial_words(trial: Trial) -> str:
    leader, ability = name(trial.leader), key_name(trial.ability)
    rolls = listed(trial.rolls, "commas") or tr("nothing")
    if trial.passed:
        return tr(
            "↳ {leader}'s {ability} {score}: rolled {rolls}, passed",
            leader=leader,
            ability=ability,
            score=trial.score,
            rolls=rolls,
        )
    return tr(
        "↳ {leader}'s {ability} {score}: rolled {rolls}, failed",
        leader=leader,
        ability=ability,
        score=trial.score,
        rolls=rolls,
    )


def _rolled(roll: int | None, table: str) -> str | None:
    return f"↳ {table}: {roll}" if roll else None


@tells(Topic.RELICS, Weight.LOG)
def mission(event: Mission) -> str:
    template = _MISSIONS[event.operation]
    if event.creed:
        template = _MISSIONS_WITH_A_CREED.get(event.operation, template)
    told = template.filled(
        leader=bold(event.leader),
        place=name(event.destination),
        subject=name(event.subject) if event.subject else "",
        creed=plain(event.creed or ""),
    )
    return lines(worded(told), *_odds(event))


def _odds(event: Mission) -> Iterator[str]:
    if event.operation == "preach":
        yield tr("↳ The chance shown is of a hit, which does not always convert the region")
    if event.risk and event.death:
        yield tr(
            "↳ {risk} risk of Leader Fate, and {death} of death",
            risk=percent(event.risk),
            death=percent(event.death),
        )
    elif event.risk:
        yield tr("↳ {risk} risk of Leader Fate", risk=percent(event.risk))
    if event.long_shot is not None:
        yield tr(
            "↳ Only if a relic that you have not divined lies there: {chance} to dig it up",
            chance=percent(event.long_shot),
        )


@tells(
    Topic.RELICS,
    lambda event: Weight.DETAIL if event.how in ("given", "unsold", "decreed") else Weight.HEADLINE,
)
def relic_moved(event: RelicMoved) -> str:
    if event.loser and event.gainer and event.how in _SEIZURES:
        told = _SEIZURES[event.how].filled(loser=name(event.loser), gainer=name(event.gainer))
    elif event.how == "lost" and event.near:
        told = phrase("{relic} was lost, last seen in {place}.")
    else:
        told = _MOVES[event.how]
    to = bold(event.to) if event.to else ""
    place = name(event.near) if event.near else ""
    told = told.filled(relic=bold(event.relic), to=to, place=place)
    return lines(worded(told), _rolled(event.roll, tr("Relic Fate")))


@tells(Topic.RELICS, Weight.NOTABLE)
def relic_harmed(event: RelicHarmed) -> str:
    relic = bold(event.relic)
    if event.by and event.damaged:
        told = tr("{relic} was damaged by {by}.", relic=relic, by=name(event.by))
    elif event.by:
        told = tr("{relic} was repaired by {by}.", relic=relic, by=name(event.by))
    elif event.damaged:
        told = tr("{relic} was damaged.", relic=relic)
    else:
        told = tr("{relic} was repaired.", relic=relic)
    return lines(told, _rolled(event.roll, tr("Relic Fate")))


@tells(
    Topic.RELICS,
    lambda event: Weight.HEADLINE if event.fate in ("killed", "captured") else Weight.NOTABLE,
)
def fate_suffered(event: FateSuffered) -> str:
    if event.spared:
        return tr(
            "{leader} was left for dead in {place}, and lives.",
            leader=bold(event.leader),
            place=name(event.place),
        )
    told = _FATES[event.fate].filled(
        leader=bold(event.leader),
        nation=name(event.nation),
        captor=name(event.captor) if event.captor else "",
        place=name(event.place),
    )
    return lines(worded(told), _rolled(event.roll, tr("Leader Fate")))


@tells(Topic.RELICS, Weight.DETAIL)
def recruited(event: Recruited) -> str:
    return tr(
        "{leader} rose to lead {nation}.", leader=bold(event.leader), nation=name(event.nation)
    )


@tells(Topic.RELICS, Weight.DETAIL)
def dismissed(event: Dismissed) -> str:
    return tr("{nation} dismissed {leader}.", nation=bold(event.nation), leader=bold(event.leader))


@tells(Topic.RELICS, Weight.DETAIL)
def ransom_asked(event: RansomAsked) -> str:
    return tr(
        "{captor} asks {gold} Gold for {leader}.",
        captor=bold(event.captor),
        gold=event.gold,
        leader=bold(event.leader),
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def released(event: Released) -> str:
    if event.gold:
        return tr(
            "{captor} released {leader} for {gold} Gold.",
            captor=bold(event.captor),
            leader=bold(event.leader),
            gold=event.gold,
        )
    return tr("{captor} released {leader}.", captor=bold(event.captor), leader=bold(event.leader))


@tells(Topic.RELICS, lambda event: Weight.NOTABLE if event.trial.passed else Weight.DETAIL)
def escape_tried(event: EscapeTried) -> str:
    if event.trial.passed:
        told = tr(
            "{leader} escaped from {captor}.",
            leader=bold(event.trial.leader),
            captor=name(event.captor),
        )
    else:
        told = tr(
            "{leader} is still held by {captor}.",
            leader=bold(event.trial.leader),
            captor=name(event.captor),
        )
    return lines(told, trial_words(event.trial))


@tells(Topic.RELICS, Weight.DETAIL)
def leader_moved(event: LeaderMoved) -> str:
    return tr(
        "{leader} travelled to {destination}.",
        leader=bold(event.leader),
        destination=name(event.destination),
    )


@tells(Topic.WAR, Weight.DETAIL)
def battle_led(event: BattleLed) -> str:
    if event.trial.passed:
        told = tr("{leader} rallied the army.", leader=bold(event.trial.leader))
    else:
        told = tr("{leader} could not rally the army.", leader=bold(event.trial.leader))
    return lines(told, trial_words(event.trial))


@tells(Topic.RELICS, Weight.DETAIL)
def searched(event: Searched) -> str:
    return tr(
        "{leader} searched {region} and found nothing.",
        leader=bold(event.leader),
        region=name(event.region),
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def relic_divined(event: RelicDivined) -> str:
    leader = bold(event.trial.leader)
    if event.site:
        told = tr(
            "{leader} divined that {relic} lies in {site}.",
            leader=leader,
            relic=bold(event.relic),
            site=bold(event.site),
        )
    else:
        told = tr("{leader} learned nothing of {relic}.", leader=leader, relic=name(event.relic))
    return lines(told, trial_words(event.trial))


@tells(Topic.RELICS, Weight.DETAIL)
def operation_tried(event: OperationTried) -> str:
    told = _OPERATIONS[event.operation, event.succeeded].filled(
        leader=bold(event.trials[0].leader), subject=name(event.subject)
    )
    return lines(worded(told), *map(trial_words, event.trials))


@tells(Topic.ETHOS, Weight.DETAIL)
def preached(event: Preached) -> str:
    leader, region, attempt = bold(event.leader), name(event.region), event.attempt
    if attempt.converted:
        told = tr("{leader} preached in {region}, and converted it.", leader=leader, region=region)
    elif attempt.hits:
        told = tr(
            "{leader} preached in {region}, and took {hits} from its Conviction.",
            leader=leader,
            region=region,
            hits=attempt.hits,
        )
    else:
        told = tr("{leader} preached in {region}, and moved nobody.", leader=leader, region=region)
    return lines(told, f"↳ {attack_rolls(attempt)}")


@tells(Topic.RELICS, Weight.NOTABLE)
def ruin_appeared(event: RuinAppeared) -> str:
    return tr("{ruin} came to light in {region}.", ruin=bold(event.ruin), region=name(event.region))


@tells(Topic.RELICS, Weight.DETAIL)
def ruin_entered(event: RuinEntered) -> str:
    cast = Cast(None, event.ruin, leader=event.trial.leader)
    tale = " ".join(said(line.text, cast) for line in event.tale)
    return lines(
        tale
        or tr("{leader} entered {ruin}.", leader=bold(event.trial.leader), ruin=name(event.ruin)),
        _rolled(event.roll, tr("Roll for the kind of test")),
        trial_words(event.trial),
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def discovered(event: Discovered) -> str:
    leader, ruin = bold(event.leader), name(event.ruin)
    if event.charted:
        told = tr(
            "{leader} found maps of {nation} in {ruin}.",
            leader=leader,
            nation=name(event.charted),
            ruin=ruin,
        )
    elif event.amount:
        told = tr(
            "{leader} found {amount} {discovery} in {ruin}.",
            leader=leader,
            amount=event.amount,
            discovery=key_name(event.discovery),
            ruin=ruin,
        )
    else:
        told = tr("{leader} found a relic in {ruin}.", leader=leader, ruin=ruin)
    return lines(told, _rolled(event.roll, tr("Roll for the discovery")))


@tells(Topic.RELICS, Weight.NOTABLE)
def ruin_depleted(event: RuinDepleted) -> str:
    return tr("{ruin} gave up its last secret, and is no more.", ruin=bold(event.ruin))


@tells(Topic.RELICS, Weight.LOG)
def bid(event: Bid) -> str:
    influence = sum(term.value for term in event.terms)
    return lines(
        tr("Bid {gold} Gold for {relic}.", gold=event.gold, relic=bold(event.relic)),
        tr(
            "↳ Influence {influence}: {terms}. Only the winner pays",
            influence=influence,
            terms=sum_of(event.terms),
        ),
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def outbid(event: Outbid) -> str:
    return tr(
        "You were outbid for {relic}, and keep your {gold} Gold.",
        relic=bold(event.relic),
        gold=event.gold,
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def auction_won(event: AuctionWon) -> str:
    return tr(
        "Your bid won {relic}, with {terms}.", relic=bold(event.relic), terms=sum_of(event.terms)
    )
