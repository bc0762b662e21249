"""Diplomacy, propaganda and espionage: one region's Culture against another's."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypeAlias, get_args

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, regions_of
from rules.actions.listings import Listing
from rules.actions.options import DRAWS, Key, Pick
from rules.base.event import EVERYONE, Hostile, Local, Public, Ref
from rules.base.names import called
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.hostility import (
    expose,
    open_hostilities,
    warn_of_hostility,
)
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.purse import free_production
from rules.core.sanctuary import check_unprotected
from rules.core.shipping import production_for
from rules.core.stats import perk, shift_stat, stat
from rules.core.terms import Term, total_of
from rules.core.territory import group_in, own_group, ruled_nation
from rules.draft import Draft
from rules.ethos.kinship import natural_relations
from rules.geography.borders import neighbours
from rules.nations.trade import can_reach, open_route
from rules.relics.command import take_spoils
from rules.view import View
from rules.war.conquest import still_held, still_ruled, take_region
from rules.world import God, Group, Nation, Region, Spy, Sway, World
from rules.world.orders import Cost

Means: TypeAlias = Literal["diplomacy", "propaganda", "espionage"]
MEANS: tuple[Means, ...] = get_args(Means)


class Influence(Hostile, frozen=True):
    means: Means
    source: Ref
    target: Ref
    nation: Ref
    """The target's."""
    terms: tuple[Term, ...]
    """The modifier when the order was filed. The roll works it out afresh."""
    needed: int


class InfluenceTried(Local, frozen=True):
    SEEN_AT = ("target",)

    nation: Ref
    means: Means
    target: Ref
    other: Ref
    terms: tuple[Term, ...]
    roll: int
    needed: int

    @property
    def succeeded(self) -> bool:
        return self.roll + total_of(self.terms) >= self.needed


class SwayGained(Public, frozen=True):
    nation: Ref
    other: Ref
    successes: int
    to_annex: int


class DiscontentSown(Public, frozen=True):
    region: Ref
    culture_lost: int
    alienation: int


def influence_terms(world: World, source: Group, target: Group) -> tuple[Term, ...]:
    return tuple(
        Term(
            phrase("Culture in {region}", region=world.regions[group.id].name),
            sign * stat(world, group, "culture"),
        )
        for sign, group in ((1, source), (-1, target))
    )


def chance_of_influence(world: World, terms: Iterable[Term]) -> Fraction:
    rules = world.rules.influence
    least = rules.needed - total_of(terms)
    return Fraction(sum(face >= least for face in range(1, rules.die + 1)), rules.die)


def _within_reach(view: View) -> list[Region]:
    if not (nation := view.nation):
        return []
    others = [
        each for each in view.nations if each.id != nation.id and can_reach(view, nation, each)
    ]
    return regions_of(view, (group for other in others for group in view.groups_of(other)))


@action(
    "nations",
    listings=[
        Listing(
            phrase("Send envoys or spies"),
            "deals",
            note=phrase("Diplomacy wins unplayed land"),
            prompts={"means": phrase("To do what?")},
            unset={"source": phrase("your most cultured region that can pay")},
        )
    ],
    options={
        "means": Key(phrase("kind of influence"), lambda _: MEANS),
        "target": Pick(Region, among=_within_reach),
        "source": OWN_REGION.as_detail(),
        **DRAWS,
    },
    costs=("production",),
    sealed="always",
    warns=True,
)
def influence(
    draft: Draft,
    god: God,
    means: Means,
    target: Region,
    source: Region | None = None,
    draw: bool | None = None,
) -> None:
    """Left to choose, the most cultured region that can pay acts."""
    world, rules = draft.world, draft.rules.influence
    nation, theirs = ruled_nation(world, god), group_in(world, target)
    other = world.nations[theirs.nation]
    _check(world, nation, other, means)
    _check_sanctuary(world, god, theirs, means)
    if any(order.nation.id == other.id for _, order in filed(world, Influence, god)):
        raise Refusal(
            "You may influence {nation} once a week, and have an order sealed.",
            nation=other.name,
            way_out="orders",
        )
    ours = max(
        [own_group(world, god, source)] if source else world.groups_of(nation),
        key=lambda g: (free_production(world, g) >= rules.price, stat(world, g, "culture")),
    )
    terms = (*influence_terms(world, ours, theirs), *leaning(world, means, ours, theirs))
    victims = [] if means == "diplomacy" else [other]
    betrays = warn_of_hostility(draft, god, victims, target.id, covert=means == "espionage")
    intent = Influence(
        means,
        world.regions[ours.id].ref,
        target.ref,
        other.ref,
        terms,
        rules.needed,
        betrays=betrays,
    )
    production_for(draft, god, ours, rules.price, draw=draw)
    cost = Cost(production=rules.price, region=ours.id)
    file_order(draft, god, intent, cost, called(means), chance_of_influence(world, terms))


