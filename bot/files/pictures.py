"""A member's picture, made small enough to keep. Discord's own links expire."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal

if TYPE_CHECKING:
    from PIL import Image

_SIZE = 512
_LONGEST_SIDE = 16_384
"""Each row costs memory of its own, so a thin picture can cost more than its area says."""
_MEGAPIXELS = {"JPEG": 25, "PNG": 17, "GIF": 17, "WEBP": 9}
"""By format, since their decoders differ in what a pixel costs."""
_SIGNATURES = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|8BPS|....ftyp",
    re.DOTALL,
)
"""With some that cannot be read, so that their refusal speaks of pictures."""


def is_picture(data: bytes) -> bool:
    return _SIGNATURES.match(data) is not None


def portrait(data: bytes) -> bytes:
    """As WebP. Saving it afresh also drops its metadata, such as where a photograph was taken."""
    from PIL import Image, ImageOps

    saved = BytesIO()
    unreadable = phrase("That file is not a PNG, JPEG, GIF or WebP picture.")
    with opened_picture(data, _MEGAPIXELS, unreadable) as picture:
        picture.draft(None, (_SIZE, _SIZE))
        # A smooth reduction copies the picture, so a rough one goes first.
        picture.thumbnail((4 * _SIZE, 4 * _SIZE), Image.Resampling.NEAREST)
        small = ImageOps.exif_transpose(picture).convert("RGBA")
        small.thumbnail((_SIZE, _SIZE))
        small.save(saved, "WEBP")
    return saved.getvalue()


@contextmanager
def opened_picture(
    data: bytes, megapixels: Mapping[str, int], unreadable: Phrase
) -> Iterator["Image.Image"]:
    """In one of the formats that have a limit. Damage may show only as it is decoded."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(BytesIO(data), formats=list(megapixels))
        with opened as picture:
            # MPO is a phone's JPEG.
            kind = "JPEG" if picture.format == "MPO" else picture.format
            _check_size(picture, megapixels[kind or ""])
            yield picture
    except Image.DecompressionBombError:
        raise Refusal("That picture is far too large. Make it smaller, and try again.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal(unreadable) from None


def _check_size(picture: "Image.Image", most: int) -> None:
    """From its header, before any of it is decoded."""
    width, height = picture.size
    if max(width, height) > _LONGEST_SIDE:
        raise Refusal(
            "That picture is {width} × {height} pixels, and the limit is {most} on a side. "
            "Make it smaller, and try again.",
            width=width,
            height=height,
            most=_LONGEST_SIDE,
        )
    if width * height > most * 10**6:
        raise Refusal(
            "That picture is {width} × {height} pixels, and the limit for its format is "
            "{most} megapixels. Make it smaller, and try again.",
            width=width,
            height=height,
            most=most,
        )
