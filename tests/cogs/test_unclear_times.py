"""A time that could be meant in several ways. Each game starts on Thursday 1 January."""

from datetime import UTC, datetime

import pytest

from tests.support.conversation import Member

EVENING = datetime(2026, 1, 2, 18, tzinfo=UTC)


@pytest.fixture
async def game(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    return sample


async def timetable(server):
    return (await server.game()).timetable


async def test_the_deadline_moves_once_when_a_reading_is_pressed(game):
    before = await timetable(game)
    asked = await game.gm("gm deadline", when="Friday at 6")
    assert asked.private
    assert asked.buttons == ["Fri 2 Jan, 6 am", "Fri 2 Jan, 6 pm", "Cancel"]
    assert f"<t:{EVENING.timestamp():.0f}:F>" in asked
    assert await timetable(game) == before
    await asked.press("Fri 2 Jan, 6 pm")
    assert (await asked.press("Fri 2 Jan, 6 am")).is_refusal
    assert (await timetable(game)).deadline == EVENING


async def test_an_answer_does_not_move_a_later_week(game):
    asked = await game.gm("gm deadline", when="Friday at 6")
    await game.advance()
    before = await timetable(game)
    assert "has changed" in await asked.press("Fri 2 Jan, 6 pm")
    assert await timetable(game) == before


async def test_a_reading_that_passes_while_it_waits_is_refused(game):
    await game.wait(hours=11, minutes=30)
    asked = await game.gm("gm deadline", when="at 12")
    await game.wait(minutes=40)
    assert "has passed" in await asked.press("Thu 1 Jan, noon")


async def test_a_repeated_hour_has_a_button_for_each_time(game):
    asked = await game.gm("gm deadline", when="25 Oct 02:30", timezone="Berlin")
    await asked.press("Sun 25 Oct, 2:30 am, after the clocks change")
    assert (await timetable(game)).deadline == datetime(2026, 10, 25, 1, 30, tzinfo=UTC)


async def test_a_schedule_asks_and_keeps_its_other_options(game):
    asked = await game.gm("gm schedule", day="fri", time="6", timezone="IST", hold=6, confirm=True)
    older = await game.gm("gm schedule", day="sat", time="7", timezone="UTC")
    assert len(asked.buttons) == 7
    await asked.press("Fri, 6 pm in Kolkata")
    assert "has changed" in await older.press("Sat, 7 pm")
    kept = await timetable(game)
    assert (str(kept.schedule), kept.hold_hours) == ("every Friday at 18:00 (Asia/Kolkata)", 6)


async def test_the_most_readings_fit_in_one_question(game):
    asked = await game.gm("gm deadline", when="3/4 12am IST")
    assert sum(" in " in label for label in asked.buttons) == 18


async def test_one_who_is_no_longer_a_gm_cannot_answer(game):
    keepers, others = game.guild.create_role("Keepers"), game.guild.create_role("Others")
    await game.gm("gm setup", role=keepers)
    asked = await Member(game, "keeper", [keepers])("gm deadline", when="Friday at 6")
    await game.gm("gm setup", role=others)
    before = await timetable(game)
    refused = await asked.press("Fri 2 Jan, 6 pm")
    assert refused.is_refusal
    assert "GM" in refused
    assert await timetable(game) == before


async def test_the_form_asks_too(server):
    await server.gm("gm setup", world="blank")
    form = await (await server.gm("gm schedule")).press("Set the day and time")
    asked = await form.submit(day=["Friday"], time="7", timezone="Mumbai")
    assert (await timetable(server)).schedule is None
    assert "every Friday at 19:00" in await asked.press("Fri, 7 pm")


@pytest.mark.parametrize(("zone", "utc"), [("UTC-3:30", (21, 30)), ("UTC+10:30", (7, 30))])
async def test_an_offset_that_no_place_keeps_all_year_is_taken_exactly(server, zone, utc):
    await server.gm("gm import", file=("a.csv", b"Region\nFen"), confirm=True)
    await server.gm("gm schedule", day="Friday", time="18:00", timezone=zone, confirm=True)
    deadline = (await server.game()).timetable.deadline.astimezone(UTC)
    assert (deadline.hour, deadline.minute) == utc
