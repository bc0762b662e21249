"""An import sets a value as an edit does, and groups its problems by their cause."""

import pytest
from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.gm.importing import MapImport, import_map
from rules.gm.lands import Land
from tests.support.board import Board


def bring(board, *rows):
    lands = [Land(number, name, cells) for number, (name, cells) in enumerate(rows, 2)]
    columns = frozenset(column for land in lands for column in land.cells)
    board.do(import_map, MapImport(lands, columns=columns))


def troubled():
    """Vale has a kept Swell, has strayed, and has a loss of Faith that only its trait makes up."""
    board = Board()
    sol = board.god("Sol")
    board.road("Vale", "Fen")
    board.nation("Aria", ruler="Sol", capital="Vale")
    advancements = board.world.rules.economy.advancements
    state = next(key for key, each in advancements.items() if "statehood" in each.perks)
    board.nation("Bria", capital="Fen", advancements=state)
    board.ethos(
        "Old Way", board.world.rules.ethos.world_views[0], board.world.rules.ethos.ideals[0]
    )
    vale = board.region("Vale", population=12, social="shamanistic", faith=0)
    group = replace(board.world.groups[vale.id], swell_kept=2, strayed_from=sol.id)
    board.world = board.world.put(group)
    return board


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("terrain", "forests"),
        ("population", "11"),
        ("culture", "4.0"),
        ("military", "3"),
        ("defense", "5"),
        ("social", "militaristic"),
        ("ethos", "Old Way"),
        ("nation", "Bria"),
        ("people", " Fen  folk "),
    ],
)
def test_a_cell_does_what_the_same_edit_does(field, typed):
    edited, imported = troubled(), troubled()
    before = edited.world
    edited.region("Vale", **{field: typed})
    bring(imported, ("Vale", {field: typed}))
    assert (imported.world.regions, imported.world.groups) != (before.regions, before.groups)
    assert imported.world.regions == edited.world.regions
    assert imported.world.groups == edited.world.groups


def test_problems_are_grouped_by_column_and_cause_whatever_the_cells_hold(board):
    with pytest.raises(Refusal) as caught:
        bring(
            board,
            ("Vale", {"faith": "a” lot. Really", "culture": "{much}"}),
            ("Fen", {"faith": "some", "culture": "11"}),
            ("Moor", {"faith": "some"}),
        )
    assert str(caught.value).splitlines() == [
        "Nothing was imported.",
        "Row 2: Faith must be a whole number, and “a” lot. Really” is not one. Likewise rows 3 and 4.",
        "Row 2: Culture must be a whole number, and “{much}” is not one.",
        "Row 3: Culture runs from 0 to 10, so it cannot be 11.",
    ]
