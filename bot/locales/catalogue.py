"""A `.po` file, read as it is. Babel's reader takes a second, which every process would pay."""

import re
from collections.abc import Iterator
from gettext import NullTranslations, c2py
from pathlib import Path
from typing import NamedTuple

from babel.messages.pofile import unescape

from rules.base.phrases import PLACEHOLDER

_STRINGS = r'((?:".*"\s*)+)'
_ENTRY = re.compile(
    rf"^((?:#.*\s*)*)(?:msgctxt\s+{_STRINGS})?^msgid\s+{_STRINGS}(?:msgid_plural\s+{_STRINGS})?"
    r'((?:msgstr\S*\s+(?:".*"\s*)+)+)|^(?:#.*\s*)+',
    re.MULTILINE,
)
_FORM = re.compile(rf"msgstr\S*\s+{_STRINGS}")
_QUOTED = re.compile(r'"(.*)"')
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)
_PLURAL_RULE = re.compile(r"\bplural=([^;\n]+)")


class Entry(NamedTuple):
    context: str
    english: str
    plural: str
    forms: tuple[str, ...]
    """The translation, or one for each of the language's plurals."""

    @property
    def is_broken(self) -> bool:
        """A placeholder is lost, or is not the English one. A plural may spell out its count."""
        one, many = (set(PLACEHOLDER.findall(each)) for each in (self.english, self.plural))
        needed = (one & many) - {"count"} if self.plural else one
        allowed = one | many | {"count"} if self.plural else one
        return not all(needed <= set(PLACEHOLDER.findall(form)) <= allowed for form in self.forms)


def entries_in(file: Path) -> Iterator[Entry]:
    """Those that are translated and not fuzzy. The header is the one whose English is empty."""
    for comments, context, english, plural, told in _ENTRY.findall(file.read_text("utf-8-sig")):
        forms = tuple(map(_text_of, _FORM.findall(told)))
        entry = Entry(_text_of(context), _text_of(english), _text_of(plural), forms)
        if forms and all(forms) and not (entry.english and _FUZZY.search(comments)):
            yield entry


def _text_of(strings: str) -> str:
    text = "".join(_QUOTED.findall(strings))
    return unescape(f'"{text}"') if "\\" in text else text


class Catalogue(NullTranslations):
    """What is missing or broken stays in English."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self._forms = {
            (entry.context, entry.english): entry.forms
            for entry in entries_in(file)
            if not entry.is_broken
        }
        (header,) = self._forms.pop(("", ""), ("",))
        rule = _PLURAL_RULE.search(header)
        self._form_for = c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self._forms.get((context, message), (message,))[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, number = self._forms.get(("", msgid1), ()), self._form_for(n)
        return forms[number] if number < len(forms) else super().ngettext(msgid1, msgid2, n)
