"""A region that is converted twice in a week is told by where it ended."""

from bot.gazette.articles import articles_of
from bot.present.digest import digest
from bot.store import Entry
from rules.base.event import EVERYONE, Ref
from rules.ethos.conversion import Converted

SUN, SEA = Ref(1, "Sun"), Ref(2, "Sea")


def converted(region, ethos):
    place = Ref(ord(region), region)
    return Converted(
        region=place, ethos=ethos, former=None, faith_lost=1, played=True, capital=False
    )


WEEK = [converted("A", SUN), converted("B", SEA), converted("C", SEA), converted("B", SUN)]


def test_in_the_full_report():
    assert list(digest(WEEK)) == [
        "- **Turned to Sun**: A (−1 Faith), B (−2 Faith)",
        "- **Turned to Sea**: C (−1 Faith)",
    ]


def test_in_the_headlines():
    articles = articles_of([Entry(0, 1, EVERYONE, event) for event in WEEK])
    told = [[event.region.name for event in each.events] for each in articles]
    assert told == [["A", "B"], ["C"]]
