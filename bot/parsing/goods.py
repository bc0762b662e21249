"""The goods of a deal, as people list them."""

import re
from collections import Counter

from rules.names import means_nothing, pick_many, quoted, whole_number
from rules.refusal import Refusal
from rules.view import View
from rules.world import Leader, Named, Region, Relic
from rules.world.dealings import Goods

_UNITS, _NUMBER = "gold|tech|production", r"[+−-]?\d+(?:[,.]\d+)*"
_AMOUNT = re.compile(
    rf"(?<![\w.])({_NUMBER})\s*({_UNITS})\b|\b({_UNITS})\s*[:=]?\s*({_NUMBER})", re.IGNORECASE
)


_JOINER = re.compile(r"(?<=,)\s*(and\b|&|\+)|(\band|&|\+)\s*(?=,)")


def goods_typed(view: View, text: str | None) -> Goods:
    """Such as `3 gold, 2 tech and Ashford`."""
    if not text or means_nothing(text):
        return Goods()
    amounts = Counter[str]()
    for found in _AMOUNT.finditer(text):
        unit = (found[2] or found[3]).lower()
        amounts[unit] += whole_number(found[1] or found[4], unit.title(), least=1)
    things = _things_typed(view, _AMOUNT.sub(",", text))
    regions, relics, captives = (
        tuple(t.ref for t in things if isinstance(t, kind)) for kind in (Region, Relic, Leader)
    )
    return Goods(amounts["gold"], amounts["tech"], amounts["production"], regions, relics, captives)


def _things_typed(view: View, text: str) -> list[Named]:
    """`text` has a comma where each amount stood."""
    tables = (view.regions, view.relics, view.leaders)
    named: dict[str, Named] = {thing.name: thing for table in tables for thing in table}
    if not any(text.rstrip().endswith(name) for name in named):
        text = text.rstrip(" .!")
    try:
        things = pick_many(_JOINER.sub("", text), named, "region, relic or captive")
    except Refusal as refusal:
        raise Refusal(f"{refusal} Amounts go like “3 gold, 2 tech, 1 production”.") from None
    for thing in things:
        if sum(table.has_name(thing.name) for table in tables) > 1:
            raise Refusal(f"{quoted(thing.name)} names more than one thing. A GM can rename one.")
    return things
