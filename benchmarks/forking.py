"""A bot that starts quickly, for runs that kill it often.

Each is forked from a process that has imported the code, but has opened no server's file and no
connection. It is a process of its own, and a kill is a real SIGKILL.
"""

import asyncio
import multiprocessing
import os
from datetime import datetime
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from rules.base.discovery import modules_in
from tests.support import launch
from tests.support.host import Host
from tests.support.loopback import TOKEN

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "bot.cli.process", *modules_in("rules"), *modules_in("cogs")]
)


def _run(
    port: int, folder: Path, log: Path, environment: dict[str, str], clock: Connection
) -> None:
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(clock.fileno(), 0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    launch.main(str(port), "run")


class _Fork:
    """As much of an asyncio process as a `Host` uses."""

    def __init__(self, *arguments: object) -> None:
        far_end, self._clock = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(target=_run, args=(*arguments, far_end))
        self._process.start()
        far_end.close()
        self.pid, self.terminate = self._process.pid, self._process.terminate
        self.stdin = os.fdopen(self._clock.fileno(), "wb", buffering=0, closefd=False)

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    async def wait(self) -> int:
        while (code := self.returncode) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return code


class ForkedHost(Host):  # type: ignore[misc]
    async def launch(self, *, at: datetime | None = None, **settings: Any) -> None:
        environment = self._environment(DISCORD_TOKEN=TOKEN, **settings)
        self.process = _Fork(self.discord.port, self.folder, self._log, environment)
        self.set_clock(at or self.discord.now())
