"""A member's picture, made small enough to keep. Discord's own links expire."""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from rules.base.refusal import Refusal

if TYPE_CHECKING:
    from PIL import Image

_SIZE = 512
_LONGEST_SIDE = 16_384
"""Each row costs memory of its own, so a thin picture can cost more than its area says."""
_MEGAPIXELS = {"JPEG": 25, "MPO": 25, "PNG": 17, "GIF": 17, "WEBP": 9}
"""By format, since their decoders differ in what a pixel costs. MPO is a phone's JPEG."""


def portrait(data: bytes) -> bytes:
    """As WebP. Saving it afresh also drops its metadata, such as where a photograph was taken."""
    from PIL import Image, ImageOps

    saved = BytesIO()
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
        with opened as picture:
            _check_size(picture)
            picture.draft(None, (_SIZE, _SIZE))
            # A smooth reduction copies the picture, so a rough one goes first.
            picture.thumbnail((4 * _SIZE, 4 * _SIZE), Image.Resampling.NEAREST)
            small = ImageOps.exif_transpose(picture).convert("RGBA")
        small.thumbnail((_SIZE, _SIZE))
        small.save(saved, "WEBP")
    except Image.DecompressionBombError:
        raise Refusal("That picture is far too large. Make it smaller, and try again.") from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("That file is not a PNG, JPEG, GIF or WebP picture.") from None
    return saved.getvalue()


def _check_size(picture: "Image.Image") -> None:
    """From its header, before any of it is decoded."""
    width, height = picture.size
    most = _MEGAPIXELS[picture.format or ""]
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
