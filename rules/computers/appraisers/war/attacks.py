"""Attacks, with the recruits and the support that they need."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.actions.action import Move
from rules.base.phrases import phrase
from rules.computers import worth
from rules.computers.appraisers.war.defence import most_recruits, of_upkeep, recruiting_cost
from rules.computers.dangers import toll
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.computers.quirks import of_occasion
from rules.core.stats import improvements
from rules.core.terms import total_of
from rules.dealings.treaties import are_allies
from rules.geography.borders import neighbours
from rules.relics.command import commander
from rules.war.allies import support, with_helpers
from rules.war.army import Raise, raise_army
from rules.war.attacks import attack, chance_when_led
from rules.war.battle import Battle, attack_terms, chance_with_lead, defence_terms, support_of
from rules.war.orders import Attack, bar_to_entering
from rules.world import Group, World
from rules.world.orders import Cost

_A_DEFEAT = 5.0
"""Fallen units, shaken Faith and lost Belief."""
_HOPELESS = 1
"""An army that is outmatched by more than this is not worth a closer look."""
_A_BETRAYAL = 8
"""Times the cost of an ordinary enmity."""


@appraises(attack, raise_army, stage="work")
def conquests(outlook: Outlook) -> Iterator[Idea]:
    if outlook.mind.cautious:
        return
    for target in outlook.foreigners:
        if not (target.nation in outlook.mind.spares or outlook.is_sheltered(target.nation)):
            yield from _assault(outlook, target)


def prize(outlook: Outlook, target: Group) -> float:
    return worth.of_land(outlook, target) * (1 + worth.spite(outlook, target.nation))


def _able_to_march(outlook: Outlook, target: Group) -> Sequence[Group]:
    view, region = outlook.view, outlook.region(target)
    return [group for group in outlook.reach[target.id] if not bar_to_entering(view, group, region)]


def _assault(outlook: Outlook, target: Group) -> Iterator[Idea]:
    view, rules = outlook.view, outlook.rules
    ready = [g for g in _able_to_march(outlook, target) if (Attack, g.id) not in outlook.used]
    if not ready:
        return
    levies = {group.id: _recruits(outlook, group) for group in ready}
    van = max(ready, key=lambda g: g.military + g.training + levies[g.id])
    most = sum(group.military for group in ready) + van.training + levies[van.id]
    if most + _HOPELESS < target.military + target.training + improvements(view, target, "defense"):
        return
    supporters = [g for g in ready if g is not van and g.military and support_of(view, g)]
    recruits = levies[van.id]
    if outlook.mind.regent and outlook.is_played(target.nation):
        # A foretold raid marches alone, with those whom a harvest has fed meanwhile.
        fed = van.gathered // max(1, rules.groups.upkeep) - van.military
        supporters, recruits = [], min(recruits, max(0, fed))
    battle = with_helpers(view, Battle(van, target, supporters))
    field = outlook.at_battle
    lead = total_of(attack_terms(field, battle)) - total_of(defence_terms(field, battle))
    sizes = [
        units
        for units in range(0 if van.military else 1, recruits + 1)
        if chance_with_lead(rules.war.die, lead + units) * 100 >= outlook.mind.least_odds
    ]
    if not sizes:
        return
    spoils, scruple = prize(outlook, target), _scruple(outlook, target.nation)
    if_won, if_lost = of_occasion(outlook, van, "victory"), of_occasion(outlook, van, "defeat")

    def gain(units: int) -> float:
        defeat = 1 - float(chance_with_lead(rules.war.die, lead + units))
        won = toll(rules.war, lead + units, target.military) * spoils
        won += (1 - defeat) * if_won
        return won - defeat * (_A_DEFEAT - if_lost) - of_upkeep(outlook, units) / 2 - scruple

    price = rules.economy.unit_price * VALUES.production * 2
    units = max(sizes, key=lambda each: gain(each) - each * price)
    if gain(units) <= 0:
        return
    home, region = outlook.region(van), outlook.region(target)
    moves: list[Move[Any]] = [raise_army.move(outlook.god, home, units)] if units else []
    moves.append(attack.move(outlook.god, region, home, [outlook.region(g) for g in supporters]))
    marching = [(Attack, group.id) for group in (van, *supporters)]
    chance = _chance_of(
        field, battle._replace(attacker=replace(van, military=van.military + units))
    )
    if outlook.grudge(target.nation):
        why = phrase("{chance} to win, and they have wronged you", chance=f"{chance:.0%}")
    else:
        why = phrase("{chance} to win", chance=f"{chance:.0%}")
    yield Idea(
        "war",
        gain(units),
        phrase("Attack {region} from {source}", region=region.name, source=home.name),
        why,
        moves,
        recruiting_cost(outlook, van, units) if units else Cost(),
        [*marching, (Raise, van.id), ("target", target.id)]
        if units
        else [*marching, ("target", target.id)],
        bold=True,
        instead=partial(_smaller_assault, outlook, target),
    )


def _chance_of(world: World, battle: Battle) -> float:
    """With what the commanders may add."""
    field, terms = battle.defender, (attack_terms(world, battle), defence_terms(world, battle))
    ours, theirs = commander(world, battle.attacker, field), commander(world, field, field)
    return float(chance_when_led(world, *terms, ours, theirs))


def _smaller_assault(outlook: Outlook, target: Group) -> Iterator[Idea]:
    if ("target", target.id) not in outlook.used:
        yield from _assault(outlook, target)


def _recruits(outlook: Outlook, group: Group) -> int:
    if (Raise, group.id) in outlook.used:
        return 0
    return min(most_recruits(outlook, group), outlook.mind.level.recruits)


def _scruple(outlook: Outlook, nation: int) -> float:
    if outlook.is_partner(nation):
        return _A_BETRAYAL * VALUES.enmity / outlook.mind.taste("intrigue")
    return worth.of_enmity(outlook, nation, "war")


@appraises(support, stage="leftovers")
def help_for_allies(outlook: Outlook) -> Iterator[Idea]:
    """It cannot read an ally's orders, so an idle army stands by wherever both face a rival."""
    view, nation = outlook.view, outlook.nation
    allies = {each.id for each in outlook.neighbours if are_allies(view, nation.id, each.id)}
    for target in outlook.foreigners if allies else ():
        if outlook.is_partner(target.nation) or outlook.is_sheltered(target.nation):
            continue
        around = filter(None, map(view.groups.get, neighbours(view, target.id)))
        if not any(group.nation in allies and group.military for group in around):
            continue
        for group in _able_to_march(outlook, target):
            if support_of(view, group):
                home, region = outlook.region(group), outlook.region(target)
                yield Idea(
                    "friendship",
                    0.1 + worth.spite(outlook, target.nation),
                    phrase(
                        "Pledge {source} against {region}", source=home.name, region=region.name
                    ),
                    phrase("your ally has an army beside it"),
                    [support.move(outlook.god, region, home)],
                    uses=[(Attack, group.id)],
                    bold=True,
                )
