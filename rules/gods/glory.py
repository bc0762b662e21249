"""Glory, by which gods are ranked."""

from msgspec import Struct

from rules.events import Ref
from rules.gods.income import devotion
from rules.nations.stats import Term, nation_total, stat, total_of
from rules.world import God, World


class Standing(Struct, frozen=True):
    place: int
    god: Ref
    glory: int
    belief: int
    regions: int


def glory_terms(world: World, god: God) -> list[Term]:
    faithful = world.groups.where("ethos", god.ethos) if god.ethos else ()
    parts = [
        Term("from worship", devotion(world, god) // world.rules.glory.devotion_divisor),
        Term("Population ruled", nation_total(world, world.nation_of(god), "population")),
        Term("Population of its ethos", sum(stat(world, g, "population") for g in faithful)),
        Term("from relics", world.rules.glory.relic * len(world.relics_of(world.nation_of(god)))),
    ]
    return [part for part in parts if part.value]


def glory(world: World, god: God) -> int:
    return total_of(glory_terms(world, god))


def standings(world: World) -> tuple[Standing, ...]:
    """Every god, the most glorious first. Equal Glory shares a place."""
    scores = {god.id: glory(world, god) for god in world.gods}
    ranked = sorted(scores.values(), reverse=True)
    return tuple(
        Standing(
            ranked.index(scores[god.id]) + 1,
            god.ref,
            scores[god.id],
            god.belief,
            len(world.groups_of(world.nation_of(god))),
        )
        for god in sorted(world.gods, key=lambda god: (-scores[god.id], -god.belief))
    )
