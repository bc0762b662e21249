"""When a close, a computer's turn, a post or a map fails, the rest goes on and the GMs are told."""

import asyncio
import threading

import pytest

from bot.campaign import computers
from rules import week
from rules.base.refusal import Refusal
from rules.rivals import turn
from tests.support.conversation import text_of

SECRET = "Morwen's plot against Solenne"


@pytest.fixture
def logged(caplog):
    """The errors that reached the host's log with a traceback, which would otherwise fail a test."""

    def take():
        errors = [record.exc_info[1] for record in caplog.records if record.exc_info]
        caplog.clear()
        return errors

    return take


@pytest.fixture
async def game(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC", reminder=0)
    return sample


def notices(server):
    return [post for post in server.posts() if post.embeds[0].title == "A GM is needed"]


def overdraw(draft):
    draft.update(next(iter(draft.world.nations)), gold=-10_000)


def refuse(draft):
    raise Refusal(SECRET)


def crash(draft):
    raise KeyError(SECRET)


def break_the_close(monkeypatch, step):
    """The step passes for one of the rules' own."""
    rule = type(step)(step.__code__, step.__globals__ | {"__name__": "rules.broken"})
    monkeypatch.setattr(week, "STEPS", ((None, rule), *week.STEPS))


@pytest.mark.parametrize(
    ("step", "cause"), [(overdraw, "gold >= 0"), (refuse, "“refuse”"), (crash, "“crash”")]
)
async def test_a_failed_close_is_told_once_with_its_cause_and_no_secret(
    game, monkeypatch, logged, step, cause
):
    with monkeypatch.context() as fault:
        break_the_close(fault, step)
        assert cause in (await game.gm.refused("gm preview")).text.replace("\\", "")
        assert not notices(game)

        await game.wait(days=4)
        await game.wait(hours=1)
        await game.simulation.restart()
        (notice,) = notices(game)
        assert "Week 1 could not close" in text_of(notice)
        assert notice.content == f"<@{game.gm.actor.id}>"
        assert len(logged()) == 1

        status, advance = (
            await game.gm("gm status"),
            await game.gm.tries("gm advance", confirm=True),
        )
        for said in (status, advance):
            assert cause in said.text.replace("\\", "")
            assert said.private
        assert SECRET not in text_of(notice) + status.text + advance.text
        assert (await game.one.press(notice, "What can I do? (GM)")).is_refusal
        assert "No sealed order is to blame" in await status.press("Find a way on")
        await game.one("turn ready")

    await game.wait(minutes=16)
    assert (await game.world()).week == 2
    assert "What failed" not in await game.gm("gm status")
    assert "has been put right" in await game.gm.press(notice, "What can I do? (GM)")


async def test_only_a_gm_with_no_god_reads_the_errors_own_words(game, monkeypatch, logged):
    break_the_close(monkeypatch, refuse)
    await game.gm.tries("gm advance", confirm=True)
    (notice,) = notices(game)
    assert SECRET in await game.gm.press(notice, "What can I do? (GM)")
    await game.gm("gm-edit god", god="Thessaly", player=game.gm)
    assert SECRET not in await game.gm.press(notice, "What can I do? (GM)")
    assert logged()


async def test_a_gm_can_close_without_the_one_order_that_is_to_blame(game, monkeypatch, logged):
    await game.one("nation raise", region="Highmere", units=1)
    await game.two("nation raise", region="Saltmarsh", units=1)
    await game.one("nation raise", region="Barleyholt", units=1)
    morwen = (await game.game()).god_played_by(game.two.actor.id).id

    def choke(draft):
        if draft.world.orders.where("god", morwen):
            raise KeyError

    monkeypatch.setattr(week, "STEPS", ((None, choke), *week.STEPS))
    await game.gm.tries("gm advance", confirm=True)
    question = await (await game.gm("gm status")).press("Find a way on")
    assert "Cancel 1 sealed order?" in question
    assert "Morwen" not in question
    done = await question.press("Confirm")
    left = [order.god for order in (await game.world()).orders]
    assert len(left) == 2
    assert morwen not in left
    assert "Week 1 has closed" in await done.tap("Close Week 1", "Confirm")
    assert "A GM cancelled it" in await game.two("turn report", week=1)
    assert logged()


async def test_a_preview_and_a_late_button_are_no_failures(game):
    question = await game.gm("gm advance")
    before = await game.game()
    await game.gm("gm preview")
    assert await game.game() == before
    await game.advance()
    assert "That was for Week" in await question.press("Confirm")
    assert not notices(game)


@pytest.mark.parametrize("fault", [overdraw, refuse, crash])
async def test_one_computer_gods_failure_touches_no_other(server, monkeypatch, logged, fault):
    await server.gm("gm setup", world="generated", regions=40, rivals=3)
    broken, *others = (await server.world()).computers
    play_rounds = turn.play_rounds

    def stumble(draft, god, *rest):
        played = play_rounds(draft, god, *rest)
        if god.id == broken.id:
            fault(draft)
        return played

    with monkeypatch.context() as patch:
        patch.setattr(turn, "play_rounds", stumble)
        await server.advance()
    world = await server.world()
    assert [world.computers[each.id].played for each in (broken, *others)] == [1, 2, 2]
    assert len(notices(server)) == len(logged()) == 1
    status = await server.gm("gm status")
    assert f"could not play {world.gods[broken.id].name}" in status
    assert SECRET not in status

    await status.press("Try the turns again")
    assert (await server.world()).computers[broken.id].played == 2
    assert "What failed" not in await server.gm("gm status")


async def test_an_offer_stands_although_the_computer_fails_to_answer_it(game, monkeypatch, logged):
    await game.gm("gm seat computer", god="Thessaly")
    monkeypatch.setattr(computers, "answer_as", lambda draft, _: crash(draft))
    await game.one("deal offer", nation="Greenward", give="1 Gold")
    assert len((await game.world()).offers) == 1
    assert "could not play Thessaly" in await game.gm("gm status")
    assert len(logged()) == 1


async def test_the_game_is_served_while_the_computer_thinks(server, monkeypatch):
    await server.gm("gm setup", world="generated", regions=40, rivals=2)
    store, guild = server.simulation.bot.store, server.guild.id
    loop, served = asyncio.get_running_loop(), threading.Event()
    act_on = computers.act_on

    async def read_and_change():
        async with store.change(guild, "test") as change:
            change.play(lambda draft: draft.update(draft.world.campaign, most_players=9))

    def think(draft, computer, resolve):
        if not served.is_set():
            served.set()
            asyncio.run_coroutine_threadsafe(read_and_change(), loop).result(60)
        return act_on(draft, computer, resolve)

    monkeypatch.setattr(computers, "act_on", think)
    await server.advance()
    world = await server.world()
    assert world.campaign.most_players == 9
    assert [computer.played for computer in world.computers] == [2, 2]
    assert not notices(server)


async def test_a_close_waits_for_the_turns_that_are_still_due(server, monkeypatch):
    monkeypatch.setattr(computers, "_AT_ONCE", 1)
    server.simulation.bot._game_loops[1].suspend(server.guild.id)
    await server.gm("gm setup", world="generated", regions=40, rivals=3)
    assert [computer.played for computer in (await server.world()).computers] == [0, 0, 0]
    await server.advance()
    assert [computer.played for computer in (await server.world()).computers] == [1, 1, 1]


@pytest.mark.parametrize(
    ("broken", "news"),
    [("map_of", "map for Week 1 could not be drawn"), ("weekly.headlines", "could not be written")],
)
async def test_a_post_or_map_that_fails_holds_up_nothing(game, monkeypatch, logged, broken, news):
    with monkeypatch.context() as fault:
        fault.setattr(f"bot.jobs.posts.{broken}", lambda *_: crash(None))
        await game.advance()
    (notice,) = notices(game)
    assert news in text_of(notice)
    assert not (await game.game()).posts
    assert "/gm repost" in await game.gm("gm status")
    assert len(logged()) == 1
    await game.gm("gm repost")
    assert game.posts()[-1].attachments
