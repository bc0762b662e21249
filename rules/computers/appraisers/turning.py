"""A seat for the next age, and a great change to the map."""

from collections.abc import Iterator
from contextlib import suppress
from math import fsum

from rules.ages.great_changes import (
    ChangeWorld,
    barred_land,
    change_world,
    changes_in,
    lands_changed,
)
from rules.ages.realms import nearest_first, seceders
from rules.ages.staying import choose_seat, seat_of
from rules.base.names import called
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.computers.ideas import Idea, appraises
from rules.computers.outlook import Outlook
from rules.core.orders import filed
from rules.draft import rehearse
from rules.geography.borders import rings_around
from rules.geography.coasts import is_coast
from rules.ruleset.turning import GreatChange
from rules.view import View
from rules.world import Group, Region

_NEARNESS = (1.0, 0.7, 0.35, 0.15)
"""How likely a region is to be a god's own, by its steps from the seat."""
_ROOM = 3
"""What an empty region is worth, in features."""
_MONOLITH = 4
_WHIM = 40
"""In percent, so that gods in like places do unlike things."""
_TRIES = 4


def _nearness(view: View, seat: int | None) -> dict[int, float]:
    rings = rings_around(view, [seat] if seat else [])
    return {each: share for share, ring in zip(_NEARNESS, rings, strict=False) for each in ring}


def _rivals_nearness(outlook: Outlook) -> dict[int, float]:
    """To the nearest rival's seat."""
    view, nearest = outlook.view, dict[int, float]()
    for god in view.gods:
        if god.id != outlook.god.id and (seat := seat_of(view, god)):
            for region, share in _nearness(view, seat.id).items():
                nearest[region] = max(share, nearest.get(region, 0))
    return nearest


def _left_peopled(view: View) -> set[int]:
    """As the seats now stand."""
    peopled = set()
    for nation in view.nations:
        god = view.gods.get(nation.ruler)
        if god and (seat := seat_of(view, god)):
            peopled |= {seat.id, *(group.id for group in seceders(view, nation, seat.id))}
        elif nation.capital:
            kept = nearest_first(view, nation, nation.capital)
            peopled |= {group.id for group in kept[: view.rules.turning.unplayed_regions]}
    return peopled


@appraises(choose_seat, stage="beginnings")
def seats(outlook: Outlook) -> Iterator[Idea]:
    view = outlook.view
    if outlook.nation.next_seat:
        return
    rivals = _rivals_nearness(outlook)
    foreign = _left_peopled(view) - {group.id for group in outlook.groups}

    def promise(group: Group) -> float:
        region, near = outlook.region(group), _nearness(view, group.id).items()
        room = fsum(
            share * (1 - rivals.get(each, 0)) for each, share in near if each not in foreign
        )
        works = len(view.creations.where("region", group.id)) + _MONOLITH * region.monolith
        return _ROOM * room + sum(region.features.values()) + works

    region = outlook.region(max(outlook.groups, key=promise))
    what = phrase("Keep {region} as your seat", region=region.name)
    why = plural_phrase(
        "its land has {count} feature",
        "its land has {count} features",
        sum(region.features.values()),
    )
    yield Idea("growth", 1, what, why, [choose_seat.move(outlook.god, region)], personal=True)


@appraises(change_world, stage="leftovers", landless=True)
def great_changes(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if filed(view.known, ChangeWorld, god):
        return
    for worth, key, region in sorted(_changes(outlook), key=lambda each: -each[0])[:_TRIES]:
        with suppress(Refusal):
            rehearse(view.known, change_world.rule, god, key, region)
            what = phrase("{change} at {region}", change=called(key), region=region.name)
            why = phrase("it is free")
            move = change_world.move(god, key, region)
            yield Idea("growth", max(1, worth), what, why, [move], uses=[ChangeWorld])


def _changes(outlook: Outlook) -> Iterator[tuple[float, str, Region]]:
    """The best place for each change, with its worth."""
    view, god = outlook.view, outlook.god
    seat, rivals, peopled = seat_of(view, god), _rivals_nearness(outlook), _left_peopled(view)
    own = _nearness(view, seat.id if seat else None)

    def of_land(change: GreatChange, land: Region) -> float:
        stake = own.get(land.id, 0) - rivals.get(land.id, 0)
        if change.raises:
            # The island lies a step beyond its coast.
            return stake * _NEARNESS[1] * (_ROOM + sum(change.features.values()) / 2)
        most, kept = view.rules.gods.most_features, {} if change.lays_waste else land.features
        gain = sum(max(0, min(n, most - kept.get(k, 0))) for k, n in change.features.items())
        worth = stake * (gain + sum(kept.values()) - sum(land.features.values()))
        if change.floods and land.id in peopled:
            patron = view.groups[land.id].patron
            worth += _ROOM * (stake + (-1 if patron == god.id else 0.5 * bool(patron)))
        return worth

    for key in changes_in(view.rules):
        change, worths = view.rules.great_changes[key], {}
        barred = barred_land(view, god, change)
        for region in view.regions:
            if region.id not in barred and (not change.raises or is_coast(view, region.id)):
                lands = lands_changed(view, change, region, barred)
                whim = 1 + (outlook.dice.roll(2 * _WHIM) - _WHIM) / 100
                worths[region.id] = whim * fsum(of_land(change, land) for land in lands)
        if worths:
            best = max(worths, key=worths.__getitem__)
            yield worths[best], key, view.regions[best]
