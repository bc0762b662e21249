"""A first people, and the traits that suit it."""

from collections.abc import Iterator
from heapq import nlargest
from math import fsum

from rules.geography.borders import surroundings
from rules.geography.naming import coin_name, names_in_use
from rules.gods.peoples import create_people, homes_for_people, people_cost
from rules.players.ideas import Idea, appraises
from rules.players.mind import VALUES
from rules.players.outlook import Outlook
from rules.players.worth import AIMS
from rules.ruleset.nations import TraitType
from rules.world import Region

_NEIGHBOUR = {"empty": 2.0, "unplayed": 1.2, "played": -5.0}
_TRAIT_STATS = {"population": 3, "production": 2, "faith": 1.5, "culture": 1}
_FREE_UNIT = 1.2
_HOMES = 8


@appraises(create_people, stage="beginnings", landless=True)
def first_people(outlook: Outlook) -> Iterator[Idea]:
    view = outlook.view
    if outlook.groups or not (homes := homes_for_people(view, outlook.god)):
        return
    name = coin_name(outlook.dice, names_in_use(view))
    best = nlargest(_HOMES, homes, key=lambda region: appeal(outlook, region))
    for place, home in enumerate(best, 1):
        regional, social = (
            best_trait(outlook, home, "regional"),
            best_trait(outlook, home, "social"),
        )
        yield Idea(
            "growth",
            10 * VALUES.new_land / place,
            f"Create the {name} in {home.name}",
            "it has room to grow, far from rivals",
            [create_people.move(outlook.god, home, name, regional=regional, social=social)],
            people_cost(view, outlook.god),
            [create_people],
        )


def appeal(outlook: Outlook, region: Region) -> float:
    """Of a place for a first people: room to grow, far from other players."""
    around = surroundings(outlook.view, region.id)
    worth = fsum(_as_neighbour(outlook, near) for near in around.one_step)
    worth += fsum(_as_neighbour(outlook, far) for far in around.two_steps) / 2
    if best_trait(outlook, region, "regional"):
        worth += 3
    return worth


def _as_neighbour(outlook: Outlook, region: int) -> float:
    if not (group := outlook.view.groups.get(region)):
        return _NEIGHBOUR["empty"]
    return _NEIGHBOUR["played" if outlook.is_played(group.nation) else "unplayed"]


def best_trait(outlook: Outlook, region: Region, trait_type: TraitType) -> str | None:
    rules, mind = outlook.rules.groups, outlook.mind
    worths: dict[str | None, float] = {None: 0}
    for key in rules.traits_of(trait_type):
        trait = rules.traits[key]
        if trait.terrain in (None, region.terrain):
            worths[key] = _FREE_UNIT * trait.free_military * mind.taste("war")
            for which, amount in trait.bonus.items():
                worths[key] += amount * _TRAIT_STATS.get(which, 1) * mind.taste(AIMS[which])
    return max(worths, key=worths.__getitem__)
