"""A command run with sudo must not leave files that the bot's own user cannot write."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.settings import Settings


@contextmanager
def handing_back(settings: Settings, guild: int) -> Iterator[None]:
    """Afterwards, what root made for this server belongs to the data folder's owner."""
    data = settings.data
    backups = settings.backups or data / "backups"
    new_folders = [] if backups.exists() else [backups]
    try:
        yield
    finally:
        if sys.platform != "win32" and os.geteuid() == 0 and data.exists():
            owner = data.stat()
            for path in data.glob(f"{guild}.*"):
                _give(path, owner)
            archives = (data / "archives", data / "archives" / str(guild))
            copies = (backups / str(guild), backups / str(guild) / "archives")
            for folder in (data / "locks", *archives, *copies, *new_folders):
                _give_with_contents(folder, owner)


def _give_with_contents(folder: Path, owner: os.stat_result) -> None:
    if folder.is_dir() and not folder.is_symlink():
        for path in (folder, *folder.iterdir()):
            _give(path, owner)


def _give(path: Path, owner: os.stat_result) -> None:
    """Never through a link, which could lead to any file on the machine."""
    found = path.lstat()
    if found.st_uid == 0 and (path.is_dir() or found.st_nlink == 1):
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
