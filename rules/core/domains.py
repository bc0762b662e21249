"""What a god's domains and Divine Rank give it."""

from typing import NamedTuple

from rules.ruleset import Ruleset
from rules.ruleset.domains import Domain, Rank
from rules.ruleset.economy import Perk, perk_total
from rules.world import God, Rite, World


class Allowance(NamedTuple):
    """Of AP."""

    weekly: int
    most: int


def first_domain(world: World, god: God | None) -> Domain | None:
    if god and god.domains and world.rules.systems.on("domains"):
        return world.rules.domains[god.domains[0]]
    return None


def gift(world: World, god: God | None, which: Perk) -> int:
    domain = first_domain(world, god)
    return perk_total(which, domain.perks.get(which, 0)) if domain else 0


def rite_of(world: World, god: God | None, miracle: str) -> Rite | None:
    rites = world.rites.where("god", god.id) if god else ()
    return next((rite for rite in rites if rite.miracle == miracle), None)


def ranks_in_order(rules: Ruleset) -> list[str]:
    return sorted(rules.ranks, key=lambda key: rules.ranks[key].week)


def rank_key(world: World, god: God) -> str:
    return god.rank or ranks_in_order(world.rules)[0]


def rank_of(world: World, god: God) -> Rank:
    return world.rules.ranks[rank_key(world, god)]


def next_rank(world: World, god: God) -> str | None:
    ranks = ranks_in_order(world.rules)
    return next(iter(ranks[ranks.index(rank_key(world, god)) + 1 :]), None)


def week_of_rank(world: World, rank: str) -> int:
    """Ranks start again at each Turning."""
    return world.campaign.fresh_since - 1 + world.rules.ranks[rank].week


def rank_gained(world: World, god: God) -> str | None:
    """At this week's close. A rank is in force from the start of its week."""
    rank = next_rank(world, god) if god.made else None
    return rank if rank and week_of_rank(world, rank) <= world.week + 1 else None


def allowance(world: World, god: God) -> Allowance:
    rules = world.rules.gods
    if not world.rules.systems.on("domains"):
        return Allowance(rules.weekly_ap, rules.max_ap)
    rank = rank_of(world, god)
    return Allowance(rules.weekly_ap + rank.ap, rules.max_ap + rank.room)
