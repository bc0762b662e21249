"""When two names look the same."""

import re
import unicodedata
from functools import lru_cache

# Letters and marks that Unicode does not decompose, but that people type the plain way.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"’": "'", "‘": "'", "_": " ", "-": " ", "–": " "}
)
_MARKS = str.maketrans(
    dict.fromkeys("`´ʼʻʹʽ′‚‛ꞌ", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‐‑‒—―−⁃﹘﹣\u2800", " ")
)
# Case never matters, so a small letter goes with its capital: Cyrillic en is H.
_CYRILLIC = str.maketrans("авекмнорстухіјѕԁһԛԝӏү", "abekmhopctyxijsdhqwiy")
_GREEK = str.maketrans("αβεζηικμνορτυχϳ", "abezhikmnoptyxj")
_LATIN = str.maketrans("ɑɡ", "ag")
_LETTERS = _CYRILLIC | _GREEK | _LATIN
# These two look like one letter as capitals, and like another when small.
_SMALL_GREEK = re.compile(r"(?<=[A-Za-z])[νυ]|[νυ](?=[A-Za-z])")
_UNSEEN = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def is_visible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}


def _bare(text: str) -> str:
    """Without case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in letters if not "\u0300" <= c <= "\u036f" and is_visible(c))
    return " ".join(bare.translate(_PLAIN).split())


@lru_cache(maxsize=16_384)
def fold(text: str) -> str:
    """The form in which names that look the same are equal."""
    if text.isascii():
        return _bare(text.replace("`", "'"))
    # Before decomposing, which takes some marks apart, and after, which makes others.
    text = unicodedata.normalize("NFKD", text.translate(_MARKS)).translate(_MARKS)
    text = _SMALL_GREEK.sub(lambda small: "v" if small[0] == "ν" else "u", _UNSEEN.sub("", text))
    return _bare(text).translate(_LETTERS)
