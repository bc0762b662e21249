"""The kinds of value that an action takes, and which are worth trying for each."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from typing import Any, Final, Self, TypeAlias

from rules.base.names import title, titled, unknown
from rules.base.phrases import Text
from rules.ruleset import Ruleset
from rules.view import View
from rules.world import TABLES, Named, Row, World, once_for_each_world

Candidates: TypeAlias = Callable[..., Iterable[Any]]
"""The values worth trying, best first. They need not all be legal: a rehearsal decides that.

It takes the view. By name it may also take an earlier option, which is None until it is chosen, or
the acting `character`.
"""
ALL: Final = "all"
"""In place of a list of things: every one that can take part."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Option:
    among: Candidates | None = None
    detail: bool = False
    """It has a good default, so a list of moves leaves it at that."""

    @cached_property
    def depends_on(self) -> list[str]:
        return list(signature(self.among).parameters)[1:] if self.among else []

    def as_detail(self) -> Self:
        return dataclasses.replace(self, detail=True)

    def candidates(self, view: View, chosen: Mapping[str, Any]) -> Iterable[Any]:
        if self.among is None:
            return self.every(view)
        return self.among(view, *(chosen.get(name) for name in self.depends_on))

    def every(self, view: View) -> Iterable[Any]:
        """The candidates of an option that does not narrow them."""
        return ()

    def check(self, rules: Ruleset, value: Any) -> None:
        """Refuse a value that the rule could not even look up."""


@dataclass(frozen=True, eq=False)
class Pick(Option):
    """A thing in the world."""

    kind: type[Named]
    none: Text = ""
    """What None is called, where it is a choice of its own."""

    def every(self, view: View) -> Iterable[Named]:
        return view.table(self.kind)


@dataclass(frozen=True, eq=False)
class Picks(Option):
    """Several things, or `ALL` if the option `takes_all`."""

    kind: type[Named]
    takes_all: bool = False

    def every(self, view: View) -> Iterable[tuple[Named]]:
        return ((thing,) for thing in view.table(self.kind))


@dataclass(frozen=True, eq=False)
class Key(Option):
    """One of the ruleset's keys."""

    noun: Text
    keys: Callable[[Ruleset], Collection[str]]
    none: str | None = None
    """The key that stands for having none, where that is a choice."""
    own_names: Callable[[View], Mapping[str, str]] | None = None
    """By key, what the viewer has chosen to call any of them."""

    def called(self, view: View, key: str) -> Text:
        own = self.own_names(view).get(key) if self.own_names else None
        return titled(own or title(key))

    def every(self, view: View) -> Iterable[str]:
        return self.keys(view.rules)

    def check(self, rules: Ruleset, value: Any) -> None:
        if value not in (None, self.none) and value not in self.keys(rules):
            raise unknown(value, map(title, self.keys(rules)), self.noun)


@dataclass(frozen=True, eq=False)
class Amount(Option):
    """A whole number. The rule checks its bounds."""

    def every(self, view: View) -> Iterable[int]:
        return (1, 2, 3, 4, 5, 6, 8, 10)


@dataclass(frozen=True, eq=False)
class Flag(Option):
    def every(self, view: View) -> Iterable[bool]:
        return (False, True)


DRAW: Final = "draw"
DRAWS: Mapping[str, Option] = {DRAW: Flag(detail=True)}
"""The last option of every work that can draw on the realm's Production."""


@dataclass(frozen=True, eq=False)
class Words(Option):
    """A name, which only a player can give. A spare one stands in for it in a rehearsal."""

    is_writing: bool = False
    """It is free text for others to read, which a member who may not write cannot give."""

    def every(self, view: View) -> Iterable[str]:
        return [_spare_name(view)]


@once_for_each_world
def _spare_name(world: World) -> str:
    rows = sum(len(world.table(kind)) for kind in TABLES)
    return f"Unnamed {rows}"


@dataclass(frozen=True, eq=False)
class Waiting(Option):
    """The id of something that waits for an answer, so that the rule can say when it has gone."""

    kind: type[Row]

    def every(self, view: View) -> Iterable[int]:
        return (row.id for row in view.table(self.kind))


@dataclass(frozen=True, eq=False)
class Compound(Option):
    """A value with parts, such as a plan or the goods of a deal. Its candidates are examples."""

    kind: type[Any]
