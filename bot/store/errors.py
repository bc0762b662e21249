"""What can go wrong with a server's file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from rules.base.refusal import Refusal, WordedError


class NoCampaign(Refusal):
    def __init__(self) -> None:
        super().__init__("This server has no campaign yet. A GM starts one with `/gm setup`.")


class StoreError(WordedError):
    """The file cannot be used. The sentence is fit for players, and says what the host must do."""


def disk_fault(error: Exception) -> StoreError:
    """An OSError's own text has the host's paths in it, which are not for players."""
    cause = error.strerror if isinstance(error, OSError) else error
    return StoreError(
        "The game file cannot be used just now ({cause}), so nothing changed. The host"
        " should check the disk.",
        cause=str(cause),
    )


@contextmanager
def disk_faults() -> Iterator[None]:
    """For work on a file outside a session, such as building or replacing it."""
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise disk_fault(error) from error


def broken_limit(error: Exception) -> str | None:
    """The schema's constraint that refused a change, such as `gold >= 0`. It names no row."""
    if isinstance(error, sqlite3.IntegrityError):
        return str(error).rpartition(": ")[2]
    return None
