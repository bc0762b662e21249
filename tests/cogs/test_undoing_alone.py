"""`/gm undo change:`, and what an undo tells whom."""

from datetime import UTC, datetime

import pytest

from bot.campaign.verify import Verdict, verify
from bot.files.uploads import Upload
from rules.world import Turn
from tests.support.conversation import text_of
from tests.support.invariants import check_world


def alerts(member):
    return [text_of(message) for message in member.actor.user.dm_channel.history()]


async def test_one_change_goes_alone_and_weeks_still_replay_and_roll_back(sample):
    await sample.advance()
    was = (await sample.world()).gods.named("Aurel")
    await sample.gm("gm-edit god", god="Aurel", belief=500)
    await sample.one("god monolith", region="Barleyholt")
    await sample.two("god smite", region="Barleyholt", confirm=True)
    asked = await sample.gm("gm undo", change="/GM-edit god")
    assert f"Belief {was.belief} → 500" in asked
    await asked.press("Confirm")
    eve = await sample.world()
    assert (eve.current(was).belief, eve.current(was).ap) == (was.belief, was.ap - 5)
    assert len(eve.orders) == 1

    await sample.advance()
    (file,) = (await sample.gm("gm export")).message.attachments
    export = Upload(file.filename, await file.read())
    assert await verify([export], None) == [Verdict(Turn(1)), Verdict(Turn(2))]
    await sample.gm("gm rollback", week=2, confirm=True)
    again = await sample.world()
    assert (again.gods, again.groups, again.orders) == (eve.gods, eve.groups, eve.orders)
    check_world(again)


async def test_changes_are_suggested_to_gms_alone(sample):
    await sample.gm("gm-edit god", god="Aurel", belief=7)
    await sample.gm("gm-edit god", god="Morwen", belief=8)
    (older,) = await sample.gm.suggestions("gm undo", "change", "aurel")
    assert "Change a god · Aurel" in older
    assert await sample.one.suggestions("gm undo", "change") == []
    await sample.gm("gm undo", change=older, confirm=True)
    gods = (await sample.world()).gods
    assert (gods.named("Aurel").belief, gods.named("Morwen").belief) == (50, 8)
    for gone in (older, "1", "gm fate", "9" * 30):
        assert "no change called" in await sample.gm.refused("gm undo", change=gone)


def gm(command, **options):
    return "gm", command, options


def player(command, **options):
    return "one", command, options


@pytest.mark.parametrize(
    ("earlier", "later", "named"),
    [
        (
            gm("gm-edit god", god="Aurel", ap=40),
            player("god monolith", region="Barleyholt"),
            "Raise a Monolith",
        ),
        (
            gm("gm-add region", name="Moor"),
            gm("gm-edit border", region="Moor", other="Ashford", kind="sea"),
            "Join or part two regions",
        ),
        (
            gm("gm-edit nation", nation="Solenne", field="name", value="Sol"),
            gm("gm-add nation", name="solenne", capital="Fernhollow"),
            "Add a nation",
        ),
        (
            gm("gm-edit region", region="Saltmarsh", field="nation", value="Solenne"),
            player("nation plan", region="Saltmarsh", works="research"),
            "Set a region's plan",
        ),
        (
            gm("gm-edit god", god="Aurel", belief=500),
            player("god act", text="Rain.", belief=400),
            "Ask a GM for",
        ),
        (
            gm("gm-edit god", god="Aurel", field="ethos", value="none"),
            gm("gm-edit remove", kind="ethos", name="The Golden Round", confirm=True),
            "Take something out of the world",
        ),
        (
            gm("gm-edit region", region="Ashford", faith=1),
            gm("gm-edit remove", kind="region", name="Ashford", confirm=True),
            "Take something out of the world",
        ),
        (
            player("nation raise", region="Barleyholt"),
            player("nation attack", region="Saltmarsh", confirm=True),
            "Attack",
        ),
        (
            gm("gm-edit region", region="Barleyholt", military=3),
            player("nation attack", region="Saltmarsh", confirm=True),
            "Attack",
        ),
        (
            gm("gm rules set", key="gods.weekly_ap", value="6"),
            player("turn ready"),
            "Say that you are done",
        ),
        (
            gm("gm-edit god", god="Aurel", belief=7),
            gm("gm advance", confirm=True),
            "the close of that turn",
        ),
    ],
)
async def test_what_depends_on_a_change_is_named(sample, earlier, later, named):
    for who, command, options in (earlier, later):
        await getattr(sample, who)(command, **options)
    assert named in await sample.gm.refused("gm undo", change=earlier[1], confirm=True)


async def test_a_dependent_that_comes_after_the_question_stops_it(sample):
    await sample.gm("gm-edit god", god="Aurel", ap=40)
    asked = await sample.gm("gm undo", change="gm-edit god")
    await sample.one("god monolith", region="Barleyholt")
    assert "Raise a Monolith" in await asked.press("Confirm")


async def test_a_player_whose_order_is_undone_is_told_and_nobody_else(sample):
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    await sample.one("turn ready")
    posts = len(sample.posts())
    assert "have alerted its player" in await sample.gm("gm undo", change="god smite", confirm=True)
    assert "/turn report week:1" in alerts(sample.one)[0]
    assert "No longer ordered: Smite Saltmarsh" in await sample.one("turn report", week=1)
    assert "Smit" not in await sample.two("turn report", week=1)
    assert len(sample.posts()) == posts
    assert (await sample.world()).gods.named("Aurel").acted


@pytest.mark.parametrize("way", [("gm undo", {}), ("gm rollback", {"week": 1})])
async def test_a_gm_who_plays_never_learns_who_filed_an_order(sample, way):
    await sample.gm("gm seat hand", god="Thessaly", player=sample.gm)
    await sample.advance()
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    assert not await sample.gm.suggestions("gm undo", "change", "smit")
    await sample.gm.refused("gm undo", change="god smite")
    assert "Smit" not in await sample.gm(way[0], confirm=True, **way[1])
    assert "Nothing matches" in await sample.gm("gm log", player=sample.one)


async def test_undoing_the_clocks_close_says_so_and_keeps_an_extension(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
    await sample.gm("gm deadline", when="+10 days")
    await sample.one("turn ready")
    await sample.two("turn ready")
    await sample.wait(seconds=5)
    asked = await sample.gm("gm undo")
    assert "Week 1 reopens" in asked
    await asked.press("Confirm")
    assert "took back a change: The end of the week" in text_of(sample.posts()[-1])
    await sample.gm("gm resume")
    assert (await sample.game()).timetable.deadline == datetime(2026, 1, 14, 18, tzinfo=UTC)


@pytest.mark.parametrize("way", [("gm undo", {}), ("gm rollback", {"week": 1})])
async def test_narration_of_a_week_set_aside_is_not_posted_again(sample, way):
    await sample.advance()
    await sample.gm("gm announce", text="Ashford burned.")
    await sample.gm(way[0], confirm=True, **way[1])
    assert "Ashford burned" not in await sample.advance() + await sample.advance()
