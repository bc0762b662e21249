"""Domains, creations, miracles, omens and prayers."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, capitalised, key_name, name, names, plain, price
from bot.locales import tr, worded
from bot.present.effects import change_words, effects_words, felt_lines, said
from bot.present.passages import passage_of
from bot.present.relics.wording import trial_words
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.base.event import Ref
from rules.base.names import titled
from rules.base.phrases import phrase
from rules.domains.communion import Communed
from rules.domains.creations import Created
from rules.domains.creatures import CreatureCame, SendCreature
from rules.domains.domains import DomainChosen, RankGained
from rules.domains.finale import FinaleBegan
from rules.domains.gifts import GiftPaid
from rules.domains.miracles import MiracleWorked, WorkedUnseen
from rules.domains.omens import Backing, Foretold, OmenFaded
from rules.domains.persecution import Persecuted, Tolerated
from rules.domains.prayers import AnswerPrayer, Prayed, PrayerAnswered, PrayerJudged
from rules.domains.rites import MiracleNamed
from rules.domains.working import WorkMiracle
from rules.effects.kinds.relics import RelicRevealed
from rules.relics.hunting import Hunted
from rules.world import Rite
from rules.world.orders import Cost

_MADE = {
    "landmark": phrase("{god} set {it} in {place}."),
    "land": phrase("{god} raised {it} from the sea off {place}."),
    "creature": phrase("{god} made {it}, and loosed it in {place}."),
    "order": phrase("{god} called together {it}."),
    "artifact": phrase("{god} wrought {it}."),
    "avatar": phrase("{god} walks the world as {it}."),
}
_SOURCES = {
    "deaths": phrase("{god} gained {gains} from the dead."),
    "learning": phrase("{god} gained {gains} from trade partners."),
    "treaty": phrase("{god} gained {gains} from a treaty under the Law."),
    "tithes": phrase("{god} gained {gains} in tithes from abroad."),
}


@tells(Topic.GODS, Weight.NOTABLE)
def domain_chosen(event: DomainChosen) -> str:
    god, domain = bold(event.god), key_name(event.domain)
    if event.first:
        return tr("{god} claimed the domain of **{domain}**.", god=god, domain=domain)
    return tr("{god} reached into the domain of **{domain}**.", god=god, domain=domain)


@tells(Topic.GODS, Weight.HEADLINE)
def rank_gained(event: RankGained) -> str:
    return tr(
        "{god} rose in Divine Rank, to **{rank}**.", god=bold(event.god), rank=key_name(event.rank)
    )


@tells(Topic.GODS, Weight.DETAIL)
def gift_paid(event: GiftPaid) -> str:
    gains = price(Cost(belief=event.belief, gold=event.gold, tech=event.tech))
    return worded(_SOURCES[event.source].filled(god=bold(event.god), gains=gains))


@tells(Topic.GODS, Weight.HEADLINE)
def created(event: Created) -> str:
    place = name(event.place) if event.place else ""
    return lines(
        worded(_MADE[event.kind].filled(god=bold(event.god), it=bold(event.creation), place=place)),
        None if event.written else passage_of(event),
    )


@tells_effects
def creation_described(event: Created) -> Iterator[str]:
    """Its maker's own words are news, where the stock ones are not."""
    if event.written:
        yield passage_of(event)


def miracle_name(key: str, rite: Ref | Rite | None) -> str:
    """Its god's own name for it, if it has one."""
    return plain(titled(rite.name)) if rite else key_name(key)


@tells(Topic.GODS, Weight.LOG)
def miracle_named(event: MiracleNamed) -> str:
    return tr(
        "{god} calls its {miracle} {name}.",
        god=name(event.god),
        miracle=key_name(event.miracle),
        name=bold(event.rite),
    )


@tells(Topic.GODS, Weight.LOG)
def send_creature(event: SendCreature) -> str:
    creature, region = bold(event.creature), name(event.region)
    if event.ravages:
        return tr("Send {creature} to ravage {region}.", creature=creature, region=region)
    return tr("Send {creature} to guard {region}.", creature=creature, region=region)


@tells(Topic.GODS, lambda event: Weight.HEADLINE if event.ravages else Weight.DETAIL)
def creature_came(event: CreatureCame) -> str:
    creature, region = bold(event.creature), bold(event.region)
    if event.ravages:
        return tr("{creature} fell upon {region}.", creature=creature, region=region)
    return tr("{creature} came to guard {region}.", creature=creature, region=region)


