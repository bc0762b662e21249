"""What an offer can hold: how it is typed, checked and handed over."""

import re
from collections import Counter

from rules.core.territory import hand_over
from rules.draft import Draft
from rules.names import means_nothing, pick_many, quoted, whole_number
from rules.refusal import Refusal
from rules.relics.custody import check_owned, move_relic
from rules.relics.fate import send_home
from rules.world import Leader, Named, Nation, Region, Relic, World
from rules.world.dealings import Goods
from rules.world.nations import Parcel

_UNITS, _NUMBER = "gold|tech|production", r"[+−-]?\d+(?:[,.]\d+)*"
_AMOUNT = re.compile(
    rf"(?<![\w.])({_NUMBER})\s*({_UNITS})\b|\b({_UNITS})\s*[:=]?\s*({_NUMBER})", re.IGNORECASE
)


_JOINER = re.compile(r"(?<=,)\s*(and\b|&|\+)|(\band|&|\+)\s*(?=,)")


def goods_typed(world: World, text: str | None) -> Goods:
    """Such as `3 gold, 2 tech and Ashford`."""
    if not text or means_nothing(text):
        return Goods()
    amounts = Counter[str]()
    for found in _AMOUNT.finditer(text):
        unit = (found[2] or found[3]).lower()
        amounts[unit] += whole_number(found[1] or found[4], unit.title(), least=1)
    things = _things_typed(world, _AMOUNT.sub(",", text))
    regions, relics, captives = (
        tuple(t.ref for t in things if isinstance(t, kind)) for kind in (Region, Relic, Leader)
    )
    return Goods(amounts["gold"], amounts["tech"], amounts["production"], regions, relics, captives)


def _things_typed(world: World, text: str) -> list[Named]:
    """`text` has a comma where each amount stood."""
    tables = (world.regions, world.relics, world.leaders)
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


def check_has(world: World, nation: Nation, goods: Goods) -> None:
    """`world` is the asker's view, so that a refusal betrays nobody's sealed orders."""
    nation, groups = world.current(nation), world.groups_of(nation)
    if not groups:
        raise Refusal(f"{nation.name} has no land.")
    stock = sum(group.production for group in groups)
    for unit, wanted, held in (
        ("Gold", goods.gold, nation.gold),
        ("Tech", goods.tech, nation.tech),
        ("Production", goods.production, stock),
    ):
        if wanted > held:
            raise Refusal(f"That takes {wanted} {unit} from {nation.name}, which has {held}.")
    for region in goods.regions:
        if all(group.id != region.id for group in groups):
            raise Refusal(f"{region.name} is not a region of {nation.name}.")
        if region.id == nation.capital:
            raise Refusal(
                f"{region.name} is the capital of {nation.name}, and a capital cannot be given."
            )
        if world.groups[region.id].ceded == world.week:
            raise Refusal(f"{region.name} has been given in one deal this week already.")
    if goods.relics or goods.captives:
        world.rules.systems.require("relics")
    for relic in goods.relics:
        check_owned(world, nation, world.relics[relic.id])
    for captive in goods.captives:
        if world.leaders[captive.id].captor != nation.id:
            raise Refusal(f"{captive.name} is not a captive of {nation.name}.")


def pay_over(draft: Draft, view: World, giver: Nation, taker: Nation, goods: Goods) -> None:
    """Production goes to the capital. Only a region's own can be given, so a deal is no free relay."""
    draft.add(giver, gold=-goods.gold, tech=-goods.tech)
    draft.add(taker, gold=goods.gold, tech=goods.tech)
    owed = goods.production
    for group in sorted(view.groups_of(giver), key=lambda group: -group.production):
        if amount := min(owed, group.production):
            draft.add(group, production=-amount)
            owed -= amount
            capital = draft.world.capital_of(taker)
            draft.update(capital, received=(*capital.received, Parcel(group.id, amount)))


def hand_on(draft: Draft, taker: Nation, goods: Goods) -> None:
    for region in goods.regions:
        group = draft.update(draft.world.groups[region.id], plan=(), ceded=draft.world.week)
        hand_over(draft, group, taker)
    for relic in goods.relics:
        move_relic(draft, draft.world.relics[relic.id], taker, "traded")
    for captive in (draft.world.leaders[ref.id] for ref in goods.captives):
        if captive.nation == taker.id:
            send_home(draft, captive)
        else:
            draft.update(captive, captor=taker.id, place=taker.capital, ransom=0)
