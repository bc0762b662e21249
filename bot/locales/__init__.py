"""The reader's language, and the functions that put marked words into it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rules.base.phrases import (
    ENGLISH,
    Joiner,
    Language,
    Value,
    joined,
    phrase,
    plural_phrase,
)

_language: ContextVar[Language] = ContextVar("language", default=ENGLISH)

_ORDINALS = {
    "one": phrase("{number}st"),
    "two": phrase("{number}nd"),
    "few": phrase("{number}rd"),
    "other": phrase("{number}th"),
}
"""By the categories that Babel gives each number in each language."""


def language() -> Language:
    return _language.get()


@contextmanager
def reading_in(chosen: Language) -> Iterator[None]:
    """Word everything in this language, in this task and in those that it starts."""
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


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
    return tr(ending.template, number=number)
