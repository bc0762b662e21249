"""The reader's language, and the functions that put marked words into it.

A translation is one file in this folder, named for its language, such as `de.po` or `pt_BR.po`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from rules.base.phrases import (
    ENGLISH,
    Joiner,
    Language,
    Value,
    joined,
    phrase,
    plural_phrase,
)

T = TypeVar("T")

FOLDER = Path(__file__).parent

_language: ContextVar[Language] = ContextVar("language", default=ENGLISH)

_ORDINALS = {
    "one": phrase("{number}st"),
    "two": phrase("{number}nd"),
    "few": phrase("{number}rd"),
    "other": phrase("{number}th"),
}
"""By the categories that Babel gives each number in each language."""


def translated_codes() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


def language_named(code: str) -> Language:
    """By a code such as `pt_BR`. Without its file it is `pt`, and without that one it is English."""
    known = translated_codes()
    found = next((each for each in (code, code.partition("_")[0]) if each in known), None)
    return _loaded(FOLDER / f"{found}.po" if found else None)


@cache
def _loaded(file: Path | None) -> Language:
    if file is None:
        return ENGLISH
    compiled = BytesIO()
    with file.open("rb") as source:
        write_mo(compiled, read_po(source, file.stem))
    compiled.seek(0)
    return Language(file.stem, GNUTranslations(compiled), file)


def language_of(guild: int | None) -> Language:
    """The one place that decides what a server reads."""
    return ENGLISH


def read_for(guild: int | None) -> None:
    """Word everything for this server, for the rest of this task and in those that it starts."""
    _language.set(language_of(guild))


def language() -> Language:
    return _language.get()


@contextmanager
def reading_in(chosen: Language) -> Iterator[None]:
    """Word everything in this language, until the block ends."""
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


def in_this_language(work: Callable[[], T]) -> Callable[[], T]:
    """The same work, which words things as this task does in whatever thread or process runs it."""
    return partial(_run_in, language().file, work)


def _run_in(file: Path | None, work: Callable[[], T]) -> T:
    with reading_in(_loaded(file)):
        return work()


def worded(value: Value) -> str:
    """A phrase or a number, in the reader's language. A bare string is left as it is."""
    return language().word(value)


def tr(template: str, /, **values: Value) -> str:
    """Translate one whole template, and fill in its named values."""
    return worded(phrase(template, **values))


def tr_plural(one: str, many: str, count: int, /, **values: Value) -> str:
    return worded(plural_phrase(one, many, count, **values))


def listed(items: Iterable[Value], joiner: Joiner = "and") -> str:
    return worded(joined(items, joiner))


def ordinal(number: int) -> str:
    ending = _ORDINALS.get(language().locale.ordinal_form(number), _ORDINALS["other"])
    return worded(ending.filled(number=number))
