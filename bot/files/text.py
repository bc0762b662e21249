"""Bytes as text, however they were saved."""

from charset_normalizer import from_bytes

from rules.refusal import Refusal


def decoded(data: bytes) -> str:
    # Left to choose among every encoding, the library misreads short files.
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise Refusal("That file is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(text)
