"""What each god holds as a week closes. Its next report is measured against that."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.core.ages import ages_of_saga, laurels_of
from rules.core.creations import held_by
from rules.core.terms import Term
from rules.draft import Draft
from rules.events import Event, Ref
from rules.gods.glory import glory_terms
from rules.world import God, World
from rules.world.table import id_of

HoldingKind: TypeAlias = Literal["region", "relic", "leader", "creation", "order"]


class Holding(Struct, frozen=True, array_like=True):
    kind: HoldingKind
    thing: Ref
    goes_with: int | None = None
    """The region, leader or relic that a creation changes hands with."""


class Estate(Event, frozen=True):
    """Told to its god alone."""

    god: Ref
    nation: int | None = None
    ethos: int | None = None
    holdings: tuple[Holding, ...] = ()
    glory: tuple[Term, ...] = ()
    belief: int = 0
    laurels: int = 0
    saga_began: int = 1
    """The first age of the saga in which those laurels were won."""


def tell_estates(draft: Draft) -> None:
    for god in draft.world.gods.where("retired", False):
        draft.tell(god.id, estate_of(draft.world, god))


def estate_of(world: World, god: God) -> Estate:
    return Estate(
        god.ref,
        id_of(world.nation_of(god)),
        god.ethos,
        tuple(_holdings(world, god)),
        tuple(glory_terms(world, god)),
        god.belief,
        laurels_of(world, god) if world.rules.systems.on("ages") else 0,
        ages_of_saga(world).start,
    )


def _holdings(world: World, god: God) -> Iterator[Holding]:
    """A leader who is dead or a captive is not held."""
    nation = world.nation_of(god)
    for group in world.groups_of(nation):
        yield Holding("region", world.regions[group.id].ref)
    for relic in world.relics_of(nation):
        yield Holding("relic", relic.ref)
    for leader in world.leaders.where("nation", id_of(nation)):
        if leader.is_free:
            yield Holding("leader", leader.ref)
    for creation in sorted(held_by(world, god), key=lambda creation: creation.id):
        if creation.kind == "order":
            yield Holding("order", creation.ref)
        else:
            yield Holding("creation", creation.ref, creation.body or creation.region)
