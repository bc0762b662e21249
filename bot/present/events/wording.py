"""Cards, perils, unrest, sects and unplayed nations."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, capitalised, key_name, name, plain, signed, sum_of
from bot.locales import tr, tr_plural
from bot.present.domains.wording import answer_name
from bot.present.effects import effects_words, felt_lines, said
from bot.present.relics.wording import trial_words
from bot.present.war.wording import throw_words
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.base.phrases import phrase
from rules.computers.unplayed.bargains import NationAnswered
from rules.core.terms import Term
from rules.effects.kinds.creeds import SectArose
from rules.effects.kinds.leaders import ConscienceTried
from rules.effects.marks import Cast
from rules.events.blows import PerilHeldOff, PerilMoved, PerilStruck
from rules.events.deck import CardPlayed
from rules.events.hosts import HostFought
from rules.events.missions import MissionSent
from rules.events.perils import PerilEnded, PerilForetold
from rules.events.remedies import MeetPeril, PerilMet
from rules.events.unrest import UnrestGrew

_ENDINGS = {
    "spent": phrase("{it} has run its course in {place}."),
    "faded": phrase("{it} came to nothing in {place}."),
    "called off": phrase("{it} has lifted from {place}."),
}


def _weight_for(cast: Cast, if_played: Weight) -> Weight:
    return if_played if cast.god else Weight(if_played - 1)


def _drawn(cast: Cast, odds: tuple[int, int] | None) -> str | None:
    if not (odds and cast.god):
        return None
    chance = f"{odds[0] / odds[1]:.0%}"
    return tr("↳ The draw was {chance} to fall on {god}", chance=chance, god=name(cast.god))


@tells(Topic.WORLD, lambda event: _weight_for(event.cast, Weight.HEADLINE))
def card_played(event: CardPlayed) -> str:
    return lines(said(event.told.text, event.cast), _drawn(event.cast, event.odds))


@tells_effects
def fortune_felt(event: CardPlayed | PerilStruck | PerilEnded) -> Iterator[str]:
    return felt_lines(event.felt)


@tells_effects
def remedy_felt(event: PerilMet) -> Iterator[str]:
    if event.came:
        yield tr("↳ That is the end of {peril}", peril=name(event.peril))
    yield from felt_lines(event.felt)


@tells_effects
def peril_due(event: PerilForetold) -> Iterator[str]:
    yield tr(
        "↳ {peril} will strike as Week {week} closes, unless it is met",
        peril=bold(event.peril),
        week=event.week,
    )


@tells(Topic.WORLD, lambda event: _weight_for(event.cast, Weight.HEADLINE))
def peril_foretold(event: PerilForetold) -> str:
    return lines(
        f"⚠️ {said(event.omen.text, event.cast)}",
        _drawn(event.cast, event.odds),
    )


@tells(Topic.WORLD, lambda event: _weight_for(event.cast, Weight.NOTABLE))
def peril_struck(event: PerilStruck) -> str:
    return said(event.told.text, event.cast)


@tells(Topic.WORLD, Weight.DETAIL)
def peril_held_off(event: PerilHeldOff) -> str:
    return tr(
        "{shield} kept {peril} out of {place}.",
        shield=plain(event.by),
        peril=bold(event.peril),
        place=bold(event.place),
    )


@tells(Topic.WORLD, Weight.NOTABLE)
def peril_moved(event: PerilMoved) -> str:
    peril, place, nation = bold(event.peril), bold(event.place), name(event.nation)
    if event.by_trade:
        return tr(
            "⚠️ {peril} is on the trade road to {place}, in {nation}.",
            peril=peril,
            place=place,
            nation=nation,
        )
    return tr(
        "⚠️ {peril} turns towards {place}, in {nation}.", peril=peril, place=place, nation=nation
    )


@tells(Topic.WORLD, Weight.NOTABLE)
def peril_ended(event: PerilEnded) -> str:
    told = event.told.text if event.told else _ENDINGS[event.how]
    return said(told, event.cast)


@tells(Topic.WORLD, Weight.LOG)
def meet_peril(event: MeetPeril) -> str:
    return lines(
        tr(
            "Meet {peril}: **{remedy}**.", peril=bold(event.peril), remedy=answer_name(event.remedy)
        ),
        f"↳ {capitalised(effects_words(event.effects))}" if event.effects else None,
        tr("↳ {champion} risks Leader Fate", champion=name(event.champion))
        if event.champion
        else None,
    )


@tells(Topic.WORLD, lambda event: Weight.HEADLINE if event.came else Weight.NOTABLE)
def peril_met(event: PerilMet) -> str:
    if event.trial:
        failed = phrase("{leader} tried to end {it}, and could not.")
    else:
        failed = phrase("{god} tried to end {it}, and could not.")
    return lines(
        said(event.told.text if event.came else failed, event.cast),
        trial_words(event.trial) if event.trial else None,
        tr("↳ Rolled {roll}, needing {needed} or less", roll=event.roll[0], needed=event.roll[1])
        if event.roll
        else None,
    )


@tells(Topic.WAR, lambda event: Weight.NOTABLE if event.conquered else Weight.HEADLINE)
def host_fought(event: HostFought) -> str:
    defender = event.defender
    host, region = bold(event.host), bold(defender.region)
    if not event.won:
        outcome = tr("{region} drove off {host}.", region=region, host=host)
    elif event.casualties:
        outcome = tr(
            "{host} overran {region}, which lost {casualties} Military.",
            host=host,
            region=region,
            casualties=event.casualties,
        )
    else:
        outcome = tr("{host} overran {region}.", host=host, region=region)
    strength = Term(phrase("strength"), event.strength)
    return lines(
        outcome,
        f"↳ {name(event.host)}: {throw_words(event.roll, [strength])}",
        f"↳ {name(defender.region)}: {throw_words(defender.roll, defender.terms)}",
    )


@tells(Topic.WORLD, lambda event: Weight.NOTABLE if event.on_the_brink else Weight.DETAIL)
def unrest_grew(event: UnrestGrew) -> str:
    region = bold(event.region)
    if event.on_the_brink:
        mood = tr(
            "{region} is on the brink of revolt: Alienation {alienation}.",
            region=region,
            alienation=event.alienation,
        )
    else:
        mood = tr(
            "{region} grows restless: Alienation {alienation}.",
            region=region,
            alienation=event.alienation,
        )
    return lines(mood, f"↳ {sum_of(event.terms)}") if event.terms else mood


@tells(Topic.ETHOS, Weight.DETAIL)
def sect_arose(event: SectArose) -> str:
    ethos, region = bold(event.ethos), name(event.region)
    if event.parent:
        origin = tr(
            "{ethos} broke away from {parent} in {region}.",
            ethos=ethos,
            parent=name(event.parent),
            region=region,
        )
    else:
        origin = tr("{ethos} began in {region}.", ethos=ethos, region=region)
    return lines(
        origin,
        tr(
            "↳ The policy of {policy} gives it {zeal} Proselytize",
            policy=key_name(event.policy),
            zeal=signed(event.zeal),
        )
        if event.zeal
        else None,
    )


@tells(Topic.RELICS, lambda event: Weight.DETAIL if event.trial.passed else Weight.HEADLINE)
def conscience_tried(event: ConscienceTried) -> str:
    leader = bold(event.trial.leader)
    stayed = tr(
        "{leader} kept faith with {nation} after all.", leader=leader, nation=name(event.nation)
    )
    left = tr(
        "{leader} left {nation} to serve fellow believers in {refuge}.",
        leader=leader,
        nation=name(event.nation),
        refuge=bold(event.refuge),
    )
    return lines(stayed if event.trial.passed else left, trial_words(event.trial))


@tells(Topic.ETHOS, Weight.DETAIL)
def mission_sent(event: MissionSent) -> str:
    return lines(
        tr(
            "{nation} gathered preachers of {ethos} in {region}.",
            nation=bold(event.nation),
            ethos=name(event.ethos),
            region=name(event.region),
        ),
        tr_plural(
            "↳ {zeal} Proselytize for {count} week",
            "↳ {zeal} Proselytize for {count} weeks",
            event.weeks,
            zeal=signed(event.zeal),
        ),
    )


@tells(Topic.DEALS, Weight.LOG)
def nation_answered(event: NationAnswered) -> str:
    return tr("{nation} gives its reason: {why}.", nation=bold(event.nation), why=plain(event.why))
