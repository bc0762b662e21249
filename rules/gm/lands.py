"""The rows of an import, checked cell by cell."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.base.names import (
    called,
    clean_name,
    fold,
    is_reserved,
    mentioned,
    pick_key,
    quoted,
    split_list,
    split_names,
    unknown,
    yes_or_no,
)
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal, passes
from rules.gm.problems import Problems
from rules.gm.values import read_figure, read_terrain
from rules.ruleset.nations import GroupRules
from rules.world import World

_NOBODYS = {"?", "n/a", "```", "unclaimed", "unowned", "empty", "no religion", "no god"}
_ERROR = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])|Err:\d{3}")
_CAN_BE_NONE = {"patron", "ethos", "lifestyle", "regional", "social"}
# As in Excel.
LONGEST_CELL = 32_767


class Land(NamedTuple):
    row: int
    name: str
    cells: Mapping[str, Any]
    """By column, and only those that are filled in: as typed, or once checked, as values."""
    outlines: tuple[tuple[int, ...], ...] = ()
    ruin: str | None = None
    formerly: str = ""
    """The name of the region that this row renames."""


def is_broken(text: str) -> bool:
    """It is what a broken formula shows."""
    return _ERROR.fullmatch(text) is not None


def means_nobody(text: str) -> bool:
    return is_reserved(text) or fold(text) in _NOBODYS


def as_cell(name: str) -> str:
    """In quotes, if it would otherwise be read as no name: a god may be called Empty."""
    bare = name.lstrip("“").rstrip("”")
    return f"“{name}”" if means_nobody(bare) or is_broken(bare) else name


def name_in(cell: str) -> str:
    return cell[1:-1] if as_cell(cell[1:-1]) == cell else cell


def is_readable(rules: GroupRules, column: str, text: str) -> bool:
    """The cell can be taken as it is. Not for borders, which depend on the other rows."""
    return passes(_values, rules, column, text, Land(0, "", {}), {})


def checked_lands(world: World, lands: Sequence[Land]) -> list[Land]:
    places = [*(region.name for region in world.regions), *(name_in(each.name) for each in lands)]
    places += (name for region in world.regions for name in region.former_names)
    # A file may be older than a ruler's renaming.
    present = world.regions.present_name
    names = {fold(typed): present(name) for name in places for typed in (name, as_cell(name))}
    problems, checked = Problems(), []
    rows: dict[str, int] = {}
    for land in lands:
        name, cells = name_in(land.name), dict[str, Any]()
        with problems.at(land.row, "name"):
            name = present(clean_name(name, phrase("region's name")))
            if is_reserved(name) or is_broken(land.name):
                raise Refusal("“{name}” cannot be a region's name.", name=name)
            if len(twins := world.regions.alike(name)) > 1:
                raise Refusal(
                    "The game has regions whose names look the same: {names}. "
                    "Rename one in the game and in the file, then import again.",
                    names=joined(map(quoted, twins)),
                )
            if (first := rows.setdefault(fold(name), land.row)) != land.row:
                raise Refusal("“{name}” is already in row {row}.", name=name, row=str(first))
        for column, text in land.cells.items():
            with problems.at(land.row, column):
                cells |= _values(world.rules.groups, column, text, land._replace(name=name), names)
        checked.append(land._replace(name=name, cells=cells))
    problems.refuse()
    return checked


def _values(
    rules: GroupRules, column: str, text: str, land: Land, names: Mapping[str, str]
) -> Mapping[str, Any]:
    """What one cell says. It may fill more than one column, or none."""
    if is_broken(text):
        raise Refusal(
            "{column} holds {error}, from a broken formula. Mend it, or empty it.",
            column=called(column),
            error=text,
        )
    nothing = means_nobody(text)
    match column:
        case "terrain":
            return {column: read_terrain(rules, text)}
        case "neighbours" | "sea_links":
            return {column: [] if nothing else _neighbours(text, land, names)}
        case "population" | "production" | "culture" | "faith" | "defense":
            return {column: read_figure(rules, column, text)}
        case "military":
            figures = zip(("military", "defense"), text.split("/", 1), strict=False)
            return {key: read_figure(rules, key, figure) for key, figure in figures}
        case "capital":
            return {column: True} if fold(text) == "x" or yes_or_no(text, phrase("Capital")) else {}
        case _ if nothing:
            return {column: None} if column in _CAN_BE_NONE else {}
        case "lifestyle" | "regional" | "social" | "traits":
            return _traits(rules, text)
        case _:
            return {column: clean_name(name_in(text), mentioned(column))}


def _traits(rules: GroupRules, text: str) -> Mapping[str, str]:
    keys = {pick_key(item, rules.traits, mentioned("trait")) for item in split_list(text)}
    by_type = {str(rules.traits[key].type): key for key in keys}
    if len(by_type) < len(keys):
        raise Refusal("A people has at most one trait of each type.")
    return by_type


def _neighbours(text: str, land: Land, names: Mapping[str, str]) -> list[str]:
    if len(text) > LONGEST_CELL:
        raise Refusal("A cell holds at most {most} characters.", most=LONGEST_CELL)
    typed = list(split_names(text, names))
    for name in typed:
        if fold(name) not in names:
            raise unknown(name, names.values(), mentioned("region"))
    found = (names[fold(name)] for name in typed)
    return [name for name in found if fold(name) != fold(name_in(land.name))]
