"""A thing leaves play, and keeps its name, its description and its page in the book."""

from typing import TypeAlias

from rules.core.removal import take_out
from rules.draft import Draft
from rules.world import Creation, Leader, Legend, Relic, Ruin, World

Mortal: TypeAlias = Leader | Relic | Ruin | Creation


def legend_of(world: World, thing: Mortal) -> Legend:
    """As it would be remembered if it passed now."""
    age = world.campaign.age
    match thing:
        case Leader():
            god = world.nations[thing.nation].ruler
            return Legend(thing.id, thing.name, "leader", age, god, thing.place)
        case Relic():
            # Where a lost one lies is a secret, so no relic's legend has a place.
            keeper = world.nations.get(world.keeper_of(thing))
            return Legend(thing.id, thing.name, "relic", age, keeper.ruler if keeper else None)
        case Ruin():
            return Legend(thing.id, thing.name, "ruin", age, None, thing.region)
        case Creation():
            return Legend(
                thing.id, thing.name, thing.kind, age, thing.god, thing.region, thing.power
            )


def pass_into_legend(draft: Draft, *things: Mortal) -> None:
    """The things are all of one kind. A leader must hold no relic."""
    draft.put(*(legend_of(draft.world, thing) for thing in things))
    take_out(draft, *things)
