"""What is legal is for the rules to say. An appraiser asks them, and repeats none of their checks."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.actions.action import Move
from rules.actions.quotes import quote
from rules.base.event import Hostile
from rules.base.refusal import Refusal, Shortfall
from rules.computers.ideas import Idea, Ideas
from rules.core.promises import promises_by
from rules.view import View
from rules.world import Region, World, once_for_each_world


def first_allowed(ideas: Ideas) -> Iterator[Idea]:
    """The first of these, to be tried if it is chosen. The next is made only if it is refused."""
    rest = iter(ideas)
    if idea := next(rest, None):
        yield replace(idea, if_refused=partial(first_allowed, rest))


def is_refused(view: View, idea: Idea) -> bool:
    """Production and Tech are left to the budget, which knows what will have arrived by then."""
    try:
        for move in idea.moves:
            quote(view, move)
    except Shortfall:
        return not (idea.cost.production or idea.cost.tech)
    except Refusal:
        return True
    return False


def risks_a_promise(view: View, idea: Idea) -> bool:
    """A computer never breaks a promise to leave a region alone, and never advises a player to.

    The budget sets payments aside, and treaties are judged as offers.
    """
    spared = _spared(view, view.viewer.id) if view.viewer and view.promises else None
    return any(_may_harm(view, move, spared) for move in idea.moves) if spared else False


@once_for_each_world
def _spared(world: World, god: int) -> set[int]:
    promises = promises_by(world, world.nation_of(world.gods[god]), "spare")
    return {each.terms.about.id for each in promises if each.terms.about}


def _may_harm(view: View, move: Move[Any], spared: set[int]) -> bool:
    if move.action.sealed == "never":
        return False
    try:
        order = quote(view, move).order
    except Refusal:
        # It waits on an earlier move of its plan, so only its aim can be judged.
        return any(isinstance(each, Region) and each.id in spared for each in move.values.values())
    return order is not None and order.intent.read(Hostile).betrays
