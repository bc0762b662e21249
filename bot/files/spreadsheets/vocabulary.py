"""Other games' words for this game's things."""

import re
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from rules.base.names import called, fold
from rules.base.phrases import phrase
from rules.base.typed import keys_shown_as

Synonyms = Mapping[str, Sequence[str]]


class Vocabulary(Struct, frozen=True):
    blanks: frozenset[str]
    totals: frozenset[str]
    summaries: frozenset[str]
    placeholders: frozenset[str]
    capital_marks: frozenset[str]
    nobodies: frozenset[str]
    water: frozenset[str]
    land: frozenset[str]
    kinds: frozenset[str]
    barriers: frozenset[str]
    starts: frozenset[str]
    ends: frozenset[str]
    asides: frozenset[str]
    codes: frozenset[str]
    ids: frozenset[str]
    headings: Synonyms
    hints: Synonyms
    names_under: Mapping[str, str]
    terrains: Synonyms
    traits: Synonyms


def _book(name: str) -> Any:
    return msgspec.toml.decode(files("bot.files.spreadsheets").joinpath(name).read_bytes())


def _add(words: dict[str, Any], more: Mapping[str, Any]) -> None:
    for key, added in more.items():
        if isinstance(added, dict):
            _add(words[key], added)
        else:
            words.setdefault(key, []).extend(map(fold, added))


def _vocabulary() -> Vocabulary:
    words = _book("vocabulary.toml")
    for language in _book("languages.toml").values():
        _add(words, language)
    return msgspec.convert(words, Vocabulary)


WORDS = _vocabulary()
BORDERS = ("neighbours", "sea_links")
AIDS = {"id": phrase("ID"), "kind": phrase("Land or sea")}
"""Columns that help to read the others, and are not kept."""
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
_TERRAINS = _spellings(WORDS.terrains, WORDS.terrains)
COLUMNS = {key: called(key) for key in WORDS.headings} | AIDS


def fold_cell(text: str) -> str:
    """Only its start, since a cell may be very long and no name or known word is."""
    return fold(text[:_LONGEST])


def words_in(text: str) -> list[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    return re.findall(r"[^\W\d]+", fold(parted))


def _bare(heading: str) -> str:
    return fold(re.sub(r"\(.*\)", "", heading[:_LONGEST])).strip(" .:*")


def column_called(heading: str) -> str | None:
    """By a word of the vocabulary, or by the name that the reader is shown for the column."""
    spelling = _bare(heading)
    if spelling in _HINTS:
        return _HEADINGS.get(spelling)
    shown = keys_shown_as(spelling, {key: [called(key)] for key in WORDS.headings})
    return shown[0] if len(shown) == 1 else None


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


def is_aside(heading: str) -> bool:
    return not WORDS.asides.isdisjoint(words_in(heading))


def is_terrain(text: str) -> bool:
    """The whole text is a word for one, as "Hills" is and "Weather Hills" is not."""
    return bool(_found([" ".join(words_in(text))], _TERRAINS))


def is_water(text: str) -> bool:
    """As "Coastal sea" and "Sea zone" are, and "Sea ice" is not."""
    words = words_in(text)
    wet = [not WORDS.water.isdisjoint((word, word.removesuffix("s"))) for word in words]
    return any(wet) and (wet[-1] or not _found(words, _TERRAINS))


def is_yes(text: str) -> bool:
    return fold_cell(text) in {"yes", "y", "true", "on", "1", "x", *WORDS.capital_marks}


def meanings(text: str, keys: Iterable[str], synonyms: Synonyms) -> list[str]:
    """The keys that the text has a word for, in its order."""
    return _found(words_in(text), _spellings(keys, synonyms))


def _found(words: Sequence[str], spellings: Mapping[str, str]) -> list[str]:
    for terms in ([" ".join(words)], words):
        forms = (form for term in terms for form in (term, term.removesuffix("s"), f"{term}s"))
        if found := [spellings[form] for form in forms if form in spellings]:
            return list(dict.fromkeys(found))
    return []
