"""What a god gains each week."""

from fractions import Fraction
from math import ceil

from rules.base.event import Private, Ref
from rules.core.domains import allowance
from rules.core.stats import stat
from rules.draft import Draft
from rules.world import God, World


class GodIncome(Private, frozen=True):
    god: Ref
    belief: int
    ap: int


def devotion(world: World, god: God) -> Fraction:
    """Σ(Population × Faith) of the god's followers. A pantheon's members share theirs evenly."""
    own = shared = 0
    for group in world.followers_of(god):
        worship = stat(world, group, "population") * stat(world, group, "faith")
        if group.patron == god.id:
            own += worship
        else:
            shared += worship
    members = len(world.gods_of(god.pantheon)) or 1
    return Fraction(own * members + shared, members)


def belief_income(world: World, god: God) -> int:
    return ceil(devotion(world, god) / world.rules.belief.income_divisor)


def roll_over_gods(draft: Draft) -> None:
    world = draft.world
    for god in world.gods:
        belief = belief_income(world, god) if world.rules.systems.gods else 0
        weekly, most = allowance(world, god)
        # AP that a GM granted past the cap is kept, but draws no more.
        ap = max(0, min(weekly, most - god.ap))
        draft.add(god, belief=belief, ap=ap)
        if world.rules.systems.on("domains") and belief > god.best_income:
            draft.update(god, best_income=belief)
        draft.tell(god.id, GodIncome(god.ref, belief, ap))
