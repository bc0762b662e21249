"""One attack: the source's example, and odds worked out separately with icepool."""

from functools import cache

import icepool
import pytest

from rules import SeededDice, load_ruleset
from rules.ethos.attack import odds, strike
from tests.support.board import ScriptedDice

RULES = load_ruleset().spread


@cache
def criticals(margin):
    if margin <= 0:
        return icepool.Die([0])
    return icepool.d10.map(lambda roll: 0 if roll > margin else 1 + criticals(margin - roll))


def exact(strength, conviction):
    hits = (icepool.d10 + strength - conviction).map(
        lambda margin: 0 if margin < 0 else 1 + criticals(margin)
    )
    converts = icepool.map(lambda n, d6: n > 0 and d6 > conviction - n, hits, icepool.d6)
    return hits, converts.probability(True)


@pytest.mark.parametrize("strength", [-2, 0, 3, 8, 14, 25])
@pytest.mark.parametrize("conviction", [0, 1, 4, 6, 7, 11, 13])
def test_the_odds_are_exact(strength, conviction):
    hits, converts = exact(strength, conviction)
    assert odds(RULES, strength, conviction) == (
        hits.probability(">=", 1),
        hits.probability(">=", 2),
        converts,
    )


@pytest.mark.parametrize(("strength", "conviction"), [(8, 11), (4, 6), (12, 7)])
def test_sampled_attacks_agree_with_the_odds(strength, conviction):
    dice, runs = SeededDice("attacks"), 10_000
    seen = [strike(dice, RULES, strength, conviction) for _ in range(runs)]
    hits, converts = exact(strength, conviction)
    for count in hits.outcomes():
        assert sum(n == count for _, n, _ in seen) / runs == pytest.approx(
            float(hits.probability(count)), abs=0.015
        )
    assert sum(won for *_, won in seen) / runs == pytest.approx(float(converts), abs=0.015)


@pytest.mark.parametrize(
    ("faces", "hits", "converted"),
    [
        ([1], 0, False),
        ([2, 5], 1, False),
        ([2, 6], 1, True),
        ([4, 3, 1], 1, False),
        ([4, 2, 5], 2, True),
        ([4, 1, 1, 3], 3, False),
    ],
)
def test_the_chain_at_each_edge(faces, hits, converted):
    assert strike(ScriptedDice(*faces), RULES, 4, 6) == (faces, hits, converted)
