"""The memory of a bot with one server, from Genesis to the first week's post, and then at rest."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.fleet import megabytes
from bot.workers import DRAWING_IDLE_SECONDS
from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.payloads import GM

_TARGET = 150
_LIBRARIES = ("matplotlib", "numpy", "scipy", "shapely")
_LAST_WORK_SECONDS = 10


async def _close(discord: Any, guild: int) -> None:
    """Close the turn, and wait for its map."""
    earlier = len(discord.requests)
    await discord.slash(guild, GM, "gm advance", confirm=True)
    await discord.until(lambda: any(sent.files for sent in discord.requests[earlier:]))


def _show(moment: str, pid: int) -> float:
    size = megabytes(pid)
    mapped = Path(f"/proc/{pid}/maps").read_text()
    loaded = ", ".join(name for name in _LIBRARIES if f"/{name}/" in mapped) or "none"
    print(f"{moment}: {size:.0f} MB in all processes. Large libraries in the bot's own: {loaded}")
    return size


async def main() -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            guild, host = discord.add_guild(), Host(discord, Path(folder))
            try:
                await host.start()
                pid = host.process.pid
                _show("Just started", pid)
                await discord.slash(guild, GM, "gm setup", rivals=4)
                await _close(discord, guild)
                await _close(discord, guild)
                _show("As a week is posted", pid)
                await asyncio.sleep(DRAWING_IDLE_SECONDS + _LAST_WORK_SECONDS)
                size = _show("At rest", pid)
            finally:
                await host.kill()
            assert discord.posts(guild, "Week 1")
            assert "Traceback" not in host.log, host.log
    print(f"Target {_TARGET} MB at rest: {'met' if size <= _TARGET else 'MISSED'}")


if __name__ == "__main__":
    asyncio.run(main())
