import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.files.pictures import portrait
from rules.base.refusal import Refusal


def header_of(width, height):
    """A PNG with no pixels, so that any try at decoding it gives another refusal."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    size = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + size) + chunk(b"IDAT")


@pytest.mark.parametrize(
    ("width", "height", "cause"),
    [
        (1, 39_000_000, "16,384 on a side"),
        (39_000_000, 1, "16,384 on a side"),
        (6_000, 6_000, "17 megapixels"),
        (11_000, 11_000, "17 megapixels"),
        (90_000, 90_000, "far too large"),
    ],
)
def test_a_picture_is_refused_by_its_header(width, height, cause):
    with pytest.raises(Refusal, match=cause):
        portrait(header_of(width, height))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
@pytest.mark.parametrize(
    ("size", "kept"), [((2400, 600), (512, 128)), ((1, 16_000), (1, 512)), ((40, 30), (40, 30))]
)
def test_an_accepted_picture_is_kept_small(kind, size, kept):
    file = BytesIO()
    Image.new("RGB", size, "gold").save(file, kind)
    assert Image.open(BytesIO(portrait(file.getvalue()))).size == kept


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    file, exif = BytesIO(), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    Image.new("RGB", (3000, 1500)).save(file, "JPEG", exif=exif)
    kept = Image.open(BytesIO(portrait(file.getvalue())))
    assert (kept.size, dict(kept.getexif())) == ((256, 512), {})
