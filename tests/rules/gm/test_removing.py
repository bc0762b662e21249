"""Removal follows what each stored field declares."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot.store.schema import migrations
from rules.gm.relics import add_leader
from rules.gm.removing import REMOVABLE, clear_map, remove
from rules.world import TABLES, Omen
from rules.world.columns import CLEAR, KEEP, links_of
from tests.support.board import Board
from tests.support.invariants import check_world

LINKS = [(kind, each) for kind in TABLES for each in links_of(kind).values()]


def dangling(world):
    return [
        (kind.__name__, column.name)
        for kind, column in LINKS
        if column.link.if_removed is not KEEP
        for row in world.table(kind)
        for thing in column.ids_in(getattr(row, column.name))
        if not any(thing in world.table(target) for target in column.link.kinds)
    ]


@pytest.fixture
def tangled():
    board = Board.sample(preset="saga")
    aurel, solenne, ashford = board.god("Aurel"), board.nation("Solenne"), board.region("Ashford")
    board.do(add_leader, "Ida", solenne, {})
    board.relic("Orb", holder="Ida")
    bell = board.relic("Bell", lost_in="Ashford")
    board.nation("Greenward", charted="Solenne")
    board.world = board.world.put(
        replace(bell, known_to=(solenne.id,)),
        replace(board.world.capital_of(solenne), strayed_from=aurel.id, agitator=aurel.id),
        Omen(9_000, "tempest", ashford.id, 2, signed_by=aurel.id, god=aurel.id),
    )
    return board


def test_nothing_points_at_what_was_removed(tangled):
    start = tangled.world
    for thing in (row for kind in REMOVABLE.values() for row in start.table(kind)):
        tangled.world = start
        tangled.do(remove, thing)
        assert thing.id not in tangled.world.table(type(thing))
        assert dangling(tangled.world) == [], thing.name


def test_a_cleared_map_leaves_nothing_that_points_at_it(tangled):
    tangled.do(clear_map)
    assert not tangled.world.regions
    assert dangling(tangled.world) == []
    check_world(tangled.world)


def test_only_what_can_be_empty_is_cleared():
    cleared = [column for _, column in LINKS if column.link.if_removed is CLEAR]
    assert all(column.may_be_none or column.holds is tuple for column in cleared)


def test_every_foreign_key_between_the_worlds_tables_is_declared_as_a_link():
    declared = {
        (TABLES[kind], column.name, TABLES[target])
        for kind, column in LINKS
        for target in column.link.kinds
    }
    with closing(sqlite3.connect(":memory:")) as db:
        for script in migrations():
            db.executescript(script)
        keys = {
            (table, column, target)
            for table in TABLES.values()
            for _, _, target, column, *_ in db.execute(f"PRAGMA foreign_key_list({table})")
            if target in TABLES.values()
        }
    assert keys
    assert keys - declared == set()
