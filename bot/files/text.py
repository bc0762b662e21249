"""Bytes as text, however they were saved. Only a process that reads a file loads the library."""

import re

from rules.base.phrases import content, phrase
from rules.base.refusal import Refusal

USUAL = "cp1252"
ENCODINGS = {
    USUAL: "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp874": "Windows-874 (Thai)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
    "cp949": "Windows-949 (Korean)",
    "mac_roman": "Mac Roman",
    "cp850": "MS-DOS (Western European)",
}
_UNSTATED = ["utf_8", "utf_16", USUAL]
_SAMPLE = 100_000
_GARBLED = re.compile(
    r"[À-ÿ]{4}|\b[À-ÿ]{3}\b|[£¥³¹¼¾¯][a-zà-ÿ]|[a-zà-ÿ][¿¹³¾æ]{2}|[a-z][¿¹³][a-z,;]"
)


def decoding(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    from charset_normalizer import from_bytes

    # Left to choose among every encoding, the library misreads short files.
    allowed = [encoding] if encoding else _UNSTATED
    text = from_bytes(data, cp_isolation=allowed, threshold=1).best()
    if text is None:
        tried = (
            content(ENCODINGS[encoding]) if encoding else phrase("UTF-8, UTF-16 or Windows-1252")
        )
        raise Refusal(
            "That file is not text in {encoding}. Save it as UTF-8, or for a sheet give "
            "`/gm import` the encoding that it has.",
            encoding=tried,
        )
    return str(text), text.encoding


def decoded(data: bytes) -> str:
    return decoding(data)[0]


def looks_western(text: str) -> bool:
    """Other alphabets come out of Windows-1252 as runs of accents, or as signs within words."""
    return not _GARBLED.search(text)


def likeliest(data: bytes) -> str | None:
    """The encoding of a file that is plainly neither Unicode nor Western, if one fits it."""
    from charset_normalizer import from_bytes

    sample = data[:_SAMPLE]
    usual = from_bytes(data, cp_isolation=_UNSTATED, threshold=1).best()
    if usual and (usual.encoding != USUAL or looks_western(sample.decode(USUAL))):
        return None
    # The library has too little to go on in a short file, so the commoner ones are tried first.
    for allowed in (["cp1251", "cp1250"], list(ENCODINGS)):
        if found := from_bytes(data, cp_isolation=allowed).best():
            return found.encoding
    return None
