"""What a GM's change would take from the players, for the question that comes before it."""

from collections.abc import Iterator

from bot.present.text import bold, names
from rules.gods.seats import played_gods
from rules.world import God, Named, World


def losses_of_players(before: World, after: World) -> Iterator[str]:
    for god in played_gods(before):
        if god.id not in after.gods:
            yield f"⚠️ The player of {bold(god)} loses their seat."
            continue
        kept = {thing.id for thing in _holdings(after, god)}
        if lost := [thing for thing in _holdings(before, god) if thing.id not in kept]:
            yield f"⚠️ {bold(god)} loses {names(lost)}."
        if before.groups_of(before.nation_of(god)) and not after.groups_of(after.nation_of(god)):
            yield f"⚠️ {bold(god)} is left with no land."


def _holdings(world: World, god: God) -> list[Named]:
    things: list[Named] = [*world.creations.where("god", god.id)]
    if ethos := world.ethoi.get(world.current(god).ethos):
        things.append(ethos)
    if nation := world.nation_of(god):
        things.append(nation)
        things += [world.regions[group.id] for group in world.groups_of(nation)]
        things += world.leaders.where("nation", nation.id)
        things += world.relics_of(nation)
    return things
