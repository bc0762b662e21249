"""The sample nation of the Mortal Followers rules, and conflicts against exact odds."""

from collections import Counter

import pytest
from icepool import d

from rules.core.stats import terms
from rules.gods.ruling import Side, rule_on_conflict
from rules.gods.spirit import band_of
from rules.ruleset.section import STATS


def test_the_great_republic_of_dapperdan(board):
    board.god("Sol")
    built = {"city": 4, "workshop": 4, "theatre": 2, "fortification": 2}
    land = {f"{which}_features": 2 for which in ("population", "production", "culture")}
    board.region("Dapperdan", patron="Sol", military=3, **built, **land)
    board.region("Dapperdan", monolith="yes")
    board.nation("Dapperdan", ruler="Sol")
    board.close()
    group = board.group("Dapperdan")
    assert [board.stat("Dapperdan", which) for which in STATS] == [9, 7, 7, 3, 3, 5]
    sums = [[term.value for term in terms(board.world, group, which)] for which in STATS]
    assert sums == [[1, 4, 2, 2], [1, 4, 2], [1, 2, 2, 2], [1, 2], [3], [3, 2]]
    assert (group.production, band_of(board.world, group).people) == (4, 90_000)


@pytest.mark.parametrize(
    ("scale", "base", "times"), [("household", 10, 1), ("territory", 30, 3), ("continent", 50, 5)]
)
def test_sampled_conflicts_match_the_exact_odds(board, scale, base, times):
    board.god("Sol")
    board.god("Nyx", belief=1_000)
    start, runs, gains, losses = board.world, 1_500, Counter(), Counter()
    for _ in range(runs):
        board.world = start
        board.do(rule_on_conflict, scale, Side("Sol", "d6"), Side("Nyx", "d10+2"))
        gains[board.god("Sol").belief - 50] += 1
        losses[1_000 - board.god("Nyx").belief] += 1
    lost = (base - (d(10) + 2) * times).map(lambda loss: max(0, loss))
    for seen, exact in ((gains, d(6) * times), (losses, lost)):
        odds = {outcome: float(exact.probability(outcome)) for outcome in exact.outcomes()}
        assert {n: count / runs for n, count in seen.items()} == pytest.approx(odds, abs=0.04)
