"""An age ends: laurels are awarded, and the next begins."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from rules.ages.ambitions import ambitions_of, progress_in
from rules.ages.contests import Result, award, results_so_far, start_age_for
from rules.base.event import EVERYONE, Public, Ref
from rules.core.ages import age_key, age_of_circle, ages_in_a_saga, last_week_of_age, renown_of
from rules.core.lines import Line, line_of
from rules.draft import Draft
from rules.gods.glory import Standing, standings
from rules.gods.windfalls import note_partners
from rules.world import World


class Unveiled(Struct, frozen=True):
    god: Ref
    ambition: str
    laurels: int
    """0 where it fell short."""


class AgeEnded(Public, frozen=True):
    age: str
    results: tuple[Result, ...]
    """Of those who placed."""
    ambitions: tuple[Unveiled, ...]
    standings: tuple[Standing, ...]


class SagaEnded(Public, frozen=True):
    winners: tuple[Ref, ...]
    laurels: int


class AgeBegan(Public, frozen=True):
    age: str
    about: Line
    until: int
    advancements: tuple[str, ...]
    wonders: tuple[str, ...]
    islands: tuple[Ref, ...] = ()
    """Only in older games, where each age raised some."""


def take_up_ages(draft: Draft) -> None:
    draft.update(draft.world.campaign, age_began=draft.world.week)
    for god in draft.world.gods:
        start_age_for(draft, god)


def note_bonds(draft: Draft) -> None:
    """Record who each god's partners are, before the close can break a treaty or a pantheon."""
    world = draft.world
    for treaty in world.treaties:
        note_partners(draft, world.nations[treaty.low], world.nations[treaty.high])
    for pantheon in world.pantheons:
        realms = filter(None, map(world.nation_of, world.gods_of(pantheon.id)))
        for one, other in combinations(realms, 2):
            note_partners(draft, one, other)


def is_reckoning(world: World) -> bool:
    return world.rules.systems.on("ages") and world.week >= last_week_of_age(world)


def hold_reckoning(draft: Draft) -> None:
    world = draft.world
    if not is_reckoning(world):
        return
    results = results_so_far(world)
    placed = [replace(r, entries=tuple(e for e in r.entries if e.laurels)) for r in results]
    unveiled = tuple(_unveil(world))
    for result in placed:
        for entry in result.entries:
            award(draft, world.gods[entry.god.id], entry.laurels)
    for ambition in unveiled:
        award(draft, world.gods[ambition.god.id], ambition.laurels)
    table = standings(draft.world)
    draft.tell(EVERYONE, AgeEnded(age_key(world), tuple(placed), unveiled, table))
    if world.campaign.age % ages_in_a_saga(world) == 0:
        winners = [each for each in table if each.place == 1]
        for each in winners:
            draft.add(renown_of(draft.world, world.gods[each.god.id]), sagas=1)
        laurels = winners[0].laurels if winners else 0
        draft.tell(EVERYONE, SagaEnded(tuple(each.god for each in winners), laurels or 0))


def _unveil(world: World) -> Iterator[Unveiled]:
    for god in world.gods.where("retired", False):
        key, goals = renown_of(world, god).ambition, ambitions_of(world, god)
        if key and key in goals:
            is_met = progress_in(world, god, key) >= goals[key]
            yield Unveiled(god.ref, key, world.rules.ages.ambition_laurels * is_met)


def turn_the_age(draft: Draft) -> None:
    """After the standings are told, since a new saga starts its laurels afresh."""
    world = draft.world
    if not is_reckoning(world):
        return
    first = world.campaign.next_week
    draft.update(world.campaign, age=world.campaign.age + 1, age_began=first)
    for god in world.gods:
        start_age_for(draft, god)
    if world.campaign.ended:
        return
    rules, key, age = world.rules, age_key(draft.world), age_of_circle(draft.world)
    began = AgeBegan(
        key,
        line_of(rules, "ages", "names", key, "about"),
        first + rules.ages.weeks - 1,
        tuple(key for key, each in rules.economy.advancements.items() if each.age == age),
        tuple(
            key
            for key, each in rules.wonders.items()
            if each.age == age and rules.systems.on("domains")
        ),
    )
    draft.tell(EVERYONE, began)
