"""A week of proselytizing."""

import pytest

from rules.ethos.congregations import Realm
from rules.ethos.conversion import Converted, EthosDiedOut, drift_faith
from rules.ethos.rings import Ring, Rings
from rules.ethos.spread import Proselytized, proselytize, spread_ethoi
from rules.ethos.status import status_in, strengths
from rules.lab.model import build_model
from rules.nations.trade import open_route
from tests.support.board import Board

MISSIONARY, OUTREACH, LOCAL = 1, 2, 3


def duel(board, **target):
    """One voice in From, and a silent neighbour."""
    board.ethos("Ours", "ancestral", "honor, knowledge")
    board.ethos("Theirs", "dualist", "mercy")
    board.road("From", "To")
    board.region("From", ethos="Ours", population=1)
    board.region("To", **{"ethos": "Theirs", "population": 0} | target)
    return board


def attempts(board, *faces):
    board.do(proselytize, dice=faces)
    return board.told(Proselytized)[0].attempts


def power(board, region):
    return tuple(strengths(board.world, board.group(region)))


@pytest.mark.parametrize("fringe", [7, 8])
def test_the_sources_example(board, fringe):
    duel(board).region("From", proselytize=fringe)
    board.nation("To", dogma="Theirs")
    assert power(board, "To") == (3, 11)
    attempts(board, 1, LOCAL, 9, 3, 10, 6, 10)
    assert power(board, "To") == (2, 9)


PRIORITIES = {
    LOCAL: (1, 2, 3, 4, 5, 6),
    OUTREACH: (6, 5, 3, 1, 2, 4),
    MISSIONARY: (6, 5, 4, 3, 2, 1),
}


@pytest.mark.parametrize("kind", PRIORITIES)
@pytest.mark.parametrize("ring", Ring)
def test_each_cell_of_the_ring_table(board, kind, ring):
    """With every ring of higher priority already converted, this one is chosen over the rest."""
    board.ethos("Ours", "ancestral", "honor")
    board.ethos("Theirs", "dualist", "mercy")
    board.road("From", "ADJACENT", "HOME_NEAR", "HOME_FAR", "NO_TRADE")
    board.region("ABROAD_NEAR", neighbours="ADJACENT")
    board.region("TRADE")
    board.nation("Home", add_regions="From, ADJACENT, HOME_NEAR, HOME_FAR")
    for other in Ring:
        passed = PRIORITIES[kind][other] < PRIORITIES[kind][ring]
        board.region(other.name, ethos="Ours" if passed else "Theirs", population=0)
    board.region("From", ethos="Ours", population=1)
    board.do(open_route, board.nation("Home"), board.nation("TRADE"))
    (attempt,) = attempts(board, 1, kind, 1)
    assert (attempt.ring, attempt.target) == (ring, board.region(ring.name).id)


@pytest.mark.parametrize(
    ("view", "ideals", "species", "modifier"),
    [
        ("ancestral", "mercy", "Human", 2),
        ("dualist", "honor", "human", 1),
        ("ancestral", "honor, knowledge", "Human", 4),
        ("dualist", "mercy", "Elf", -1),
        ("dualist", "trickery, anti-technology", "Human", -2),
        ("dualist", "trickery, knowledge", "Elf", -2),
    ],
)
@pytest.mark.parametrize(("kind", "sign"), [(LOCAL, 1), (OUTREACH, 0), (MISSIONARY, -1)])
def test_modifiers_are_used_ignored_or_reversed_but_policy_is_not(
    board, view, ideals, species, modifier, kind, sign
):
    duel(board, species=species, conviction=30).ethos("Theirs", view, ideals)
    board.nation("To", policy="freedom")
    assert attempts(board, 1, kind, 1)[0].modifier == modifier * sign + 1


def test_unique_views_and_none_have_no_modifier(board):
    duel(board).ethos("Ours", "unique", "honor")
    board.ethos("Theirs", "unique", "mercy")
    assert attempts(board, 1, LOCAL, 1)[0].modifier == 0
    board.region("To", ethos="none", species="Elf", conviction=30)
    assert attempts(board, 1, LOCAL, 1)[0].modifier == 0


@pytest.mark.parametrize(
    ("policy", "dogma", "army", "modifier"),
    [
        ("ban all", "none", 1, -1),
        ("persecute others", "Theirs", 1, -1),
        ("persecute others", "Ours", 0, 0),
        ("persecute others", "Ours", 1, 1),
        ("tolerate others", "Ours", 1, 0),
        ("welcome others", "Ours", 0, 1),
        ("tolerance", "none", 0, 0),
    ],
)
def test_policies(board, policy, dogma, army, modifier):
    duel(board).region("From", military=army)
    board.nation("To", policy=policy, dogma=dogma)
    silence = [10] * (dogma == "Theirs")
    assert attempts(board, 1, LOCAL, 1, *silence)[0].modifier == modifier


