"""A server's new file, copied from one that the real migrations have made."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import schema

_blanks = {}
"""By their migrations, since a test may add one."""


async def _blank():
    if schema.migrations() not in _blanks:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "blank.sqlite3"
            await (await schema.connect(path)).close()
            _blanks[schema.migrations()] = path.read_bytes()
    return _blanks[schema.migrations()]


async def connect_to_a_copy(path):
    if not path.exists():
        path.write_bytes(await _blank())
    return await schema.connect(path)
