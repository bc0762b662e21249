"""Exports in parts, what a preview holds, and weeks that an earlier release closed."""

import gc
import json
import random
import sqlite3
import sys
import tempfile
import weakref
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.campaign.verify import Verdict, verify
from bot.clock import Clock
from bot.files.uploads import Upload
from bot.store import Store
from bot.store.dump import read_all
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.gm.importing import MapImport
from rules.world import Turn
from tests.support.conversation import Server

LIMIT = 400_000
SHEET = ("map.csv", b"Region\nFen")


async def exported(server):
    result = (await server.gm("gm export")).result
    files = [file for m in (result.response, *result.followups) if m for file in m.attachments]
    return list({file.filename: await file.read() for file in files}.items())


@pytest.fixture
async def parts(sample, monkeypatch):
    """Of a game with writing enough to be over a lowered limit."""
    monkeypatch.setattr(sys.modules["cogs.gm.files"], "LARGEST_PART", LIMIT)
    await sample.advance()
    chance = random.Random(1)
    async with sample.simulation.bot.store.change(sample.guild.id, "test") as change:
        for subject in range(200):
            await change.write("post", subject, "", chance.randbytes(2_000).hex())
    return await exported(sample)


async def test_parts_import_in_any_order_and_the_missing_ones_are_named(sample, parts):
    assert [name for name, _ in parts] == [f"campaign-week-2-part-{n}-of-3.zip" for n in (1, 2, 3)]
    assert all(len(data) <= LIMIT for _, data in parts)
    other = Server(sample.simulation)
    assert "parts 1 and 2 are missing" in await other.gm("gm import", file=parts[2])
    for _ in range(2):
        assert "part 2 is missing" in await other.gm("gm import", file=parts[0], confirm=True)
    asked = await other.gm("gm import", file=parts[1])
    assert await other.game() is None
    await asked.press("Confirm")
    assert await other.world() == await sample.world()
    async with sample.simulation.bot.store.history(other.guild.id) as history:
        assert all([await history.prose("post", subject) for subject in range(200)])


async def test_parts_of_two_exports_do_not_mix_and_an_opened_part_is_refused(sample, parts):
    again = await exported(sample)
    await sample.gm("gm import", file=parts[0])
    said = await sample.gm("gm import", file=again[1])
    assert "another export" in said
    assert "parts 1 and 3 are missing" in said
    label = ZipFile(BytesIO(parts[0][1])).read("divineweek-part.json")
    assert "unopened" in await sample.gm.refused("gm import", file=("part.json", label))
    name, data = again[0]
    await sample.gm("gm import", file=(name, data[:500] + bytes(50) + data[550:]))
    assert "damaged" in await sample.gm.refused("gm import", file=again[2])


async def test_verify_reads_parts(parts):
    files = [Upload(*part) for part in reversed(parts)]
    assert await verify(files, None) == [Verdict(Turn(1))]
    with pytest.raises(Refusal, match="part 3 is missing"):
        await verify(files[1:], None)


async def test_the_game_goes_on_during_an_export_which_sees_one_moment(sample):
    async with sample.simulation.bot.store.lend(sample.guild.id) as path:
        await sample.advance()

    def weeks_after_a_change(dump):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE campaigns SET week = 9")
        return [
            row["week"] for table, rows in dump.batches() if table == "campaigns" for row in rows
        ]

    assert read_all(path, weeks_after_a_change) == [2]


async def test_the_sites_reader_sees_one_moment(sample):
    reader, guild = Store(sample.simulation.bot.store.folder, Clock()), sample.guild.id
    try:
        await reader.freeze(guild)
        await reader.game(guild)
        await sample.advance()
        async with reader.history(guild) as history:
            assert {entry.week for entry in await history.entries([EVERYONE])} == {1}
    finally:
        await reader.close()


async def test_an_import_with_no_room_to_begin_names_the_disk(sample, monkeypatch, caplog):
    def full(*_):
        raise OSError(28, "No space left on device")

    (export,) = await exported(sample)
    monkeypatch.setattr(tempfile, "mkdtemp", full)
    assert "No space left" in await sample.gm.refused("gm import", file=export)
    caplog.clear()


async def test_a_server_has_one_preview_which_keeps_nothing_parsed(server):
    def parsed():
        gc.collect()
        return sum(isinstance(thing, MapImport) for thing in gc.get_objects())

    before = parsed()
    elsewhere = await Server(server.simulation).gm("gm import", file=SHEET)
    first, second = [await server.gm("gm import", file=SHEET) for _ in range(2)]
    # A worker may still refer to its last result.
    assert parsed() <= before + 1
    assert "expired" in await first.press("Confirm")
    assert "Imported" in await second.press("Confirm")
    assert "Imported" in await elsewhere.press("Confirm")


async def test_what_has_expired_is_freed_though_nobody_asks_again(server):
    await server.gm("gm import", file=SHEET)
    held = weakref.ref(server.simulation.bot.questions.find_for(server.guild.id).answers[0])
    await server.wait(minutes=59)
    assert held()
    await server.wait(minutes=2)
    gc.collect()
    assert not held()


async def test_only_a_week_of_an_earlier_release_is_excused_for_not_replaying(sample):
    await sample.advance(2)
    ((_, data),) = await exported(sample)

    async def verdict(old_weeks, **forged):
        export = json.loads(data)
        export["tables"]["campaigns"][0]["week"] += 1
        for row in export["tables"]["events"]:
            if row["kind"] == "SeedRevealed" and row["week"] in old_weeks:
                stored = json.loads(row["data"]) | forged
                del stored["edition"]
                row["data"] = json.dumps(stored)
        (only,) = await verify([Upload("", json.dumps(export).encode())], 2)
        return only

    old = await verdict({1, 2})
    assert not old.failed
    assert "closed by an earlier release" in old.sentence
    assert (await verdict({1})).failed
    assert (await verdict({2})).failed
    assert (await verdict({1, 2}, seed="00")).failed
