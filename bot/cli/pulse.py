"""What each running process says of itself, in a small file that `divineweek status` reads."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from bot.settings import Settings

BEAT_SECONDS = 15
_LOOK_SECONDS = 0.05
"""Long enough for another reader to let go of a lock that no bot holds."""


class Backlog(Struct, frozen=True):
    count: int = 0
    longest: float = 0
    """The longest wait, in seconds."""


class Trouble(Struct, frozen=True):
    server: int
    work: str
    reason: str
    needs_host: bool
    """Otherwise it is for that server's GMs to mend, or it passes by itself."""


class Pulse(Struct, frozen=True):
    """Its times are ages in seconds."""

    process: int
    age: float
    shards: list[int]
    shard_count: int
    is_ready: bool = False
    delay: str = ""
    """Why it has not started yet, if it knows."""
    shards_off: list[int] = []
    stuck: list[str] = []
    """The kinds of background work that have stopped moving."""
    servers: int = 0
    closes: Backlog = Backlog()
    posts: Backlog = Backlog()
    troubles: list[Trouble] = []
    """The first few, with the host's before the others."""
    trouble_count: int = 0
    newest_backup: float | None = None
    stalest_backup: float | None = None
    never_backed_up: int = 0


@contextmanager
def pulse_file(settings: Settings) -> Iterator[Path]:
    """Its lock dies with the process, which tells one that has stopped from one that hangs."""
    path = settings.data / "locks" / f"pulse-{settings.own_shards[0]}.json"
    path.unlink(missing_ok=True)
    with FileLock(path.with_suffix(".lock")):
        yield path


def write_pulse(path: Path, pulse: Pulse) -> None:
    draft = path.with_suffix(".partial")
    draft.write_bytes(msgspec.json.encode(pulse))
    draft.replace(path)


def read_pulses(data: Path) -> Iterator[tuple[Pulse, float]]:
    """That of each process that is alive, with the seconds since it was written."""
    folder = data / "locks"
    # `glob` would take a folder that it may not read for an empty one.
    for path in sorted(folder.iterdir() if folder.exists() else ()):
        if path.match("pulse-*.json") and _is_held(path.with_suffix(".lock")):
            silence = abs(time.time() - path.stat().st_mtime)
            yield msgspec.json.decode(path.read_bytes(), type=Pulse), silence


def _is_held(lock: Path) -> bool:
    try:
        with FileLock(lock, timeout=_LOOK_SECONDS):
            return False
    except Timeout:
        return True
