"""A new god's weeks of peace."""

from rules.refusal import Refusal
from rules.world import God, Group, World


def last_week_of_peace(world: World, god: God) -> int:
    return god.born + world.rules.nations.peace_weeks - 1


def at_peace(world: World, god: God | None) -> bool:
    return god is not None and world.week <= last_week_of_peace(world, god)


def check_unprotected(world: World, god: God, target: Group) -> None:
    """Refuse to attack, smite or guide the region of another god who is still new."""
    ruler = world.gods.get(world.nations[target.nation].ruler)
    if ruler and ruler.id != god.id and at_peace(world, ruler):
        raise Refusal(
            f"{ruler.name} is a new god, whose regions are at peace "
            f"until Week {last_week_of_peace(world, ruler)} has closed."
        )


def check_may_strike(world: World, god: God, target: Group) -> None:
    """The peace binds both ways: a new god strikes no other player."""
    check_unprotected(world, god, target)
    if at_peace(world, god) and world.nations[target.nation].ruler not in (None, god.id):
        raise Refusal(
            f"{god.name} is a new god, and may strike no other player "
            f"until Week {last_week_of_peace(world, god)} has closed."
        )