@tells_effects
def creature_felt(event: CreatureCame) -> Iterator[str]:
    if event.changes:
        changes = ", ".join(change_words(which, amount) for which, amount in event.changes)
        yield tr("↳ While it stays: {changes}", changes=changes)


@tells(Topic.RELICS, lambda event: Weight.HEADLINE if event.trial.passed else Weight.NOTABLE)
def hunted(event: Hunted) -> str:
    hunter, creature, place = bold(event.trial.leader), bold(event.creature), name(event.place)
    if event.nation:
        hunter = tr("{leader} of {nation}", leader=hunter, nation=name(event.nation))
    if event.trial.passed:
        outcome = tr(
            "{hunter} slew {creature} in {place}.", hunter=hunter, creature=creature, place=place
        )
    else:
        outcome = tr(
            "{hunter} was bested by {creature} in {place}.",
            hunter=hunter,
            creature=creature,
            place=place,
        )
    return lines(outcome, trial_words(event.trial))


@tells(Topic.GODS, Weight.HEADLINE)
def persecuted(event: Persecuted) -> str:
    return lines(
        tr(
            "{nation} barred its doors against {order}.",
            nation=bold(event.nation),
            order=bold(event.order),
        ),
        tr("↳ Its capital lost {culture_lost} Culture", culture_lost=event.culture_lost)
        if event.culture_lost
        else None,
    )


@tells(Topic.GODS, Weight.NOTABLE)
def tolerated(event: Tolerated) -> str:
    return tr(
        "{nation} opened its doors again to {order}.",
        nation=bold(event.nation),
        order=bold(event.order),
    )


def _miracle_ordered(event: WorkMiracle) -> str:
    miracle, target = miracle_name(event.miracle, event.rite), bold(event.target)
    if event.great and event.name:
        return tr(
            "Foretell **{miracle}** on {target}, as “{name}”.",
            miracle=miracle,
            target=target,
            name=plain(event.name),
        )
    if event.great:
        return tr("Foretell **{miracle}** on {target}.", miracle=miracle, target=target)
    if event.name:
        return tr(
            "Work **{miracle}** on {target}, as “{name}”.",
            miracle=miracle,
            target=target,
            name=plain(event.name),
        )
    return tr("Work **{miracle}** on {target}.", miracle=miracle, target=target)


@tells(Topic.GODS, Weight.LOG)
def work_miracle(event: WorkMiracle) -> str:
    return lines(
        _miracle_ordered(event),
        f"↳ {capitalised(effects_words(event.effects))}",
        _when_it_falls(event) if event.great else None,
        tr("↳ It is unsigned: nobody learns that it is yours, unless it fails")
        if event.unsigned
        else None,
        tr("↳ If it fails, you lose up to {stake} more Belief", stake=event.stake)
        if event.stake
        else None,
    )


def _when_it_falls(event: WorkMiracle) -> str:
    if event.falls:
        return tr(
            "↳ Its omen appears at this close, and it falls as Week {week} closes, before the"
            " judging. Other gods can move the odds",
            week=event.falls,
        )
    return tr(
        "↳ Its omen appears at this close, and it falls at the next. Other gods can move the odds"
    )


def _weight_of_miracle(event: MiracleWorked) -> Weight:
    if event.great:
        return Weight.EPOCH if event.came else Weight.HEADLINE
    return Weight.HEADLINE if event.hostile and event.came else Weight.NOTABLE


@tells(Topic.GODS, _weight_of_miracle)
def miracle_worked(event: MiracleWorked) -> str:
    god = bold(event.cast.god) if event.cast.god else tr("an unknown god")
    failed = tr(
        "The {miracle} of {god} gathered over {target}, and came to nothing.",
        miracle=miracle_name(event.miracle, event.rite),
        god=god,
        target=bold(event.target),
    )
    return lines(
        passage_of(event) if event.came else failed,
        tr("↳ Rolled {roll}, needing {needed}", roll=event.roll, needed=event.needed)
        if event.roll
        else None,
    )


@tells_effects
def miracle_felt(event: MiracleWorked) -> Iterator[str]:
    if event.came:
        miracle = (
            f"“{plain(event.name)}”" if event.name else miracle_name(event.miracle, event.rite)
        )
        first, *rest = [*felt_lines(event.felt)] or [""]
        yield f"↳ {miracle} · {first.removeprefix('↳ ')}" if first else f"↳ {miracle}"
        yield from rest
    if event.backers:
        yield tr("↳ Backed by {backers}", backers=names(event.backers))
    if event.opposers:
        yield tr("↳ Opposed by {opposers}", opposers=names(event.opposers))


