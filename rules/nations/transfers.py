"""Sending Production from one region to another."""

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, stock_in
from rules.actions.listings import Listing
from rules.actions.options import Amount
from rules.base.event import Private, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.shipping import ship
from rules.core.territory import own_group
from rules.draft import Draft
from rules.world import God, Region


class Transferred(Private, frozen=True):
    source: Ref
    destination: Ref
    amount: int
    fee: int


@action(
    "nations",
    listings=[
        Listing(phrase("Send Production"), "regions", prompts={"to": phrase("To which region?")})
    ],
    options={
        "source": OWN_REGION,
        "to": OWN_REGION,
        "amount": Amount(among=lambda view, source: stock_in(view, source)),
    },
    costs=("production",),
)
def transfer(draft: Draft, god: God, to: Region, amount: int, source: Region | None = None) -> None:
    world = draft.world
    destination = own_group(world, god, to)
    others = [g for g in world.groups.where("nation", destination.nation) if g.id != to.id]
    sender = others[0] if source is None and len(others) == 1 else own_group(world, god, source)
    if sender.id == to.id:
        raise Refusal("{region} cannot send Production to itself.", region=to.name)
    fee = ship(draft, god, sender, destination, whole_number(amount, phrase("The amount"), least=1))
    draft.tell(god.id, Transferred(world.regions[sender.id].ref, to.ref, amount, fee))
