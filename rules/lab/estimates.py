"""Figures with their 95% intervals."""

from collections.abc import Iterable
from math import sqrt
from statistics import fmean, stdev

from msgspec import Struct

_Z = 1.96


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def share(wins: float, tries: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1."""
    rate, pull = wins / tries, _Z**2 / tries
    middle = (rate + pull / 2) / (1 + pull)
    reach = _Z * sqrt(rate * (1 - rate) / tries + pull / tries / 4) / (1 + pull)
    return Estimate(rate, max(0, middle - reach), min(1, middle + reach))


def share_of(outcomes: Iterable[float]) -> Estimate | None:
    """Each is from 0 to 1, since a shared win is part of a win."""
    sample = list(outcomes)
    return share(sum(sample), len(sample)) if sample else None


def mean(values: Iterable[float]) -> Estimate:
    sample = list(values) or [0]
    middle = fmean(sample)
    reach = _Z * stdev(sample) / sqrt(len(sample)) if len(sample) > 1 else 0
    return Estimate(middle, middle - reach, middle + reach)


def pooled(counts: Iterable[tuple[int, int]]) -> Estimate | None:
    """A share of all the parts in all the wholes, from one pair for each game.

    The battles of one game are alike, so the interval widens where games differ more than by chance.
    """
    pairs = list(counts)
    parts, wholes = sum(part for part, _ in pairs), sum(whole for _, whole in pairs)
    if not wholes:
        return None
    rate, each_whole = share(parts, wholes), wholes / len(pairs)
    reach = mean((part - rate.value * whole) / each_whole for part, whole in pairs).high
    low, high = min(rate.low, rate.value - reach), max(rate.high, rate.value + reach)
    return Estimate(rate.value, max(0, low), min(1, high))
