"""Finding a race by its name, or by its god."""

from rules.base.names import clean_name, mentioned
from rules.draft import Draft
from rules.world import God, Race, World


def race_called(draft: Draft, species: str) -> Race:
    """A name that no race has makes a new one, with no maker, gift or flaw."""
    name, races = clean_name(species, mentioned("species")), draft.world.races
    return races.named(name) if races.has_name(name) else draft.create(Race, name=name)


def race_of(world: World, god: God) -> Race | None:
    """That of its capital, unless the god made races and that is none of them. Then its first."""
    made, nation = world.races.where("maker", god.id), world.nation_of(god)
    capital = world.groups.get(nation.capital) if nation else None
    if capital and (not made or world.races[capital.race] in made):
        return world.races[capital.race]
    return made[0] if made else None
