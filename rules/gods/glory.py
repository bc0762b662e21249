"""Glory, by which gods are ranked."""

from collections.abc import Iterable

from msgspec import Struct

from rules.base.event import Ref
from rules.base.phrases import phrase
from rules.core.ages import laurels_of
from rules.core.stats import nation_total, stat
from rules.core.terms import Term, total_of
from rules.gods.income import devotion
from rules.gods.measures import treasure_of
from rules.world import God, World

_FROM_WORSHIP = phrase("from worship")
_RULED = phrase("Population ruled")
_OF_ITS_ETHOS = phrase("Population of its ethos")
_FROM_CREATIONS = phrase("from creations")
_FROM_RELICS = phrase("from relics")


class Standing(Struct, frozen=True):
    place: int
    god: Ref
    glory: int
    belief: int
    regions: int
    laurels: int | None = None
    """None with no ages, and in a game that was won on Glory."""


def glory_terms(world: World, god: God) -> list[Term]:
    rules, nation = world.rules, world.nation_of(god)
    parts = []
    if rules.systems.gods:
        parts.append(Term(_FROM_WORSHIP, devotion(world, god) // rules.glory.devotion_divisor))
    parts.append(Term(_RULED, nation_total(world, nation, "population")))
    if rules.systems.ethos and god.ethos:
        faithful = (stat(world, g, "population") for g in world.groups.where("ethos", god.ethos))
        parts.append(Term(_OF_ITS_ETHOS, sum(faithful)))
    treasure = treasure_of(world, god)
    if rules.systems.on("domains"):
        parts.append(Term(_FROM_CREATIONS, treasure.creation_glory))
    if rules.systems.relics:
        parts.append(Term(_FROM_RELICS, treasure.relic_glory))
    return [part for part in parts if part.value]


def glory(world: World, god: God) -> int:
    return total_of(glory_terms(world, god))


def standings(world: World) -> tuple[Standing, ...]:
    """Every god but the retired, by laurels and then by Glory. Equals share a place.

    Laurels do not count in a game that has ended with a god at the GM's goal of Glory.
    """
    gods = world.gods.where("retired", False)
    glories = {god.id: glory(world, god) for god in gods}
    is_won_on_glory = world.campaign.ended and reaches_goal(world, glories.values())
    by_laurels = world.rules.systems.on("ages") and not is_won_on_glory
    scores = {god.id: (laurels_of(world, god) * by_laurels, glories[god.id]) for god in gods}
    ranked = sorted(scores.values(), reverse=True)
    return tuple(
        Standing(
            ranked.index(scores[god.id]) + 1,
            god.ref,
            glories[god.id],
            god.belief,
            len(world.groups_of(world.nation_of(god))),
            scores[god.id][0] if by_laurels else None,
        )
        for god in sorted(gods, key=lambda god: ranked.index(scores[god.id]))
    )


def reaches_goal(world: World, glories: Iterable[int]) -> bool:
    goal = world.campaign.winning_glory
    return goal is not None and any(each >= goal for each in glories)
