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
    title,
    unknown,
    whole_number,
    yes_or_no,
)
from rules.refusal import Refusal
from rules.world import World

_NOBODYS = {"?", "unclaimed", "unowned", "empty", "no religion", "no god"}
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
    problems, rows, checked = Problems(), dict[str, int](), []
    for land in lands:
        name, cells = land.name, dict[str, Any]()
        with problems.at(land):
            if means_nothing(name := clean_name(land.name, "region's name")):
                raise Refusal(f"“{name}” cannot be a region's name.")
            if (first := rows.setdefault(fold(name), land.row)) != land.row:
                raise Refusal(f"{name} is already in row {first}.")
        for column, text in land.cells.items():
            with problems.at(land):
                cells |= _values(world, column, text, land, names)
        checked.append(land._replace(name=name, cells=cells))
    problems.refuse()
    return checked


def _values(
    world: World, column: str, text: str, land: Land, names: Mapping[str, str]
) -> dict[str, Any]:
    rules, nothing = world.rules.groups, means_nothing(text) or fold(text) in _NOBODYS
    match column:
        case "terrain":
            spellings = {
                word: key
                for key in rules.terrains
                for word in (key.removesuffix("s"), f"{key}s", f"{key}es")
            }
            return {column: spellings.get(fold(text)) or pick_key(text, rules.terrains, "terrain")}
        case "neighbours" | "sea_links":
            return {
                column: []
                if nothing
                else [name for name in _listed(text, names) if fold(name) != fold(land.name)]
            }
        case "population" | "production" | "culture" | "faith":
            return {
                column: _number(
                    text, column, rules.max_rank if column in ("culture", "faith") else 1_000
                )
            }
        case "military":
            return {
                key: _number(n, key, 1_000)
                for key, n in zip(("military", "defense"), text.split("/", 1), strict=False)
            }
        case "lifestyle" | "regional" | "social" if nothing:
            return {column: None}
        case "lifestyle" | "regional" | "social" | "traits":
            keys = (
                []
                if nothing
                else [pick_key(item, rules.traits, "trait") for item in split_list(text)]
            )
            if len(traits := {str(rules.traits[key].type): key for key in keys}) < len(set(keys)):
                raise Refusal("A people has at most one trait of each type.")
            return traits
        case "capital":
            return {column: True} if fold(text) == "x" or yes_or_no(text, "Capital") else {}
    return (
        ({column: None} if column in ("patron", "ethos") else {})
        if nothing
        else {column: clean_name(text, column)}
    )


def _number(text: str, column: str, most: int) -> int:
    return whole_number(
        re.sub(r"([.,]00?)?([eE]\+0+)?$", "", text.strip()), title(column), most=most
    )


def _listed(text: str, names: Mapping[str, str]) -> Iterator[str]:
    """A name may itself hold a separator, so the longest known one is taken each time."""
    if len(text) > _LONGEST_CELL:
        raise Refusal(f"A cell holds at most {_LONGEST_CELL:,} characters.")
    pieces, start = re.split(r"(\s*[,;|/\n]\s*(?:and\s+)?|\s+(?:and|&)\s+)", text), 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + 7), start, -2)
        end = next((e for e in ends if fold("".join(pieces[start:e])) in names), start + 1)
        if name := "".join(pieces[start:end]).strip():
            if fold(name) not in names:
                raise unknown(name, names.values(), "region")
            yield name
        start = end + 1
