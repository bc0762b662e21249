"""Files packed to fit an upload."""

import zipfile
from collections.abc import Iterable
from io import BytesIO

from bot.cards import File
from rules.base.refusal import Refusal

LARGEST_PART = 10 * 2**20
"""What any server takes, however much more this one does. A request is capped at 25 MiB."""


def zipped(name: str, files: Iterable[File]) -> File:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.data)
    return File(name, packed.getvalue())


def within(file: File, limit: int) -> File:
    """Zipped, if it would be over the server's upload limit."""
    if len(file.data) > limit:
        file = zipped(f"{file.name}.zip", [file])
    if len(file.data) > limit:
        raise Refusal(
            "Even zipped, that is over this server's upload limit. The host can give you a backup."
        )
    return file
