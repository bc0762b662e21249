"""Words that wait for a reader: one whole template with named values, in no language yet."""

from collections.abc import Iterable
from functools import cached_property
from gettext import NullTranslations
from typing import Final, Literal, TypeAlias

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from msgspec import Struct

Joiner: TypeAlias = Literal["and", "or", "commas", "sentences", "lines"]


class Phrase(Struct, frozen=True, omit_defaults=True, tag="phrase"):
    """Make one with `phrase` or `plural_phrase`, so that translators are given its template."""

    template: str
    values: "tuple[tuple[str, Value], ...]" = ()
    plural: str | None = None
    """The template for when the value called `count` is not 1."""

    def __str__(self) -> str:
        return ENGLISH.word(self)


class Joined(Struct, frozen=True, omit_defaults=True, tag="joined"):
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


def joined(items: Iterable[Value], joiner: Joiner = "and") -> Joined:
    return Joined(tuple(items), joiner)


class Language:
    """Puts phrases into one language. A template that has no translation stays in English."""

    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.code = code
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
        if not phrase.values:
            # A GM's own content comes this way, and its braces are no placeholders.
            return phrase.template and self.translations.gettext(phrase.template)
        values = dict(phrase.values)
        if phrase.plural is None:
            template = self.translations.gettext(phrase.template)
        else:
            count = values["count"]
            assert isinstance(count, int)
            template = self.translations.ngettext(phrase.template, phrase.plural, count)
        return template.format_map({name: self.word(value) for name, value in values.items()})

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


ENGLISH: Final = Language("en_GB", NullTranslations())
