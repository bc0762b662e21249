"""What an offer can hold: how it is checked and handed over."""

from collections.abc import Iterator

from rules.actions.candidates import regions_of
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.ages import check_not_closing, is_closing
from rules.core.purse import spare_production
from rules.core.territory import hand_over
from rules.draft import Draft
from rules.relics.custody import check_owned, move_relic
from rules.relics.fate import send_home
from rules.view import View
from rules.world import Nation
from rules.world.dealings import Goods
from rules.world.nations import Parcel

_LOTS = (1, 2, 5, 10, 20)


def single_goods(view: View, nation: Nation | None) -> Iterator[Goods]:
    """Nothing, and then each thing that the nation could give alone."""
    yield Goods()
    if nation is None:
        return
    is_secret = not view.shows_purse_of(nation.ruler)
    stock = sum(group.production for group in view.groups_of(nation))
    yield from (Goods(gold=amount) for amount in _LOTS if is_secret or amount <= nation.gold)
    yield from (Goods(tech=amount) for amount in _LOTS if is_secret or amount <= nation.tech)
    yield from (Goods(production=amount) for amount in _LOTS if is_secret or amount <= stock)
    if not is_closing(view):
        for region in regions_of(view, view.groups_of(nation)):
            yield Goods(regions=(region.ref,))
        for relic in view.relics_of(nation):
            yield Goods(relics=(relic.ref,))
    for captive in view.leaders.where("captor", nation.id):
        yield Goods(captives=(captive.ref,))


def check_has(view: View, nation: Nation, goods: Goods) -> None:
    """In the asker's view, so that a refusal betrays nobody's sealed orders."""
    nation, groups = view.current(nation), view.groups_of(nation)
    if not groups:
        raise Refusal("{nation} has no land.", nation=nation.name)
    if goods.regions or goods.relics:
        check_not_closing(view)
    _check_amounts(view, nation, goods)
    for region in goods.regions:
        if all(group.id != region.id for group in groups):
            raise Refusal(
                "{region} is not a region of {nation}.", region=region.name, nation=nation.name
            )
        if region.id == nation.capital:
            raise Refusal(
                "{region} is the capital of {nation}, and a capital cannot be given.",
                region=region.name,
                nation=nation.name,
            )
        if view.groups[region.id].ceded == view.week:
            raise Refusal(
                "{region} has been given in one deal this week already.", region=region.name
            )
    if goods.relics or goods.captives:
        view.rules.systems.require("relics")
    for relic in goods.relics:
        check_owned(view, nation, view.relics.require(relic))
    for captive in goods.captives:
        if view.leaders.require(captive).captor != nation.id:
            raise Refusal(
                "{captive} is not a captive of {nation}.", captive=captive.name, nation=nation.name
            )


def _check_amounts(view: View, nation: Nation, goods: Goods) -> None:
    stock = sum(group.production for group in view.groups_of(nation))
    for unit, wanted, held in (
        (phrase("Gold"), goods.gold, nation.gold),
        (phrase("Tech"), goods.tech, nation.tech),
        (phrase("Production"), goods.production, stock),
    ):
        if wanted > held and not view.shows_purse_of(nation.ruler):
            raise Refusal(
                "{nation} can no longer pay {wanted} {unit}.",
                nation=nation.name,
                wanted=wanted,
                unit=unit,
            )
        if wanted > held:
            raise Refusal(
                "That takes {wanted} {unit} from {nation}, which has {held}.",
                wanted=wanted,
                unit=unit,
                nation=nation.name,
                held=held,
            )


def pay_over(draft: Draft, giver: Nation, taker: Nation, goods: Goods) -> None:
    """Production goes to the capital. Only a region's own can be given, so a deal is no free relay."""
    world = draft.world
    draft.add(giver, gold=-goods.gold, tech=-goods.tech)
    draft.add(taker, gold=goods.gold, tech=goods.tech)
    spare = [(group, spare_production(world, group)) for group in world.groups_of(giver)]
    spare.sort(key=lambda each: -each[1])
    # What orders hold is reached only if the giver has lost Production since it made the offer.
    held = [(group, group.production - most) for group, most in spare]
    owed = goods.production
    for group, most in (*spare, *held):
        if amount := min(owed, most):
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
