import pytest

from rules.base.refusal import Refusal
from rules.gm.fields import Edited
from rules.ruleset.section import STATS


@pytest.fixture
def realm(board):
    board.god("Sol")
    board.god("Nyx")
    board.road("Vale", "Fen")
    board.nation("Aria", ruler="Sol", capital="Vale")
    board.nation("Bria", ruler="Nyx", capital="Fen")
    return board


@pytest.mark.parametrize(
    ("kind", "name", "field", "typed", "before", "after"),
    [
        ("god", "Sol", "belief", "1,200", "50", "1200"),
        ("god", "Sol", "Name", " SOL ", "Sol", "SOL"),
        ("god", "Sol", "ready", "Y", "no", "yes"),
        ("nation", "Aria", "ruler", "nobody", "Sol", "none"),
        ("nation", "Aria", "capital", "fen", "Vale", "Fen"),
        ("region", "Vale", "terrain", "FOREST", "Plains", "Forest"),
        ("region", "Vale", "neighbours", "none", "Fen", "none"),
        ("region", "Vale", "patron", "nyx", "Sol", "Nyx"),
        ("region", "Vale", "spirit", "1D8 + 2", "none", "d8+2"),
        ("region", "Vale", "population", "12", "1", "12"),
    ],
)
def test_an_edit_reports_before_and_after(realm, kind, name, field, typed, before, after):
    getattr(realm, kind)(name, **{field: typed})
    (event,) = realm.told(Edited)
    shown = [(edit.field, str(edit.before), str(edit.after)) for edit in event.edits]
    assert shown == [(field.lower(), before, after)]


@pytest.mark.parametrize(
    ("kind", "name", "values", "cause"),
    [
        ("god", "Sol", {"Name": "nyx"}, "(?i)nyx"),
        ("god", "Sol", {"ap": -1}, "AP runs from 0"),
        ("god", "Sol", {"beleif": 1}, "Did you mean Belief"),
        ("god", "Sol", {"ap": None}, "what to change"),
        ("nation", "Aria", {"ruler": "Nyx"}, "already rules Bria"),
        ("nation", "Aria", {"capital": "none"}, "needs a capital"),
        ("region", "Vale", {"faith": 11}, "0 to 10"),
        ("region", "Vale", {"social": "arctic"}, "Shamanistic or Militaristic"),
        ("region", "Vale", {"social": "militaristic", "military": 0}, "from a trait"),
    ],
)
def test_a_bad_edit_names_its_cause(realm, kind, name, values, cause):
    with pytest.raises(Refusal, match=cause):
        getattr(realm, kind)(name, **values)


@pytest.mark.parametrize("which", STATS)
def test_a_total_holds_whatever_is_set_with_it(realm, which):
    realm.region("Vale", **{which: 4}, farm=2, temple=2, social="shamanistic", military=1)
    assert realm.stat("Vale", which) == 4
