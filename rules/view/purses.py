"""Adding a god's secret Belief, AP, Gold, Tech and Production to a view that may see them."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.world import God, Nation, Row, World


def purses(
    world: World, public: World, gods: Iterable[God], nations: Iterable[Nation]
) -> Iterator[Row]:
    for god in map(world.current, gods):
        yield replace(public.current(god), belief=god.belief, ap=god.ap)
    for nation in nations:
        yield replace(public.current(nation), gold=nation.gold, tech=nation.tech)
        for group in world.groups_of(nation):
            yield replace(
                public.current(group),
                production=group.production,
                received=group.received,
                progress=group.progress,
            )


def pledges(world: World, public: World, god: God) -> Iterator[Row]:
    """Show whether the maker of an offer or a petition can pay, without showing all that it has."""
    price = world.rules.gods.pantheon_ap
    for petition in world.petitions:
        joining = {petition.god, *petition.invited}
        for other in joining.intersection([petition.god, *petition.agreed]) - {god.id}:
            yield replace(public.gods[other], ap=price if world.gods[other].ap >= price else 0)
    nation = world.nation_of(god)
    offers = world.offers.where("taker", nation.id) if nation else ()
    for giver in (world.nations[each] for each in {offer.giver for offer in offers}):
        offered = [offer.give for offer in offers if offer.giver == giver.id]
        gold = _most_payable(giver.gold, (goods.gold for goods in offered))
        tech = _most_payable(giver.tech, (goods.tech for goods in offered))
        yield replace(public.current(giver), gold=gold, tech=tech)
        if capital := public.groups.get(giver.capital):
            stock = sum(group.production for group in world.groups_of(giver))
            production = _most_payable(stock, (goods.production for goods in offered))
            yield replace(capital, production=production)


def _most_payable(held: int, amounts: Iterable[int]) -> int:
    return max((amount for amount in amounts if amount <= held), default=0)
