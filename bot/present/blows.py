"""Which events concern a god, and which of those harm it. Reports call the harmful ones blows."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from bot.present.wording import Weight, weight_of
from bot.store import Entry
from rules.ages.wonders import WonderBuilt, WonderGivenUp
from rules.base.event import Event, Ref, things_named
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed
from rules.core.production import MilitaryCut
from rules.core.territory import NationFell
from rules.domains.creatures import CreatureCame
from rules.domains.miracles import MiracleWorked
from rules.domains.omens import Foretold
from rules.domains.persecution import Persecuted
from rules.domains.prayers import PrayerAnswered
from rules.effects.kinds.creeds import SectArose
from rules.effects.kinds.leaders import ConscienceTried
from rules.effects.marks import EffectResult
from rules.effects.occasions import QuirkStirred
from rules.ethos.conversion import Converted, EthosDiedOut
from rules.events.blows import PerilStruck
from rules.events.deck import CardPlayed
from rules.events.hosts import HostFought
from rules.events.perils import PerilEnded
from rules.events.remedies import PerilMet
from rules.gods.guide import Guided
from rules.gods.smite import Smitten
from rules.nations.research import Advanced
from rules.nations.settling import SettlersScattered
from rules.nations.trade import TradeOpened
from rules.relics.custody import RelicHarmed, RelicMoved
from rules.relics.fate import FateSuffered
from rules.relics.hunting import Hunted
from rules.relics.leaders import Recruited
from rules.relics.operations import OperationTried
from rules.relics.ruins import RuinAppeared
from rules.war.attacks import FaithShaken
from rules.war.conquest import Besieged, RegionTaken
from rules.war.influence import DiscontentSown, InfluenceTried, SwayGained

WITH_EFFECTS = (
    MiracleWorked,
    PrayerAnswered,
    CardPlayed,
    PerilStruck,
    PerilMet,
    PerilEnded,
    QuirkStirred,
    WonderBuilt,
)
_DEEDS = (
    Advanced,
    ConscienceTried,
    Converted,
    FateSuffered,
    Recruited,
    RelicMoved,
    RuinAppeared,
    SectArose,
    TradeOpened,
)


def _victim_of_miracle(event: MiracleWorked) -> Ref | None:
    """A leader's nation, since the leader may now serve another."""
    if not (event.hostile and event.came):
        return None
    return event.cast.nation if event.cast.leader else event.target


def _victim_of_operation(event: OperationTried) -> Ref | None:
    """A theft and a sabotage have events of their own."""
    return event.subject if event.succeeded and event.operation == "persuade" else None


# Who suffers each kind of blow, the worst kind first.
_VICTIMS: Mapping[type[Event], Callable[[Any], Ref | None]] = {
    NationFell: lambda event: event.nation,
    RegionTaken: lambda event: event.loser,
    Besieged: lambda event: event.nation,
    EthosDiedOut: lambda event: event.ethos,
    Betrayed: lambda event: event.partner,
    RelicMoved: lambda event: None if event.how in ("given", "traded") else event.loser,
    WonderGivenUp: lambda event: event.nation if event.beaten else None,
    Guided: lambda event: event.forsaken,
    BattleFought: lambda event: (event.defender if event.won else event.attacker).nation,
    HostFought: lambda event: event.defender.nation if event.won else None,
    PerilStruck: lambda event: event.cast.nation,
    CardPlayed: lambda event: None if event.lucky else event.cast.nation,
    ConscienceTried: lambda event: None if event.trial.passed else event.nation,
    FateSuffered: lambda event: event.nation,
    MiracleWorked: _victim_of_miracle,
    Foretold: lambda event: event.target if event.hostile else None,
    CreatureCame: lambda event: event.region if event.ravages else None,
    Hunted: lambda event: event.creature if event.trial.passed else None,
    Persecuted: lambda event: event.order,
    Smitten: lambda event: event.region if event.lost else None,
    RelicHarmed: lambda event: event.relic if event.damaged else None,
    OperationTried: _victim_of_operation,
    SwayGained: lambda event: event.other,
    InfluenceTried: lambda event: event.other if event.succeeded else None,
    Converted: lambda event: event.former,
    SettlersScattered: lambda event: event.source,
    MilitaryCut: lambda event: event.region,
    DiscontentSown: lambda event: event.region,
    FaithShaken: lambda event: event.region,
}
_GRAVITY = {kind: place for place, kind in enumerate(_VICTIMS)}


def felt_in(event: Event) -> Sequence[EffectResult]:
    return event.felt if isinstance(event, WITH_EFFECTS) else ()


def sequels_of(entries: Sequence[Entry]) -> Iterator[tuple[Entry, list[Entry]]]:
    """Each tale that no order caused, with those of its effects that are events of their own."""
    for number, entry in enumerate(entries):
        if entry.cause is None and isinstance(entry.event, WITH_EFFECTS):
            yield entry, list(takewhile(partial(_is_sequel, entry), entries[number + 1 :]))


def _is_sequel(tale: Entry, entry: Entry) -> bool:
    if (entry.change, entry.cause) != (tale.change, None) or not isinstance(entry.event, _DEEDS):
        return False
    return not set(things_named(entry.event)).isdisjoint(things_named(tale.event))


def is_blow(event: Event, own: Collection[int]) -> bool:
    """`own` has the ids of the god and of all that is its."""
    victim = _VICTIMS[type(event)](event) if type(event) in _VICTIMS else None
    return victim is not None and victim.id in own


def blows(events: Iterable[Event], own: Collection[int]) -> list[Event]:
    """The worst first."""
    suffered = [event for event in events if is_blow(event, own)]
    return sorted(suffered, key=lambda event: (_GRAVITY[type(event)], -weight_of(event)))


def bears_on(event: Event, own: Collection[int]) -> bool:
    return weight_of(event) > Weight.LOG and any(thing in own for thing in things_named(event))
