"""What is legal is for the rules to say. An appraiser asks them, and repeats none of their checks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ParamSpec

from msgspec.structs import replace

from rules.actions.quotes import quote
from rules.base.refusal import Refusal, Shortfall
from rules.computers.ideas import Idea, Ideas
from rules.view import View

P = ParamSpec("P")


def passes(check: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> bool:
    """Whether one of a rule's own checks lets this through."""
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True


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
