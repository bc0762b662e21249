"""One proselytizing attack: rolled, and as exact odds."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from rules.base import limits
from rules.base.dice import Dice
from rules.ruleset.spread import SpreadRules


class Odds(NamedTuple):
    hit: Fraction
    critical: Fraction
    conversion: Fraction


def strike(
    dice: Dice, rules: SpreadRules, strength: int, conviction: int
) -> tuple[list[int], int, bool]:
    """Every die rolled, the hits, and whether the region converts. Each hit after the first is critical."""
    rolls = [dice.roll(rules.die)]
    margin, hits = strength + rolls[0] - conviction, 0
    while margin >= 0:
        hits += 1
        if not margin or hits == limits.HITS:
            break
        rolls.append(dice.roll(rules.die))
        margin -= rolls[-1]
    if not hits:
        return rolls, 0, False
    rolls.append(dice.roll(rules.conversion_die))
    return rolls, hits, rolls[-1] > conviction - hits


def odds(rules: SpreadRules, strength: int, conviction: int) -> Odds:
    """`strength` is Proselytize with its modifier."""
    faces = range(1, rules.die + 1)
    margins = [margin for face in faces if (margin := strength + face - conviction) >= 0]
    return Odds(
        Fraction(len(margins), rules.die),
        Fraction(sum(min(margin, rules.die) for margin in margins), rules.die**2),
        _conversions(rules, margins, max(0, conviction - 1)) / rules.die,
    )


def _conversions(rules: SpreadRules, margins: Sequence[int], left: int) -> Fraction:
    """The sum over the margins of the chance to convert, once a hit has left this much Conviction.

    It works back from the last hit that could matter. `ways[margin]` counts the rolls that convert,
    out of `rolls`, in whole numbers because fractions are slow.
    """
    die = rules.die
    widest = min(max(margins, default=0), die * limits.HITS)
    more_hits = min(left, widest, limits.HITS - 1)
    ways = [max(0, rules.conversion_die - (left - more_hits))] * (widest + 1)
    rolls = 1
    for resolve in range(left - more_hits + 1, left + 1):
        on_a_miss = max(0, rules.conversion_die - resolve) * rolls
        below = [0, *accumulate(ways)]
        ways = [
            below[margin] - below[max(0, margin - die)] + max(0, die - margin) * on_a_miss
            for margin in range(widest + 1)
        ]
        rolls *= die
    converting = sum(ways[min(margin, widest)] for margin in margins)
    return Fraction(converting, rolls * rules.conversion_die)
