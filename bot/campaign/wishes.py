"""What members have asked of the bot. It is kept outside the game's file, to outlast a restore."""

import hashlib
import logging
import os
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from bot.clock import Clock
from bot.model.prose import Prose, Revision
from bot.settings import Settings
from bot.store.errors import disk_faults

log = logging.getLogger(__name__)


class _Record(Struct):
    """Members are named by a digest, so that it lists nobody's id."""

    forgotten: dict[str, datetime] = {}
    no_direct_messages: set[str] = set()
    called_back: set[str] = set()
    """Those who have said yes. Anybody in neither set hears only of a GM's private word."""
    withdrawn: set[str] = set()
    """A digest of each wording that has since been edited or removed."""
    languages: dict[str, str] = {}
    """As chosen with `/me`."""
    on_discord: dict[str, str] = {}
    """A player's language there, if it is not the server's. A direct message has no other way to know."""


class Wishes:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock

    def note_forgetting(self, guild: int, member: int) -> None:
        record = self._read(guild)
        record.forgotten[_digest(guild, member)] = self._clock.now()
        record.called_back.discard(_digest(guild, member))
        record.languages.pop(_digest(guild, member), None)
        record.on_discord.pop(_digest(guild, member), None)
        self._keep(guild, record)

    def forgotten_at(self, guild: int, member: int) -> datetime | None:
        return self._read(guild).forgotten.get(_digest(guild, member))

    def note_revisions(self, guild: int, revisions: Sequence[Revision]) -> None:
        """A wording that is written again is no longer withdrawn."""
        record = self._read(guild)
        withdrawn = set(record.withdrawn)
        for old, new in revisions:
            if old:
                withdrawn.add(_digest_of_wording(old))
            if new:
                withdrawn.discard(_digest_of_wording(new))
        if withdrawn != record.withdrawn:
            record.withdrawn = withdrawn
            self._keep(guild, record)

    def withdrawn_among(self, guild: int, pieces: Iterable[Prose]) -> list[Prose]:
        withdrawn = self._read(guild).withdrawn
        return [piece for piece in pieces if _digest_of_wording(piece) in withdrawn]

    def takes_direct_messages(self, guild: int, member: int) -> bool:
        return _digest(guild, member) not in self._read(guild).no_direct_messages

    def takes_calls(self, guild: int, member: int) -> bool:
        return _digest(guild, member) in self._read(guild).called_back

    def has_answered(self, guild: int, member: int) -> bool:
        record = self._read(guild)
        return _digest(guild, member) in record.called_back | record.no_direct_messages

    def set_direct_messages(self, guild: int, member: int, wanted: bool) -> None:
        record = self._read(guild)
        if wanted:
            record.no_direct_messages.discard(_digest(guild, member))
            record.called_back.add(_digest(guild, member))
        else:
            record.called_back.discard(_digest(guild, member))
            record.no_direct_messages.add(_digest(guild, member))
        self._keep(guild, record)

    def language_chosen(self, guild: int, member: int) -> str | None:
        return self._read(guild).languages.get(_digest(guild, member))

    def language_last_read(self, guild: int, member: int) -> str | None:
        record, key = self._read(guild), _digest(guild, member)
        return record.languages.get(key) or record.on_discord.get(key)

    def choose_language(self, guild: int, member: int, code: str | None) -> None:
        record = self._read(guild)
        if _put(record.languages, _digest(guild, member), code):
            self._keep(guild, record)

    def note_language(self, guild: int, member: int, code: str | None) -> None:
        record = self._read(guild)
        if _put(record.on_discord, _digest(guild, member), code):
            self._keep(guild, record)

    def back_up(self, guild: int) -> None:
        if self._file(guild).exists():
            _write(self._spare(guild), self._read(guild))

    def erase(self, guild: int) -> None:
        self._file(guild).unlink(missing_ok=True)
        self._spare(guild).unlink(missing_ok=True)

    def _file(self, guild: int) -> Path:
        return self._settings.data / f"{guild}.wishes.json"

    def _spare(self, guild: int) -> Path:
        """With the backups, for when the data folder is lost."""
        return self._settings.backup_folder / str(guild) / "wishes.json"

    def _read(self, guild: int) -> _Record:
        with disk_faults():
            for path in (self._file(guild), self._spare(guild)):
                if path.exists():
                    return msgspec.json.decode(path.read_bytes(), type=_Record)
        return _Record()

    def _keep(self, guild: int, record: _Record) -> None:
        with disk_faults():
            _write(self._file(guild), record)
        try:
            self.back_up(guild)
        except OSError as error:
            log.warning("server %d: its wishes wait for the next backup: %s", guild, error)


def _put(codes: dict[str, str], key: str, code: str | None) -> bool:
    """None takes it out. True if that is a change."""
    before = codes.pop(key, None)
    if code:
        codes[key] = code
    return code != before


def _digest(guild: int, member: int) -> str:
    return hashlib.sha256(f"{guild}:{member}".encode()).hexdigest()


def _digest_of_wording(prose: Prose) -> str:
    wording = (prose.kind, prose.subject, prose.title, prose.text, prose.picture)
    return hashlib.sha256(msgspec.json.encode(wording)).hexdigest()


def _write(path: Path, record: _Record) -> None:
    """It appears under its name only when complete."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    with partial.open("wb") as file:
        file.write(msgspec.json.encode(record))
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
