"""What a computer player has left to spend, as it chooses."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.computers.mind import VALUES
from rules.computers.reserves import belief_for_omens
from rules.core.domains import Allowance, allowance, rank_gained
from rules.core.promises import gold_due_later
from rules.geography.borders import neighbours
from rules.view import View
from rules.world import God
from rules.world.orders import Cost

_BELIEF_KEPT = 40
_GOLD_KEPT = 12
"""Past these hoards, each further point is worth less."""
_PATIENCE = 0.75
"""While it saves AP for something, anything else must pay this share as well."""


class Shipment(NamedTuple):
    source: int
    to: int
    amount: int


def price_of(cost: Cost) -> float:
    """One figure by which unlike costs are compared."""
    return (
        cost.ap * VALUES.ap
        + cost.belief * VALUES.belief
        + cost.gold * VALUES.gold
        + cost.tech * VALUES.tech
        + cost.production * VALUES.production
    )


def spare_gold(view: View) -> int:
    """Beyond every payment that the viewer has promised. The view has set this week's aside."""
    return max(0, view.nation.gold - gold_due_later(view, view.nation)) if view.nation else 0


class Budget:
    def __init__(self, view: View, god: God, *, pools: bool, last_week: bool) -> None:
        self._view = view
        self._pools = pools
        self._last_week = last_week
        self._ap_worth = VALUES.ap
        self.allowance = allowance(view, god)
        self._next_allowance = self._after_the_close(god)
        self.ap = god.ap
        self._god = god
        self._reserve = belief_for_omens(view, god)
        self.belief = god.belief - self._reserve
        self.gold = spare_gold(view)
        self.tech = view.nation.tech if view.nation else 0
        self.stock = {group.id: group.stock for group in view.own_groups}

    def worth_kept(self, cost: Cost) -> float:
        """What the cost would be worth unspent. Production does not keep, nor AP past the cap."""
        if self._last_week:
            return 0
        worth = 0.0
        if cost.ap:
            worth += max(0, cost.ap - self.idle_ap()) * self._ap_worth
        if cost.belief:
            worth += cost.belief * VALUES.belief * _BELIEF_KEPT / max(_BELIEF_KEPT, self.belief)
        if cost.gold:
            worth += cost.gold * VALUES.gold * _GOLD_KEPT / max(_GOLD_KEPT, self.gold)
        return worth

    def idle_ap(self) -> int:
        """What can be spent without having any less next week."""
        if self._last_week:
            return self.ap
        weekly, most = self._next_allowance
        # AP that was granted past the cap is kept.
        return 0 if self.ap > most else min(self.ap, max(0, self.ap + weekly - most))

    def _after_the_close(self, god: God) -> Allowance:
        return allowance(self._view, replace(god, rank=rank_gained(self._view, god) or god.rank))

    def count_on_a_creation(self) -> None:
        """It may bring a rank, and with it room for more AP."""
        self._next_allowance = self._after_the_close(replace(self._god, made=True))

    def release(self, belief: int) -> None:
        """Of what was set aside to oppose omens."""
        belief = min(belief, self._reserve)
        self._reserve -= belief
        self.belief += belief

    def save_for(self, cost: Cost, worth: float) -> None:
        if self.ap < cost.ap <= self.allowance.most:
            self._ap_worth = max(self._ap_worth, _PATIENCE * worth / cost.ap)

    def save_gold(self) -> None:
        """None is spent for the rest of the turn."""
        self.gold = 0

    def within_reach(self, region: int) -> int:
        """All the Production that the region could spend."""
        return self.stock[region] + sum(self.stock[near] for near in self._lenders(region))

    def has(self, cost: Cost) -> bool:
        """Production aside."""
        has_power = cost.ap <= self.ap and cost.belief <= self.belief
        return has_power and cost.gold <= self.gold and cost.tech <= self.tech

    def pay(self, cost: Cost) -> tuple[Shipment, ...] | None:
        """The transfers that paying takes, or None if it cannot be paid."""
        if not self.has(cost):
            return None
        shipments: tuple[Shipment, ...] = ()
        if cost.region is not None:
            if cost.production > self.stock[cost.region]:
                if cost.production > self.within_reach(cost.region):
                    return None
                shipments = self._gather(cost.region, cost.production)
            self.stock[cost.region] -= cost.production
        self.ap -= cost.ap
        self.belief -= cost.belief
        self.gold -= cost.gold
        self.tech -= cost.tech
        return shipments

    def _lenders(self, region: int) -> list[int]:
        """Neighbours send their own points for no fee."""
        if not self._pools:
            return []
        groups = self._view.groups
        near = neighbours(self._view, region)
        return [each for each in near if self.stock.get(each) and not groups[each].received]

    def _gather(self, region: int, wanted: int) -> tuple[Shipment, ...]:
        shipments = []
        for lender in sorted(self._lenders(region), key=lambda each: -self.stock[each]):
            if amount := min(self.stock[lender], wanted - self.stock[region]):
                self.stock[lender] -= amount
                self.stock[region] += amount
                shipments.append(Shipment(lender, region, amount))
        return tuple(shipments)
