"""One proselytizing attack: rolled, and as exact odds."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from rules.dice import Dice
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
        if not margin:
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

    @cache
    def converts(margin: int, left: int) -> Fraction:
        """The chance, once a hit has left this much Conviction and this margin."""
        now = Fraction(max(0, rules.conversion_die - left), rules.conversion_die)
        if not margin or not left:
            return now
        later = (converts(margin - face, left - 1) if face <= margin else now for face in faces)
        return sum(later, Fraction()) / rules.die

    margins = [margin for face in faces if (margin := strength + face - conviction) >= 0]
    return Odds(
        Fraction(len(margins), rules.die),
        Fraction(sum(min(margin, rules.die) for margin in margins), rules.die**2),
        sum((converts(margin, max(0, conviction - 1)) for margin in margins), Fraction())
        / rules.die,
    )
