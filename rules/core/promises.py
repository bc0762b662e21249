"""What a nation is bound to by the promises that it has made."""

from collections.abc import Sequence

from rules.world import Nation, Promise, World
from rules.world.dealings import PromiseKind


def promises_by(world: World, nation: Nation | None, kind: PromiseKind) -> Sequence[Promise]:
    if nation is None:
        return ()
    return [each for each in world.promises.where("giver", nation.id) if each.terms.kind == kind]


def promises_to_spare(world: World, nation: Nation | None, *regions: int) -> list[Promise]:
    """Those that a hostile act on these regions would break, or settling them."""
    promises = promises_by(world, nation, "spare")
    return [each for each in promises if any(map(each.terms.is_about, regions))]


def promises_to_shun(world: World, nation: Nation, other: Nation) -> list[Promise]:
    """Those that a treaty with the other would break."""
    return [each for each in promises_by(world, nation, "shun") if each.terms.is_about(other.id)]


def gold_due(world: World, nation: Nation | None) -> int:
    """As this week closes."""
    return sum(each.terms.gold for each in promises_by(world, nation, "pay"))


def gold_due_later(world: World, nation: Nation | None) -> int:
    """In all the weeks after this one."""
    payments = promises_by(world, nation, "pay")
    return sum(each.terms.gold * max(0, each.until - world.week) for each in payments)
