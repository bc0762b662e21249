"""Computer gods, in a process that is killed."""

import asyncio
import sqlite3
from contextlib import closing

from tests.support.loopback import PATIENCE
from tests.support.payloads import GM

RIVALS = 6


async def test_a_kill_makes_no_computer_god_act_twice_or_miss_a_week(discord, host, guild):
    def ask(sql):
        with closing(sqlite3.connect(host.folder / f"data/{guild}.sqlite3")) as db:
            return db.execute(sql).fetchall()

    async def all_have_played(week):
        async with asyncio.timeout(PATIENCE):
            while ask("SELECT played FROM computers") != [(week,)] * RIVALS:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    await host.start()
    await discord.slash(guild, GM, "gm setup", world="generated", regions=60, rivals=RIVALS)
    await all_have_played(1)

    await discord.slash(guild, GM, "gm advance", confirm=True)
    await host.kill()  # As their turns begin.
    await host.start()
    await all_have_played(2)
    await host.kill()  # Just after them.
    await host.start()
    await discord.slash(guild, GM, "gm advance", confirm=True)
    await all_have_played(3)

    # A week's turns are one change.
    turns = ask("SELECT DISTINCT week, change FROM events WHERE kind = 'TurnTaken'")
    assert sorted(week for week, _ in turns) == [1, 2, 3]
