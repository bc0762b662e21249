"""A Turning, in a process that is killed."""

import sqlite3
from contextlib import closing

from tests.support.payloads import GM


async def test_kills_around_a_turning_close_it_once_and_post_it_once(discord, host, guild):
    async def close_and_die():
        await discord.slash(guild, GM, "gm advance", confirm=True)
        await host.kill()
        await host.start()

    await host.start()
    await discord.slash(guild, GM, "gm setup", world="generated", regions=20, rivals=2)
    await discord.slash(guild, GM, "gm rules set", key="ages.weeks", value="2")
    await discord.slash(guild, GM, "gm campaign goal", week=9)
    await discord.slash(guild, GM, "gm advance", confirm=True)
    await close_and_die()
    await discord.until(lambda: discord.posts(guild, "The Turning"))
    await close_and_die()
    await discord.until(lambda: discord.posts(guild, "The Age of Heroes begins"))

    assert len(discord.posts(guild, "The Turning")) == 1
    assert len(discord.posts(guild, "The Age of Heroes begins")) == 1
    with closing(sqlite3.connect(host.folder / f"data/{guild}.sqlite3")) as db:
        assert db.execute("SELECT week, interlude, age FROM campaigns").fetchall() == [(3, None, 2)]
        changes = db.execute("SELECT count(*) FROM events WHERE kind = 'WorldChanged'")
        assert changes.fetchall() == [(2,)]
