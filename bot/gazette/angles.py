"""Angles: the ways to tell an article, given what happened in earlier weeks.

An angle picks a set of headlines, and supplies the facts that they name.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bot.cards.text import names
from bot.gazette.articles import Article
from bot.gazette.past import Past
from bot.locales import worded
from rules.ages.wonders import WonderBuilt
from rules.base.event import Event
from rules.base.phrases import phrase
from rules.core.battles import BattleFought, Rumour
from rules.core.hostility import Betrayed
from rules.domains.domains import RankGained
from rules.domains.miracles import MiracleWorked
from rules.ethos.conversion import Converted
from rules.events.deck import CardPlayed
from rules.events.hosts import HostFought
from rules.events.remedies import PerilMet
from rules.gods.guide import Guided
from rules.gods.seats import GodAwoke
from rules.gods.smite import Smitten
from rules.nations.research import Advanced
from rules.relics.custody import RelicMoved
from rules.relics.fate import FateSuffered
from rules.relics.hunting import Hunted
from rules.war.conquest import RegionTaken

_ORDINALS = (
    phrase("second"),
    phrase("third"),
    phrase("fourth"),
    phrase("fifth"),
    phrase("sixth"),
    phrase("seventh"),
    phrase("eighth"),
    phrase("ninth"),
    phrase("tenth"),
)


class Angle(NamedTuple):
    name: str = ""
    """Under the kind of its lead, in `headlines.toml`."""
    facts: Mapping[str, str] = {}
    recalls: bool = False
    """It rests on the past, which makes it a better story."""


def angle_of(article: Article, past: Past) -> Angle:
    match lead := article.lead:
        case RegionTaken():
            return _of_conquest(lead, past)
        case BattleFought():
            return _of_battle(lead, past)
        case Rumour():
            return _of_rumours(lead, article)
        case Converted():
            return _of_conversions(lead, article)
        case RelicMoved(how="stolen"):
            return _of_thefts(article)
        case RankGained():
            gods = [each.god for each in article.events if isinstance(each, RankGained)]
            first = "first_" * past.is_first(lead)
            return Angle(first + ("one" if len(gods) == 1 else "many"), {"gods": names(gods)})
        case GodAwoke() if len(article.events) > 1:
            gods = [each.god for each in article.events if isinstance(each, GodAwoke)]
            return Angle("many", {"count": str(len(gods)), "gods": names(gods)})
        case Advanced() | WonderBuilt() if past.is_first(lead):
            return Angle("first", recalls=True)
        case Betrayed() if lead.promises and past.is_first(lead):
            return Angle("secret" if lead.was_secret else "promise")
        case Betrayed() if not past.is_first(lead):
            return Angle("again", recalls=True)
    return _of_outcome(lead)


def _of_outcome(lead: Event) -> Angle:
    match lead:
        case Smitten() | HostFought():
            return Angle("won" if lead.won else "held")
        case Hunted():
            return Angle("won" if lead.trial.passed else "held")
        case Guided() if lead.forsaken:
            return Angle("stolen")
        case CardPlayed():
            return Angle("lucky" if lead.lucky else "unlucky")
        case MiracleWorked() if not lead.came:
            return Angle("failed")
        case PerilMet() if not lead.came:
            return Angle("failed")
        case RelicMoved():
            return Angle(lead.how)
        case FateSuffered() if not lead.spared:
            return Angle(lead.fate)
    return Angle()


def _of_conquest(lead: RegionTaken, past: Past) -> Angle:
    if lead.by_revolt:
        return Angle("freed" if lead.nation.name == lead.region.name else "revolt")
    if week := past.lost_in(lead):
        return Angle("retaken", {"week": str(week)}, recalls=True)
    if lead.peacefully:
        return Angle("annexed")
    return Angle("capital" if lead.was_capital else "")


def _of_battle(lead: BattleFought, past: Past) -> Angle:
    outcome, weeks = "won" if lead.won else "held", past.weeks_running(lead)
    if 2 <= weeks < len(_ORDINALS) + 2:
        return Angle(f"{outcome}_again", {"nth": worded(_ORDINALS[weeks - 2])}, recalls=True)
    return Angle(outcome)


def _of_rumours(lead: Rumour, article: Article) -> Angle:
    if lead.won is not None:
        return Angle(f"{lead.size}_won" if lead.won else f"{lead.size}_held")
    regions = dict.fromkeys(each.region for each in article.events if isinstance(each, Rumour))
    return Angle("skirmishes" if len(regions) > 1 else "skirmish", {"regions": names(regions)})


def _of_thefts(article: Article) -> Angle:
    moves = (each for each in article.events if isinstance(each, RelicMoved))
    thefts = [each for each in moves if each.how == "stolen"]
    if len(thefts) == 1:
        return Angle("stolen")
    facts = {
        "count": str(len(thefts)),
        "relics": names(each.relic for each in thefts),
        "thieves": names(dict.fromkeys(each.gainer for each in thefts if each.gainer)),
    }
    return Angle("plundered", facts)


def _of_conversions(lead: Converted, article: Article) -> Angle:
    regions = [each.region for each in article.events if isinstance(each, Converted)]
    if lead.ethos is None:
        return Angle("lapsed", {"regions": names(regions)})
    if len(regions) > 1:
        return Angle("many", {"count": str(len(regions)), "regions": names(regions)})
    return Angle("capital" if lead.capital else "one")
