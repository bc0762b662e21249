"""Uploaded files, within their limits."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import accumulate
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

import discord
import msgspec

from bot.files.text import decoded
from rules.base.phrases import Phrase
from rules.base.refusal import Refusal

T = TypeVar("T")

MIB = 2**20
LARGEST_UPLOAD = 25 * MIB
LARGEST_UNPACKED = 100 * MIB
DEEPEST = 32

_ESCAPES = re.compile(rb"\\.", re.DOTALL)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_DEPTH = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


class Upload(NamedTuple):
    name: str
    data: bytes


async def download(attachment: discord.Attachment, largest: int = LARGEST_UPLOAD) -> Upload:
    if attachment.size > largest:
        raise Refusal(
            "That file is {size} MiB, and the limit is {most} MiB.",
            size=f"{attachment.size / MIB:.1f}",
            most=f"{largest / MIB:g}",
        )
    try:
        return Upload(attachment.filename, await attachment.read())
    except discord.HTTPException:
        raise Refusal("Discord would not give me that file. Upload it again.") from None


def unpacked(upload: Upload) -> Sequence[Upload]:
    """The files in a zip, or else the file itself. A workbook is a zip too, and stays whole."""
    if not upload.data.startswith(b"PK"):
        return [upload]
    with opened_zip(upload.data) as archive:
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            return [upload]
        wanted = [entry for entry in archive.infolist() if _is_visible_file(entry)]
        if not 1 <= len(wanted) <= 2:
            raise Refusal(
                "That zip holds {files} files. Put in only the one to import.", files=len(wanted)
            )
        # Reading a stated length stops an entry that lies about its size.
        return [
            Upload(entry.filename, archive.open(entry).read(entry.file_size)) for entry in wanted
        ]


@contextmanager
def opened_zip(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED:
                raise Refusal(
                    "That file unpacks to over {most} MiB, which is the limit.",
                    most=LARGEST_UNPACKED // MIB,
                )
            yield archive
    # zipfile raises a RuntimeError for a password, or a compression that it does not know.
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise Refusal("That zip is damaged or has a password.") from None


def _is_visible_file(entry: zipfile.ZipInfo) -> bool:
    return not entry.is_dir() and not PurePosixPath(entry.filename).name.startswith(".")


def json_text(upload: Upload) -> bytes:
    """The file as UTF-8, once it is known not to be nested too deeply."""
    text = decoded(upload.data).encode()
    check_depth(text)
    return text


def check_depth(text: bytes) -> None:
    depths = accumulate(_DEPTH[bracket] for bracket in _brackets(text))
    if any(depth > DEEPEST for depth in depths):
        raise Refusal(
            "That file is nested more than {most} levels deep, which is the limit.", most=DEEPEST
        )


def _brackets(text: bytes) -> bytes:
    """Those that are outside strings."""
    structure = _ESCAPES.sub(b"", text).translate(None, _NOT_STRUCTURE)
    # Most strings are empty by now, and dropping them first keeps the split small.
    return b"".join(structure.replace(b'""', b"").split(b'"')[::2])


def json_as(text: bytes | msgspec.Raw, kind: type[T], what: Phrase) -> T:
    """`what` ends the sentence "That file is not…"."""
    try:
        return msgspec.json.decode(text, type=kind, strict=False)
    except msgspec.ValidationError as error:
        # Only a named field helps anyone to mend the file.
        if re.search("field|`\\$", str(error)):
            detail = str(error).replace("`", "")
            raise Refusal("That file is not {what}: {detail}.", what=what, detail=detail) from None
        raise Refusal("That file is not {what}.", what=what) from None
    except msgspec.DecodeError:
        raise Refusal(
            "That file is not {what}, or it is cut short or damaged. Export it again.", what=what
        ) from None
