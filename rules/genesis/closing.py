"""The close of Genesis: the world fills in, and each god's first people wake in it."""

from collections.abc import Collection, Mapping

from rules.base.event import EVERYONE, Public
from rules.core.races import race_of
from rules.draft import Draft
from rules.ethos.founding import plant
from rules.genesis.lands import draw_land, founders, lands_of
from rules.genesis.natives import people_the_map, trait_suiting
from rules.genesis.surprises import surprise_the_idle
from rules.geography.borders import neighbours, regions_within, surroundings
from rules.gods.peoples import create_people, people_cost
from rules.gods.windfalls import unearned
from rules.relics.ruins import create_ruin
from rules.ruleset.section import Stat
from rules.world import God, Region, World

DEFAULT_REGIONS = 60
_REGIONS_FOR_EACH = 10
ROOM = 6
"""The most empty regions that each god has to itself, within two steps of its home."""
_HOME_FEATURES: Mapping[Stat, int] = {"population": 1}


class WorldFilled(Public, frozen=True):
    regions: int
    peoples: int
    """The unplayed nations."""
    ruins: int


def regions_for(gods: int) -> int:
    return max(DEFAULT_REGIONS, gods * _REGIONS_FOR_EACH)


def make_the_world(draft: Draft) -> None:
    # The geometry libraries are slow to load, and most processes never need them.
    from rules.geography.filling import fill_in

    gods = draft.dice.shuffled(founders(draft.world))
    for god in gods:
        surprise_the_idle(draft, god)
    _draw_added_lands(draft)
    world = draft.world
    landless = [god for god in gods if not world.groups_of(world.nation_of(god))]
    lands = {god.id: lands_of(world, god) for god in landless}
    homes = fill_in(draft, regions_for(len(gods)), lands)
    _people_the_rest(draft, homes.values())
    for god in sorted(landless, key=lambda god: god.id):
        draft.run(_wake_people, god, draft.world.regions[homes[god.id]])


def _draw_added_lands(draft: Draft) -> None:
    """A region that a GM has added takes its place beside a neighbour, if it was given one."""
    for region in draft.world.regions:
        if region.id not in draft.world.shapes:
            near = next(iter(neighbours(draft.world, region.id)), None)
            draw_land(draft, region, draft.world.regions.get(near))


def hinterland(world: World, home: int, homes: Collection[int]) -> list[int]:
    """The regions within two steps that are nearer to this home than to any other."""
    rivals = [other for other in homes if other != home]
    around, theirs = surroundings(world, home), set(regions_within(world, rivals, 2))
    return [*around.one_step, *(far for far in around.two_steps if far not in theirs)]


def _people_the_rest(draft: Draft, homes: Collection[int]) -> None:
    """Unplayed peoples take what one god has over another. No ruin lies beside a home."""
    world, told = draft.world, len(draft.reports)
    hinterlands = {home: hinterland(world, home, homes) for home in homes}
    # One is left over, so that every god has an unplayed neighbour.
    room = min([ROOM, *(len(regions) - 1 for regions in hinterlands.values())])
    kept, spare = set(homes), set[int]()
    for home, regions in hinterlands.items():
        near = neighbours(world, home)
        regions.sort(key=lambda each: (each not in near, not world.regions[each].raised_by))
        kept.update(regions[:room])
        spare.update(regions[room:])
    kept.update(land.id for land in world.regions if land.raised_by and land.id not in spare)
    people_the_map(draft, empty=kept, peopled=spare)
    doorsteps = set(regions_within(world, homes, 1)).union(ruin.region for ruin in world.ruins)
    sites = draft.dice.shuffled(each for each in world.regions if each.id not in doorsteps)
    for site in sites[: len(world.regions) // draft.rules.ruins.regions_for_each]:
        create_ruin(draft, site)
    # What a world begins with is how things stand, not news.
    del draft.reports[told:]
    world = draft.world
    unplayed = world.nations.where("ruler", None)
    draft.tell(EVERYONE, WorldFilled(len(world.regions), len(unplayed), len(world.ruins)))


def _wake_people(draft: Draft, god: God, home: Region) -> None:
    """They cost what a first people always costs, or all that the god has left."""
    draft.update(home, features=_HOME_FEATURES)
    draft.update(god, ap=max(god.ap, people_cost(draft.world, god).ap))
    race = race_of(draft.world, god)
    assert race
    if race.form and not race.regional:
        # A race that the dice invented is at home where it wakes.
        draft.update(race, regional=trait_suiting(draft.rules, home))
    draft.run(create_people.rule, god, home, draft.world.nations.spare_name(race.name))
    if ethos := draft.world.ethoi.get(god.ethos):
        with unearned(draft, [god]):
            plant(draft, ethos, draft.world.groups[home.id])
