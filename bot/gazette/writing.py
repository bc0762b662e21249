"""An article in words: a headline from `headlines.toml`, and what came with it."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from itertools import cycle
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from bot.cards import lines
from bot.cards.text import key_name, name, names, unbolded
from bot.gazette.angles import angle_of
from bot.gazette.articles import Article
from bot.gazette.past import Past
from bot.locales import listed, tr, worded
from bot.present.gods.wording import public_change
from bot.present.wording import Weight, effect_lines, headline, weight_of
from rules.base.dice import SeededDice
from rules.base.event import Event, Ref
from rules.base.phrases import PLACEHOLDER, content
from rules.core.battles import BattleFought, Rumour
from rules.core.territory import NationFell
from rules.domains.domains import RankGained
from rules.effects.kinds.creeds import SectArose
from rules.ethos.conversion import Converted
from rules.events.hosts import HostFought
from rules.gods.conflict import ConflictSettled
from rules.gods.seats import GodAwoke
from rules.relics.custody import RelicMoved
from rules.relics.leaders import Recruited
from rules.relics.ruins import Discovered
from rules.war.conquest import RegionTaken
from rules.war.influence import InfluenceTried

_MOST_SENTENCES = 3


class Wordings(Struct, frozen=True, forbid_unknown_fields=True):
    mark: str
    says: tuple[str, ...]
    adds: str | None = None
    """What follows the headline, in place of the event's usual sentence."""
    colour: tuple[str, ...] = ()
    """One of these follows that in turn."""


HEADLINES = msgspec.toml.decode(
    files("bot.gazette").joinpath("headlines.toml").read_bytes(), type=dict[str, Wordings]
)


class Item(NamedTuple):
    """Both texts are markdown. A small matter has no headline."""

    mark: str
    headline: str
    body: str


class Writer:
    def __init__(self, seed: str, past: Past) -> None:
        self._dice = SeededDice(seed, "gazette", past.week)
        self._past = past
        self._decks: dict[tuple[str, ...], Iterator[str]] = {}

    def write(self, article: Article) -> Item:
        lead, angle = article.lead, angle_of(article, self._past)
        kind = type(lead).__name__
        key = next((each for each in (f"{kind}.{angle.name}", kind) if each in HEADLINES), None)
        if key is None:
            return Item("▫️", "", _body(headline(lead), article, in_order=True))
        wordings = HEADLINES[key]
        first = _usual(lead) if wordings.adds is None else _filled(wordings.adds, lead, angle.facts)
        deal = self._in_turn if isinstance(lead, Rumour) else self._deal
        if wordings.colour:
            colour = _filled(deal(wordings.colour), lead, angle.facts)
            first = listed([first, colour], "sentences")
        # A row's own sentence carries on from its headline, so it must come first.
        body = _body(first, article, in_order=wordings.adds is None)
        return Item(wordings.mark, _filled(deal(wordings.says), lead, angle.facts), body)

    def _deal(self, choices: tuple[str, ...]) -> str:
        """Share out the wordings, so that none is repeated in a post while another is unused."""
        if choices not in self._decks:
            self._decks[choices] = cycle(self._dice.shuffled(choices))
        return next(self._decks[choices])

    def _in_turn(self, choices: tuple[str, ...]) -> str:
        """Each week begins one further on, so that a long war does not repeat itself."""
        first = self._past.week % len(choices)
        return next(self._decks.setdefault(choices, cycle(choices[first:] + choices[:first])))


def _filled(template: str, lead: Event, facts: Mapping[str, str]) -> str:
    """An event's names and keys are made safe. An angle's facts already are."""
    values = {
        field: facts[field] if field in facts else _shown(attrgetter(field)(lead))
        for field in PLACEHOLDER.findall(template)
    }
    return worded(content(template, **values))


def _shown(value: Any) -> str:
    if isinstance(value, Ref):
        return name(value)
    if isinstance(value, tuple):
        return names(value)
    if isinstance(value, str):
        return key_name(value)
    return str(value)


def _body(first: str, article: Article, *, in_order: bool) -> str:
    """The story, and under it the figures. `first` tells of the lead."""
    lead = article.lead
    others = [event for event in article.events if event is not lead and _sentence(event, lead)]
    told = [lead, *others[:_MOST_SENTENCES]]
    if in_order:
        told.sort(key=article.events.index)
    story = (first if event is lead else _sentence(event, lead) for event in told)
    effects = (line for event in article.events for line in effect_lines(event))
    sentences = filter(None, (*story, _other_rumours(article)))
    return lines(" ".join(sentences), *map(unbolded, effects))


def _other_rumours(article: Article) -> str | None:
    """Skirmishes are all named in their headline. The week's detail has each rumour in full."""
    lead = article.lead
    if not isinstance(lead, Rumour) or lead.size == "skirmish":
        return None
    places = (event.region for event in article.events if isinstance(event, Rumour))
    others = [place for place in dict.fromkeys(places) if place != lead.region]
    return (
        tr("There is also talk of fighting at {places}.", places=names(others)) if others else None
    )


def _sentence(event: Event, lead: Event) -> str | None:
    match event:
        case ConflictSettled():
            return _belief_moved(event)
        case BattleFought() if isinstance(lead, RegionTaken) and not event.conquered:
            return tr("{nation} also fought for it.", nation=name(event.attacker.nation))
        case BattleFought() | HostFought() | InfluenceTried() if isinstance(lead, RegionTaken):
            return None
        case NationFell() if isinstance(lead, RegionTaken) and event.nation == lead.loser:
            return tr("It was the last land of that nation.")
        case Discovered() if isinstance(lead, RelicMoved):
            return None
        case RelicMoved(how="stolen") if isinstance(lead, RelicMoved) and lead.how == "stolen":
            return None
        case RegionTaken():
            return tr("It had fallen to {nation} only days before.", nation=name(event.nation))
        case Rumour() if isinstance(lead, Rumour):
            return None
        case Converted() | GodAwoke() | RankGained() if type(event) is type(lead):
            return None
    is_told = weight_of(event) >= Weight.NOTABLE or isinstance(event, Recruited | SectArose)
    return _usual(event) if is_told else None


def _belief_moved(event: ConflictSettled) -> str | None:
    moves = []
    for stake in event.stakes:
        god, amount = name(stake.god), abs(public_change(stake))
        if amount and stake.won:
            moves.append(tr("{god} gained {amount} Belief", god=god, amount=amount))
        elif amount:
            moves.append(tr("{god} lost {amount} Belief", god=god, amount=amount))
    return f"{listed(moves)}." if moves else None


def _usual(event: Event) -> str:
    """Its own sentence, less the emphasis and the sign that a headline now supplies."""
    return unbolded(headline(event)).removeprefix("⚠️ ").removeprefix("☄️ ")
