"""The model for tuning: a map of equal nations, each with its own ethos, and a cult in week 12."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from rules.base.dice import SeededDice
from rules.core.stats import set_stat
from rules.core.territory import People, found_nation, populate
from rules.draft import Draft, play
from rules.ethos.forecast import Shares, shares_of, weeks_ahead, weights_of
from rules.ethos.founding import plant
from rules.genesis.natives import invent_ethos
from rules.geography.borders import neighbours, rings_around
from rules.geography.generation import generate_map
from rules.geography.naming import coin_name
from rules.world import Ethos, World

NATION_SIZE = 12
CULT_WEEK = 12


class Model(NamedTuple):
    preset: str = "book"
    house_rules: str = ""
    regions: int = 96
    weeks: int = 52


class Run(NamedTuple):
    shares: Sequence[Shares]
    """At the start, and after each week, with no cult."""
    conversions: Sequence[int]
    cult_survived: bool | None


class Results(NamedTuple):
    """Means over the runs. Shares and chances are from 0 to 1."""

    ethoi_at_start: float
    ethoi_left: float
    largest_share: float
    cult_survival: float | None
    weeks_with_a_conversion: float
    conversions_a_week: float


def build_model(draft: Draft, regions: int) -> None:
    """Every region is peopled by humans, at a Population of 2d4, under Tolerance and with no Dogma."""
    generate_map(draft, regions)
    taken: set[str] = set()
    for realm in _divide(draft, max(2, round(regions / NATION_SIZE))):
        nation = found_nation(draft, coin_name(draft.dice, taken))
        people, ethos = People(nation.name), invent_ethos(draft, taken)
        for region in realm:
            group = populate(draft, draft.world.regions[region], people, nation, ethos=ethos.id)
            set_stat(draft, group, "population", sum(draft.dice.rolls(2, 4)))


def _divide(draft: Draft, count: int) -> list[list[int]]:
    """Seats far from each other grow a region at a time, the smallest realm first."""
    world = draft.world
    seats = [draft.dice.choose(list(world.regions)).id]
    while len(seats) < count:
        seats.append(draft.dice.choose(list(rings_around(world, seats))[-1]))
    realms, claimed = [[seat] for seat in seats], set(seats)
    growing = list(realms)
    while growing:
        realm = min(growing, key=len)
        free = (
            near for region in realm for near in neighbours(world, region) if near not in claimed
        )
        if region := next(free, None):
            realm.append(region)
            claimed.add(region)
        else:
            growing.remove(realm)
    return realms


def _found_cult(draft: Draft) -> Ethos:
    cult = invent_ethos(draft, {ethos.name.casefold() for ethos in draft.world.ethoi})
    plant(draft, cult, draft.dice.choose(list(draft.world.groups)))
    return cult


def run_model(model: Model, seed: str) -> Run:
    """One world of its own. At the cult's week it is played on twice: without the cult, and with it."""
    dice = SeededDice(seed)
    blank = World.blank(model.preset, model.house_rules)
    start = play(blank, dice, dice, build_model, model.regions).world
    weights, survived = weights_of(start), None
    shares, conversions = [shares_of(start, weights)], []
    for week, (world, converted) in enumerate(weeks_ahead(start, dice, model.weeks), 2):
        shares.append(shares_of(world, weights))
        conversions.append(converted)
        if week == CULT_WEEK <= model.weeks:
            survived = _cult_survives(world, SeededDice(seed, "cult"), model.weeks - week + 1)
    return Run(shares, conversions, survived)


def _cult_survives(world: World, dice: SeededDice, weeks: int) -> bool:
    founded = play(world, dice, dice, _found_cult)
    return all(
        later.groups.where("ethos", founded.result.id)
        for later, _ in weeks_ahead(founded.world, dice, weeks)
    )


def results_of(runs: Sequence[Run]) -> Results:
    cults = [run.cult_survived for run in runs if run.cult_survived is not None]
    return Results(
        fmean(len(run.shares[0]) for run in runs),
        fmean(len(run.shares[-1]) for run in runs),
        fmean(max(run.shares[-1].values()) for run in runs),
        fmean(cults) if cults else None,
        fmean(bool(count) for run in runs for count in run.conversions),
        fmean(count for run in runs for count in run.conversions),
    )
