"""The names of nations, gods, ethoi and peoples, and which region is each nation's capital."""

import re
from collections.abc import Mapping

from bot.files.spreadsheets.reader import Reader, rows_by_value
from bot.files.spreadsheets.vocabulary import WORDS, fold_cell, is_yes
from bot.locales import tr
from rules.base.names import fold, quoted
from rules.gm.lands import is_broken, means_nobody
from rules.gm.readings import Basis, Reading

OWNERS = ("nation", "patron", "ethos", "species", "people")

_STRAY = re.compile(r"^[\s.,;:!?*~^=+_\"`…-]+|(?:[\s.,;:!?*~^=+_\"`…-]|\(\?+\))+$")
_QUERIED = ("?", "*", "(?)", ",", ";")


def read_owners(reader: Reader, key: str, cells: Mapping[int, str]) -> dict[int, str]:
    read, values = dict(cells), rows_by_value(cells)
    plain = {fold_cell(text) for text in values}
    for text, rows in values.items():
        is_clear = means_nobody(text) or is_broken(text) or len(text) > 100
        if not is_clear and (reading := _doubt(key, text, plain)):
            taken = reader.settle(reading._replace(rows=rows))
            read |= dict.fromkeys(rows, text if taken == "name" else taken)
    return read


def _doubt(key: str, text: str, others: set[str]) -> Reading | None:
    """A word such as Neutral stays a nation's name unless the GM says that it is nobody."""
    options = {"name": tr("A name, as it is written"), "none": tr("None")}
    if key == "nation":
        options = {"name": tr("A nation of that name"), "none": tr("No nation")}
    bare = _STRAY.sub("", text)
    if not bare or (len(bare) > 1 and fold(text) in WORDS.placeholders):
        guess = "name" if fold(text) in WORDS.nobodies else "none"
        return Reading(key, quoted(text), options, guess, Basis.DOUBTFUL)
    if fold(bare) != fold(text) and (fold(bare) in others or text.endswith(_QUERIED)):
        return Reading(key, quoted(text), {bare: bare} | options, bare, Basis.DOUBTFUL)
    if key == "nation" and fold(text) in WORDS.nobodies:
        return Reading(key, quoted(text), options, "name", Basis.SAFE)
    return None


def choose_capitals(
    reader: Reader, rows: Mapping[int, dict[str, str]], names: Mapping[int, str]
) -> None:
    """A nation has one."""
    marked: dict[str, list[int]] = {}
    for number, cells in rows.items():
        if is_yes(cells.get("capital", "")) and not means_nobody(cells.get("nation", "none")):
            marked.setdefault(fold(cells["nation"]), []).append(number)
    for numbers in marked.values():
        if len(numbers) > 1:
            subject = tr("The capital of {nation}", nation=quoted(rows[numbers[0]]["nation"]))
            options = {str(number): names[number] for number in numbers}
            why, first = tr("more than one is marked"), str(numbers[0])
            reading = Reading("rows", subject, options, first, Basis.DOUBTFUL, why, numbers)
            for number in set(numbers) - {int(reader.settle(reading))}:
                del rows[number]["capital"]
