"""The three paces. Each game starts as Thursday 1 January begins."""

from datetime import timedelta

import pytest

from rules.world import Turn
from tests.support.conversation import text_of

TURNING = Turn(3, "turning")


@pytest.fixture
async def evening(sample):
    await sample.gm("gm schedule", minutes=10)
    return sample


@pytest.fixture
async def crowned(server):
    await server.gm("gm setup", world="sample", preset="saga")
    await server.house_rules("[ages]\nweeks = 2")
    await server.gm("gm-edit god", god="Aurel", player=server.one)
    await server.gm("gm-edit god", god="Morwen", player=server.two)
    await server.gm("gm schedule", minutes=10)
    await server.advance(2)
    assert (await server.world()).turn == TURNING
    return server


async def minutes_left(server):
    left = (await server.game()).timetable.deadline - server.simulation.bot.clock.now()
    return round(left / timedelta(minutes=1))


async def week_of(server):
    return (await server.world()).week


@pytest.mark.parametrize(
    ("pace", "days", "wait"), [("A season", (3,), 7), ("A month", (0, 3, 5), 2)]
)
async def test_one_tap_anchors_the_pace_on_this_hour(server, pace, days, wait):
    begun = await server.gm("gm setup", world="sample")
    await server.wait(hours=19, minutes=40)
    assert "<t:" in await begun.press(pace)
    timetable = (await server.game()).timetable
    assert timetable.schedule.days == days
    assert (timetable.deadline.day, timetable.deadline.hour) == (1 + wait, 19)
    await server.wait(hours=3)
    await (await server.gm("gm schedule")).press(pace)
    await server.gm("gm schedule", reminder=3)
    assert (await server.game()).timetable.deadline == timetable.deadline


@pytest.mark.parametrize(
    "options",
    [{"minutes": 10, "day": "Sunday"}, {"minutes": 10, "early": False}, {"day": "Sunday"}],
)
async def test_half_a_schedule_or_two_at_once_is_refused(sample, options):
    assert "minutes" in await sample.gm.refused("gm schedule", **options)
    assert (await sample.game()).timetable.schedule is None


async def test_an_evening_reminds_late_and_closes_on_the_minute(evening):
    await evening.one("turn ready")
    await evening.wait(minutes=7)
    assert not any("Still waiting" in text_of(post) for post in evening.posts())
    await evening.wait(minutes=1)
    assert "Still waiting" in text_of(evening.posts()[-1])
    await evening.wait(minutes=2, seconds=5)
    assert (await week_of(evening), await minutes_left(evening)) == (2, 10)


async def test_a_deserted_evening_waits_until_somebody_plays(evening):
    await evening.wait(days=2)
    assert await week_of(evening) == 1
    assert "Nobody is playing" in text_of(evening.posts()[-1])
    assert "anybody's next move" in await evening.one("turn status")
    await evening.one("turn ready")
    await evening.wait(seconds=1)
    assert await minutes_left(evening) == 10
    await evening.wait(days=2)
    assert await week_of(evening) == 2


async def test_downtime_gives_the_turn_its_minutes_again(evening):
    await evening.one("turn ready")
    await evening.simulation.restart(timedelta(minutes=20).total_seconds())
    await evening.wait(seconds=5)
    assert (await week_of(evening), await minutes_left(evening)) == (1, 10)


async def test_a_hold_lasts_one_turn(evening):
    await evening.gm("gm schedule", hold=6)
    await evening.one("turn ready")
    await evening.wait(minutes=19)
    assert (await evening.game()).is_held
    await evening.wait(minutes=2)
    assert await week_of(evening) == 2


async def test_a_game_under_way_is_asked_before_it_becomes_an_evening(sample):
    await (await sample.gm("gm schedule")).press("A season")
    await sample.advance()
    assert "so soon" in await sample.gm("gm schedule", minutes=10)


async def test_genesis_waits_two_turns_for_the_rest_of_the_table(server):
    await (await server.gm("gm setup")).press("An evening")
    await server.one("god create", name="Sol")
    await server.one("turn ready")
    await server.wait(minutes=19)
    assert (await server.world()).campaign.interlude == "genesis"
    await server.wait(minutes=2)
    assert (await server.world()).turn == Turn(1)


async def test_the_campaign_ends_only_after_a_day(crowned):
    await crowned.one("turn ready")
    await crowned.two("turn ready")
    await crowned.wait(hours=23)
    assert not (await crowned.world()).campaign.ended
    await crowned.wait(hours=2)
    assert (await crowned.world()).campaign.ended


async def test_a_stay_makes_the_turning_an_ordinary_turn(crowned):
    await (await crowned.one("turn status")).press("Stay")
    await crowned.wait(minutes=11)
    assert (await crowned.world()).turn == Turn(3)


async def test_a_stay_that_is_taken_back_leaves_the_others_their_day(crowned):
    await (await crowned.one("turn status")).press("Stay")
    await crowned.wait(minutes=1)
    await (await crowned.one("turn status")).press("Leave")
    await crowned.wait(hours=23)
    world = await crowned.world()
    assert (world.turn, world.campaign.ended) == (TURNING, False)