@pytest.mark.parametrize(("kind", "chosen"), [(LOCAL, "Kin"), (MISSIONARY, "To")])
def test_the_best_net_modifier_in_the_ring_is_chosen(board, kind, chosen):
    duel(board).ethos("Kindred", "ancestral", "mercy")
    board.region("Kin", neighbours="From", ethos="Kindred", population=0)
    assert attempts(board, 1, kind, 1)[0].target == board.region(chosen).id


def test_each_point_of_population_tries_and_the_dogma_once_more(board):
    duel(board).region("From", population=3)
    assert [a.kind for a in attempts(board, 5, 4, LOCAL, 1, 5)] == [None, "local", None]
    board.nation("From", dogma="Ours")
    assert len(attempts(board, 4, 4, 4, 4)) == 4


@pytest.mark.parametrize(
    ("face", "gains"), list(enumerate([(0, 0), (0, 1), (0, 1), (1, 2), (1, 2), (2, 3)], 1))
)
def test_a_convert_takes_base_strengths_and_the_winner_its_reward(board, face, gains):
    duel(board, conviction=5, population=2)
    assert len(attempts(board, 1, LOCAL, 1, 5, face, face)) == 1
    assert power(board, "To") == (4, 11)
    assert power(board, "From") == (4 + gains[0], 11 + gains[1])


def test_none_converts_a_region_which_rolls_its_strengths_once(board):
    duel(board, conviction=5, alienation=2).region("From", ethos="none", proselytize=4)
    board.do(spread_ethoi, dice=[1, LOCAL, 1, 5, 7, 3, 4, 1, 1])
    assert (board.group("To").ethos, power(board, "To")) == (None, (7, 9))
    assert [event.ethos.name for event in board.told(EthosDiedOut)] == ["Theirs"]


@pytest.mark.parametrize(
    ("people", "status", "base"),
    [
        (0, "fringe", (8, 13)),
        (1, "scene", (7, 13)),
        (2, "scene", (7, 13)),
        (3, "subculture", (6, 12)),
        (5, "subculture", (6, 12)),
        (6, "movement", (5, 12)),
        (14, "movement", (5, 12)),
        (15, "mainstream", (4, 11)),
    ],
)
def test_status_at_both_ends_of_each_range(board, people, status, base):
    duel(board, population=100 - people).region("From", nation="To", population=people)
    assert status_in(board.world, board.nation("To"), board.group("From").ethos) == status
    assert power(board, "From") == base


def test_faith_steadies_the_faithful_and_ebbs_from_those_who_stray(board):
    duel(board).god("Sol", ethos="Theirs")
    board.region("To", patron="Sol", temple=7)
    assert power(board, "To") == (4, 13)
    for roll, faith in ((4, 8), (3, 9), (1, 10)):
        board.do(drift_faith, dice=[roll])
        assert board.stat("To", "faith") == faith
    board.region("To", temple=0, conviction=5)
    board.do(drift_faith, dice=[])
    board.do(spread_ethoi, dice=[1, LOCAL, 1, 5, 1, 1, 3])
    assert (board.told(Converted)[0].faith_lost, board.stat("To", "faith")) == (1, 1)


def test_balanced_allows_one_attack_a_week_and_mends_losses():
    board = duel(Board(preset="balanced"), conviction=9)
    board.region("From", population=2)
    first, second = attempts(board, 1, LOCAL, 1, 1, LOCAL, 1)
    assert (first.rolls, second.rolls, power(board, "To")) == ([1], [], (4, 10))


def test_the_quick_figures_are_those_of_the_sheets(board):
    board.do(build_model, 36)
    board.god("Sol", ethos=next(iter(board.world.ethoi)).name)
    for region in list(board.world.regions)[::2]:
        board.region(region.name, patron="Sol", faith=8)
    for _ in range(10):
        board.do(spread_ethoi)
        world = board.world
        realms = {
            nation.id: Realm(world, nation, world.groups_of(nation)) for nation in world.nations
        }
        rings = Rings(world, realms)
        for f in (flock for realm in realms.values() for flock in realm.flocks):
            quick = (
                max(0, f.base_proselytize + f.proselytize),
                max(0, f.base_conviction + f.conviction),
            )
            assert quick == strengths(world, f.group)
            found = rings.targets(f, list(Ring), 1)
            assert not found or all(target.ethos != f.ethos for target in found[1].flocks)
