"""Names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from babel.numbers import get_group_symbol
from rapidfuzz import process

from rules.base import limits
from rules.base.lookalikes import fold as fold
from rules.base.lookalikes import is_visible
from rules.base.phrases import Phrase, Text, joined, phrase
from rules.base.refusal import Refusal
from rules.base.typed import READER, Typed, keys_shown_as

T = TypeVar("T")
Key = TypeVar("Key", bound=str)

_NOTHING = frozenset(Typed.NOTHING.english)
_SPELLINGS = {
    "defence": "defense",
    "offence": "offense",
    "theater": "theatre",
    "neighbors": "neighbours",
    "honour": "honor",
    "splendour": "splendor",
}
_PROPER_NAMES = {
    "anti_technology": "Anti-Technology",
    "artifact_lore": "Artifact Lore",
    "chronicler_drafts": "Chronicler Drafts",
    "flesh_wounds": "Flesh Wounds",
    "limited_growth": "Limited Growth",
    "star_lore": "Star Lore",
}
_FEW = 13
_NAME = phrase("name")
_DIGITS = str.maketrans("０１２３４５６７８９＋－−–，．", "0123456789+---,.", "\ufe0f")


def means_nothing(text: str, names: Iterable[str] = ()) -> bool:
    """Only the English words are reserved, so one of the `names` wins over the reader's word."""
    if is_reserved(text):
        return True
    return Typed.NOTHING.has(text) and fold(text) not in map(fold, names)


def is_reserved(name: str) -> bool:
    """Whether it means nothing to every reader."""
    return fold(name) in _NOTHING


def means_all(text: str, names: Iterable[str] = ()) -> bool:
    return Typed.ALL.has(text) and fold(text) not in map(fold, names)


def is_an_amount(text: str) -> bool:
    """Such as "3 Gold", which an offer could not tell from a thing of that name."""
    return bool(re.fullmatch(r"\d[\d\s,.]*(?:gold|tech|production)", fold(text).strip()))


def clean_name(text: str, noun: Text = _NAME) -> str:
    """A name fit to store: on one line, not empty and not too long."""
    # The joiner is invisible, but it holds emoji together.
    kept = "".join(c for c in text if is_visible(c) or c == "\u200d")
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(
            "That {noun} has {length} characters, and the limit is {most}.",
            noun=noun,
            length=len(name),
            most=limits.NAME_LENGTH,
        )
    if not fold(name):
        raise Refusal("That {noun} is empty. Type at least one letter.", noun=noun)
    return name


def quoted(text: str) -> str:
    """What someone typed, short enough to repeat back to them."""
    text = " ".join(text.split())
    return f"“{text[: limits.NAME_LENGTH]}{'…' if len(text) > limits.NAME_LENGTH else ''}”"


def pick(text: str, choices: Mapping[str, T], noun: Text) -> T:
    """The choice with this name. A near miss is refused with suggestions, never guessed."""
    wanted = fold(text[: limits.NAME_LENGTH * 2])
    if alike := [name for name in choices if fold(name) == wanted]:
        return choices[closest(text, alike)]
    raise unknown(text, choices, noun)


def closest(text: str, alike: Sequence[str]) -> str:
    """Which of these look-alikes was typed. An older game may hold several."""
    if len(alike) == 1:
        return alike[0]
    if text.strip() in alike:
        return text.strip()
    typed = text.strip().casefold()
    return next((name for name in alike if name.casefold() == typed), alike[0])


def pick_key(text: str, keys: Iterable[Key], noun: Text) -> Key:
    """The ruleset key that this text spells, in English or as the reader is shown it."""
    text = _SPELLINGS.get(fold(text[: limits.NAME_LENGTH]), text)
    titled_keys = {title(key): key for key in keys}
    try:
        return pick(text, titled_keys, noun)
    except Refusal:
        if key := key_shown_as(text, titled_keys.values()):
            return key
        raise unknown(text, map(called, titled_keys.values()), noun) from None


def key_shown_as(text: str, keys: Iterable[Key]) -> Key | None:
    """The key that has this name in the reader's language."""
    known = list(keys)
    shown: dict[str, list[Phrase]] = {key: [called(key), mentioned(key)] for key in known}
    found = keys_shown_as(text[: limits.NAME_LENGTH * 2], shown)
    if len(found) > 1:
        raise Refusal(
            "{typed} could be {names}. Type the one that you mean.",
            typed=quoted(text),
            names=joined(map(title, found), "or"),
        )
    return next((key for key in known if key in found), None)


