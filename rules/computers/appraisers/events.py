"""Meeting what is foretold, keeping order, and marching to where an army is wanted."""

from collections.abc import Iterator
from contextlib import suppress

from rules.base.names import called
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.computers import worth
from rules.computers.appraisers.war.defence import (
    keeps_order,
    live_dangers,
    of_upkeep,
    recruiting_cost,
    risk,
)
from rules.computers.dangers import toll
from rules.computers.effects import of_effects
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.odds import Risk, risk_of
from rules.computers.outlook import Outlook
from rules.domains.prayers import cost_of
from rules.effects.marks import mark_of
from rules.events.perils import card_of, perils_in_force
from rules.events.remedies import MeetPeril, chance_of_remedy, meet_peril
from rules.view import View
from rules.war.army import Raise, raise_army
from rules.war.marching import march, within_a_march
from rules.war.orders import Attack
from rules.world import Peril

_MOVES_ON = 0.5
"""Of a wandering peril's later blows, the share that falls at home."""


def _harm_of(outlook: Outlook, peril: Peril, danger: Risk) -> float:
    view, card = outlook.view, card_of(outlook.view, peril)
    group, mark = view.groups[peril.region], mark_of(view, outlook.god, view.regions[peril.region])
    blows = 1 + (peril.blows - 1) * (1 if card.moves == "never" else _MOVES_ON)
    harm = -blows * of_effects(outlook, mark, card.effects) - of_effects(outlook, mark, card.finale)
    harm *= float(danger.unmet)
    if danger.battle and card.host == "conquers" and outlook.rules_over(group):
        lead = danger.battle.attack - danger.battle.defence
        lost = toll(outlook.rules.war, lead, group.military, to_host=not peril.camp)
        return harm + lost * worth.of_land(outlook, group)
    return harm


@appraises(meet_peril, stage="divine")
def remedies(outlook: Outlook) -> Iterator[Idea]:
    """In its own land. There is one remedy for a peril, so the greatest gain counts."""
    view = outlook.view
    for peril in perils_in_force(view):
        if outlook.rules_over(view.groups[peril.region]):
            ideas = [
                each for each in _ways_to_meet(outlook, peril) if outlook.budget.has(each.cost)
            ]
            ideas.sort(key=lambda idea: idea.worth - outlook.budget.worth_kept(idea.cost))
            yield from ideas[-1:]


def _ways_to_meet(outlook: Outlook, peril: Peril) -> Iterator[Idea]:
    view, god, danger = outlook.view, outlook.god, risk_of(outlook.view, peril)
    if not danger.unmet:
        return
    harm, ended = _harm_of(outlook, peril, danger), (Peril, peril.id)
    mark = mark_of(view, god, view.regions[peril.region])
    for key, remedy in card_of(view, peril).remedies.items():
        with suppress(Refusal):
            chance = float(chance_of_remedy(view, god, peril, remedy))
            gain = chance * (harm + of_effects(outlook, mark, remedy.effects))
            yield Idea(
                "safety",
                gain - (1 - chance) * VALUES.leader / 4 * bool(remedy.test),
                phrase("{remedy}, against {peril}", remedy=called(key), peril=peril.name),
                _why_meet(view, peril, remedy.gold, float(danger.unmet), chance),
                [meet_peril.move(god, peril.id, key)],
                cost_of(remedy),
                [(MeetPeril, peril.id), ended] if chance == 1 else [(MeetPeril, peril.id)],
                bold=bool(remedy.test),
            )


def _why_meet(view: View, peril: Peril, gold: int, risk: float, chance: float) -> Phrase:
    if gold and (raider := view.nations.get(peril.nation)):
        return phrase(
            "it is {risk} to do harm, and paying {nation} {gold} Gold is {chance} to end it",
            risk=f"{risk:.0%}",
            nation=raider.name,
            gold=gold,
            chance=f"{chance:.0%}",
        )
    return phrase(
        "it is {risk} to do harm, and this is {chance} to end it",
        risk=f"{risk:.0%}",
        chance=f"{chance:.0%}",
    )


@appraises(raise_army, stage="work")
def garrisons(outlook: Outlook) -> Iterator[Idea]:
    """Just enough to stop Alienation from rising, once a revolt is in sight."""
    rules = outlook.rules.unrest
    for group in outlook.groups if outlook.rules.systems.on("events") else ():
        weeks = rules.revolt_at - group.alienation
        if weeks > 3 or weeks > outlook.weeks_left or group.id == outlook.nation.capital:
            continue
        units = outlook.unrest(group) - rules.rises_at + 1
        if 0 < units <= min(rules.most_garrison, group.gathered) - group.military:
            region = outlook.region(group)
            yield Idea(
                "safety",
                worth.of_land(outlook, group) / (1 + max(1, weeks)) - of_upkeep(outlook, units),
                phrase("Raise {units} Military in {region}", units=units, region=region.name),
                phrase("its Alienation is {alienation}, and rising", alienation=group.alienation),
                [raise_army.move(outlook.god, region, units)],
                recruiting_cost(outlook, group, units),
                [(Raise, group.id)],
            )


@appraises(march, stage="work")
def reinforcements(outlook: Outlook) -> Iterator[Idea]:
    """An army that nothing threatens goes to the region in most danger that it can reach."""
    view = outlook.view
    armed = [group for group in outlook.groups if group.military]
    if not armed:
        return
    threats = {danger.ours.id: danger for danger in live_dangers(outlook)}
    for group in armed if threats else ():
        if group.id in threats or keeps_order(outlook, group):
            continue
        gains = {}
        for goal in within_a_march(view, group):
            if (danger := threats.get(goal.id)) and goal.military + group.military <= goal.gathered:
                gains[goal.id] = risk(outlook, danger) - risk(outlook, danger, group.military)
        if to := max(gains, key=gains.__getitem__, default=None):
            source, region = outlook.region(group), view.regions[to]
            yield Idea(
                "safety",
                gains[to],
                phrase(
                    "March {units} Military from {source} to {region}",
                    units=group.military,
                    source=source.name,
                    region=region.name,
                ),
                phrase("a rival or a host can reach it"),
                [march.move(outlook.god, region, source, group.military)],
                uses=[(Attack, group.id), (Raise, to)],
            )
