"""What a ruling tells its player, the questions that guard a GM, and the edits of ties."""

import pytest

from rules.dealings.treaties import are_allies
from rules.nations.plans import OTHER_WORKS
from tests.cogs.test_undoing_alone import alerts
from tests.support.conversation import text_of
from tests.support.invariants import check_world


async def ruling(sample, button):
    return await (await sample.gm("gm queue")).press(button)


async def test_a_public_approvals_edits_are_told_to_the_table(sample):
    await sample.one("god act", text="Gold rains.")
    await (await ruling(sample, "Approve with edits")).submit(
        edits="Aurel: belief +7\nBarleyholt: faith +1", conditions=""
    )
    assert "Faith 2 (was 1)" in text_of(sample.posts()[-1])
    assert "Belief" not in text_of(sample.posts()[-1])
    assert "Belief 57 (was 50)" in await sample.one("turn report", week=1)


async def test_a_secret_acts_rulings_alert_its_player_alone(sample):
    await sample.one("god act", text="A whisper.", ap=1, secret=True)
    posts = len(sample.posts())
    await (await ruling(sample, "Reprice")).submit(ap="4", belief="0")
    assert len(alerts(sample.one)) == 1
    await (await sample.one("turn orders")).press("Pay 4 AP for act 1")
    await (await ruling(sample, "Approve with edits")).submit(
        edits="Aurel: belief +7", conditions=""
    )
    assert (len(alerts(sample.one)), alerts(sample.two), len(sample.posts())) == (2, [], posts)
    assert "Belief 57 (was 50)" in await sample.one("turn report", week=1)
    assert "wonder" not in await sample.two("turn report", week=1)


async def test_closed_direct_messages_are_tried_three_times_until_allowed_again(sample):
    async def rule():
        await sample.one("god act", text="A whisper.", secret=True)
        return await ruling(sample, "Decline")

    sample.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=3)
    for _ in range(4):
        assert "My alert did not arrive" in await rule()
    assert not alerts(sample.one)
    await (await sample.one("me")).press("Allow direct messages")
    assert "I have alerted its player" in await rule()
    assert len(alerts(sample.one)) == 1


async def test_edits_wait_for_the_answer_to_a_new_price(sample):
    await sample.one("god act", text="Rain.", ap=1)
    opened = await ruling(sample, "Approve with edits")
    await (await ruling(sample, "Reprice")).submit(ap="4", belief="0")
    assert "not answered the new price" in await opened.submit(edits="", conditions="")
    assert (await ruling(sample, "Approve with edits")).is_refusal
    await (await ruling(sample, "Reprice")).submit(ap="1", belief="0")
    await (await ruling(sample, "Approve with edits")).submit(edits="", conditions="")
    assert (await sample.world()).gods.named("Aurel").ap == 14


async def test_an_approval_founds_no_nation_on_empty_land(sample):
    await sample.gm("gm-add region", name="Moor")
    await sample.one("god act", text="Rain.")
    nations = len((await sample.world()).nations)
    form = await ruling(sample, "Approve with edits")
    assert "Nobody lives in Moor" in await form.submit(edits="Moor: faith +1", conditions="")
    form = await ruling(sample, "Approve with edits")
    assert not (
        await form.submit(edits="Moor: nation Solenne\nMoor: faith +1", conditions="")
    ).is_refusal
    assert len((await sample.world()).nations) == nations


async def test_status_shows_acts_joiners_and_the_hold(sample):
    await sample.gm("gm schedule", day="daily", time="noon", timezone="UTC", hold=6)
    await sample.gm("gm seat joining", approval=True)
    await sample.three("god create", name="Eos")
    await sample.one("god act", text="Rain.")
    status = await sample.gm("gm status")
    for words in ("1 free act to rule on", "1 request to join"):
        assert words in status
    assert "on hold for up to 6 hours" in await status.press("Settings")
    await sample.wait(hours=13)
    assert "on hold until a GM releases it" in await sample.gm("gm status")


async def test_status_tells_of_a_stored_rule_past_its_bound(sample):
    await sample.house_rules("groups.base.population = 10000")
    assert "population is 10,000, and the limit is 100" in await sample.gm("gm status")