@tells(Topic.GODS, Weight.DETAIL)
def worked_unseen(event: WorkedUnseen) -> str:
    return tr(
        "Nobody was told that the {miracle} on {target} is yours.",
        miracle=key_name(event.miracle),
        target=name(event.target),
    )


@tells(Topic.GODS, Weight.EPOCH)
def foretold(event: Foretold) -> str:
    miracle = miracle_name(event.miracle, event.rite)
    if event.cast.god:
        claim = tr("{god} foretells {miracle}.", god=bold(event.cast.god), miracle=miracle)
    else:
        claim = tr("An unknown god foretells {miracle}.", miracle=miracle)
    return f"☄️ {said(event.omen.text, event.cast)} {claim}"


@tells_effects
def omen_due(event: Foretold) -> Iterator[str]:
    if event.falls:
        yield tr("↳ It falls as Week {week} closes", week=event.falls)
    else:
        yield tr(
            "↳ It falls when next week closes. Any other god may seal Belief for or against it"
        )


@tells(Topic.GODS, Weight.EPOCH)
def finale_began(event: FinaleBegan) -> str:
    return tr(
        "☄️ Every god is given its **great miracle**, free. Aim yours before Week {week} opens: they"
        " all fall as it closes.",
        week=event.falls,
    )


@tells(Topic.GODS, Weight.NOTABLE)
def omen_faded(event: OmenFaded) -> str:
    return tr(
        "The omen of **{miracle}** faded, and its god has back whatever it paid.",
        miracle=miracle_name(event.miracle, event.rite),
    )


@tells(Topic.GODS, Weight.LOG)
def backing(event: Backing) -> str:
    miracle, target = miracle_name(event.miracle, event.rite), name(event.target)
    return lines(
        tr("Oppose the **{miracle}** on {target}.", miracle=miracle, target=target)
        if event.against
        else tr("Back the **{miracle}** on {target}.", miracle=miracle, target=target),
        tr("↳ If your side loses a contest, you lose up to {stake} more Belief", stake=event.stake),
        tr("↳ The chance shown is that the miracle fails")
        if event.against
        else tr("↳ The chance shown is that the miracle works"),
    )


@tells(Topic.GODS, Weight.LOG)
def prayed(event: Prayed) -> str:
    return tr("🙏 “{plea}”", plea=said(event.plea.text, event.cast))


@tells(Topic.GODS, Weight.LOG)
def answer_prayer(event: AnswerPrayer) -> str:
    return lines(
        tr(
            "Answer the prayer of {place}: **{answer}**.",
            place=name(event.place),
            answer=answer_name(event.answer),
        ),
        f"↳ {capitalised(effects_words(event.effects))}",
    )


def answer_name(key: str) -> str:
    return key_name(key)


@tells(Topic.GODS, lambda event: Weight.NOTABLE if event.came else Weight.DETAIL)
def prayer_answered(event: PrayerAnswered) -> str:
    if event.came:
        return said(event.told.text, event.cast)
    failed = phrase("{god} answered the prayer of {place}, but the wonder did not take.")
    return said(failed, event.cast)


@tells_effects
def answer_felt(event: PrayerAnswered) -> Iterator[str]:
    return felt_lines(event.felt)


@tells(Topic.GODS, Weight.DETAIL)
def prayer_judged(event: PrayerJudged) -> str:
    place = bold(event.place)
    if event.roll is None:
        return tr("{place} was beaten for all its prayers, and gained no Faith.", place=place)
    if event.gained:
        thanks = tr("{place} gave thanks: +{gained} Faith.", place=place, gained=event.gained)
    else:
        thanks = tr("{place} gave thanks: its Faith is as it was.", place=place)
    return lines(
        thanks, tr("↳ Rolled {roll} against Faith {faith}", roll=event.roll, faith=event.faith)
    )


@tells(Topic.RELICS, Weight.NOTABLE)
def relic_revealed(event: RelicRevealed) -> str:
    return tr(
        "You saw that {relic} lies in {site}.", relic=bold(event.relic), site=bold(event.site)
    )


@tells(Topic.GODS, Weight.LOG)
def communed(event: Communed) -> str:
    return tr(
        "{god} turned {belief} Belief into {ap} AP.",
        god=bold(event.god),
        belief=event.belief,
        ap=event.ap,
    )
