"""What each god did in an age, and what it is called for it. Only public events count."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from typing import NamedTuple

import msgspec
from msgspec import Struct

from bot.cards.text import key_name, name, plain
from bot.locales import ordinal, tr, worded
from bot.present.domains.wording import miracle_name
from rules.ages.wonders import WonderBuilt
from rules.base.event import Event, Ref
from rules.base.phrases import Phrase, content, phrase, plural_phrase
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed
from rules.dealings.offers import OfferSettled
from rules.domains.creations import Created
from rules.domains.miracles import MiracleWorked
from rules.domains.prayers import PrayerAnswered
from rules.ethos.conversion import Converted
from rules.gods.peoples import PeopleCreated
from rules.gods.smite import Smitten
from rules.nations.research import Advanced
from rules.nations.settling import Settled
from rules.relics.custody import RelicMoved
from rules.relics.hunting import Hunted
from rules.war.conquest import RegionTaken

_SILENCE = "silence"
_DEEDS_TOLD = 3
_SECOND_HAND = 0.6
"""A kind of deed counts for this much, for each god who is already named for it."""
_LINES: Mapping[str, Phrase] = {
    "conquests": plural_phrase("Stormed {it}.", "Stormed {count} regions, {it} the last.", 0),
    "courtships": plural_phrase(
        "Won {it} without a blow.", "Won {count} regions without a blow, {it} among them.", 0
    ),
    "defences": plural_phrase(
        "Held {it} against an army.", "Held {count} regions against armies, {it} the last.", 0
    ),
    "settlements": plural_phrase(
        "Lit the first hearth in {it}.", "Peopled {count} lands, as far as {it}.", 0
    ),
    "conversions": plural_phrase(
        "Brought its creed to {it}.", "Turned {count} lands to its creed, {it} the last.", 0
    ),
    "wonders": plural_phrase("Raised {it}.", "Raised {count} wonders, {it} the last.", 0),
    "creations": plural_phrase("Made {it}.", "Made {count} new things, {it} among them.", 0),
    "relics": plural_phrase("Laid hands on {it}.", "Gained {count} relics, {it} among them.", 0),
    "hunts": plural_phrase("Saw {it} slain.", "Saw {count} beasts slain, {it} the last.", 0),
    "wrath": plural_phrase(
        "Let its anger fall on {it}.", "Let its anger fall on {count} lands, last on {it}.", 0
    ),
    "prayers": plural_phrase(
        "Answered the prayer of {it}.", "Answered the prayers of {count} lands, lastly {it}.", 0
    ),
    "learning": plural_phrase(
        "Taught its people {it}.", "Taught its people {count} arts, ending with {it}.", 0
    ),
    "treaties": plural_phrase(
        "Swore peace with {it}.", "Swore peace with {count} nations, {it} among them.", 0
    ),
    "betrayals": plural_phrase(
        "Broke its oath to {it}.", "Broke its oath to {count} nations, {it} the last.", 0
    ),
    "losses": plural_phrase("Mourned the loss of {it}.", "Lost {count} regions, {it} the last.", 0),
}
"""By kind of deed. Each counts different things, and names the last."""
_ONE_OF_MANY = phrase("{god}, the {place} Star")
"""For a table so large that it has used every title."""


class Epithets(Struct, frozen=True, forbid_unknown_fields=True):
    notable: float
    titles: tuple[str, ...]


EPITHETS = msgspec.toml.decode(
    files("bot.present.ages").joinpath("epithets.toml").read_bytes(), type=dict[str, Epithets]
)


class Tribute(NamedTuple):
    """In markdown."""

    title: str
    """The god's name, with its epithet."""
    lines: Sequence[str]


Deed = tuple[Ref, str, str]
"""The god, nation or ethos that did it, its kind, and the name of what it was done to."""
Deeds = Mapping[str, Sequence[str]]
"""By kind, the name of each thing that a god's deeds were done to, in order."""


def tributes_of(
    gods: Sequence[Ref], events: Sequence[Event], owners: Mapping[int, int], start: int
) -> dict[int, Tribute]:
    """`owners` has the god of each nation and ethos. `start` says where each row's titles begin."""
    done: dict[int, dict[str, list[str]]] = {god.id: defaultdict(list) for god in gods}
    for event in events:
        for doer, kind, it in (*_deeds_of_arms(event), *_deeds_of_peace(event)):
            deeds = done.get(owners.get(doer.id, doer.id))
            if deeds is not None and it not in deeds[kind]:
                deeds[kind].append(it)
    marks = _marks(done)
    titles = _titles(gods, marks, start)
    finales = {
        event.cast.god.id: event
        for event in events
        if isinstance(event, MiracleWorked) and event.great and event.cast.god
    }
    tributes = {}
    for god in gods:
        named_for, title = titles[god.id]
        kinds = sorted(done[god.id], key=lambda kind: (kind != named_for, -marks[god.id, kind]))
        told = [_line(kind, done[god.id][kind]) for kind in kinds[:_DEEDS_TOLD]]
        if god.id in finales:
            told[_DEEDS_TOLD - 1 :] = [_great_miracle(finales[god.id])]
        tributes[god.id] = Tribute(
            title, told or [tr("Watched the age go by, and kept its counsel.")]
        )
    return tributes


