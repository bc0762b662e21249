"""Names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import process

from rules import limits
from rules.refusal import Refusal, listed

T = TypeVar("T")
Key = TypeVar("Key", bound=str)

# Letters and marks that Unicode does not decompose, but that people type the plain way.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"’": "'", "‘": "'", "_": " ", "-": " ", "–": " "}
)
_NOTHING = frozenset({"none", "nobody", "no one", "nothing"})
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
_BETWEEN_NAMES = re.compile(r"(\s*[,;|/\n]\s*(?:and\s+)?|\s+(?:and|&|\+)\s+)", re.IGNORECASE)


@lru_cache(maxsize=16_384)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal: no case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in letters if not "\u0300" <= c <= "\u036f" and _is_visible(c))
    return " ".join(bare.translate(_PLAIN).split())


def _is_visible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}


def means_nothing(text: str) -> bool:
    return fold(text) in _NOTHING


def clean_name(text: str, noun: str = "name") -> str:
    """A name fit to store: on one line, not empty and not too long."""
    # The joiner is invisible, but it holds emoji together.
    kept = "".join(c for c in text if _is_visible(c) or c == "\u200d")
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(
            f"That {noun} has {len(name)} characters, and the limit is {limits.NAME_LENGTH}."
        )
    if not fold(name):
        raise Refusal(f"That {noun} is empty. Type at least one letter.")
    return name


def quoted(text: str) -> str:
    """What someone typed, short enough to repeat back to them."""
    text = " ".join(text.split())
    return f"“{text[: limits.NAME_LENGTH]}{'…' if len(text) > limits.NAME_LENGTH else ''}”"


def pick(text: str, choices: Mapping[str, T], noun: str) -> T:
    """The choice with this name. A near miss is refused with suggestions, never guessed."""
    wanted = fold(text[: limits.NAME_LENGTH * 2])
    for name, choice in choices.items():
        if fold(name) == wanted:
            return choice
    raise unknown(text, choices, noun)


def pick_key(text: str, keys: Iterable[Key], noun: str) -> Key:
    """The ruleset key that this text spells."""
    text = _SPELLINGS.get(fold(text[: limits.NAME_LENGTH]), text)
    return pick(text, {title(key): key for key in keys}, noun)


def unknown(text: str, names: Iterable[str], noun: str) -> Refusal:
    """The refusal for a name that nothing has, with the nearest ones that exist."""
    known = list(names)
    typed = text[: limits.NAME_LENGTH]
    if near := process.extract(typed, known, processor=fold, limit=3, score_cutoff=65):
        advice = f"Did you mean {listed((match[0] for match in near), 'or')}?"
    elif not known:
        advice = "There are none yet."
    elif len(known) <= _FEW:
        advice = f"Choose {listed(known, 'or')}."
    else:
        advice = "Start typing, and choose from the list that appears."
    return Refusal(f"There is no {noun} called {quoted(text)}. {advice}")


def split_list(text: str) -> list[str]:
    """The items of a typed list, whichever separator it uses."""
    return [item.strip() for item in re.split(r"[,;|\n]", text) if item.strip()]


def pick_many(text: str, choices: Mapping[str, T], noun: str) -> list[T]:
    """Every choice in a typed list, once each."""
    by_name = {fold(name): choice for name, choice in choices.items()}
    found: list[T] = []
    for name in split_names(text, by_name):
        if fold(name) not in by_name:
            raise unknown(name, choices, noun)
        if by_name[fold(name)] not in found:
            found.append(by_name[fold(name)])
    return found


def split_names(text: str, known: Container[str]) -> Iterator[str]:
    """The names in a typed list. One may hold a separator, so the longest `known` one is taken."""
    # Odd pieces are the separators, kept so that such a name can be rejoined.
    pieces, start = _BETWEEN_NAMES.split(text), 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + 9), start, -2)
        end = next((e for e in ends if fold("".join(pieces[start:e])) in known), start + 1)
        if name := "".join(pieces[start:end]).strip():
            yield name
        start = end + 1


def title(key: str) -> str:
    """A ruleset key as players read it: "wagon_ring" is "Wagon ring"."""
    return _PROPER_NAMES.get(key) or key[:1].upper() + key[1:].replace("_", " ")


def whole_number(text: str | int, noun: str, least: int = 0, most: int = limits.NUMBER) -> int:
    """A whole number within bounds. Thousands may be grouped with commas or spaces."""
    digits = re.sub(r"(?<=\d)[,\s](?=\d{3}\b)", "", str(text).strip().replace("−", "-"))
    if not re.fullmatch(r"[+-]?\d{1,18}", digits):
        raise Refusal(f"{noun} must be a whole number, and {quoted(str(text))} is not one.")
    if not least <= (number := int(digits)) <= most:
        raise Refusal(f"{noun} runs from {least:,} to {most:,}, so it cannot be {number:,}.")
    return number


def yes_or_no(text: str, noun: str) -> bool:
    if fold(text) in {"yes", "y", "true", "on", "1"}:
        return True
    if fold(text) in {"no", "n", "false", "off", "0"}:
        return False
    raise Refusal(f"{noun} is either yes or no, and {quoted(text)} is neither.")
