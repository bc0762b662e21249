"""No stock line wears out its welcome, and routine wrath makes no headline."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from bot.gazette import Past, front_page
from bot.gazette.stock import stock_lines, without_worn_lines
from bot.present.wording import headline
from bot.store import Entry
from rules.ages.reckoning import AgeEnded
from rules.base.event import EVERYONE, Ref
from rules.core.lines import Line
from rules.core.territory import NationFell
from rules.domains.miracles import MiracleWorked
from rules.effects.marks import Cast
from rules.gods.smite import Smitten
from rules.view import seen_by
from rules.world import World
from tests.support.conversation import text_of
from tests.support.seasons import season

VIEW = seen_by(World.blank("saga"), None)
SOL, FEN = Ref(1, "Sol"), Ref(2, "Fen")
SMITE = Smitten(SOL, FEN, "village", roll=9, multiplier=2, resistance=4, lost=1)


def miracle(key):
    told = Line(("miracles", key, "told"))
    return MiracleWorked(key, Cast(SOL, FEN), FEN, told, hostile=True, great=False, came=True)


def entries(*events, week=5, cause=None):
    return [Entry(1, week, EVERYONE, event, cause) for event in events]


def told(week, *events, earlier=()):
    past = Past(week, weeks_in_an_age=13)
    for when, event in earlier:
        past.remember(entries(event, week=when))
    return [headline(each.event) for each in without_worn_lines(entries(*events), past.worn_lines)]


def test_a_line_is_told_for_the_first_event_of_an_age():
    curse = miracle("curse")
    failed, first, second = told(5, replace(curse, came=False), curse, curse)
    assert "came to nothing" in failed
    assert "The milk soured" in first
    assert second == "**Sol** worked Curse upon **Fen**."
    assert told(13, curse, earlier=[(1, curse)]) == [second]
    assert told(14, curse, earlier=[(13, curse)]) == [first]


def test_an_age_that_ends_early_frees_its_lines():
    reports = (report for week in season() for report in week.at_close)
    ended = next(each.event for each in reports if isinstance(each.event, AgeEnded))
    curse = miracle("curse")
    assert "milk" in told(9, curse, earlier=[(6, curse), (6, ended)])[0]
    assert "milk" not in told(15, curse, earlier=[(6, ended), (7, curse)])[0]


@pytest.mark.parametrize("wrath", [SMITE, miracle("curse")], ids=["smite", "curse"])
def test_common_wrath_is_news_only_for_what_follows_it(wrath):
    assert front_page(VIEW, entries(wrath), Past(5), 6) == []
    assert front_page(VIEW, entries(wrath, NationFell(FEN), cause=7), Past(5), 6)


def test_a_domains_own_miracle_is_still_news():
    assert front_page(VIEW, entries(miracle("gale")), Past(5), 6)


def longest_run_of(line):
    """Of its words, between the names."""
    return max(re.split(r"\{\w+\}", str(line.text)), key=len)[1:].strip()


async def test_no_stock_line_is_in_an_ages_posts_more_than_twice(server):
    await server.gm("gm setup", world="generated", rivals=4)
    await server.advance(weeks=13)
    async with server.simulation.bot.store.history(server.guild.id) as history:
        events = [each.event for each in await history.entries([EVERYONE], weeks=range(1, 14))]
    assert any(isinstance(event, AgeEnded) for event in events)
    happened = Counter(line for event in events for line in stock_lines(event))
    in_threads = [message for thread in server.channel.threads for message in thread.history()]
    posts = "\n".join(map(text_of, [*server.posts(), *in_threads])).replace("\\", "")
    printed = {line: posts.count(longest_run_of(line)) for line in happened}
    assert max(happened.values()) > 2
    assert {line: times for line, times in printed.items() if times > 2} == {}
    assert sum(map(bool, printed.values())) > 0.8 * len(printed)