def unknown(text: str, names: Iterable[Text], noun: Text) -> Refusal:
    """The refusal for a name that nothing has, with the nearest ones that exist."""
    known = list(names)
    typed = text[: limits.NAME_LENGTH]
    spellings = [READER.get().word(name) for name in known]
    if near := process.extract(typed, spellings, processor=fold, limit=3, score_cutoff=65):
        nearest = joined((known[place] for _, _, place in near), "or")
        advice = phrase("Did you mean {names}?", names=nearest)
    elif not known:
        advice = phrase("There are none yet.")
    elif len(known) <= _FEW:
        advice = phrase("Choose {names}.", names=joined(known, "or"))
    else:
        advice = phrase("Start typing, and choose from the list that appears.")
    return Refusal(
        "There is no {noun} called {typed}. {advice}", noun=noun, typed=quoted(text), advice=advice
    )


def split_list(text: str) -> list[str]:
    """The items of a typed list, whichever separator it uses."""
    return [item.strip() for item in re.split(r"[,;|\n]", text) if item.strip()]


def pick_many(text: str, choices: Mapping[str, T], noun: Text) -> list[T]:
    """Every choice in a typed list, once each."""
    by_name: dict[str, list[str]] = {}
    for name in choices:
        by_name.setdefault(fold(name), []).append(name)
    found: list[T] = []
    for name in split_names(text, by_name):
        if fold(name) not in by_name:
            raise unknown(name, choices, noun)
        if (choice := choices[closest(name, by_name[fold(name)])]) not in found:
            found.append(choice)
    return found


def split_names(text: str, known: Container[str]) -> Iterator[str]:
    """The names in a typed list. One may hold a separator, so the longest `known` one is taken."""
    # Odd pieces are the separators, kept so that such a name can be rejoined.
    and_ = "|".join(map(re.escape, ["and", *Typed.AND.translated]))
    between = rf"(\s*[,;|/\n]\s*(?:(?:{and_})\s+)?|\s+(?:{and_}|&|\+)\s+)"
    pieces, start = re.split(between, text, flags=re.IGNORECASE), 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + 9), start, -2)
        end = next((e for e in ends if fold("".join(pieces[start:e])) in known), start + 1)
        if name := "".join(pieces[start:end]).strip():
            yield name
        start = end + 1


@lru_cache(maxsize=1024)
def title(key: str) -> str:
    """A ruleset key as players read it: "wagon_ring" is "Wagon ring"."""
    return _PROPER_NAMES.get(key) or key[:1].upper() + key[1:].replace("_", " ")


@lru_cache(maxsize=1024)
def called(key: str) -> Phrase:
    """A ruleset key's title, to be put into the reader's language."""
    return titled(title(key))


def titled(name: str) -> Phrase:
    """A stored name that may be a key's title, as a condition's is. Any other stays as it is."""
    return Phrase(name, context="title")


@lru_cache(maxsize=1024)
def mentioned(key: str) -> Phrase:
    """A key as it stands within a sentence: "wagon ring"."""
    return Phrase(key.replace("_", " "), context="within a sentence")


def plain_digits(text: str) -> str:
    """With full-width digits and signs as ASCII ones, and nothing invisible."""
    return "".join(filter(is_visible, text)).translate(_DIGITS)


def whole_number(text: str | int, noun: Text, least: int = 0, most: int = limits.NUMBER) -> int:
    """A whole number within bounds. Thousands are grouped as in English, or as the reader does."""
    if type(text) is int and least <= text <= most:
        return text
    digits = re.sub(r"(?<=\d)[,\s'’](?=\d{3}\b)", "", plain_digits(str(text)).strip())
    is_dotted = re.fullmatch(r"[+-]?[1-9]\d{0,2}(\.\d{3})+", digits)
    if is_dotted and get_group_symbol(READER.get().locale) == ".":
        digits = digits.replace(".", "")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        raise Refusal(
            "{noun} must be a whole number, and the point in {typed} could mark"
            " thousands or a fraction. For thousands, type {digits}.",
            noun=noun,
            typed=quoted(digits),
            digits=digits.replace(".", ""),
        )
    if not re.fullmatch(r"[+-]?\d{1,18}", digits):
        raise Refusal(
            "{noun} must be a whole number, and {typed} is not one.",
            noun=noun,
            typed=quoted(str(text)),
        )
    if not least <= (number := int(digits)) <= most:
        raise Refusal(
            "{noun} runs from {least} to {most}, so it cannot be {number}.",
            noun=noun,
            least=least,
            most=most,
            number=number,
        )
    return number


def yes_or_no(text: str, noun: Text) -> bool:
    if Typed.YES.has(text):
        return True
    if Typed.NO.has(text):
        return False
    raise Refusal(
        "{noun} is either yes or no, and {typed} is neither.", noun=noun, typed=quoted(text)
    )
