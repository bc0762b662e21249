"""Finding the later changes that depend on an earlier one, and so stop it from being undone alone.

The journal records what a change wrote, but not what it read. So a change is assumed to have read
everything that it names. In doubt, it counts as depending.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.store.journal import Line, Record, reverted
from rules.base.event import things_named
from rules.base.names import fold
from rules.base.phrases import phrase
from rules.base.refusal import passes
from rules.cancelling import weakened_attacks
from rules.catalogue import intent_of
from rules.core.purse import check_funds
from rules.world import TABLES, FreeAct, Order, World
from rules.world.columns import links_of

_BOOKKEEPING = {"last_id", "acted"}
_BEAR_ON_ALL = {"week", "preset", "house_rules", "ended"}
"""The campaign's columns on which every later change depends."""
_LINKS = {table: links_of(kind) for kind, table in TABLES.items()}
_TIES = {"state", "dead", "retired", "advancements"}
"""Like links, these columns decide whose a thing is, and what can be done with it."""
_UNIQUE = ("name", "ruler")
_BETWEEN = {"borders", "treaties", "promises", "routes", "conditions"}
"""Tables whose rows bear on the things that they link."""


@dataclass
class _Reach:
    """All that one change touched."""

    cells: set[tuple[str, int, str]] = field(default_factory=set)
    written: set[int] = field(default_factory=set)
    reshaped: set[int] = field(default_factory=set)
    """Things that it made, removed or tied anew."""
    named: set[int] = field(default_factory=set)
    let_go: set[int] = field(default_factory=set)
    """Things that it stopped pointing at, and that an undo would point at again."""
    pairs: list[set[int]] = field(default_factory=list)
    freed: set[tuple[str, str]] = field(default_factory=set)
    taken: set[tuple[str, str]] = field(default_factory=set)
    seated: set[int] = field(default_factory=set)
    bears_on_all: bool = False

    def add(self, line: Line) -> None:
        before, after = line.before or {}, line.after or {}
        columns = (before.keys() | after.keys()) - _BOOKKEEPING
        if not columns:
            return
        self.cells |= {(line.table, line.row, column) for column in columns}
        self.named |= _linked(line.table, before) | _linked(line.table, after)
        self.let_go |= _linked(line.table, before)
        self.freed |= _claims(line.table, before)
        self.taken |= _claims(line.table, after)
        if line.table == "campaigns":
            self.bears_on_all |= bool(columns & _BEAR_ON_ALL)
        elif line.table == "seats":
            self.seated.add(line.row)
        else:
            self.named.add(line.row)
            self.written.add(line.row)
            if not (before and after) or columns & (_TIES | _LINKS[line.table].keys()):
                self.reshaped.add(line.row)
        if line.table in _BETWEEN and (ends := _linked(line.table, before or after)):
            self.pairs.append(ends)

    def upholds(self, later: "_Reach", member: int | None) -> bool:
        return bool(
            self.bears_on_all
            or later.bears_on_all
            or self.cells & later.cells
            or self.reshaped & later.named
            or (self.let_go | self.written) & later.reshaped
            or self.freed & later.taken
            or member in self.seated
            or any(pair <= later.named for pair in self.pairs)
        )


def dependents(
    world: World,
    own: Sequence[Line],
    later: Sequence[tuple[Record, Sequence[Line]]],
    subjects: Mapping[int, set[int]],
) -> list[Record]:
    """Those of `later` that need `own`. `subjects` are the things that each one's events name."""
    earlier = _reach(own)
    found = []
    for record, lines in later:
        reach = _reach(lines)
        reach.named |= subjects.get(record.id, set())
        for order in _still_waiting(world, lines):
            if isinstance(order, Order):
                reach.named.update(things_named(intent_of(order.intent)))
        if earlier.upholds(reach, record.member):
            found.append(record)
    if found:
        return found
    without = reverted(world, own)
    weakened = {
        weak.order for god in without.gods for weak in weakened_attacks(world, without, god)
    }
    for record, lines in later:
        for each in _still_waiting(world, lines):
            if each.id in weakened or (_is_covered(world, each) and not _is_covered(without, each)):
                found.append(record)
                break
    return found


def _reach(lines: Iterable[Line]) -> _Reach:
    reach = _Reach()
    for line in lines:
        reach.add(line)
    return reach


def _linked(table: str, values: Mapping[str, Any]) -> set[int]:
    things: set[int] = set()
    for name, column in _LINKS[table].items():
        things.update(column.ids_in(values.get(name)))
    return things


def _claims(table: str, columns: Mapping[str, Any]) -> set[tuple[str, str]]:
    """The names that a change takes. Gods and pantheons cannot have the same name."""
    space = "gods" if table == "pantheons" else table
    return {(f"{space}.{key}", fold(str(columns[key]))) for key in _UNIQUE if columns.get(key)}


def _still_waiting(world: World, lines: Iterable[Line]) -> Iterator[Order | FreeAct]:
    """The orders and other rows that reserve a cost. The journal shows nothing spent for them."""
    for line in lines:
        if line.table in ("orders", "free_acts") and line.row in getattr(world, line.table):
            yield getattr(world, line.table)[line.row]


def _is_covered(world: World, waiting: Order | FreeAct) -> bool:
    if waiting.id not in world.table(type(waiting)):
        return False
    god = world.gods[waiting.god]
    return passes(check_funds, world.without(waiting), god, waiting.cost, phrase("It"))
