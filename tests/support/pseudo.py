"""A made-up language with no Latin letter in it, so that any which is left was never marked."""

import re
from collections.abc import Iterable
from contextlib import contextmanager
from string import ascii_letters
from typing import NamedTuple
from unittest.mock import patch

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from bot import locales
from scripts.translation.markers import Finding

CODE = "bg"
"""Discord and Babel know Bulgarian. It has English's plurals, and its lists and dates are Cyrillic."""
NOWHERE = "(no literal)"

_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_TO_PSEUDO = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_TO_ENGLISH = str.maketrans(_LETTERS + _LETTERS.upper(), ascii_letters)
_KEPT = re.compile(r"(\{[\w.]+\}|`[^`]*`)")
_NO_WORDS = re.compile(
    r"""```.*?``` | `[^`]*`           # What is typed.
    | <(?:[@#]|t:|/)[^>]*> | \w+://\S+  # Mentions, moments and links.
    | \w+(?:(?:\\?_|[./])\w+)+          # Keys, files and time zones.
    | \w*\d\w* | \w+… | \bUTC\b         # Dice, codes, and whatever was cut short.
    | /[a-z-]+(?:\ [a-z-]+){0,2}(?=\ ·)  # A command in a menu, which has no markup.
    | “[a-z]+”                          # A word that a member typed, quoted back to them.
    """,
    re.VERBOSE | re.DOTALL,
)
_TOKEN = re.compile(r"[A-Za-z]{2,}|(?<=\w['’])s\b|\b[aAI]\b(?= )|[а-яА-Я]+")


def pseudo(text):
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_TO_PSEUDO) for part in parts[::2]]
    return "".join(parts)


def in_english(text):
    return text.translate(_TO_ENGLISH)


def write_translation(messages, folder):
    translation = Catalog(CODE, fuzzy=False)
    for message in filter(lambda each: each.id, messages):
        text = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        translation.add(message.id, text, context=message.context)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, translation, width=None)


@contextmanager
def every_server_reading(folder, code=CODE):
    """The translation in that folder."""
    with patch.object(locales, "FOLDER", folder):
        language = locales.language_named(code)
        with patch.object(locales, "language_named", return_value=language):
            yield language


class Leak(NamedTuple):
    words: tuple[str, ...]
    where: str
    line: str


def leaks_in(texts: Iterable[tuple[str, str]], names: Iterable[str]):
    """Each run of English words that is no name, once. A text comes with where it was seen."""
    known = sorted({name for name in names if len(name) > 1}, key=len, reverse=True)
    any_name = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, known))})(?![A-Za-z])")
    leaks = {}
    for where, text in texts:
        for line in _NO_WORDS.sub("ж", text).replace("\\", "").splitlines():
            tokens = " ".join(_TOKEN.findall(any_name.sub("ж", line) if known else line))
            for run in re.findall(r"[A-Za-z]+(?: [A-Za-z]+)*", tokens):
                leaks.setdefault(run, Leak(tuple(run.split()), where, line))
    return list(leaks.values())


def traced(leaks, literals):
    """The literals that the leaks are made of, longest first, and the words that none explains."""
    holders = {}
    for literal in literals:
        bare = re.sub(r"\{[\w.]*\}", "ж", _NO_WORDS.sub("ж", literal.text))
        for piece in re.split(r"ж|\n", bare):
            words = tuple(word.lower() for word in _TOKEN.findall(piece))
            holders.setdefault(words, set()).add(literal)
    found, strays = set(), {}
    for leak in leaks:
        words = tuple(word.lower() for word in leak.words)
        while words:
            size = next((n for n in range(len(words), 0, -1) if words[:n] in holders), 0)
            if size:
                found |= holders[words[:size]]
            else:
                strays.setdefault(leak.where, {}).setdefault(words[0], leak.line)
            words = words[size or 1 :]
    for where, lines in strays.items():
        example = next(iter(lines.values()))[:100]
        found.add(Finding(NOWHERE, 0, f"in {where}: {' '.join(lines)} (as in “{example}”)"))
    return sorted(found)
