"""How a computer god regards another nation, its grudges aside."""

from rules.computers.manners import FAVOURS
from rules.computers.outlook import Outlook


def is_in_league(outlook: Outlook) -> bool:
    return bool(outlook.memory and outlook.memory.foe)


def is_foe(outlook: Outlook, nation: int) -> bool:
    """Whether that is the runaway leader's."""
    foe = outlook.memory.foe if outlook.memory else None
    return foe is not None and outlook.view.nations[nation].ruler == foe


def gratitude(outlook: Outlook, nation: int) -> float:
    """From 0 to 1."""
    return outlook.memory.favours.get(nation, 0) / FAVOURS.most if outlook.memory else 0
