"""The ways in which a release's pinned campaign comes into a server."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from msgspec.structs import replace

HERE = Path(__file__).parent


def stored(release, ending):
    with ZipFile(HERE / release / "campaign.zip") as archive:
        return [(name, archive.read(name)) for name in archive.namelist() if name.endswith(ending)]


def file_of(server):
    return server.simulation.bot.store.folder / f"{server.guild.id}.sqlite3"


def discord_ids(server):
    return {name: getattr(server, name).actor.id for name in ("gm", "one", "two", "three")}


async def open_file(server, release):
    """Put the file where a host's would be, with this server's members and channel in it."""
    ((_, data),) = stored(release, ".sqlite3")
    file_of(server).write_bytes(data)
    with closing(sqlite3.connect(file_of(server))) as db, db:
        db.execute("UPDATE venue SET channel = ?, status = NULL", (server.channel.id,))
        db.execute("UPDATE members SET discord_id = -id")
        for name, number in discord_ids(server).items():
            db.execute("UPDATE members SET discord_id = ? WHERE name = ?", (number, name))


async def upload(server, files):
    for file in files:
        await server.gm("gm import", file=file, confirm=True)
    for give_id in (lambda member: -member.id, lambda member: discord_ids(server)[member.name]):
        async with server.simulation.bot.store.change(server.guild.id, "test") as change:
            members = [replace(each, discord_id=give_id(each)) for each in change.game.members]
            change.game = replace(change.game, members=change.game.members.changed(members))


async def open_export(server, release):
    await upload(server, stored(release, ".json"))


async def open_parts(server, release):
    parts = stored(release, ".zip")
    assert len(parts) > 1
    await upload(server, reversed(parts))