async def test_a_reset_does_not_strand_a_half_built_improvement(sample):
    toml = b'groups.improvements.mill = { stat = "production" }'
    await sample.gm("gm rules upload", file=("rules.toml", toml), confirm=True)
    await sample.gm("gm-edit region", region="Barleyholt", field="Production left", value="1")
    await sample.one("nation build", improvement="mill", region="Barleyholt")
    assert any("mill" in group.progress for group in (await sample.world()).groups)
    assert "mill, which is in play" in await sample.gm.refused("gm rules reset", confirm=True)


@pytest.mark.parametrize("work", OTHER_WORKS)
async def test_a_work_that_is_no_improvement_can_be_planned_and_blocks_no_rule(sample, work):
    await sample.gm("gm-edit region", region="Highmere", field="Plan", value=work)
    await sample.gm("gm rules set", key="gods.weekly_ap", value="6")
    world = await sample.world()
    assert world.groups[world.regions.named("Highmere").id].plan == (work,)
    assert world.rules.gods.weekly_ap == 6


async def test_a_restart_keeps_the_systems(server):
    await server.gm("gm setup", systems="characters")
    systems = (await server.world()).rules.systems
    await server.gm("gm campaign restart", confirm=True)
    world = await server.world()
    assert (world.rules.systems, len(world.regions)) == (systems, 0)


async def test_a_schedule_asks_before_a_five_minute_week(sample):
    asked = await sample.gm("gm schedule", day="Thursday", time="0:05", timezone="UTC")
    assert (await sample.game()).timetable.deadline is None
    await asked.press("Confirm")
    assert (await sample.game()).timetable.deadline.minute == 5


@pytest.mark.parametrize("running", [False, True])
async def test_making_everyone_a_gm_asks_first(server, running):
    if running:
        await server.gm("gm setup", world="blank")
    before = await server.game()
    asked = await server.gm("gm setup", role=server.guild.default_role)
    assert "Make everyone a GM?" in asked
    assert await server.game() == before
    await asked.press("Confirm")
    assert (await server.game()).server.gm_role == server.guild.id


async def test_a_gm_makes_changes_and_dissolves_a_pantheon(sample):
    await sample.gm.refused("gm-add pantheon", name="Dawn", gods="Aurel")
    await sample.gm("gm-add pantheon", name="Dawn", gods="Aurel, Morwen")
    await sample.gm("gm-edit region", region="Barleyholt", field="patron", value="Dawn")
    await sample.gm.refused("gm-edit pantheon", pantheon="Dawn", name="Aurel")
    await sample.gm("gm-edit pantheon", pantheon="Dawn", name="Dusk", gods="Morwen, Thessaly")
    world = await sample.world()
    assert {god.name for god in world.gods_of(world.pantheons.named("Dusk").id)} == {
        "Morwen",
        "Thessaly",
    }
    await sample.gm("gm-edit remove", kind="pantheon", name="Dusk", confirm=True)
    world = await sample.world()
    assert not world.pantheons
    check_world(world)


async def test_a_gm_makes_and_ends_treaties_and_routes(sample):
    pair = {"nation": "Solenne", "other": "Tidemark"}
    await sample.gm("gm-edit treaty", kind="peace", **pair)
    said = await sample.gm("gm-edit treaty", kind="alliance", weeks=3, **pair)
    assert "alliance until Week 3 closes (was peace)" in said
    await sample.gm("gm-edit route", kind="open", **pair)
    world = await sample.world()
    one, other = map(world.nations.named, pair.values())
    assert are_allies(world, one.id, other.id)
    assert world.trade_partners(one) == [other.id]
    for command in ("gm-edit treaty", "gm-edit route"):
        await sample.gm(command, kind="none", **pair)
        assert "already none" in await sample.gm.refused(command, kind="none", **pair)
        assert "twice" in await sample.gm.refused(
            command, kind="none", nation="Solenne", other="Solenne"
        )
    world = await sample.world()
    assert not world.treaties
    assert not world.routes
