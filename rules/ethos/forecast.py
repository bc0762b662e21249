"""One possible future, and the spread of many."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, TypeAlias

from rules.base.dice import Dice, SeededDice
from rules.core.stats import stat
from rules.draft import play
from rules.ethos.conversion import Converted
from rules.ethos.spread import spread_ethoi
from rules.world import World

Shares: TypeAlias = Mapping[int | None, float]
"""Each ethos's part of the world's Population. None is the ethos of those with none."""


class Band(NamedTuple):
    """One ethos, week by week. Eight runs in ten lie between `low` and `high`."""

    low: Sequence[float]
    mean: Sequence[float]
    high: Sequence[float]
    survival: float


def weeks_ahead(world: World, dice: Dice, weeks: int) -> Iterator[tuple[World, int]]:
    """The world after each week of proselytizing alone, with how many regions converted."""
    for _ in range(weeks):
        outcome = play(world, dice, dice, spread_ethoi)
        world = outcome.world
        yield world, sum(isinstance(report.event, Converted) for report in outcome.reports)


def weights_of(world: World) -> Mapping[int, float]:
    """Each region's part of the whole. Nothing in a forecast changes it."""
    people = {group.id: stat(world, group, "population") for group in world.groups}
    whole = sum(people.values())
    return {region: count / whole if whole else 1 / len(people) for region, count in people.items()}


def shares_of(world: World, weights: Mapping[int, float]) -> Shares:
    shares: dict[int | None, float] = {}
    for group in world.groups:
        shares[group.ethos] = shares.get(group.ethos, 0) + weights[group.id]
    return shares


def one_future(world: World, seed: str, weeks: int) -> list[Shares]:
    """The shares now, and after each week."""
    weights, later = weights_of(world), weeks_ahead(world, SeededDice(seed), weeks)
    return [shares_of(world, weights), *(shares_of(each, weights) for each, _ in later)]


def futures_of(world: World, seeds: Iterable[str], weeks: int) -> list[list[Shares]]:
    return [one_future(world, seed, weeks) for seed in seeds]


def bands_of(futures: Sequence[Sequence[Shares]]) -> Mapping[int | None, Band]:
    """For each ethos that has followers now, the likeliest to lead first."""
    survivals, last = Counter(ethos for future in futures for ethos in future[-1]), len(futures) - 1
    bands = {}
    for ethos in futures[0][0]:
        weeks = [
            sorted(shares.get(ethos, 0) for shares in week) for week in zip(*futures, strict=True)
        ]
        low, high = ([week[round(last * part)] for week in weeks] for part in (0.1, 0.9))
        bands[ethos] = Band(low, list(map(fmean, weeks)), high, survivals[ethos] / len(futures))
    return dict(sorted(bands.items(), key=lambda item: -item[1].mean[-1]))
