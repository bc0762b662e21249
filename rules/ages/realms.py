"""In a Turning, a god's realm shrinks to its seat, and every people starts afresh."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.ages.staying import seat_of
from rules.base.event import EVERYONE, Public, Ref
from rules.base.refusal import Refusal
from rules.core.races import race_of
from rules.core.territory import found_nation, inherit, roll_unbelief
from rules.draft import Draft
from rules.geography.borders import rings_around
from rules.world import God, Group, Nation, World
from rules.world.table import ref_of


class RealmPassed(Public, frozen=True):
    god: Ref
    nation: Ref
    seat: Ref
    heir: Ref | None
    """The nation of those who seceded."""
    seceded: tuple[Ref, ...]
    emptied: tuple[Ref, ...]


def nearest_first(world: World, nation: Nation, centre: int) -> list[Group]:
    rings = enumerate(rings_around(world, [centre]))
    steps = {region: step for step, ring in rings for region in ring}
    return sorted(world.groups_of(nation), key=lambda group: steps.get(group.id, len(steps)))


def seceders(world: World, nation: Nation, seat: int) -> list[Group]:
    """The farthest first."""
    land = nearest_first(world, nation, seat)
    return land[:0:-1][: len(land) * world.rules.turning.seceding_percent // 100]


def break_up_realms(draft: Draft) -> None:
    """Every people is then as it was made, in a nation that has only what all now know."""
    eve = draft.world
    for group in eve.groups:
        draft.put(_afresh(eve, group))
    for nation in eve.nations:
        draft.put(_bare(eve, nation))
        god = eve.gods.get(nation.ruler)
        if god and (seat := seat_of(eve, god)):
            _shrink_to_seat(draft, god, nation, seat.id)
        elif nation.capital:
            land = nearest_first(eve, nation, nation.capital)
            draft.remove(*land[eve.rules.turning.unplayed_regions :])
    for nation in draft.world.nations:
        if nation.capital:
            inherit(draft, nation)


def _afresh(world: World, group: Group) -> Group:
    return Group(
        group.id,
        people=group.people,
        race=group.race,
        nation=group.nation,
        patron=group.patron,
        lifestyle=group.lifestyle or _way_of_life(world, world.nations[group.nation]),
        regional=group.regional,
        social=group.social,
        ethos=group.ethos,
        unbelief=group.unbelief,
    )


def _way_of_life(world: World, nation: Nation) -> str:
    """To which a state's peoples go back. Its arts tell whether they were nomads."""
    groups, known = world.rules.groups, world.rules.economy.advancements
    if any(known[key].nomads == "only" for key in nation.advancements):
        roaming = (key for key, trait in groups.traits.items() if trait.nomadic)
        return next(roaming, groups.default_lifestyle)
    return groups.default_lifestyle


def _bare(world: World, nation: Nation) -> Nation:
    return Nation(
        nation.id,
        nation.name,
        capital=nation.capital,
        language=nation.language,
        ruler=nation.ruler,
        gold=world.rules.nations.starting_gold,
        steward=nation.steward,
        temperament=nation.temperament,
        colour=nation.colour,
    )


def _shrink_to_seat(draft: Draft, god: God, nation: Nation, seat: int) -> None:
    world = draft.world
    leaving = seceders(world, nation, seat)
    try:
        heir = _secede(draft, nation, leaving) if leaving else None
    except Refusal:
        # The campaign has no room for another nation, so their land empties too.
        leaving, heir = [], None
    kept = {seat, *(group.id for group in leaving)}
    emptied = [group for group in world.groups_of(nation) if group.id not in kept]
    _people_the_seat(draft, god, world.groups[seat], _chosen_people(world, god, nation))
    draft.remove(*emptied)
    draft.update(nation, capital=seat)
    passed = RealmPassed(
        god.ref,
        nation.ref,
        world.regions[seat].ref,
        ref_of(heir),
        tuple(world.regions[group.id].ref for group in leaving),
        tuple(world.regions[group.id].ref for group in emptied),
    )
    draft.tell(EVERYONE, passed)


def _chosen_people(world: World, god: God, nation: Nation) -> Group:
    """The capital's, made over into the god's race if none of that race live in the nation."""
    capital, race = world.capital_of(nation), race_of(world, god)
    if race is None or capital.race == race.id:
        return capital
    kin = (group for group in world.groups_of(nation) if group.race == race.id)
    return next(kin, replace(capital, race=race.id))


def _people_the_seat(draft: Draft, god: God, seat: Group, chosen: Group) -> None:
    """A god keeps its race, so its chosen people move to a seat of another."""
    if seat.race != chosen.race:
        seat = replace(chosen, id=seat.id)
    unbelief = None if god.ethos else seat.unbelief or roll_unbelief(draft)
    draft.put(replace(seat, patron=god.id, ethos=god.ethos, unbelief=unbelief))


def _secede(draft: Draft, parent: Nation, groups: Sequence[Group]) -> Nation:
    """They keep their patron, their ethos and their language."""
    capital = draft.world.regions[groups[0].id]
    heir = found_nation(draft, draft.world.nations.spare_name(capital.name))
    draft.put(*(replace(group, nation=heir.id) for group in groups))
    return draft.update(heir, capital=capital.id, language=parent.language)
