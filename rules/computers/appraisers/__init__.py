"""Appraisers: functions that propose moves for a computer player, and say what each is worth.

Each system of the game has a module or a package of them.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module

from rules.base.discovery import modules_in
from rules.computers.ideas import Appraiser

APPRAISERS = [
    each
    for module in modules_in(__name__)
    for each in vars(import_module(module)).values()
    if isinstance(each, Appraiser)
]


@cache
def appraisers_of(actions: frozenset[str] | None) -> Sequence[Appraiser]:
    """Those whose ideas need no other action. None stands for every action."""
    if actions is None:
        return APPRAISERS
    return [each for each in APPRAISERS if all(one.name in actions for one in each.actions)]
