"""A snapshot of what each god holds as a week closes. Its next report is compared with it."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rules.base.event import Private, Ref
from rules.core.ages import ages_in_a_saga, renown_of
from rules.core.creations import held_by
from rules.core.terms import Term
from rules.draft import Draft
from rules.gods.glory import glory_terms
from rules.ruleset.ages import Contest
from rules.world import God, World
from rules.world.table import id_of


class Holding(Struct, frozen=True, array_like=True):
    """A region, a relic, a leader or a creation."""

    thing: Ref
    goes_with: int | None = None
    """The region, leader, relic or ethos that a creation is won and lost with."""


class Estate(Private, frozen=True):
    """Told to its god alone. That of Week 0 is what it held as the campaign began."""

    god: Ref
    week: int = 0
    nation: int | None = None
    ethos: int | None = None
    holdings: tuple[Holding, ...] = ()
    glory: tuple[Term, ...] = ()
    belief: int = 0
    saga: int = 0
    """How many sagas have gone before this one, in which laurels start afresh."""
    prospects: Mapping[Contest, int] = {}


def tell_estates(draft: Draft, week: int | None = None) -> None:
    for god in draft.world.gods.where("retired", False):
        draft.tell(god.id, estate_of(draft.world, god, week))


def estate_of(world: World, god: God, week: int | None = None) -> Estate:
    return Estate(
        god.ref,
        world.week if week is None else week,
        id_of(world.nation_of(god)),
        god.ethos,
        tuple(_holdings(world, god)),
        tuple(glory_terms(world, god)),
        god.belief,
        (world.campaign.age - 1) // ages_in_a_saga(world),
        renown_of(world, god).prospects,
    )


def _holdings(world: World, god: God) -> Iterator[Holding]:
    """A leader who is dead or a captive is not held."""
    nation = world.nation_of(god)
    for group in world.groups_of(nation):
        yield Holding(world.regions[group.id].ref)
    for relic in world.relics_of(nation):
        yield Holding(relic.ref)
    for leader in world.leaders.where("nation", id_of(nation)):
        if leader.is_free:
            yield Holding(leader.ref)
    for creation in sorted(held_by(world, god), key=lambda creation: creation.id):
        bearer = god.ethos if creation.kind == "order" else creation.body or creation.region
        yield Holding(creation.ref, bearer)
