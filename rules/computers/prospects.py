"""How well placed a god is to meet an ambition."""

from itertools import chain, islice

from rules.computers.outlook import Outlook
from rules.geography.borders import rings_around
from rules.geography.coasts import is_coast
from rules.ruleset.ages import Tally

_STEPS = 3
"""How far from its border a god can hope to grow."""
_OF_USE = 0.6
"""Of the chances that lie so near, the share that it gets."""
_ABROAD: tuple[Tally, ...] = ("rival_monoliths", "foreign_altars", "nations_converted")
_IF_BOLD, _IF_CAUTIOUS = 0.6, 0.1
"""For what must be won from others."""


def prospect(outlook: Outlook, tally: Tally, needed: int) -> float:
    """From 0 to 1, which is for what the god can do by itself."""
    if tally in _ABROAD:
        return _IF_CAUTIOUS if outlook.mind.cautious else _IF_BOLD
    chances = _chances_nearby(outlook, tally)
    return 1 if chances is None else min(1, _OF_USE * chances / max(1, needed))


def _chances_nearby(outlook: Outlook, tally: Tally) -> int | None:
    """None for a count that does not hang on the map."""
    view, own = outlook.view, [group.id for group in outlook.groups]
    near = list(chain.from_iterable(islice(rings_around(view, own), 1, _STEPS + 1)))
    empty = [region for region in near if region not in view.groups]
    match tally:
        case "coasts":
            return sum(is_coast(view, region) for region in empty)
        case "ruins":
            return sum(len(view.ruins.where("region", region)) for region in empty)
        case "terrains":
            ruled = {view.regions[region].terrain for region in own}
            return len({view.regions[region].terrain for region in empty} - ruled)
        case "routes":
            nations = {view.groups[region].nation for region in near if region in view.groups}
            return len(nations.difference(view.trade_partners(outlook.nation)))
    return None
