"""Which articles make the front page: by what they changed, and whom they touched."""

from collections import Counter
from collections.abc import Sequence

from bot.gazette.angles import angle_of
from bot.gazette.articles import Article
from bot.gazette.past import Past
from bot.present.blows import felt_in
from bot.present.wording import Weight, weight_of
from rules.base.event import Event, things_named
from rules.core.battles import Rumour
from rules.core.production import MilitaryCut
from rules.core.sanctuary import SanctuaryGranted
from rules.dealings.conditions import ConditionEnded
from rules.domains.miracles import MiracleWorked
from rules.domains.prayers import PrayerAnswered
from rules.gods.ending import GameEnded
from rules.gods.smite import Smitten
from rules.relics.custody import RelicHarmed, RelicMoved
from rules.view import View
from rules.war.conquest import RegionTaken
from rules.war.influence import InfluenceTried

_ROUTINE = (
    ConditionEnded,
    InfluenceTried,
    MilitaryCut,
    PrayerAnswered,
    RelicHarmed,
    SanctuaryGranted,
)
_FOR_WEIGHT = 10
_FOR_LAND, _FOR_A_SEIZURE = 5, 4
_FOR_TAKING_SIDES = 10
_FOR_HEARSAY = {"skirmish": 9, "battle": 9, "great_battle": 14}
"""A rumour names few, and would otherwise never reach the front page."""
_FOR_THE_END = 100
_FOR_CONSEQUENCE, _MOST_CONSEQUENCES = 2, 3
_FOR_A_GOD, _FOR_A_MEMBER = 4, 3
_FOR_RECALLING = 4
_SAME_KIND, _SAME_GOD = 7, 2
"""Taken off for each article above it that has the same."""


def ranked(view: View, articles: Sequence[Article], past: Past, most: int) -> list[Article]:
    news = [each for each in articles if _is_news(each) and not _is_routine_wrath(view, each)]
    gods = [_gods_touched(view, each) for each in news]
    scores = {n: _score(view, each, gods[n], past) for n, each in enumerate(news)}
    kinds_told, gods_told = Counter[type](), Counter[int]()

    def fresh_score(n: int) -> int:
        staleness = _SAME_KIND * min(3, kinds_told[type(news[n].lead)])
        return (
            scores[n] - staleness - _SAME_GOD * max((gods_told[god] for god in gods[n]), default=0)
        )

    chosen: list[Article] = []
    while scores and len(chosen) < most:
        best = max(scores, key=fresh_score)
        del scores[best]
        chosen.append(news[best])
        kinds_told[type(news[best].lead)] += 1
        gods_told.update(gods[best])
    return chosen


def _is_news(article: Article) -> bool:
    lead = article.lead
    if isinstance(lead, RelicMoved) and lead.how == "forged":
        return False  # Its making has an article.
    return weight_of(lead) >= Weight.NOTABLE and not isinstance(lead, _ROUTINE)


def _is_routine_wrath(view: View, article: Article) -> bool:
    """A Smite, or a hostile miracle that any god can work, from which nothing weighty followed."""
    match lead := article.lead:
        case Smitten():
            is_common = True
        case MiracleWorked(hostile=True, great=False):
            is_common = lead.miracle in view.rules.divinity.common_miracles
        case _:
            is_common = False
    sequels = (event for event in article.events if event is not lead)
    return is_common and all(weight_of(event) < Weight.HEADLINE for event in sequels)


def _gods_touched(view: View, article: Article) -> set[int]:
    gods = set()
    for thing in things_named(tuple(article.events)):
        group = view.groups.get(thing)
        nation = view.nations.get(group.nation if group else thing)
        gods.add(nation.ruler if nation else thing)
    return {god for god in gods if god and god in view.gods}


def _is_seizure(event: Event) -> bool:
    """Of a relic or a leader, by one nation from another."""
    if isinstance(event, RelicMoved):
        return event.loser is not None and event.how in ("stolen", "captured")
    return any(felt.do == "turn" for felt in felt_in(event))


def _is_contested(event: Event) -> bool:
    return isinstance(event, MiracleWorked) and bool(event.backers or event.opposers)


def _score(view: View, article: Article, gods: set[int], past: Past) -> int:
    weights = [weight_of(event) for event in article.events]
    consequences = sum(weight >= Weight.NOTABLE for weight in weights) - 1
    score = _FOR_WEIGHT * max(weights) + _FOR_CONSEQUENCE * min(consequences, _MOST_CONSEQUENCES)
    score += _FOR_LAND * isinstance(article.lead, RegionTaken)
    score += _FOR_A_SEIZURE * any(map(_is_seizure, article.events))
    score += _FOR_TAKING_SIDES * any(map(_is_contested, article.events))
    if isinstance(article.lead, Rumour):
        score += _FOR_HEARSAY[article.lead.size]
    score += _FOR_THE_END * isinstance(article.lead, GameEnded)
    score += _FOR_A_GOD * min(len(gods), 2)
    score += _FOR_A_MEMBER * any(god not in view.computers for god in gods)
    return score + _FOR_RECALLING * angle_of(article, past).recalls
