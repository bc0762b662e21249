"""The rows of an import, checked cell by cell."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from rules.names import (
    clean_name,
    fold,
    means_nothing,
    pick_key,
    split_list,
    split_names,
    title,
    unknown,
    whole_number,
    yes_or_no,
)
from rules.refusal import Refusal
from rules.ruleset.nations import GroupRules
from rules.world import World

_NOBODYS = {"?", "unclaimed", "unowned", "empty", "no religion", "no god"}
_ERROR = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])|Err:\d{3}")
_CAN_BE_NONE = {"patron", "ethos", "lifestyle", "regional", "social"}
_MOST = 1_000
_MOST_SHOWN = 100
_LONGEST_CELL = 10_000


class Land(NamedTuple):
    row: int
    name: str
    cells: Mapping[str, Any]
    """By column, and only those that are filled in: as typed, or once checked, as values."""
    outlines: tuple[tuple[int, ...], ...] = ()
    ruin: str | None = None


class Problems:
    def __init__(self) -> None:
        self._found: list[str] = []

    @contextmanager
    def at(self, land: Land) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._found.append(f"Row {land.row}: {refusal}")
            if len(self._found) >= _MOST_SHOWN:
                self._found.append(f"I stopped looking after {_MOST_SHOWN} problems.")
                self.refuse()

    def refuse(self) -> None:
        if self._found:
            raise Refusal("\n".join(["Nothing was imported.", *self._found]))


def checked_lands(world: World, lands: Sequence[Land]) -> list[Land]:
    names = {fold(each.name): each.name for each in (*world.regions, *lands)}
    problems, checked = Problems(), []
    rows: dict[str, int] = {}
    for land in lands:
        name, cells = land.name, dict[str, Any]()
        with problems.at(land):
            name = clean_name(name, "region's name")
            if means_nothing(name) or _ERROR.fullmatch(name):
                raise Refusal(f"“{name}” cannot be a region's name.")
            if (first := rows.setdefault(fold(name), land.row)) != land.row:
                raise Refusal(f"{name} is already in row {first}.")
        for column, text in land.cells.items():
            with problems.at(land):
                cells |= _values(world.rules.groups, column, text, land, names)
        checked.append(land._replace(name=name, cells=cells))
    problems.refuse()
    return checked


def _values(
    rules: GroupRules, column: str, text: str, land: Land, names: Mapping[str, str]
) -> Mapping[str, Any]:
    """What one cell says. It may fill more than one column, or none."""
    if _ERROR.fullmatch(text):
        raise Refusal(f"{title(column)} holds {text}, from a broken formula. Mend it, or empty it.")
    nothing = means_nothing(text) or fold(text) in _NOBODYS
    match column:
        case "terrain":
            return {column: _terrain(rules, text)}
        case "neighbours" | "sea_links":
            return {column: [] if nothing else _neighbours(text, land, names)}
        case "population" | "production" | "culture" | "faith" | "defense":
            most = rules.max_rank if column in ("culture", "faith") else _MOST
            return {column: _number(text, column, most)}
        case "military":
            figures = zip(("military", "defense"), text.split("/", 1), strict=False)
            return {key: _number(figure, key, _MOST) for key, figure in figures}
        case "capital":
            return {column: True} if fold(text) == "x" or yes_or_no(text, "Capital") else {}
        case _ if nothing:
            return {column: None} if column in _CAN_BE_NONE else {}
        case "lifestyle" | "regional" | "social" | "traits":
            return _traits(rules, text)
        case _:
            return {column: clean_name(text, column)}


def _terrain(rules: GroupRules, text: str) -> str:
    for key in rules.terrains:
        if fold(text) in (key.removesuffix("s"), f"{key}s", f"{key}es"):
            return key
    return pick_key(text, rules.terrains, "terrain")


def _traits(rules: GroupRules, text: str) -> Mapping[str, str]:
    keys = {pick_key(item, rules.traits, "trait") for item in split_list(text)}
    by_type = {str(rules.traits[key].type): key for key in keys}
    if len(by_type) < len(keys):
        raise Refusal("A people has at most one trait of each type.")
    return by_type


def _number(text: str, column: str, most: int) -> int:
    """Spreadsheets may write 3 as 3.0, 3,00 or 3.00E+00."""
    digits = re.sub(r"([.,]00?)?([eE]\+0+)?$", "", text.strip())
    return whole_number(digits, title(column), most=most)


def _neighbours(text: str, land: Land, names: Mapping[str, str]) -> list[str]:
    if len(text) > _LONGEST_CELL:
        raise Refusal(f"A cell holds at most {_LONGEST_CELL:,} characters.")
    typed = list(split_names(text, names))
    for name in typed:
        if fold(name) not in names:
            raise unknown(name, names.values(), "region")
    return [name for name in typed if fold(name) != fold(land.name)]
