"""How alike two ethoi are, and so how their followers and nations get on."""

from rules.ethos.status import policy_of
from rules.ruleset import Ruleset
from rules.world import Ethos, Nation, World


def likeness(rules: Ruleset, ours: Ethos, theirs: Ethos) -> int:
    """The modifier for an attack between them, species aside."""
    spread, view = rules.spread, ours.world_view
    total = spread.shared_ideal * len(set(ours.ideals) & set(theirs.ideals))
    if view == theirs.world_view and view not in rules.ethos.unlike_world_views:
        total += spread.same_world_view
    if any(rules.ethos.opposite(ideal) in theirs.ideals for ideal in ours.ideals):
        total += spread.opposed_ideals
    return total


def identity(world: World, nation: Nation) -> Ethos | None:
    """What the nation stands for abroad: its Dogma, or else its capital's ethos."""
    capital = world.groups.get(nation.capital)
    return world.ethoi.get(nation.dogma or (capital.ethos if capital else None))


def natural_relations(world: World, nation: Nation, other: Nation) -> int:
    """Between different ethoi, each policy adds what it does to attacks."""
    ours, theirs = identity(world, nation), identity(world, other)
    most = world.rules.ethos.most_relations
    if ours == theirs:
        return most if ours else 0
    total = likeness(world.rules, ours, theirs) if ours and theirs else 0
    total += policy_of(world, nation).attacks + policy_of(world, other).attacks
    return max(-most, min(most, total))
