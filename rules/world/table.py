"""Rows, and the immutable tables that hold them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from rules.base import limits
from rules.base.event import Ref
from rules.base.names import (
    clean_name,
    closest,
    fold,
    is_an_amount,
    is_reserved,
    mentioned,
    unknown,
)
from rules.base.phrases import Phrase, Text, phrase
from rules.base.refusal import Refusal
from rules.ruleset import Ruleset
from rules.world.columns import BOOKKEEPING, OWN_WORDS, PUBLIC


class Row(Struct, frozen=True, gc=False):
    """One stored thing. Ids are unique across the world and are not used twice.

    Rows are frozen and cannot form cycles, so the garbage collector need not track them.
    """

    TITLE: ClassVar[Phrase]
    """What the GM's log calls one row. The template may name any of its fields."""
    IS_PUBLIC: ClassVar[bool] = False
    """Whether anybody may know of its rows. Each field is still a secret unless it is `PUBLIC`."""

    id: Annotated[int, PUBLIC, BOOKKEEPING]


class Named(Row, frozen=True):
    name: Annotated[str, PUBLIC, phrase("Name"), OWN_WORDS]

    @property
    def ref(self) -> Ref:
        return Ref(self.id, self.name)

    @property
    def aliases(self) -> tuple[str, ...]:
        """Other names that still mean it, and that no other of its kind may take."""
        return ()


def id_of(row: Row | None) -> int | None:
    return row.id if row else None


def ref_of(row: Named | None) -> Ref | None:
    return row.ref if row else None


def gone(wanted: int | Ref, noun: Text) -> Refusal:
    """The one refusal for a thing that has left the game since somebody chose it."""
    if isinstance(wanted, Ref):
        return Refusal("{name} is no longer in the game.", name=wanted.name)
    return Refusal("That {thing} is no longer in the game.", thing=noun)


def _lost_sight_of(wanted: int | Ref, noun: Text) -> Refusal:
    if isinstance(wanted, Ref):
        return Refusal("You do not know where {name} is.", name=wanted.name)
    return Refusal("You do not know where that {thing} is.", thing=noun)


R = TypeVar("R", bound=Row)
N = TypeVar("N", bound=Named)
T = TypeVar("T")


