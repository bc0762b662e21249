"""A new campaign takes the old one's place, whoever else has the file open."""

import sqlite3
from contextlib import closing


async def test_a_restart_holds_while_another_program_has_the_file_open(sample):
    await sample.advance()
    path = sample.simulation.bot.store.folder / f"{sample.guild.id}.sqlite3"
    with closing(sqlite3.connect(path)) as reader:
        assert reader.execute("SELECT count(*) FROM regions").fetchone() == (12,)
        await sample.gm("gm campaign restart", world="blank", confirm=True)
        world = await sample.world()
        assert (world.week, len(world.regions)) == (1, 0)
        assert reader.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    await sample.simulation.restart()
    assert await sample.world() == world
