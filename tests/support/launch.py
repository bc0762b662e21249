"""`divineweek run` against a loopback Discord: `python -P launch.py PORT`.

Once its imports are done, it prints where the code came from and reads the clock's offset, in
seconds, from standard input. A slow start therefore uses none of the game's time.
"""

import json
import sys
from datetime import timedelta
from importlib import import_module

import discord
from yarl import URL

PACKAGES = ("bot", "cogs", "migrations", "rules")


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/gateway")


def shift_clock(offset):
    import_module("bot.clock").Clock.now = lambda _: discord.utils.utcnow() + offset


def main(port):
    point_at(int(port))
    app = import_module("bot.cli").app
    import_module("bot.process")
    print(json.dumps([import_module(name).__file__ for name in PACKAGES]), flush=True)
    shift_clock(timedelta(seconds=float(input())))
    app(["run"], prog_name="divineweek")


if __name__ == "__main__":
    main(*sys.argv[1:])
