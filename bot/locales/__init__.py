"""The reader's language, and the functions that put marked words into it.

A translation is one file in this folder, named for its language, such as `de.po` or `pt_BR.po`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from babel import Locale

from bot.locales.catalogue import Catalogue
from rules.base.phrases import (
    ENGLISH,
    Joiner,
    Language,
    Value,
    joined,
    phrase,
    plural_phrase,
)
from rules.base.typed import READER

T = TypeVar("T")

FOLDER = Path(__file__).parent
ENGLISH_CODE = "en"

_language: ContextVar[Language] = ContextVar("language", default=ENGLISH)
_servers: ContextVar[Language] = ContextVar("the server's language", default=ENGLISH)
"""The member's is `READER`. What they type is read in it, even while a public reply is worded."""
_LANGUAGES = (_language, _servers, READER)

_ORDINALS = {
    "one": phrase("{number}st"),
    "two": phrase("{number}nd"),
    "few": phrase("{number}rd"),
    "other": phrase("{number}th"),
}
"""By the categories that Babel gives each number in each language."""


def shipped_codes() -> list[str]:
    return [ENGLISH_CODE, *_codes_in(FOLDER)]


@cache
def _codes_in(folder: Path) -> list[str]:
    return sorted(file.stem for file in folder.glob("*.po"))


def shipped_as(code: str) -> str | None:
    """The code that serves one such as `pt-BR`. Without a file of its own, that is `pt`."""
    known = {each.lower(): each for each in shipped_codes()}
    wanted = code.lower().replace("-", "_")
    return known.get(wanted) or known.get(wanted.partition("_")[0])


def language_named(code: str | None) -> Language:
    """English, if it has no file."""
    found = shipped_as(code or ENGLISH_CODE)
    return ENGLISH if found in (None, ENGLISH_CODE) else _loaded(FOLDER / f"{found}.po")


def shipped_languages() -> list[Language]:
    return [language_named(code) for code in shipped_codes()]


def language_name(code: str) -> str:
    """What its own readers call it."""
    name = Locale.parse(ENGLISH_CODE if code == ENGLISH.code else code).get_display_name() or code
    return name[0].upper() + name[1:]


@cache
def _loaded(file: Path | None) -> Language:
    return Language(file.stem, Catalogue(file), file) if file else ENGLISH


def read_for(server: str | None, member: str | None = None) -> None:
    """Set the readers' languages for the rest of this task, and for those that it starts.

    Words are for the member, until they are said to be public. With no member, all are the server's.
    """
    _servers.set(language_named(server))
    READER.set(language_named(member or server))
    word_for(private=True)


def word_for(*, private: bool) -> None:
    """From here on, words are for the member alone, or else for the whole server."""
    _language.set(READER.get() if private else _servers.get())


def servers_language() -> Language:
    return _servers.get()


def in_public() -> AbstractContextManager[None]:
    return _holding(_language, _servers.get())


def in_private() -> AbstractContextManager[None]:
    return _holding(_language, READER.get())


def publicly(value: Value) -> str:
    """In the server's language, whoever has asked."""
    return _servers.get().word(value)


def language() -> Language:
    return _language.get()


@contextmanager
def reading_in(chosen: Language) -> Iterator[None]:
    """Word everything in this language, and read what is typed in it, until the block ends."""
    with _holding(_language, chosen), _holding(READER, chosen):
        yield


@contextmanager
def _holding(variable: ContextVar[Language], chosen: Language) -> Iterator[None]:
    token = variable.set(chosen)
    try:
        yield
    finally:
        variable.reset(token)


def in_this_language(work: Callable[[], T]) -> Callable[[], T]:
    """The same work, which words things as this task does in whatever thread or process runs it."""
    return partial(_run_in, [each.get().file for each in _LANGUAGES], work)


def _run_in(files: Iterable[Path | None], work: Callable[[], T]) -> T:
    with ExitStack() as stack:
        for variable, file in zip(_LANGUAGES, files, strict=True):
            stack.enter_context(_holding(variable, _loaded(file)))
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
