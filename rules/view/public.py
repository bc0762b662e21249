"""What everybody may know. A table or a field is a secret unless it declares itself public."""

from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from rules.world import TABLES, Row, Table, World
from rules.world.columns import HIDES_ROW, PUBLIC, columns_of
from rules.world.table import R


def public_world(world: World) -> World:
    return World(**{name: public_part(world.table(kind)) for kind, name in TABLES.items()})


def public_part(table: Table[R]) -> Table[R]:
    """The table with every secret field at its default. A secret table is empty."""
    return table if _is_wholly_public(table.kind) else table.derive(_stripped)


def _stripped(table: Table[R]) -> Table[R]:
    if not table.kind.IS_PUBLIC:
        return Table(table.kind)
    blanks = _blanks(table.kind)
    hidden = {row.id for name in _hiders(table.kind) for row in table.where(name, True)}
    rows = [replace(row, **blanks) for row in table if row.id not in hidden]
    return Table(table.kind, rows, table.is_partial)


@cache
def _is_wholly_public(kind: type[Row]) -> bool:
    return kind.IS_PUBLIC and not _blanks(kind) and not _hiders(kind)


@cache
def _blanks(kind: type[Row]) -> Mapping[str, object]:
    columns = columns_of(kind).values()
    return {column.name: column.default for column in columns if PUBLIC not in column.flags}


@cache
def _hiders(kind: type[Row]) -> list[str]:
    return [column.name for column in columns_of(kind).values() if HIDES_ROW in column.flags]
