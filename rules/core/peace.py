"""A new god's weeks of peace, or the sanctuary that replaces them."""

from rules.base.event import EVERYONE, Event, Ref
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import God, Group, World


class SanctuaryGranted(Event, frozen=True):
    god: Ref
    until: int


class SanctuaryBroken(Event, frozen=True):
    god: Ref


def has_sanctuary(world: World) -> bool:
    return world.rules.nations.sanctuary_weeks > 0


def _term(world: World, god: God) -> tuple[int, int]:
    rules = world.rules.nations
    if has_sanctuary(world) and god.sanctuary:
        return god.sanctuary
    return god.born, god.born + (rules.sanctuary_weeks or rules.peace_weeks) - 1


def last_week_of_peace(world: World, god: God) -> int:
    return _term(world, god)[1]


def at_peace(world: World, god: God | None) -> bool:
    return god is not None and world.week <= last_week_of_peace(world, god)


def in_sanctuary(world: World, god: God | None) -> bool:
    return has_sanctuary(world) and at_peace(world, god)


def protector_of(world: World, group: Group) -> God | None:
    """Its ruler, if that god's peace covers it. Sanctuary covers only the god's own followers."""
    ruler = world.gods.get(world.nations[group.nation].ruler)
    if ruler is None or not at_peace(world, ruler):
        return None
    is_follower = group.patron is not None and group.patron in (ruler.id, ruler.pantheon)
    return ruler if is_follower or not has_sanctuary(world) else None


def sheltering_patron(world: World, group: Group) -> God | None:
    """A sanctuary shelters its god's worship under any ruler."""
    patron = world.gods.get(group.patron) if has_sanctuary(world) else None
    return patron if at_peace(world, patron) else None


def check_unprotected(world: World, god: God, target: Group, *, worship: bool = False) -> None:
    """Refuse to harm a region that another god's peace covers. `worship` is harm to its Faith."""
    protector = protector_of(world, target)
    if worship and protector is None:
        protector = sheltering_patron(world, target)
    if protector is None or protector.id == god.id:
        return
    until = f"until Week {last_week_of_peace(world, protector)} has closed."
    if has_sanctuary(world):
        raise Refusal(f"The followers of {protector.name} have sanctuary {until}")
    raise Refusal(f"{protector.name} is a new god, whose regions are at peace {until}")


def check_may_strike(world: World, god: God, target: Group, *, worship: bool = False) -> None:
    """The peace binds both ways: a new god strikes no other player. A sanctuary just ends."""
    check_unprotected(world, god, target, worship=worship)
    if has_sanctuary(world):
        return
    if at_peace(world, god) and world.nations[target.nation].ruler not in (None, god.id):
        raise Refusal(
            f"{god.name} is a new god, and may strike no other player "
            f"until Week {last_week_of_peace(world, god)} has closed."
        )


def break_sanctuary(draft: Draft, god: God) -> None:
    world, god = draft.world, draft.world.current(god)
    if in_sanctuary(world, god):
        draft.update(god, sanctuary=(_term(world, god)[0], world.week - 1))
        draft.tell(EVERYONE, SanctuaryBroken(god.ref))


def grant_sanctuaries(draft: Draft) -> None:
    """To each god who has lost all its land, from next week."""
    world, rules = draft.world, draft.rules.nations
    for god in world.gods.where("retired", False) if has_sanctuary(world) else ():
        nation, first = world.nation_of(god), world.week + 1
        is_due = first - _term(world, god)[0] >= rules.weeks_between_sanctuaries
        if nation and not nation.capital and is_due:
            draft.update(god, sanctuary=(first, world.week + rules.sanctuary_weeks))
            draft.tell(EVERYONE, SanctuaryGranted(god.ref, world.week + rules.sanctuary_weeks))
