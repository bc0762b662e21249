"""A translation, straight from its `.po` file."""

import re
from collections.abc import Iterator
from gettext import NullTranslations, c2py
from pathlib import Path

import polib

from rules.base.phrases import PLACEHOLDER

_PLURAL_RULE = re.compile(r"\bplural=([^;]+)")


def forms_of(entry: polib.POEntry) -> list[str]:
    """The translation, or one for each of the language's plurals."""
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def is_broken(entry: polib.POEntry) -> bool:
    """Whether a placeholder is lost, or is not the English one. A plural may spell out its count."""
    needed = allowed = set(PLACEHOLDER.findall(entry.msgid))
    if entry.msgid_plural:
        of_many = set(PLACEHOLDER.findall(entry.msgid_plural))
        needed, allowed = (needed & of_many) - {"count"}, allowed | of_many | {"count"}
    found = (set(PLACEHOLDER.findall(form)) for form in forms_of(entry))
    return not all(needed <= each <= allowed for each in found)


class Catalogue(NullTranslations):
    """What is missing, fuzzy or broken stays in English."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        # Babel's own reader takes several times as long, and every process would pay for it.
        source = polib.pofile(file.read_text("utf-8-sig"))
        rule = _PLURAL_RULE.search(source.metadata.get("Plural-Forms", ""))
        self._form_for = c2py(rule[1] if rule else "n != 1")
        self._forms = dict(_sound_entries(source))

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self._forms.get((context, message), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, number = self._forms.get(("", msgid1), []), self._form_for(n)
        return forms[number] if number < len(forms) else super().ngettext(msgid1, msgid2, n)


def _sound_entries(source: polib.POFile) -> Iterator[tuple[tuple[str, str], list[str]]]:
    for entry in source.translated_entries():
        if not is_broken(entry):
            yield (entry.msgctxt or "", entry.msgid), forms_of(entry)
