"""The gifts and tithes that pay at the close. Other gifts are perks, which their own rules read."""

from collections import Counter
from typing import Literal

from rules.base.event import Private, Ref
from rules.core.battles import BattleFought
from rules.core.creations import lands_of_order
from rules.core.domains import gift
from rules.domains.miracles import MiracleWorked, in_reach
from rules.draft import Draft
from rules.relics.fate import FateSuffered
from rules.world import God, Nation


class GiftPaid(Private, frozen=True):
    god: Ref
    source: Literal["deaths", "learning", "treaty", "tithes"]
    belief: int = 0
    gold: int = 0
    tech: int = 0


def pay_gifts(draft: Draft) -> None:
    deaths = _deaths(draft)
    for god in draft.world.gods.where("retired", False):
        _reap(draft, god, deaths)
        _gather_tithes(draft, god)
        if (nation := draft.world.nation_of(god)) and nation.capital:
            _learn(draft, god, nation)
            _honour_treaty(draft, god, nation)


def _pay(draft: Draft, paid: GiftPaid) -> None:
    if not (paid.belief or paid.gold or paid.tech):
        return
    god = draft.add(draft.world.gods[paid.god.id], belief=paid.belief)
    if nation := draft.world.nation_of(god):
        draft.add(nation, gold=paid.gold, tech=paid.tech)
    draft.tell(god.id, paid)


def _deaths(draft: Draft) -> Counter[int]:
    """Of units and leaders in this close, by region."""
    deaths: Counter[int] = Counter()
    for report in draft.reports:
        match report.event:
            case BattleFought() as battle:
                deaths[battle.defender.region.id] += battle.casualties
            case FateSuffered(fate="killed") as fate:
                deaths[fate.place.id] += 1
            case MiracleWorked(felt=felt):
                for each in felt:
                    if each.do == "gain" and each.what == "military" and each.amount < 0:
                        deaths[each.where.id] -= each.amount
    return deaths


def _reap(draft: Draft, god: God, deaths: Counter[int]) -> None:
    if rate := max(0, gift(draft.world, god, "reaping")):
        dead = sum(deaths[region] for region in in_reach(draft.world, god))
        _pay(draft, GiftPaid(god.ref, "deaths", belief=rate * dead))


def _gather_tithes(draft: Draft, god: God) -> None:
    world, abroad = draft.world, 0
    for order in world.creations.where("god", god.id):
        if order.kind == "order":
            lands = lands_of_order(world, order)
            abroad += sum(world.nations[group.nation].ruler != god.id for group in lands)
    _pay(draft, GiftPaid(god.ref, "tithes", belief=abroad * world.rules.divinity.tithe))


def _learn(draft: Draft, god: God, nation: Nation) -> None:
    rate = max(0, gift(draft.world, god, "learning"))
    _pay(draft, GiftPaid(god.ref, "learning", tech=rate * len(draft.world.trade_partners(nation))))


def _honour_treaty(draft: Draft, god: God, nation: Nation) -> None:
    world, rate = draft.world, max(0, gift(draft.world, god, "treaty_pay"))
    oldest = next((each for each in world.treaties if nation.id in (each.low, each.high)), None)
    for side in (oldest.low, oldest.high) if oldest else ():
        if ruler := world.gods.get(world.nations[side].ruler):
            _pay(draft, GiftPaid(ruler.ref, "treaty", belief=rate, gold=rate))
