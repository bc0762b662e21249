"""Editing by `field` and `value`: each field knows how to show itself and how to be set."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from rules.base import limits
from rules.base.event import GMS, Local, Private, Ref
from rules.base.names import (
    called,
    clean_name,
    means_nothing,
    mentioned,
    pick_key,
    pick_many,
    split_list,
    whole_number,
    yes_or_no,
)
from rules.base.phrases import Joined, Phrase, Text, joined, phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.ruleset import Ruleset
from rules.ruleset.systems import System
from rules.world import Named, Row, World
from rules.world.columns import OWN_WORDS, Column, Editable, columns_of
from rules.world.table import N, R, id_of

Values: TypeAlias = Mapping[str, str | int | None]
"""What a GM typed, by field. None is an option left out."""


SECRET = "a secret"
"""What is shown for one, since a GM may also be a player."""
YES = phrase("yes")
NO = phrase("no")
NONE = phrase("none")


class Shift(int):
    """A value to be added to a field, in place of one to set it to."""


class Edit(Struct, frozen=True):
    field: Text
    """A bare string is the field's key."""
    before: Text
    after: Text


class Edited(Private, frozen=True):
    thing: Ref
    edits: tuple[Edit, ...]


class Wrought(Local, frozen=True):
    """The edits that a GM attached to a free act."""

    SEEN_AT = ("thing",)

    thing: Ref
    edits: tuple[Edit, ...]


class Added(Private, frozen=True):
    thing: Ref
    kind: str


@dataclass(frozen=True)
class Field(Generic[R]):
    show: Callable[[World, R], object]
    set: Callable[[Draft, R, str], object]
    choices: Callable[[World], Iterable[Text]] = lambda _: ()
    shift: Callable[[Draft, R, int], object] | None = None
    """For a sum with passing terms, which setting a new total would make last."""

    def apply(self, draft: Draft, row: R, value: str | int) -> None:
        if not isinstance(value, Shift):
            self.set(draft, row, str(value))
        elif self.shift:
            self.shift(draft, row, value)
        elif isinstance(present := self.show(draft.world, row), int):
            self.set(draft, row, str(max(0, present + value)))
        else:
            raise Refusal("{amount} can be added only to a number.", amount=f"{value:+}")


def apply_edits(draft: Draft, row: N, fields: Mapping[str, Field[N]], values: Values) -> list[Edit]:
    """Set the given fields. They go in the order of `fields`, where totals follow their terms."""
    given = {pick_key(k, fields, mentioned("field")): v for k, v in values.items() if v is not None}
    keys = [key for key in fields if key in given]
    before = draft.world
    for key in keys:
        fields[key].apply(draft, draft.world.current(row), given[key])
    return [
        Edit(key, _shown(fields[key], before, row), _shown(fields[key], draft.world, row))
        for key in keys
    ]


def edit(draft: Draft, row: N, fields: Mapping[str, Field[N]], values: Values) -> N:
    if not (edits := apply_edits(draft, row, fields, values)):
        raise Refusal(
            "Say what to change about {name}: fill in at least one more option.", name=row.name
        )
    draft.tell(GMS, Edited(row.ref, tuple(edits)))
    return draft.world.current(row)


def _shown(field: Field[R], world: World, row: R) -> Text:
    value = field.show(world, world.current(row))
    if isinstance(value, bool):
        return YES if value else NO
    if value in (None, "", joined((), "commas")):
        return NONE
    return value if isinstance(value, Phrase | Joined) else str(value)


def declared_fields(world: World, kind: type[R]) -> dict[str, Field[R]]:
    """The fields of this kind of row that declare themselves `Editable`."""
    return {
        name: field
        for name, (system, field) in _declared(kind).items()
        if world.rules.systems.on(system)
    }


@cache
def _declared(kind: type[Row]) -> Mapping[str, tuple[System | None, Field[Any]]]:
    return {
        name: (column.editable.system, _field_of(column, column.editable))
        for name, column in columns_of(kind).items()
        if column.editable
    }


