"""Ambitions, wonders and the ways back, and Belief that would otherwise lie idle."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from rules.actions.action import Move
from rules.ages.ambitions import ambitions_of, choose_ambition, progress_in
from rules.ages.exiles import incite, is_exile, may_raise_refuge, raise_refuge
from rules.ages.wonders import (
    abandon_wonder,
    build_wonder,
    open_wonders,
    undertaking_of,
    weekly_share,
    weeks_to_go,
)
from rules.base.names import called
from rules.base.phrases import content, phrase
from rules.computers import worth
from rules.computers.effects import of_effects, of_modifiers
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import AMBITIONS, FORESIGHT, VALUES
from rules.computers.outlook import Outlook
from rules.computers.trying import first_allowed
from rules.core.ages import renown_of
from rules.domains.creations import raise_island
from rules.effects.marks import mark_of
from rules.geography.borders import rings_around
from rules.geography.coasts import is_coast
from rules.geography.naming import coin_name, names_in_use
from rules.gods.peoples import create_people
from rules.nations.research import research
from rules.ruleset.ages import Tally
from rules.world import Region
from rules.world.orders import Cost

_STEPS = 3
"""How far from its border a god can hope to grow."""
_OF_USE = 0.6
"""Of the chances that lie so near, the share that it gets."""
_ABROAD: tuple[Tally, ...] = ("rival_monoliths", "foreign_altars", "nations_converted")
_IF_BOLD, _IF_CAUTIOUS = 0.6, 0.1
"""For what must be won from others."""
_COASTS = 6
_LONGEST_BUILD = 10
_TO_SPARE = 1.3
"""Times the most that a wonder takes in a week, for the harvest at which it is hurried."""


@appraises(choose_ambition, stage="beginnings")
def ambitions(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if renown_of(view, god).ambition or not (dealt := ambitions_of(view, god)):
        return

    def appeal(key: str) -> float:
        tally, needed = view.rules.ambitions[key].counts, dealt[key] - progress_in(view, god, key)
        liking = outlook.mind.tastes.get(AMBITIONS[tally], 1)
        if outlook.mind.level.looks_ahead:
            liking = FORESIGHT.ambitions.get(tally, FORESIGHT.other_ambitions)
        return liking * prospect(outlook, tally, needed)

    key = max(dealt, key=appeal)
    what = phrase("Take the ambition {ambition}", ambition=called(key))
    why = phrase(
        "it counts {about}: you have {progress}, and need {goal}",
        about=content(view.rules.ambitions[key].about),
        progress=progress_in(view, god, key),
        goal=dealt[key],
    )
    yield Idea("growth", 1, what, why, [choose_ambition.move(god, key)], personal=True)


@appraises(build_wonder, abandon_wonder, stage="divine")
def wonders(outlook: Outlook) -> Iterator[Idea]:
    view, god, nation = outlook.view, outlook.god, outlook.nation
    if work := undertaking_of(view, nation):
        if _rivals_need(outlook, work.wonder) < (weeks_to_go(view, work) or _LONGEST_BUILD) - 1:
            what = phrase("Give up the {wonder}", wonder=called(work.wonder))
            why = phrase("a rival is on course to finish it first")
            yield Idea("growth", 1, what, why, [abandon_wonder.move(god)], bold=True)
        return
    for key in open_wonders(view):
        wonder = outlook.rules.wonders[key]
        time = min(_LONGEST_BUILD, outlook.weeks_left + 1, _rivals_need(outlook, key) - 1)
        efforts = outlook.rules.ages.efforts
        enough = [
            e for e in efforts if weekly_share(view, nation, key, e) * time >= wonder.production
        ]
        if enough and outlook.mind.knows("wonders"):
            yield from _in_haste(outlook, key)
        elif enough:
            yield Idea(
                "growth",
                _of_wonder(outlook, key),
                phrase("Begin the {wonder}", wonder=called(key)),
                phrase("no rival would finish it sooner"),
                [build_wonder.move(god, key, enough[0])],
                Cost(gold=wonder.gold, tech=wonder.tech),
                [build_wonder],
                personal=True,
            )


def _in_haste(outlook: Outlook, key: str) -> Iterator[Idea]:
    """Speed up a wonder once the realm can afford it, saving its Gold and researching its Tech."""
    view, god, budget, rules = outlook.view, outlook.god, outlook.budget, outlook.rules
    wonder = rules.wonders[key]
    shares = {each: weekly_share(view, outlook.nation, key, each) for each in rules.ages.efforts}
    if sum(budget.stock.values()) < _TO_SPARE * wonder.production / rules.ages.wonder_weeks:
        return
    if budget.gold < wonder.gold:
        budget.save_gold()
        return
    moves: list[Move[Any]] = [build_wonder.move(god, key, max(shares, key=shares.__getitem__))]
    cost = Cost(gold=wonder.gold, tech=wonder.tech)
    if (lacking := wonder.tech - budget.tech) > 0:
        richest = max(budget.stock, key=budget.within_reach)
        moves.insert(0, research.move(god, view.regions[richest], lacking))
        production = lacking * rules.economy.tech_price
        cost = Cost(gold=wonder.gold, tech=budget.tech, production=production, region=richest)
    what = phrase("Begin the {wonder}", wonder=called(key))
    why = phrase("no rival would finish it sooner")
    yield Idea("growth", _of_wonder(outlook, key), what, why, moves, cost, [build_wonder])


def _rivals_need(outlook: Outlook, wonder: str) -> int:
    """In weeks, for the quickest."""
    works = outlook.view.undertakings.where("wonder", wonder)
    weeks = (weeks_to_go(outlook.view, each) for each in works if each.nation != outlook.nation.id)
    return min(filter(None, weeks), default=2 * _LONGEST_BUILD)


def _of_wonder(outlook: Outlook, key: str) -> float:
    """Production is the cheaper as there is less left to settle and build."""
    view, wonder, rules = outlook.view, outlook.rules.wonders[key], outlook.rules.ages
    capital = view.capital_of(outlook.nation)
    gain = rules.wonder_glory * VALUES.person + worth.of_work(outlook, "wonder")
    gain += of_modifiers(outlook, capital, wonder.modifiers, outlook.weeks)
    gain += of_effects(outlook, mark_of(view, outlook.god, outlook.region(capital)), wonder.effects)
    has_room = any(near not in view.groups for near in outlook.reach)
    return gain - wonder.production * VALUES.production * (2 if has_room else 0.25)


@appraises(raise_refuge, stage="beginnings", landless=True)
def refuges(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if not (outlook.groups or is_exile(view, god)) or not may_raise_refuge(view, god):
        return
    name = coin_name(outlook.dice, names_in_use(view))
    coasts = list(raise_refuge.options["coast"].candidates(view, {}))[:_COASTS]
    yield from first_allowed(_refuge(outlook, coast, name) for coast in coasts)


def _refuge(outlook: Outlook, coast: Region, name: str) -> Idea:
    move = raise_refuge.move(outlook.god, coast, name)
    what = phrase("Raise {island} off {coast}", island=name, coast=coast.name)
    why = phrase("it is free")
    return Idea(
        "growth",
        VALUES.new_land,
        what,
        why,
        [move],
        uses=[create_people, raise_island],
        personal=True,
    )


@appraises(incite, stage="beginnings", landless=True)
def risings(outlook: Outlook) -> Iterator[Idea]:
    """Before a new people ends its exile."""
    view = outlook.view
    faithful = incite.options["region"].candidates(view, {})
    weakest = sorted(faithful, key=lambda region: view.groups[region.id].military)
    return first_allowed(_rising(outlook, region) for region in weakest)


def _rising(outlook: Outlook, region: Region) -> Idea:
    return Idea(
        "war",
        20 * VALUES.new_land,
        phrase("Raise a revolt in {region}", region=region.name),
        phrase("it still reveres you"),
        [incite.move(outlook.god, region)],
        Cost(ap=outlook.rules.ages.incite_ap),
        bold=True,
    )


def prospect(outlook: Outlook, tally: Tally, needed: int) -> float:
    """How well placed the god is for an ambition, from 0 to 1 for what it can do by itself."""
    if tally in _ABROAD:
        return _IF_CAUTIOUS if outlook.mind.cautious else _IF_BOLD
    chances = _chances_nearby(outlook, tally)
    return 1 if chances is None else min(1, _OF_USE * chances / max(1, needed))


def _chances_nearby(outlook: Outlook, tally: Tally) -> int | None:
    """None for a count that does not hang on the map."""
    view, own = outlook.view, [group.id for group in outlook.groups]
    near = list(chain.from_iterable(islice(rings_around(view, own), 1, _STEPS + 1)))
    empty = [region for region in near if region not in view.groups]
    match tally:
        case "coasts":
            return sum(is_coast(view, region) for region in empty)
        case "ruins":
            return sum(len(view.ruins.where("region", region)) for region in empty)
        case "terrains":
            ruled = {view.regions[region].terrain for region in own}
            return len({view.regions[region].terrain for region in empty} - ruled)
        case "routes":
            nations = {view.groups[region].nation for region in near if region in view.groups}
            return len(nations.difference(view.trade_partners(outlook.nation)))
    return None
