"""Text that is not yet in any language: a template and its named values, translated when shown."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import Final, Literal, TypeAlias

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from msgspec import Struct

Joiner: TypeAlias = Literal["and", "or", "commas", "sentences", "lines"]
Context: TypeAlias = Literal[
    "content", "title", "within a sentence", "words that members type, with commas between"
]
"""The catalogue keeps these apart, so that a GM's own words never match a sentence of the bot's."""

PLACEHOLDER: Final = re.compile(r"\{([\w.]+)\}")


class Phrase(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True, tag="phrase"):
    """Make one with `phrase` or `plural_phrase`, so that translators are given its template."""

    template: str
    values: "tuple[tuple[str, Value], ...]" = ()
    plural: str | None = None
    """The template for when the value called `count` is not 1."""
    context: Context | None = None

    def filled(self, **values: "Value") -> "Phrase":
        """With values for a template that was marked without them, as one in a table is."""
        return Phrase(self.template, (*self.values, *values.items()), self.plural, self.context)

    def __str__(self) -> str:
        return ENGLISH.word(self)


class Joined(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True, tag="joined"):
    """Several things, to be joined as the reader's language would."""

    items: "tuple[Value, ...]"
    joiner: Joiner = "and"

    def __str__(self) -> str:
        return ENGLISH.word(self)


Text: TypeAlias = str | Phrase | Joined
"""A bare string is somebody's own words, such as a name, and is never translated."""
Value: TypeAlias = str | int | float | Phrase | Joined


def phrase(template: str, /, **values: Value) -> Phrase:
    return Phrase(template, tuple(values.items()))


def plural_phrase(one: str, many: str, count: int, /, **values: Value) -> Phrase:
    """Either template may name `{count}`."""
    return Phrase(one, (("count", count), *values.items()), many)


def content(text: str, /, **values: Value) -> Phrase:
    """A text from a TOML file, or a command's description.

    It is translated if it ships with the bot, so a GM's own passes through untouched.
    """
    return Phrase(text, tuple(values.items()), context="content")


def joined(items: Iterable[Value], joiner: Joiner = "and") -> Joined:
    return Joined(tuple(items), joiner)


class Language:
    """Puts phrases into one language. A template that has no translation stays in English."""

    def __init__(self, code: str, translations: NullTranslations, file: Path | None = None) -> None:
        self.code = code
        self.file = file
        """The `.po` file that it came from."""
        self.translations = translations

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code)

    def word(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Phrase):
            return self._fill(value)
        if isinstance(value, Joined):
            return self._join([self.word(item) for item in value.items], value.joiner)
        if isinstance(value, int) and abs(value) < 1000:
            return str(value)  # Nearly every number is, and Babel takes a hundred times as long.
        return format_decimal(value, locale=self.locale)

    def _fill(self, phrase: Phrase) -> str:
        """Not by `str.format`, which would trust a template from an export or a translator."""
        template = self._template(phrase)
        if not phrase.values:
            return template
        values, pieces = dict(phrase.values), list(_pieces(template))
        for place in range(1, len(pieces), 2):
            name = pieces[place]
            pieces[place] = self.word(values[name]) if name in values else f"{{{name}}}"
        return "".join(pieces)

    def _template(self, phrase: Phrase) -> str:
        if phrase.context:
            return self.translations.pgettext(phrase.context, phrase.template)
        if phrase.plural is None:
            # gettext keeps a catalogue's header under the empty string.
            return phrase.template and self.translations.gettext(phrase.template)
        count = dict(phrase.values).get("count")
        number = abs(count) if isinstance(count, int) else 1
        return self.translations.ngettext(phrase.template, phrase.plural, number)

    def _join(self, items: list[str], joiner: Joiner) -> str:
        match joiner:
            case "and":
                return format_list(items, "standard", self.locale)
            case "or":
                return format_list(items, "or", self.locale)
            case "commas":
                return ", ".join(items)
            case "sentences":
                return " ".join(filter(None, items))
            case "lines":
                return "\n".join(filter(None, items))


@lru_cache(maxsize=8192)
def _pieces(template: str) -> tuple[str, ...]:
    """Its words, with the name of a placeholder between each two."""
    return tuple(PLACEHOLDER.split(template))


ENGLISH: Final = Language("en_GB", NullTranslations())
