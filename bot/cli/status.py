"""`divineweek status`: how each running process is, in words and as an exit status."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum

from bot.cli.pulse import BEAT_SECONDS, Backlog, Pulse, read_pulses
from bot.settings import Settings

_HUNG_SECONDS = 6 * BEAT_SECONDS
_UNITS = (("d", 86_400), ("h", 3_600), ("min", 60))


class Verdict(Enum):
    """The worst comes first. Status 2 is the command line's, for a mistyped command."""

    STOPPED = 1, "Stopped"
    HUNG = 1, "Hung"
    CUT_OFF = 3, "Cut off from Discord"
    STARTING = 3, "Starting"
    NEEDS_HOST = 4, "Running, and it needs you"
    WELL = 0, "Well"

    def __init__(self, exit_status: int, words: str) -> None:
        self.exit_status = exit_status
        self.words = words


def status(settings: Settings, say: Callable[[str], None]) -> int:
    """It covers every process of the data folder, or only those of `DIVINEWEEK_SHARDS`."""
    found = [
        (pulse, silence)
        for pulse, silence in read_pulses(settings.data)
        if not settings.shards or set(settings.shards) & set(pulse.shards)
    ]
    if not found:
        say(f"{Verdict.STOPPED.words}: no bot is running on {settings.data}.")
        return Verdict.STOPPED.exit_status
    verdicts = set()
    for pulse, silence in found:
        verdict = _verdict_on(pulse, silence)
        verdicts.add(verdict)
        shards = f", {_shards(pulse.shards)}" if pulse.shard_count > 1 else ""
        say(f"{verdict.words}: process {pulse.process}{shards}, up for {_span(pulse.age)}.")
        for line in _details(pulse, silence):
            say(f"  {line}")
    wanted = settings.shards or range(found[0][0].shard_count)
    served = {shard for pulse, _ in found for shard in pulse.shards}
    if missing := [shard for shard in wanted if shard not in served]:
        verdicts.add(Verdict.STOPPED)
        say(f"{Verdict.STOPPED.words}: no process serves {_shards(missing)}.")
    return next(verdict for verdict in Verdict if verdict in verdicts).exit_status


def _verdict_on(pulse: Pulse, silence: float) -> Verdict:
    """A restart would not cure one server's own trouble, and would interrupt all the others."""
    if silence > _HUNG_SECONDS or pulse.stuck:
        return Verdict.HUNG
    if not pulse.is_ready:
        return Verdict.STARTING
    if pulse.shards_off:
        return Verdict.CUT_OFF
    if any(trouble.needs_host for trouble in pulse.troubles):
        return Verdict.NEEDS_HOST
    return Verdict.WELL


def _details(pulse: Pulse, silence: float) -> Iterator[str]:
    if silence > _HUNG_SECONDS:
        yield f"It has been silent for {_span(silence)}. It is frozen, or its disk is full."
        return
    if not pulse.is_ready:
        yield pulse.delay or "It is logging in to Discord."
        return
    if pulse.stuck:
        yield f"Work that has stopped moving: {', '.join(pulse.stuck)}"
    gateway = f"reconnecting {_shards(pulse.shards_off)}" if pulse.shards_off else "connected"
    yield f"Gateway: {gateway}"
    yield f"Servers: {pulse.servers:,}"
    yield f"Overdue closes: {_backlog(pulse.closes)}"
    yield f"Waiting posts: {_backlog(pulse.posts)}"
    yield f"Last backup: {_backups(pulse)}"
    yield f"Failures: {pulse.trouble_count or 'none'}"
    for trouble in pulse.troubles:
        flag = "FAULT: " if trouble.needs_host else ""
        yield f"  {flag}Server {trouble.server}, {trouble.work}: {trouble.reason}"
    if unlisted := pulse.trouble_count - len(pulse.troubles):
        yield f"  The log has the other {unlisted}."


def _backlog(backlog: Backlog) -> str:
    return f"{backlog.count:,}, for up to {_span(backlog.longest)}" if backlog.count else "none"


def _backups(pulse: Pulse) -> str:
    if pulse.newest_backup is None or pulse.stalest_backup is None:
        return "none yet"
    newest, stalest = _span(pulse.newest_backup), _span(pulse.stalest_backup)
    ages = f"{newest} ago" if newest == stalest else f"{newest} to {stalest} ago, by server"
    return f"{ages} ({pulse.never_backed_up:,} with none yet)" if pulse.never_backed_up else ages


def _shards(numbers: Sequence[int]) -> str:
    return ("shard " if len(numbers) == 1 else "shards ") + ", ".join(map(str, numbers))


def _span(seconds: float) -> str:
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return f"{seconds // length:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"
