"""`divineweek` against a loopback Discord: `python -P launch.py PORT COMMAND`.

Once its imports are done, it prints where the code came from. Each line on standard input then sets
the clock's offset, in seconds, and the first starts it. A slow start so uses none of the game's time.
"""

import json
import math
import os
import sys
import threading
from datetime import timedelta
from importlib import import_module

import discord
from yarl import URL

PACKAGES = ("bot", "cogs", "migrations", "rules")
SLOW_MIGRATION = """
BEGIN IMMEDIATE;
CREATE TABLE later_{version} AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 200000) SELECT sum(i) FROM n;
PRAGMA user_version = {version};
COMMIT;
"""


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/gateway")


def follow_the_clock():
    clock, offsets = import_module("bot.clock").Clock, [float(os.read(0, 100))]
    clock.now = lambda _: discord.utils.utcnow() + timedelta(seconds=offsets[-1])
    clock.longest_nap = 0.25

    def listen():
        while line := os.read(0, 100):
            offsets.append(float(line.split()[-1]))

    threading.Thread(target=listen, daemon=True).start()


def play_a_later_release(count):
    schema = import_module("bot.store.schema")
    real = schema.migrations()
    later = tuple(SLOW_MIGRATION.format(version=len(real) + n) for n in range(1, count + 1))
    schema.migrations = lambda: real + later


def draw_no_maps():
    """Starting the processes that draw would be most of the work of a thousand restarts."""

    async def as_it_is(card, *_):
        return card

    import_module("bot.jobs.posts")._with_map = as_it_is
    import_module("bot.campaign.studio").STUDIO._rushed_until = math.inf


def main(port, command):
    point_at(int(port))
    app = import_module("bot.cli").app
    import_module("bot.cli.process")
    play_a_later_release(int(os.environ.get("LATER_MIGRATIONS", 0)))
    if os.environ.get("NO_MAPS"):
        draw_no_maps()
    print(json.dumps([import_module(name).__file__ for name in PACKAGES]), flush=True)
    follow_the_clock()
    app([command], prog_name="divineweek")


if __name__ == "__main__":
    main(*sys.argv[1:])
