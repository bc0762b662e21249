"""Paying for things."""

from msgspec import Struct

from rules.draft import Draft
from rules.refusal import Refusal
from rules.world import God


class Cost(Struct, frozen=True):
    ap: int = 0


def pay(draft: Draft, god: God, cost: Cost, purchase: str) -> None:
    if cost.ap > god.ap:
        raise Refusal(f"{purchase} costs {cost.ap} AP, and {god.name} has {god.ap}.")
    draft.add(god, ap=-cost.ap)
