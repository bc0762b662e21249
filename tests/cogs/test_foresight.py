"""A hard god looks ahead outside the door, and nobody waits for it."""

import asyncio

import pytest

from bot.campaign import computers
from bot.campaign.timekeeping import close_turn
from bot.campaign.verify import verify
from bot.files.uploads import Upload
from rules.rivals import turn


@pytest.fixture
async def table(server):
    """One hard god, whose turn is due and waits for the test."""
    await server.gm("gm setup", world="generated", regions=30, rivals=1)
    (god,) = (await server.world()).gods
    await server.gm("gm seat computer", god=god.name, level="hard")
    server.simulation.bot._game_loops[1].suspend(server.guild.id)
    await server.advance()
    return server


async def think_during(table, monkeypatch, interruption):
    """Another change is made as the god looks ahead, which would hang if it held the door."""
    store, guild, loop = table.simulation.bot.store, table.guild.id, asyncio.get_running_loop()
    look_ahead, looks = turn.look_ahead, []

    async def interrupt():
        async with store.change(guild, "test") as change:
            interruption(change)

    def interrupted(*values):
        looks.append(values)
        asyncio.run_coroutine_threadsafe(interrupt(), loop).result(60)
        return look_ahead(*values)

    with monkeypatch.context() as patch:
        patch.setattr(turn, "look_ahead", interrupted)
        await computers.play_some_turns(store, guild)
    assert len(looks) == 1
    return await table.world()


async def test_it_acts_on_a_game_that_has_moved_and_the_week_verifies(table, monkeypatch):
    def edit(change):
        change.play(lambda draft: draft.update(draft.world.campaign, most_players=9))

    world = await think_during(table, monkeypatch, edit)
    assert world.campaign.most_players == 9
    assert [computer.played for computer in world.computers] == [2]
    await table.advance()
    (file,) = (await table.gm("gm export")).message.attachments
    verdicts = await verify([Upload(file.filename, await file.read())], None)
    assert [verdict.fault for verdict in verdicts] == [None, None]


async def test_it_leaves_a_seat_that_was_taken_back(table, monkeypatch):
    def unseat(change):
        change.play(lambda draft: draft.remove(*draft.world.computers))

    before = await table.world()
    assert await think_during(table, monkeypatch, unseat) == before.without(*before.computers)


async def test_what_it_thought_in_one_week_is_not_played_in_the_next(table, monkeypatch):
    world = await think_during(table, monkeypatch, lambda change: close_turn(change, change.turn))
    assert world.week == 3
    assert [computer.played for computer in world.computers] == [1]


async def test_a_close_does_not_wait_for_it_to_look_ahead(table, monkeypatch):
    monkeypatch.setattr(turn, "look_ahead", lambda *_: pytest.fail("it looked ahead"))
    await table.advance()
    assert [computer.played for computer in (await table.world()).computers] == [2]
