"""Each new age raises empty land, off the coasts of those who are behind."""

from contextlib import suppress

from rules.base.event import Ref
from rules.base.refusal import Refusal
from rules.core.ages import present_age
from rules.domains.creations import raise_island
from rules.draft import Draft
from rules.geography.coasts import coasts_of, is_coast
from rules.geography.naming import coin_distinct_name, names_in_use
from rules.gods.glory import standings

_TRIES = 4
"""Of a god's coasts, since some have no open water."""


def raise_islands(draft: Draft) -> tuple[Ref, ...]:
    world, rules, age = draft.world, draft.rules.ages, present_age(draft.world)
    if age is None or not age.terrains:
        return ()
    table, raised = standings(world), list[Ref]()
    wanted = max(1, len(table) // rules.gods_for_an_island)
    shores = [
        coasts_of(world, world.nation_of(world.gods[each.god.id])) for each in reversed(table)
    ]
    anywhere = [group for group in world.groups if is_coast(world, group.id)]
    for coasts in (*shores, anywhere):
        for coast in draft.dice.shuffled(coasts)[:_TRIES] if len(raised) < wanted else ():
            name = coin_distinct_name(draft.dice, names_in_use(draft.world))
            with suppress(Refusal), draft.attempt():
                terrain = draft.dice.choose(age.terrains)
                island = raise_island(draft, world.regions[coast.id], name, terrain)
                rich = dict.fromkeys(("population", "production"), rules.island_features)
                raised.append(draft.update(island, features=rich).ref)
                break
    return tuple(raised)