def _check(world: World, nation: Nation, other: Nation, means: Means) -> None:
    if other.id == nation.id:
        raise Refusal(
            "{nation} cannot influence itself. Name another nation's region.", nation=nation.name
        )
    if not can_reach(world, nation, other):
        raise Refusal(
            "{other} does not border {nation}, and you have found no maps of it.",
            other=other.name,
            nation=nation.name,
        )
    check_means(world, nation, other, means)


def check_means(world: World, nation: Nation, other: Nation, means: Means) -> None:
    if means == "diplomacy" and other.ruler is not None:
        raise Refusal(
            "Diplomacy sways only unplayed nations. Talk to the ruler of {nation}, or propose trade.",
            nation=other.name,
            way_out="seek_trade",
        )
    is_bound = world.treaty_between(nation.id, other.id)
    if means == "diplomacy" and is_bound:
        raise Refusal(
            "Diplomacy leads to annexation, which your treaty with {other} bars.", other=other.name
        )
    if means == "espionage" and other.ruler is None:
        raise Refusal("{other} is unplayed, so it has no sealed orders to read.", other=other.name)
    if means == "espionage" and perk(world, other, "vigilance"):
        raise Refusal("The god of {other} has a gift that makes every spy fail.", other=other.name)


def _check_sanctuary(world: World, god: God, target: Group, means: Means) -> None:
    if means == "propaganda":
        check_unprotected(world, god, target)


def resolve_influence(draft: Draft) -> None:
    before = draft.world
    draft.remove(*(spy for spy in draft.world.spies if spy.week <= draft.world.week))
    resolve_orders(draft, Influence, _exert)
    take_spoils(draft, before)


def _exert(draft: Draft, god: God, order: Influence) -> None:
    world, rules = draft.world, draft.rules.influence
    ours = still_ruled(world, god, order.source)
    theirs = still_held(world, order.nation, order.target)
    nation, other = world.nations[ours.nation], world.nations[theirs.nation]
    _check(world, nation, other, order.means)
    _check_sanctuary(world, god, theirs, order.means)
    covert = order.means == "espionage"
    victims = [] if order.means == "diplomacy" else [other]
    open_hostilities(draft, god, victims, order, theirs.id, covert=covert)
    roll = (draft.secret_dice if covert else draft.dice).roll(rules.die)
    terms = (*influence_terms(world, ours, theirs), *leaning(world, order.means, ours, theirs))
    tried = InfluenceTried(
        nation.ref, order.means, order.target, other.ref, terms, roll, rules.needed
    )
    draft.tell(god.id if covert and tried.succeeded else EVERYONE, tried)
    if not tried.succeeded:
        if covert:
            expose(draft, god, victims, theirs.id)
        return
    match order.means:
        case "diplomacy":
            _win_over(draft, nation, other, theirs)
        case "propaganda":
            _sow_discontent(draft, god, theirs)
        case "espionage":
            draft.create(Spy, nation=nation.id, target=other.id, week=world.week + 1)


def _win_over(draft: Draft, nation: Nation, other: Nation, group: Group) -> None:
    world, to_annex = draft.world, draft.rules.influence.successes_to_annex
    known = next((s for s in world.sways.where("nation", nation.id) if s.target == other.id), None)
    sway = known or draft.create(Sway, nation=nation.id, target=other.id, successes=0)
    sway = draft.update(sway, successes=min(sway.successes + 1, to_annex))
    near = neighbours(world, group.id)
    if sway.successes == to_annex and any(own.id in near for own in world.groups_of(nation)):
        draft.remove(sway)
        take_region(draft, nation, group, peacefully=True)
    else:
        draft.tell(EVERYONE, SwayGained(nation.ref, other.ref, sway.successes, to_annex))
    if draft.world.groups_of(other):
        open_route(draft, nation, other)


def _sow_discontent(draft: Draft, god: God, group: Group) -> None:
    rules = draft.rules.influence
    lost = -shift_stat(draft, group, "culture", -rules.culture_loss)
    most = rules.most_alienation
    if draft.rules.systems.on("events"):
        # Words alone bring a region only to the brink.
        most = min(most, draft.rules.unrest.revolt_at - 1)
        if group.alienation < most:
            draft.update(group, agitator=god.id)
    room = max(0, most - group.alienation)
    group = draft.add(group, alienation=min(rules.alienation_gain, room))
    draft.tell(EVERYONE, DiscontentSown(draft.world.regions[group.id].ref, lost, group.alienation))


def leaning(world: World, means: Means, source: Group, target: Group) -> list[Term]:
    if not world.rules.systems.ethos:
        return []
    ours, theirs = world.nations[source.nation], world.nations[target.nation]
    if means == "diplomacy" and (relations := natural_relations(world, ours, theirs)):
        return [Term(phrase("natural relations"), relations)]
    if means == "propaganda" and target.ethos and target.ethos == theirs.dogma:
        return [Term(phrase("Official Dogma"), -world.rules.ethos.dogma_culture)]
    return []
