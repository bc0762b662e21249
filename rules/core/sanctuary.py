"""Sanctuary, which shelters a new god, and one who has lost all its land."""

from rules.base.event import EVERYONE, Public, Ref
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import God, Group, World


class SanctuaryGranted(Public, frozen=True):
    god: Ref
    until: int


class SanctuaryBroken(Public, frozen=True):
    god: Ref


def _term(world: World, god: God) -> tuple[int, int]:
    return god.sanctuary or (god.born, god.born + world.rules.nations.sanctuary_weeks - 1)


def last_week_of_sanctuary(world: World, god: God) -> int:
    return _term(world, god)[1]


def in_sanctuary(world: World, god: God | None) -> bool:
    return god is not None and world.week <= last_week_of_sanctuary(world, god)


def protector_of(world: World, group: Group) -> God | None:
    """Its ruler, if that god's sanctuary covers it. It covers only the god's own followers."""
    ruler = world.gods.get(world.nations[group.nation].ruler)
    if ruler is None or not in_sanctuary(world, ruler):
        return None
    is_follower = group.patron is not None and group.patron in (ruler.id, ruler.pantheon)
    return ruler if is_follower else None


def sheltering_patron(world: World, group: Group) -> God | None:
    """A sanctuary shelters its god's worship under any ruler."""
    patron = world.gods.get(group.patron)
    return patron if in_sanctuary(world, patron) else None


def check_unprotected(world: World, god: God, target: Group, *, worship: bool = False) -> None:
    """Refuse to harm a region that another god's sanctuary covers. `worship` is harm to its Faith."""
    protector = protector_of(world, target)
    if worship and protector is None:
        protector = sheltering_patron(world, target)
    if protector and protector.id != god.id:
        raise Refusal(
            "The followers of {god} have sanctuary until Week {week} has closed.",
            god=protector.name,
            week=last_week_of_sanctuary(world, protector),
        )


def break_sanctuary(draft: Draft, god: God) -> None:
    world, god = draft.world, draft.world.current(god)
    if in_sanctuary(world, god):
        draft.update(god, sanctuary=(_term(world, god)[0], world.week - 1))
        draft.tell(EVERYONE, SanctuaryBroken(god.ref))


def grant_sanctuaries(draft: Draft) -> None:
    """To each god who has lost all its land, from next week."""
    world, rules = draft.world, draft.rules.nations
    for god in world.gods.where("retired", False) if rules.sanctuary_weeks else ():
        nation, first = world.nation_of(god), world.week + 1
        is_due = first - _term(world, god)[0] >= rules.weeks_between_sanctuaries
        if nation and not nation.capital and is_due:
            draft.update(god, sanctuary=(first, world.week + rules.sanctuary_weeks))
            draft.tell(EVERYONE, SanctuaryGranted(god.ref, world.week + rules.sanctuary_weeks))
