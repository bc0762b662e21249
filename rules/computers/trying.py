"""What is legal is for the rules to say. An appraiser asks them, and repeats none of their checks."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.actions.quotes import quote
from rules.base.refusal import Refusal, Shortfall
from rules.computers.ideas import Idea, Ideas
from rules.view import View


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