def _deeds_of_arms(event: Event) -> Iterator[Deed]:
    match event:
        case RegionTaken():
            kind = "courtships" if event.peacefully or event.by_revolt else "conquests"
            yield event.nation, kind, name(event.region)
            yield event.loser, "losses", name(event.region)
        case BattleFought(won=False):
            yield event.defender.nation, "defences", name(event.defender.region)
        case Hunted(nation=Ref() as nation) if event.trial.passed:
            yield nation, "hunts", name(event.creature)
        case Smitten() if event.won:
            yield event.god, "wrath", name(event.region)
        case MiracleWorked(hostile=True, came=True) if event.cast.god:
            yield event.cast.god, "wrath", name(event.cast.place)
        case Betrayed():
            yield event.traitor, "betrayals", name(event.partner)


def _deeds_of_peace(event: Event) -> Iterator[Deed]:
    match event:
        case Settled():
            yield event.nation, "settlements", name(event.target)
        case PeopleCreated():
            yield event.god, "settlements", name(event.region)
        case Converted(ethos=Ref() as ethos):
            yield ethos, "conversions", name(event.region)
        case WonderBuilt():
            yield event.nation, "wonders", name(event.wonder)
        case Created():
            yield event.god, "creations", name(event.creation)
        case RelicMoved(gainer=Ref() as gainer) if event.how != "forged":
            yield gainer, "relics", name(event.relic)
        case PrayerAnswered(came=True) if event.cast.god:
            yield event.cast.god, "prayers", name(event.cast.place)
        case Advanced():
            yield event.nation, "learning", key_name(event.advancement)
        case OfferSettled(how="accepted") if event.deal.treaty:
            yield event.deal.giver, "treaties", name(event.deal.taker)
            yield event.deal.taker, "treaties", name(event.deal.giver)


def _marks(done: Mapping[int, Deeds]) -> dict[tuple[int, str], float]:
    """How far each god's deeds of a kind stand out, in themselves and at this table."""
    counts = {(god, kind): len(deeds[kind]) for god, deeds in done.items() for kind in deeds}
    most = Counter[str]()
    for (_, kind), count in counts.items():
        most[kind] = max(most[kind], count)
    return {
        (god, kind): count / EPITHETS[kind].notable * count / most[kind]
        for (god, kind), count in counts.items()
    }


def _titles(
    gods: Sequence[Ref], marks: Mapping[tuple[int, str], float], start: int
) -> dict[int, tuple[str, str]]:
    """The most striking claim is met first. Each god has the kind that it is named for, too."""
    names = {god.id: name(god) for god in gods}
    claims = {**marks, **{(god.id, _SILENCE): 0.0 for god in gods}}
    used, titles = Counter[str](), {}
    while claims:
        god, kind = max(claims, key=lambda claim: claims[claim] * _SECOND_HAND ** used[claim[1]])
        choices = EPITHETS[kind].titles
        title = choices[(start + used[kind]) % len(choices)]
        titles[god] = kind, worded(content(title, god=names[god]))
        used[kind] += 1
        spent = kind if used[kind] == len(choices) else None
        claims = {c: mark for c, mark in claims.items() if c[0] != god and c[1] != spent}
    for place, god in enumerate((each for each in names if each not in titles), 1):
        titles[god] = _SILENCE, worded(_ONE_OF_MANY.filled(god=names[god], place=ordinal(place)))
    return titles


def _line(kind: str, things: Sequence[str]) -> str:
    return worded(_LINES[kind].filled(count=len(things), it=things[-1]))


def _great_miracle(event: MiracleWorked) -> str:
    miracle = plain(event.name) if event.name else miracle_name(event.miracle, event.rite)
    target = name(event.target)
    if event.came:
        return tr(
            "Worked its great miracle, {miracle}, on {target}.", miracle=miracle, target=target
        )
    return tr("Foretold {miracle} for {target}, in vain.", miracle=miracle, target=target)