def _field_of(column: Column, editable: Editable) -> Field[Any]:
    name, holds_several = column.name, column.holds is tuple
    if column.link:
        (kind,) = column.link.kinds
        if holds_several:
            return _link_list(name, kind)
        return link(name, kind, required=not column.may_be_none)
    if keys := editable.keys:
        if holds_several:
            return key_list(name, keys, once=True)
        return keyword(name, keys, optional=column.may_be_none)
    if column.holds is bool:
        return _flag(name)
    if column.holds is int:
        return number(name, editable.least, editable.most)
    if OWN_WORDS in column.flags:
        return _words(name, optional=column.default == "")
    raise TypeError(f"{name} is Editable, but nothing says how to read it")


def plain(attribute: str, parse: Callable[[World, str], object], *choices: Text) -> Field[Any]:
    """A field that is one attribute of the row."""
    return Field(
        lambda _, row: getattr(row, attribute),
        lambda draft, row, text: draft.update(row, **{attribute: parse(draft.world, text)}),
        lambda _: choices,
    )


def number(attribute: str, least: int = 0, most: int = limits.NUMBER) -> Field[Any]:
    return plain(attribute, lambda _, text: whole_number(text, label(attribute), least, most))


def _flag(attribute: str) -> Field[Any]:
    return plain(attribute, lambda _, text: yes_or_no(text, label(attribute)), YES, NO)


def _words(attribute: str, *, optional: bool) -> Field[Any]:
    return plain(
        attribute,
        lambda _, text: (
            "" if optional and means_nothing(text) else clean_name(text, mentioned(attribute))
        ),
    )


def keyword(
    attribute: str, keys: Callable[[Ruleset], Iterable[str]], *, optional: bool = False
) -> Field[Any]:
    """A field that holds one of the ruleset's keys."""

    def parse(world: World, text: str) -> str | None:
        return (
            None
            if optional and means_nothing(text)
            else pick_key(text, keys(world.rules), mentioned(attribute))
        )

    def show(_: World, row: Row) -> Phrase | None:
        key = getattr(row, attribute)
        return called(key) if key else None

    return Field(show, plain(attribute, parse).set, lambda world: map(called, keys(world.rules)))


def key_list(
    attribute: str, keys: Callable[[Ruleset], Iterable[str]], *, once: bool = False
) -> Field[Any]:
    """A field that holds several of the ruleset's keys, typed with commas."""

    def parse(world: World, text: str) -> tuple[str, ...]:
        items = [] if means_nothing(text) else split_list(text)
        found = [pick_key(item, keys(world.rules), mentioned("choice")) for item in items]
        return tuple(dict.fromkeys(found) if once else found)

    return Field(
        lambda _, row: joined(map(called, getattr(row, attribute)), "commas"),
        plain(attribute, parse).set,
        lambda world: map(called, keys(world.rules)),
    )


def _link_list(attribute: str, kind: type[N]) -> Field[Any]:
    """A field that points at several rows, typed with commas."""

    def parse(world: World, text: str) -> tuple[int, ...]:
        table = world.table(kind)
        names = table.by_name()
        rows = [] if means_nothing(text, names) else pick_many(text, names, mentioned(table.noun))
        return tuple(row.id for row in rows)

    return Field(
        lambda world, row: ", ".join(world.table(kind)[i].name for i in getattr(row, attribute)),
        plain(attribute, parse).set,
        lambda world: world.table(kind).by_name(),
    )


def link(
    attribute: str,
    kind: type[N],
    assign: Callable[[Draft, Any, N | None], object] | None = None,
    *,
    required: bool = False,
) -> Field[Any]:
    """A field that points at another row, or at none. `assign` replaces the plain update."""

    def set_link(draft: Draft, row: Any, text: str) -> None:
        table = draft.world.table(kind)
        is_cleared = not required and means_nothing(text, table.by_name())
        target = None if is_cleared else table.named(text)
        if assign:
            assign(draft, row, target)
        else:
            draft.update(row, **{attribute: id_of(target)})

    return Field(
        lambda world, row: name_of(world.table(kind).get(getattr(row, attribute))),
        set_link,
        lambda world: world.table(kind).by_name(),
    )


def rename(draft: Draft, row: Named, text: str) -> None:
    draft.update(row, name=draft.world.table(type(row)).free_name(text, row.id))


NAME: Field[Any] = Field(lambda _, row: row.name, rename)


def name_of(row: Named | None) -> str | None:
    return row.name if row else None


def label(key: str) -> Phrase:
    return phrase("AP") if key == "ap" else called(key)
