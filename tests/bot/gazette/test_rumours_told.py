"""Rumours on the front page."""

from bot.gazette import Past, front_page
from bot.store import Entry
from rules.base.event import EVERYONE, Ref
from rules.core.battles import Rumour
from tests.support.board import Board

VIEW = Board.sample().view
FEN, FORD, HILL, HORDE = (
    Ref(900 + n, name) for n, name in enumerate(("Fen", "Ford", "Hill", "Huns"))
)


def page(*rumours, week=1):
    return front_page(VIEW, [Entry(1, week, EVERYONE, each) for each in rumours], Past(week), 6)


def test_a_great_battle_stands_alone_and_the_lesser_share_an_article():
    great, lesser = page(
        Rumour(HILL, "great_battle", True, HORDE),
        Rumour(FEN, "skirmish"),
        Rumour(FORD, "battle", False),
    )
    assert great.body.startswith("Huns won a great battle, but Hill has not fallen.")
    assert "Ford" in lesser.headline
    assert lesser.body.endswith("There is also talk of fighting at Fen.")


def test_skirmishes_share_a_headline():
    (item,) = page(Rumour(FEN, "skirmish"), Rumour(FORD, "skirmish"), Rumour(FEN, "skirmish"))
    assert item.headline.endswith(" Fen and Ford")


def test_a_long_war_is_told_in_new_words_each_week():
    items = [page(Rumour(FEN, "battle", False), week=week)[0] for week in range(1, 7)]
    assert len({item.headline for item in items}) == len({item.body for item in items}) == 6
