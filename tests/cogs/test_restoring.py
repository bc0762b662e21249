"""What a member has asked for, and all that cannot be made again, outlasts a restore."""

import shutil

import pytest

from bot.campaign.backups import Backups

WORDS = "The tide remembers every oath"


@pytest.fixture
def backups(simulation):
    return Backups(simulation.bot.settings, simulation.bot.clock)


async def restore(server, backups, *, losing_the_data=False):
    await server.simulation.bot.finish_work()
    data = server.simulation.bot.settings.data
    if losing_the_data:
        shutil.rmtree(data / "archives", ignore_errors=True)
        for path in data.glob(f"{server.guild.id}.*"):
            path.unlink()
    await backups.restore(server.guild.id, None)
    await server.simulation.restart()


@pytest.mark.parametrize("losing_the_data", [False, True])
async def test_forgetting_holds_through_a_restore(sample, backups, losing_the_data):
    await sample.one("chronicle write", title="Oaths", text=WORDS)
    await backups.make(sample.guild.id)
    await sample.one("privacy forget", confirm=True)
    await restore(sample, backups, losing_the_data=losing_the_data)

    game = await sample.game()
    assert not game.member(sample.one.actor.id)
    assert game.god_played_by(sample.two.actor.id)
    data = sample.simulation.bot.settings.data
    assert WORDS.encode() not in (data / f"{sample.guild.id}.sqlite3").read_bytes()
    assert str(sample.one.actor.id) not in (backups.folder(game.guild) / "wishes.json").read_text()


async def test_a_member_who_came_back_before_the_backup_stays(sample, backups):
    await sample.one("privacy forget", confirm=True)
    await sample.wait(minutes=1)
    await sample.gm("gm seat hand", god="Thessaly", player=sample.one)
    await backups.make(sample.guild.id)
    await restore(sample, backups)
    assert (await sample.game()).god_played_by(sample.one.actor.id).name == "Thessaly"


async def test_archives_come_back_without_those_forgotten_since(sample, backups):
    guild = sample.guild.id
    await sample.one("chronicle write", title="Oaths", text=WORDS)
    await sample.gm("gm campaign restart", confirm=True)
    await backups.make(guild)
    copy = backups.folder(guild) / "archives" / "1.sqlite3"
    assert WORDS.encode() in copy.read_bytes()
    await sample.one("privacy forget", confirm=True)
    await restore(sample, backups, losing_the_data=True)

    async with sample.simulation.bot.store.archives(guild) as archives:
        archived = await archives.game(1)
    assert archived.god_played_by(sample.two.actor.id).name == "Morwen"
    assert not archived.member(sample.one.actor.id)
    await backups.make(guild)
    assert WORDS.encode() not in copy.read_bytes()


async def test_the_switch_for_direct_messages_outlasts_a_restart_and_a_restore(sample, backups):
    await backups.make(sample.guild.id)
    settings = await sample.one("me")
    assert settings.private
    assert "Direct messages are off" in await settings.press("Stop direct messages")
    await sample.gm("gm campaign restart", confirm=True)
    await restore(sample, backups, losing_the_data=True)
    assert "Direct messages are off" in await sample.one("me")
    assert "Direct messages are on" in await sample.two("me")
    assert "Direct messages are on" in await sample.one("me", direct_messages=True)


@pytest.mark.parametrize("losing_the_data", [False, True])
async def test_edits_and_removals_hold_through_a_restore(sample, backups, losing_the_data):
    for text in ("First quince.", "Then medlar.", "Last sloe."):
        await sample.one("chronicle write", text=text)
    await backups.make(sample.guild.id)
    await (await sample.one("chronicle mine", text="medlar")).press("Remove 1")
    form = await (await sample.one("chronicle mine", text="quince")).press("Edit 1")
    await form.submit(text="First damson.")
    await restore(sample, backups, losing_the_data=losing_the_data)

    mine = await sample.one("chronicle mine")
    assert "sloe" in mine
    assert ("damson" in mine) is not losing_the_data
    stored = (sample.simulation.bot.settings.data / f"{sample.guild.id}.sqlite3").read_bytes()
    assert b"quince" not in stored
    assert b"medlar" not in stored
