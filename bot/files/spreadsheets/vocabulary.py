"""Other games' words for this game's things."""

import re
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files

import msgspec
from msgspec import Struct

from rules.base.names import called, fold

Synonyms = Mapping[str, Sequence[str]]


class Vocabulary(Struct, frozen=True):
    blanks: frozenset[str]
    totals: frozenset[str]
    summaries: frozenset[str]
    placeholders: frozenset[str]
    capital_marks: frozenset[str]
    nobodies: frozenset[str]
    water: frozenset[str]
    asides: frozenset[str]
    codes: frozenset[str]
    ids: frozenset[str]
    headings: Synonyms
    hints: Synonyms
    names_under: Mapping[str, str]
    terrains: Synonyms
    traits: Synonyms


WORDS = msgspec.toml.decode(
    files("bot.files.spreadsheets").joinpath("vocabulary.toml").read_bytes(), type=Vocabulary
)
_LONGEST = 100


def _spellings(keys: Iterable[str], *synonyms: Synonyms) -> dict[str, str]:
    return {
        fold(word): key
        for key in keys
        for words in ([key], *(each.get(key, ()) for each in synonyms))
        for word in words
    }


_HEADINGS = _spellings(WORDS.headings, WORDS.headings)
_HINTS = _spellings(WORDS.headings, WORDS.headings, WORDS.hints)
COLUMNS = {key: called(key) for key in WORDS.headings}


def words_in(text: str) -> list[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    return re.findall(r"[^\W\d]+", fold(parted))


def _bare(heading: str) -> str:
    return fold(re.sub(r"\(.*\)", "", heading[:_LONGEST])).strip(" .:*")


def column_called(heading: str) -> str | None:
    return _HEADINGS.get(_bare(heading))


def preference(heading: str) -> int:
    """Lower for a better spelling of its column, and highest for a guess."""
    spelling = _bare(heading)
    return list(_HEADINGS).index(spelling) if spelling in _HEADINGS else len(_HEADINGS)


def column_like(heading: str) -> str | None:
    """The column that a heading names or hints at. "Province owner" is about the owner."""
    if key := column_called(heading):
        return key
    words = words_in(re.sub(r"\(.*\)", "", heading[:_LONGEST]))
    if len(words) > 4 or "%" in heading or WORDS.asides.intersection(words):
        return None
    keys = _found(words, _HINTS)
    return next((key for key in reversed(keys) if key != "region"), "region" if keys else None)


def meanings(text: str, keys: Iterable[str], synonyms: Synonyms) -> list[str]:
    """The keys that the text has a word for, in its order."""
    return _found(words_in(text), _spellings(keys, synonyms))


def _found(words: Sequence[str], spellings: Mapping[str, str]) -> list[str]:
    phrase = " ".join(words)
    for terms in ([phrase], words):
        forms = (form for term in terms for form in (term, term.removesuffix("s"), f"{term}s"))
        if found := [spellings[form] for form in forms if form in spellings]:
            return list(dict.fromkeys(found))
    return []
