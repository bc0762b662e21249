"""A first people, and what a god does for its own lands with AP and Belief."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from math import fsum

from rules.base.names import called
from rules.base.phrases import joined, phrase, plural_phrase
from rules.computers import worth
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.computers.worth import AIMS
from rules.domains.communion import commune
from rules.geography.borders import neighbours, surroundings
from rules.geography.naming import coin_name, names_in_use
from rules.gods.favours import bless, blesses_realms, swell
from rules.gods.land import (
    has_room_for_feature,
    has_room_for_monolith,
    raise_monolith,
    shape_land,
    shapeable,
)
from rules.gods.peoples import create_people, homes_for_people, people_cost
from rules.ruleset.nations import TraitType
from rules.world import Group, Region
from rules.world.orders import Cost

_NEIGHBOUR = {"empty": 2.0, "unplayed": 1.2, "played": -5.0}
_TRAIT_STATS = {"population": 3, "production": 2, "faith": 1.5, "culture": 1}
_FREE_UNIT = 1.2
_HOMES = 8
_A_HARVEST = phrase("a better harvest")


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
            phrase("Create the {people} in {region}", people=name, region=home.name),
            plural_phrase(
                "{count} empty region lies beside it",
                "{count} empty regions lie beside it",
                sum(near not in view.groups for near in neighbours(view, home.id)),
            ),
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


_A_VOICE = 0.05
"""One more try at preaching."""


@appraises(raise_monolith, stage="divine")
def monoliths(outlook: Outlook) -> Iterator[Idea]:
    gains, cost = outlook.rules.groups.monolith, Cost(ap=outlook.rules.gods.monolith_ap)
    for group in outlook.groups:
        region = outlook.region(group)
        if has_room_for_monolith(region) and _keeps_faith(outlook, group):
            lifted = [each for each in gains if worth.of_gains(outlook, group, {each: gains[each]})]
            yield Idea(
                "growth",
                worth.of_gains(outlook, group, gains),
                phrase("Raise a Monolith in {region}", region=region.name),
                phrase("it lifts {figures} for good", figures=joined(map(called, lifted))),
                [raise_monolith.move(outlook.god, region)],
                cost,
                then=partial(outlook.count_on, group, gains),
            )


def _keeps_faith(outlook: Outlook, group: Group) -> bool:
    """An adviser never suggests what would feed a rival."""
    feeds_rival = group.patron and not worth.worship_share(outlook, group)
    return not (feeds_rival and outlook.mind.cautious)


@appraises(shape_land, stage="divine")
def features(outlook: Outlook) -> Iterator[Idea]:
    rules, stats = outlook.rules.gods, shapeable(outlook.view)
    if outlook.budget.ap < rules.shape_ap:
        return
    for group in outlook.groups:
        region = outlook.region(group)
        room = [each for each in stats if has_room_for_feature(outlook.view, region, each)]
        worths = {which: worth.of_gain(outlook, group, which) for which in room}
        if which := max(worths, key=worths.__getitem__, default=None):
            yield Idea(
                worth.AIMS[which],
                worths[which],
                phrase("Shape {region} for {figure}", region=region.name, figure=called(which)),
                phrase("a feature lasts, and takes no Production"),
                [shape_land.move(outlook.god, which, region)],
                Cost(ap=rules.shape_ap),
                then=partial(outlook.count_on, group, {which: 1}),
            )


@appraises(bless, stage="divine")
def blessings(outlook: Outlook) -> Iterator[Idea]:
    cost = Cost(belief=outlook.rules.gods.bless_belief)
    unblessed = [group for group in outlook.groups if not group.next_blessing]
    if blesses_realms(outlook.view):
        yield Idea(
            "growth",
            fsum(_of_harvest(outlook, group) for group in unblessed),
            phrase("Bless {nation}", nation=outlook.nation.name),
            _A_HARVEST,
            [bless.move(outlook.god, "production", None)],
            cost,
        )
        return
    for group in unblessed:
        if not worth.worship_share(outlook, group):
            continue
        chance, region = worth.chance_of_faith(outlook, group), outlook.region(group)
        yield Idea(
            "faith",
            chance * worth.of_gain(outlook, group, "faith") + _of_harvest(outlook, group),
            phrase("Bless {region}", region=region.name),
            phrase("{chance} to gain Faith", chance=f"{chance:.0%}") if chance else _A_HARVEST,
            [bless.move(outlook.god, "production", region)],
            cost,
            then=partial(outlook.count_on, group, {"faith": 1}),
        )


def _of_harvest(outlook: Outlook, group: Group) -> float:
    has_idle_hands = outlook.stat(group, "production") < outlook.stat(group, "population")
    return outlook.rules.gods.bless_bonus * VALUES.production if has_idle_hands else 0


@appraises(swell, stage="leftovers")
def swells(outlook: Outlook) -> Iterator[Idea]:
    """A Swell counts for Glory only if it is kept past the close."""
    rules = outlook.rules.gods
    keep = not outlook.weeks_left
    price = rules.swell_ap * (2 if keep else 1)
    spare = outlook.budget.idle_ap()
    if not price or spare < price or commune in outlook.used:
        return
    worths = {group.id: _of_swell(outlook, group, keep=keep) for group in outlook.groups}
    region, ranks = outlook.view.regions[max(worths, key=worths.__getitem__)], spare // price
    ranks = min(ranks, outlook.rules.groups.max_rank)
    moves = [swell.move(outlook.god, region, ranks)]
    if keep:
        moves.append(swell.move(outlook.god, region, ranks, keep=True))
    yield Idea(
        "growth",
        worths[region.id] * ranks,
        phrase("Swell {region} by {ranks}", region=region.name, ranks=ranks),
        phrase("that AP would otherwise be lost"),
        moves,
        Cost(ap=ranks * price),
    )


def _of_swell(outlook: Outlook, group: Group, *, keep: bool) -> float:
    if keep:
        return worth.of_person(outlook, group)
    gain = _A_VOICE if group.ethos == outlook.god.ethos else 0
    if outlook.stat(group, "production") > outlook.stat(group, "population"):
        gain += VALUES.production
    devotion = worth.worship_share(outlook, group) * outlook.stat(group, "faith")
    return gain + devotion * VALUES.belief / outlook.rules.belief.income_divisor
