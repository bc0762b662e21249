"""A member's picture, made small enough to keep. Discord's own links expire."""

from io import BytesIO

from rules.refusal import Refusal

_SIZE = (512, 512)
_MOST_PIXELS = 40_000_000


def portrait(data: bytes) -> bytes:
    """As WebP. Saving it afresh also drops its metadata, such as where a photograph was taken."""
    from PIL import Image, ImageOps

    saved = BytesIO()
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as picture:
            if picture.width * picture.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            picture.thumbnail(_SIZE)
            ImageOps.exif_transpose(picture).convert("RGBA").save(saved, "WEBP")
    except Image.DecompressionBombError:
        raise Refusal(
            f"That picture is over the limit of {_MOST_PIXELS // 10**6} megapixels."
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("That file is not a PNG, JPEG, GIF or WebP picture.") from None
    return saved.getvalue()
