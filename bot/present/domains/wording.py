"""Domains, creations, miracles, omens and prayers."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, capitalised, key_name, name, names, plain, price
from bot.present.effects import change_words, effects_words, felt_lines, said
from bot.present.relics.wording import trial_words
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.domains.communion import Communed
from rules.domains.creations import Created
from rules.domains.creatures import CreatureCame, SendCreature
from rules.domains.domains import DomainChosen, RankGained
from rules.domains.gifts import GiftPaid
from rules.domains.miracles import MiracleWorked, WorkedUnseen
from rules.domains.omens import Backing, Foretold, OmenFaded
from rules.domains.persecution import Persecuted, Tolerated
from rules.domains.prayers import AnswerPrayer, Prayed, PrayerAnswered, PrayerJudged
from rules.domains.working import WorkMiracle
from rules.effects.kinds.relics import RelicRevealed
from rules.relics.hunting import Hunted
from rules.world.orders import Cost

_MADE = {
    "landmark": "{god} set {it} in {place}.",
    "land": "{god} raised {it} from the sea off {place}.",
    "creature": "{god} made {it}, and loosed it in {place}.",
    "order": "{god} called together {it}.",
    "artifact": "{god} wrought {it}.",
    "avatar": "{god} walks the world as {it}.",
}
_SOURCES = {
    "deaths": "from the dead",
    "learning": "from trade partners",
    "treaty": "from a treaty under the Law",
    "tithes": "in tithes from abroad",
}


@tells(Topic.GODS, Weight.NOTABLE)
def domain_chosen(event: DomainChosen) -> str:
    deed = "claimed" if event.first else "reached into"
    return f"{bold(event.god)} {deed} the domain of **{key_name(event.domain)}**."


@tells(Topic.GODS, Weight.HEADLINE)
def rank_gained(event: RankGained) -> str:
    return f"{bold(event.god)} rose in Divine Rank, to **{key_name(event.rank)}**."


@tells(Topic.GODS, Weight.DETAIL)
def gift_paid(event: GiftPaid) -> str:
    gains = price(Cost(belief=event.belief, gold=event.gold, tech=event.tech))
    return f"{bold(event.god)} gained {gains} {_SOURCES[event.source]}."


@tells(Topic.GODS, Weight.HEADLINE)
def created(event: Created) -> str:
    place = name(event.place) if event.place else ""
    return lines(
        _MADE[event.kind].format(god=bold(event.god), it=bold(event.creation), place=place),
        f"↳ {key_name(event.power)}. {plain(event.about.text)}",
    )


@tells(Topic.GODS, Weight.LOG)
def send_creature(event: SendCreature) -> str:
    task = "ravage" if event.ravages else "guard"
    return f"Send {bold(event.creature)} to {task} {name(event.region)}."


@tells(Topic.GODS, lambda event: Weight.HEADLINE if event.ravages else Weight.DETAIL)
def creature_came(event: CreatureCame) -> str:
    deed = "fell upon" if event.ravages else "came to guard"
    return f"{bold(event.creature)} {deed} {bold(event.region)}."


@tells_effects
def creature_felt(event: CreatureCame) -> Iterator[str]:
    if event.changes:
        changes = ", ".join(change_words(which, amount) for which, amount in event.changes)
        yield f"↳ While it stays: {changes}"


@tells(Topic.RELICS, lambda event: Weight.HEADLINE if event.trial.passed else Weight.NOTABLE)
def hunted(event: Hunted) -> str:
    deed = "slew" if event.trial.passed else "was bested by"
    hunter = bold(event.trial.leader) + (f" of {name(event.nation)}" if event.nation else "")
    return lines(
        f"{hunter} {deed} {bold(event.creature)} in {name(event.place)}.",
        trial_words(event.trial),
    )


@tells(Topic.GODS, Weight.HEADLINE)
def persecuted(event: Persecuted) -> str:
    return lines(
        f"{bold(event.nation)} barred its doors against {bold(event.order)}.",
        f"↳ Its capital lost {event.culture_lost} Culture" if event.culture_lost else None,
    )


@tells(Topic.GODS, Weight.NOTABLE)
def tolerated(event: Tolerated) -> str:
    return f"{bold(event.nation)} opened its doors again to {bold(event.order)}."


@tells(Topic.GODS, Weight.LOG)
def work_miracle(event: WorkMiracle) -> str:
    called = f", as “{plain(event.name)}”" if event.name else ""
    verb = "Foretell" if event.great else "Work"
    return lines(
        f"{verb} **{key_name(event.miracle)}** on {bold(event.target)}{called}.",
        f"↳ {capitalised(effects_words(event.effects))}",
        "↳ Its omen appears at this close, and it falls at the next. Other gods can move the odds"
        if event.great
        else None,
        "↳ It is unsigned: nobody learns that it is yours, unless it fails"
        if event.unsigned
        else None,
        f"↳ If it fails, you lose up to {event.stake} more Belief" if event.stake else None,
    )


def _weight_of_miracle(event: MiracleWorked) -> Weight:
    if event.great:
        return Weight.EPOCH if event.came else Weight.HEADLINE
    return Weight.HEADLINE if event.hostile and event.came else Weight.NOTABLE


@tells(Topic.GODS, _weight_of_miracle)
def miracle_worked(event: MiracleWorked) -> str:
    god = bold(event.cast.god) if event.cast.god else "an unknown god"
    failed = f"The {key_name(event.miracle)} of {god} gathered over {bold(event.target)}, and came to nothing."
    return lines(
        said(event.told.text, event.cast) if event.came else failed,
        f"↳ Rolled {event.roll}, needing {event.needed}" if event.roll else None,
    )


@tells_effects
def miracle_felt(event: MiracleWorked) -> Iterator[str]:
    if event.came:
        miracle = f"“{plain(event.name)}”" if event.name else key_name(event.miracle)
        first, *rest = [*felt_lines(event.felt)] or [""]
        yield f"↳ {miracle} · {first.removeprefix('↳ ')}" if first else f"↳ {miracle}"
        yield from rest
    if event.backers:
        yield f"↳ Backed by {names(event.backers)}"
    if event.opposers:
        yield f"↳ Opposed by {names(event.opposers)}"


@tells(Topic.GODS, Weight.DETAIL)
def worked_unseen(event: WorkedUnseen) -> str:
    return f"Nobody was told that the {key_name(event.miracle)} on {name(event.target)} is yours."


@tells(Topic.GODS, Weight.EPOCH)
def foretold(event: Foretold) -> str:
    god = bold(event.cast.god) if event.cast.god else "An unknown god"
    return f"☄️ {said(event.omen.text, event.cast)} {god} foretells {key_name(event.miracle)}."


@tells_effects
def omen_due(event: Foretold) -> Iterator[str]:
    yield "↳ It falls when next week closes. Any other god may seal Belief for or against it"


@tells(Topic.GODS, Weight.NOTABLE)
def omen_faded(event: OmenFaded) -> str:
    return f"The omen of **{key_name(event.miracle)}** faded, and its god has the Belief back."


@tells(Topic.GODS, Weight.LOG)
def backing(event: Backing) -> str:
    return lines(
        f"{'Oppose' if event.against else 'Back'} the **{key_name(event.miracle)}** on {name(event.target)}.",
        f"↳ If your side loses a contest, you lose up to {event.stake} more Belief",
        f"↳ The chance is that it {'fails' if event.against else 'falls'}",
    )


@tells(Topic.GODS, Weight.LOG)
def prayed(event: Prayed) -> str:
    return f"🙏 “{said(event.plea.text, event.cast)}”"


@tells(Topic.GODS, Weight.LOG)
def answer_prayer(event: AnswerPrayer) -> str:
    return lines(
        f"Answer the prayer of {name(event.place)}: **{answer_name(event.answer)}**.",
        f"↳ {capitalised(effects_words(event.effects))}",
    )


def answer_name(key: str) -> str:
    return key_name(key).capitalize()


@tells(Topic.GODS, lambda event: Weight.NOTABLE if event.came else Weight.DETAIL)
def prayer_answered(event: PrayerAnswered) -> str:
    if event.came:
        return said(event.told.text, event.cast)
    return said("{god} answered the prayer of {place}, but the wonder did not take.", event.cast)


@tells_effects
def answer_felt(event: PrayerAnswered) -> Iterator[str]:
    return felt_lines(event.felt)


@tells(Topic.GODS, Weight.DETAIL)
def prayer_judged(event: PrayerJudged) -> str:
    place = bold(event.place)
    if event.roll is None:
        return f"{place} was beaten for all its prayers, and gained no Faith."
    outcome = f"+{event.gained} Faith" if event.gained else "its Faith is as it was"
    return f"{place} gave thanks: {outcome}.\n↳ Rolled {event.roll} against Faith {event.faith}"


@tells(Topic.RELICS, Weight.NOTABLE)
def relic_revealed(event: RelicRevealed) -> str:
    return f"You saw that {bold(event.relic)} lies in {bold(event.site)}."


@tells(Topic.GODS, Weight.LOG)
def communed(event: Communed) -> str:
    return f"{bold(event.god)} turned {event.belief} Belief into {event.ap} AP."
