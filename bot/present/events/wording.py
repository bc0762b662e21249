"""Cards, perils, unrest, sects and unplayed nations."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, capitalised, key_name, name, plain, signed, sum_of
from bot.present.domains.wording import answer_name
from bot.present.effects import effects_words, felt_lines, said
from bot.present.relics.wording import trial_words
from bot.present.war.wording import throw_words
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.base.refusal import counted
from rules.computers.unplayed.bargains import NationAnswered
from rules.computers.unplayed.ventures import MissionSent
from rules.core.terms import Term
from rules.effects.kinds.creeds import SectArose
from rules.effects.kinds.leaders import ConscienceTried
from rules.effects.marks import Cast
from rules.events.blows import PerilHeldOff, PerilMoved, PerilStruck
from rules.events.deck import CardPlayed
from rules.events.hosts import HostFought
from rules.events.perils import PerilEnded, PerilForetold
from rules.events.remedies import MeetPeril, PerilMet
from rules.events.unrest import UnrestGrew

_ENDINGS = {
    "spent": "{it} has run its course in {place}.",
    "faded": "{it} came to nothing in {place}.",
    "called off": "{it} has lifted from {place}.",
}


def _weight_for(cast: Cast, if_played: Weight) -> Weight:
    return if_played if cast.god else Weight(if_played - 1)


def _drawn(cast: Cast, odds: tuple[int, int] | None) -> str | None:
    if not (odds and cast.god):
        return None
    return f"↳ The draw was {odds[0] / odds[1]:.0%} to fall on {name(cast.god)}"


@tells(Topic.WORLD, lambda event: _weight_for(event.cast, Weight.HEADLINE))
def card_played(event: CardPlayed) -> str:
    return lines(said(event.told.text, event.cast), _drawn(event.cast, event.odds))


@tells_effects
def fortune_felt(event: CardPlayed | PerilStruck | PerilEnded) -> Iterator[str]:
    return felt_lines(event.felt)


@tells_effects
def remedy_felt(event: PerilMet) -> Iterator[str]:
    if event.came:
        yield f"↳ That is the end of {name(event.peril)}"
    yield from felt_lines(event.felt)


@tells_effects
def peril_due(event: PerilForetold) -> Iterator[str]:
    yield f"↳ {bold(event.peril)} will strike as Week {event.week} closes, unless it is met"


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
    return f"{plain(event.by)} kept {bold(event.peril)} out of {bold(event.place)}."


@tells(Topic.WORLD, Weight.NOTABLE)
def peril_moved(event: PerilMoved) -> str:
    way = "is on the trade road to" if event.by_trade else "turns towards"
    return f"⚠️ {bold(event.peril)} {way} {bold(event.place)}, in {name(event.nation)}."


@tells(Topic.WORLD, Weight.NOTABLE)
def peril_ended(event: PerilEnded) -> str:
    told = event.told.text if event.told else _ENDINGS[event.how]
    return said(told, event.cast)


@tells(Topic.WORLD, Weight.LOG)
def meet_peril(event: MeetPeril) -> str:
    return lines(
        f"Meet {bold(event.peril)}: **{answer_name(event.remedy)}**.",
        f"↳ {capitalised(effects_words(event.effects))}" if event.effects else None,
        f"↳ {name(event.champion)} risks Leader Fate" if event.champion else None,
    )


@tells(Topic.WORLD, lambda event: Weight.HEADLINE if event.came else Weight.NOTABLE)
def peril_met(event: PerilMet) -> str:
    who = "{leader}" if event.trial else "{god}"
    failed = said(f"{who} tried to end {{it}}, and could not.", event.cast)
    return lines(
        said(event.told.text, event.cast) if event.came else failed,
        trial_words(event.trial) if event.trial else None,
        f"↳ Rolled {event.roll[0]}, needing {event.roll[1]} or less" if event.roll else None,
    )


@tells(Topic.WAR, lambda event: Weight.NOTABLE if event.conquered else Weight.HEADLINE)
def host_fought(event: HostFought) -> str:
    defender = event.defender
    toll = f", which lost {event.casualties} Military" if event.casualties else ""
    host, region = bold(event.host), bold(defender.region)
    return lines(
        f"{host} overran {region}{toll}." if event.won else f"{region} drove off {host}.",
        f"↳ {name(event.host)}: {throw_words(event.roll, [Term('strength', event.strength)])}",
        f"↳ {name(defender.region)}: {throw_words(defender.roll, defender.terms)}",
    )


@tells(Topic.WORLD, lambda event: Weight.NOTABLE if event.on_the_brink else Weight.DETAIL)
def unrest_grew(event: UnrestGrew) -> str:
    mood = "is on the brink of revolt" if event.on_the_brink else "grows restless"
    return f"{bold(event.region)} {mood}: Alienation {event.alienation}.\n↳ {sum_of(event.terms)}"


@tells(Topic.ETHOS, Weight.DETAIL)
def sect_arose(event: SectArose) -> str:
    origin = f"broke away from {name(event.parent)}" if event.parent else "began"
    return lines(
        f"{bold(event.ethos)} {origin} in {name(event.region)}.",
        f"↳ The policy of {key_name(event.policy)} gives it {signed(event.zeal)} Proselytize"
        if event.zeal
        else None,
    )


@tells(Topic.RELICS, lambda event: Weight.DETAIL if event.trial.passed else Weight.HEADLINE)
def conscience_tried(event: ConscienceTried) -> str:
    leader = bold(event.trial.leader)
    stayed = f"{leader} kept faith with {name(event.nation)} after all."
    left = f"{leader} left {name(event.nation)} to serve fellow believers in {bold(event.refuge)}."
    return lines(stayed if event.trial.passed else left, trial_words(event.trial))


@tells(Topic.ETHOS, Weight.DETAIL)
def mission_sent(event: MissionSent) -> str:
    return lines(
        f"{bold(event.nation)} gathered preachers of {name(event.ethos)} in {name(event.region)}.",
        f"↳ {signed(event.zeal)} Proselytize for {counted(event.weeks, 'week')}",
    )


@tells(Topic.DEALS, Weight.LOG)
def nation_answered(event: NationAnswered) -> str:
    return f"{bold(event.nation)} gives its reason: {plain(event.why)}."
