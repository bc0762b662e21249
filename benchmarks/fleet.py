"""Many servers' files, each with a `saga` under way, and what the bot's processes take. Linux only."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from datetime import datetime
from itertools import cycle
from pathlib import Path

from bot.campaign import timekeeping
from bot.campaign.searching import catch_up
from bot.campaign.wishes import Wishes
from bot.clock import Clock
from bot.maps.bases import plan_for
from bot.maps.scene import Base, geography_of
from bot.model.game import Game, ServerSettings
from bot.settings import Settings
from bot.store import Store
from rules.computers.seats import add_rivals
from rules.gm.gods import add_player
from rules.rivals.turn import play_computers
from rules.start import begin
from rules.world import World

REGIONS, RIVALS, WEEKS_PLAYED = 50, 4, 3
_WORLDS = 100
"""Servers share these. They hold more names than the bot can keep lettered."""


async def save_fleet(
    data: Path, channels: Mapping[int, int], deadlines: Mapping[int, datetime]
) -> None:
    """Both are by server. Each has its map's outlines kept, and no post waiting."""
    store = Store(data, Clock())
    originals = list(channels)[:_WORLDS]
    for guild in originals:
        await _play(store, guild)
    await store.close()
    for guild, original in zip(list(channels)[_WORLDS:], cycle(originals)):
        shutil.copy(data / f"{original}.sqlite3", data / f"{guild}.sqlite3")
        shutil.copytree(
            store.maps_folder(original), store.maps_folder(guild), copy_function=os.link
        )
    for guild, channel in channels.items():
        with closing(sqlite3.connect(data / f"{guild}.sqlite3")) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("UPDATE venue SET channel = ?", (channel,))
            db.execute("UPDATE timetable SET deadline = ?", (deadlines[guild].isoformat(),))
            db.execute("DELETE FROM posts")


async def _play(store: Store, guild: int) -> None:
    game = Game.new(guild, World.blank("saga"), ServerSettings(0, guild))
    async with store.change(guild, "setup", start=game) as change:
        change.play(begin, "generated", REGIONS)
        change.play(add_rivals, RIVALS)
        change.play(play_computers)
        change.set_timetable(reminder_hours=0)
    for _ in range(WEEKS_PLAYED):
        async with store.change(guild, "schedule") as change:
            timekeeping.close_turn(change, change.turn)
            change.play(play_computers)
    await catch_up(store, guild)
    plan_for(Base(geography_of(change.game.public), store.maps_folder(guild)))


async def seat_players(data: Path, players: Mapping[int, Sequence[int]]) -> None:
    """By server. Each shares a rival's god, and has asked for direct messages."""
    store, wishes = Store(data, Clock()), Wishes(Settings(data=data, backups=None), Clock())
    for guild, members in players.items():
        async with store.change(guild, "benchmark") as change:
            for member, god in zip(members, change.world.gods, strict=False):
                change.play(add_player, god, change.key_of(member))
                wishes.set_direct_messages(guild, member, True)
        async with store.change(guild, "benchmark") as change:
            for post in change.game.posts:
                change.drop_post(post)
    await store.close()


def megabytes(pid: int) -> float:
    """Resident in this process and all that it has started."""
    statuses = (Path(f"/proc/{each}/status").read_text() for each in _family(pid))
    sizes = (size for status in statuses for size in re.findall(r"VmRSS:\s+(\d+)", status))
    return sum(map(int, sizes)) * 1024 / 1e6


def _family(pid: int) -> Iterator[int]:
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        # A thread may end as it is read.
        with suppress(OSError):
            yield from map(int, children.read_text().split())