class Table(Generic[R]):
    """Rows by id. A change makes a new table, so whatever is derived from one stays true.

    They are kept in the order of their ids, so that a world rolls the same dice after it is reloaded.
    """

    __slots__ = ("_derived", "_rows", "get", "is_partial", "kind")

    def __init__(self, kind: type[R], rows: Iterable[R] = (), is_partial: bool = False) -> None:
        self._hold(kind, {row.id: row for row in rows}, is_partial)

    def _hold(self, kind: type[R], rows: dict[Any, R], is_partial: bool) -> None:
        self.kind = kind
        self.is_partial = is_partial
        """Fog may hide some of its rows, so one that is missing may still be in the game."""
        self._rows = rows
        self.get: Callable[[int | None], R | None] = rows.get
        """The row with this id, if there is one."""
        self._derived: dict[object, Any] = {}

    @property
    def noun(self) -> str:
        """A key, which `mentioned` puts into the reader's language."""
        return self.kind.__name__.lower()

    def __getitem__(self, row_id: int) -> R:
        """A row that must be there, so that its absence is a bug. See `require` for the others."""
        try:
            return self._rows[row_id]
        except KeyError:
            raise LookupError(f"no {self.noun} has the id {row_id}") from None

    def __iter__(self) -> Iterator[R]:
        return iter(self._rows.values())

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, row_id: int | None) -> bool:
        return row_id in self._rows

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self._rows == other._rows

    def __repr__(self) -> str:
        return f"Table({list(self)})"

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (self.kind, list(self), self.is_partial)

    def require(self, wanted: int | Ref) -> R:
        """A row that an old button, option, offer or sealed order names. One that has gone is refused."""
        if row := self._rows.get(wanted.id if isinstance(wanted, Ref) else wanted):
            return row
        raise (_lost_sight_of if self.is_partial else gone)(wanted, mentioned(self.noun))

    def where(self, field: str, value: object) -> Sequence[R]:
        """The rows whose field has this value, from an index that is built once."""
        index: dict[object, list[R]] | None = self._derived.get(field)
        if index is None:
            index = self._derived[field] = _index(self._rows.values(), field)
        return index.get(value, ())

    def derive(self, build: Callable[["Table[R]"], T]) -> T:
        """What `build` makes of this table, computed once. Pass a module-level function."""
        built: T
        try:
            built = self._derived[build]
        except KeyError:
            built = self._derived[build] = build(self)
        return built

    def derive_under(self, rules: Ruleset, build: Callable[["Table[R]", Ruleset], T]) -> T:
        """Like `derive`, for what depends on the ruleset too, which may change under a table."""
        built: tuple[Ruleset, T] | None = self._derived.get(build)
        if built is None or built[0] is not rules:
            built = self._derived[build] = rules, build(self, rules)
        return built[1]

    def named(self: "Table[N]", text: str) -> N:
        """The row with this name, in any letter case, with or without accents."""
        if alike := self.derive(_by_name).get(fold(text[: limits.NAME_LENGTH * 2])):
            return alike[closest(text, list(alike))]
        if row := self.once_named(text):
            return row
        raise unknown(text, (row.name for row in self), mentioned(self.noun))

    def once_named(self: "Table[N]", text: str) -> N | None:
        """The row that has this name as an alias."""
        return self.derive(_by_alias).get(fold(text[: limits.NAME_LENGTH * 2]))

    def present_name(self: "Table[N]", name: str) -> str:
        """An alias gives its row's name. Any other name stays as it is."""
        row = self.once_named(name)
        return row.name if row else name

    def by_name(self: "Table[N]") -> Mapping[str, N]:
        return {row.name: row for row in self}

    def has_name(self: "Table[N]", name: str) -> bool:
        return fold(name) in self.derive(_by_name) or self.once_named(name) is not None

    def folded_names(self: "Table[N]") -> Iterable[str]:
        return self.derive(_by_name).keys()

    def alike(self: "Table[N]", name: str) -> Sequence[str]:
        """The names that look like this one. Only an older game has more than one."""
        return list(self.derive(_by_name).get(fold(name), ()))

    def free_name(self: "Table[N]", text: str, keeper: int | None = None) -> str:
        """The text as a name that no row but `keeper` has, or seems to have."""
        name = clean_name(text)
        if is_reserved(name):
            raise Refusal(
                "“{name}” is how commands say that there is no {noun}. Rename it.",
                name=name,
                noun=mentioned(self.noun),
            )
        alike = self.derive(_by_name).get(fold(name), {})
        if name in alike and alike[name].id == keeper:
            return name
        if is_an_amount(name):
            raise Refusal("“{name}” would read as an amount. Choose another name.", name=name)
        if self.noun == "region" and fold(name) == "all":
            raise Refusal(
                "“{name}” is how commands say every region. Choose another name.", name=name
            )
        for holder in alike.values():
            if holder.id != keeper:
                raise Refusal(
                    "The {noun} {name} already exists. Choose another name.",
                    noun=mentioned(self.noun),
                    name=holder.name,
                )
        if (row := self.once_named(name)) and row.id != keeper:
            raise Refusal(
                "“{name}” is a former name of {holder}. Choose another name.",
                name=name,
                holder=row.name,
            )
        return name

    def spare_name(self: "Table[N]", wish: str) -> str:
        """The wished name, numbered if it is taken."""
        name, number = wish, 1
        while self.has_name(name):
            number += 1
            name = f"{wish[: limits.NAME_LENGTH - 5]} {number}"
        return name

    def changed(self, put: Iterable[R] = (), remove: Iterable[int] = ()) -> "Table[R]":
        rows, is_in_order = self._rows.copy(), True
        for row in put:
            if row.id not in rows and rows and row.id < next(reversed(rows)):
                is_in_order = False
            rows[row.id] = row
        for row_id in remove:
            del rows[row_id]
        table: Table[R] = Table.__new__(Table)
        table._hold(self.kind, rows if is_in_order else dict(sorted(rows.items())), self.is_partial)
        return table

    def changes_since(self, old: "Table[R]") -> Iterator[tuple[R | None, R | None]]:
        """Each row that differs, as (before, after). None stands for no row."""
        if self is old:
            return
        for row_id, row in self._rows.items():
            if (before := old._rows.get(row_id)) is not row and before != row:
                yield before, row
        for row_id in sorted(old._rows.keys() - self._rows.keys()):
            yield old._rows[row_id], None


def _index(rows: Iterable[R], field: str) -> dict[object, list[R]]:
    index: dict[object, list[R]] = defaultdict(list)
    value_of = attrgetter(field)
    for row in rows:
        index[value_of(row)].append(row)
    return index


def _by_name(table: Table[N]) -> Mapping[str, Mapping[str, N]]:
    """By folded name and then by name, since an older game may hold look-alikes."""
    index: dict[str, dict[str, N]] = {}
    for row in table:
        index.setdefault(fold(row.name), {})[row.name] = row
    return index


def _by_alias(table: Table[N]) -> Mapping[str, N]:
    names = table.derive(_by_name)
    return {fold(each): row for row in table for each in row.aliases if fold(each) not in names}
