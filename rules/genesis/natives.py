"""The unplayed peoples and old ethoi of a generated world."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.base.names import fold
from rules.core.production import harvested
from rules.core.territory import People, found_nation, has_room_for_unplayed, populate
from rules.draft import Draft
from rules.ethos.founding import create_ethos, random_creed
from rules.geography.borders import neighbours, rings_around
from rules.geography.naming import coin_creed, coin_distinct_name, names_in_use
from rules.nations.building import buildable
from rules.ruleset import Ruleset
from rules.world import Ethos, Group, Region

_PEOPLED_PERCENT = 36
_SPECIES = ("Human", "Human", "Human", "Human", "Elf", "Dwarf", "Orc", "Lizardfolk")


def people_the_map(
    draft: Draft, empty: Collection[int] = (), peopled: Collection[int] = ()
) -> None:
    """Small nations with empty land between them, which leaves most of the map to the players.

    The regions in `empty` are left so, and those in `peopled` are sure to have a people.
    """
    dice, taken = draft.dice, names_in_use(draft.world)
    claimed = {*empty, *(group.id for group in draft.world.groups)}
    realms = _realms_over(draft, set(peopled) - claimed)
    claimed.update(peopled)
    room = max(0, len(draft.world.regions) * _PEOPLED_PERCENT // 100 - len(peopled))
    for seat in dice.shuffled(draft.world.regions):
        if room and seat.id not in claimed:
            near = [
                n
                for n, border in neighbours(draft.world, seat.id).items()
                if not border.sea and n not in claimed
            ]
            land = [seat.id, *dice.shuffled(near)][: min(room, dice.choose((1, 2, 2, 3, 3, 4)))]
            claimed.update(land, *(neighbours(draft.world, region) for region in land[:2]))
            realms.append([draft.world.regions[region] for region in land])
            room -= len(land)
    ethoi = {
        realm[0].id: invent_ethos(draft, taken) for realm in realms[: min(8, 2 + len(realms) // 5)]
    }
    for realm in realms:
        if not has_room_for_unplayed(draft.world):
            break
        rings = rings_around(draft.world, [realm[0].id])
        reached = (ethoi[region] for ring in rings for region in ring if region in ethoi)
        # An imported map may be in pieces.
        nearest = next(reached, None) or dice.choose(list(ethoi.values()))
        _found(draft, coin_distinct_name(dice, taken), realm, nearest)


def _realms_over(draft: Draft, regions: set[int]) -> list[list[Region]]:
    """These regions, shared out among nations of up to three."""
    world, realms = draft.world, []
    for seat in draft.dice.shuffled(sorted(regions)):
        if seat in regions:
            near = (n for n, border in neighbours(world, seat).items() if not border.sea)
            land = [seat, *(n for n in near if n in regions)][:3]
            regions = regions.difference(land)
            realms.append([world.regions[region] for region in land])
    return realms


def invent_ethos(draft: Draft, taken: set[str]) -> Ethos:
    name = coin_creed(draft.dice, taken)
    return create_ethos(draft, random_creed(draft.rules.ethos, draft.dice, name))


def trait_suiting(rules: Ruleset, region: Region) -> str | None:
    """The regional trait of its terrain, if that has one."""
    keys = rules.groups.traits_of("regional")
    return next((key for key in keys if rules.groups.traits[key].terrain == region.terrain), None)


def _found(draft: Draft, name: str, realm: Sequence[Region], ethos: Ethos) -> None:
    dice, rules = draft.dice, draft.rules.groups
    lifestyle = dice.choose([*rules.traits_of("lifestyle"), rules.default_lifestyle])
    social = dice.choose([None, None, *rules.traits_of("social")])
    made = {fold(race.name) for race in draft.world.races if race.maker}
    species = [each for each in _SPECIES if fold(each) not in made] or [rules.default_species]
    people = People(
        name, dice.choose(species), lifestyle, trait_suiting(draft.rules, realm[0]), social
    )
    nation = found_nation(draft, name)
    for region in realm:
        group = populate(draft, region, people, nation, ethos=ethos.id)
        draft.put(harvested(draft.world, _grown(draft, group)))


def _grown(draft: Draft, group: Group) -> Group:
    kinds, dice = draft.rules.groups.improvements, draft.dice
    most = {"population": 3, "production": 3, "culture": 2}
    by_stat = {kinds[key].stat: key for key in buildable(draft.world, group)}
    built = {key: dice.roll(most.get(which, 1)) - 1 for which, key in by_stat.items()}
    return replace(
        group, improvements={key: n for key, n in built.items() if n}, military=dice.roll(2) - 1
    )
