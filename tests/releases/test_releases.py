"""What a release stored still opens, plays and replays, and what it offered is still there."""

import json
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.releases.reading import sheets_of, surface_of
from tests.support.invariants import check_world

RELEASES = sorted(Path(__file__).parent.glob("schema-*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def stored(release, name):
    with ZipFile(release / "campaign.zip") as archive:
        return archive.read(name)


def discord_ids(server):
    return {name: getattr(server, name).actor.id for name in ("gm", "one", "two", "three")}


async def open_file(server, release):
    """Put the file where a host's would be, with this server's members and channel in it."""
    path = server.simulation.bot.store.folder / f"{server.guild.id}.sqlite3"
    path.write_bytes(stored(release, "campaign.sqlite3"))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE venue SET channel = ?, status = NULL", (server.channel.id,))
        db.execute("UPDATE members SET discord_id = -id")
        for name, number in discord_ids(server).items():
            db.execute("UPDATE members SET discord_id = ? WHERE name = ?", (number, name))


async def open_export(server, release):
    export = json.loads(stored(release, "export.json"))
    for member in export["tables"]["members"]:
        member["discord_id"] = discord_ids(server)[member["name"]]
    await server.gm("gm import", file=("old.json", json.dumps(export).encode()), confirm=True)


async def lost_lines(server, sheets):
    """The lines that the release showed, and that are shown no more."""
    now = await sheets_of(server)
    return [(key, line) for key, lines in sheets.items() for line in lines if line not in now[key]]


def verified(data, folder):
    (folder / "export").write_bytes(data)
    command = [sys.executable, "-m", "bot", "verify", folder / "export"]
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


@pytest.mark.parametrize("bring_in", [open_file, open_export])
async def test_an_old_campaign_opens_plays_rolls_back_and_replays(
    server, release, bring_in, tmp_path
):
    await bring_in(server, release)
    assert await lost_lines(server, pinned(release, "sheets")) == []
    assert "The stone walked there" in await server.one("turn report", week=1, whole=True)
    opened = await server.world()

    await server.advance()
    assert not (await server.world()).orders
    (export,) = (await server.gm("gm export")).message.attachments
    weeks = [f"Week {week} matches." for week in range(1, opened.week + 1)]
    assert verified(await export.read(), tmp_path) == weeks

    await server.gm("gm rollback", week=opened.week, confirm=True)
    assert await lost_lines(server, pinned(release, "sheets")) == []
    for week in range(opened.week - 1, 0, -1):
        await server.gm("gm rollback", week=week, confirm=True)
        world = await server.world()
        check_world(world)
        assert (world.week, world.rules) == (week, opened.rules)
        assert world.orders
    assert "Week 1" in await server.advance()


async def test_an_old_campaigns_open_week_closes_as_it_would_have(server, release):
    await open_file(server, release)
    await server.advance()
    assert await lost_lines(server, pinned(release, "next-week")) == []


async def test_an_old_campaign_takes_up_the_saga_and_keeps_what_it_has(server, release, tmp_path):
    await open_file(server, release)
    before = await server.world()
    preview = await server.gm("gm rules preset", preset="saga")
    assert "Standings go by laurels" in preview
    assert await server.world() == before
    await preview.press("Confirm")

    world = await server.world()
    assert (world.campaign.preset, world.campaign.age_began) == ("saga", before.week)
    assert before.campaign.house_rules
    assert tomllib.loads(world.campaign.house_rules) == tomllib.loads(before.campaign.house_rules)
    assert (world.orders, world.groups, world.gods) == (before.orders, before.groups, before.gods)
    assert "The stone walked there" in await server.one("turn report", week=1, whole=True)
    for _ in range(2):
        await server.advance()
    check_world(await server.world())
    (export,) = (await server.gm("gm export")).message.attachments
    weeks = [f"Week {week} matches." for week in range(1, before.week + 2)]
    assert verified(await export.read(), tmp_path) == weeks


async def test_all_that_a_release_offered_is_still_offered(simulation, release):
    assert set(pinned(release, "surface")) - set(surface_of(simulation.bot)) == set()
