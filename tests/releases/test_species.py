"""Stored species become races, even those that only an undo could bring back."""

import sqlite3
from contextlib import closing

from tests.releases.opening import file_of, open_file


async def test_spellings_merge_and_a_rollback_brings_back_a_vanished_species(server):
    await open_file(server, "schema-12")
    with closing(sqlite3.connect(file_of(server))) as db, db:
        ((first,), (second,)) = db.execute("SELECT id FROM groups ORDER BY id LIMIT 2")
        db.execute("UPDATE groups SET species = 'HUMAN' WHERE id = ?", (first,))
        db.execute("UPDATE groups SET species = 'Ō''Kin' WHERE id = ?", (second,))
        db.execute(
            "UPDATE journal SET before = json_set(before, '$.species', 'Giant'),"
            " after = json_set(after, '$.species', 'Ō''Kin')"
            " WHERE table_name = 'groups' AND row_id = :id AND change ="
            " (SELECT max(change) FROM journal WHERE table_name = 'groups' AND row_id = :id)",
            {"id": second},
        )
    world = await server.world()
    assert [world.species_of(world.groups[each]) for each in (first, second)] == ["Human", "Ō'Kin"]
    assert not any(race.maker or race.gift or race.flaw for race in world.races)
    assert max(race.id for race in world.races) == world.campaign.last_id

    await server.gm("gm rollback", week=1, confirm=True)
    world = await server.world()
    assert world.species_of(world.groups[second]) == "Giant"
