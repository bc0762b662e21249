"""The computer players' judgement, lent to a player."""

from typing import NamedTuple

from rules.actions.action import AnyAction
from rules.base.dice import SeededDice
from rules.computers.appraisers import APPRAISERS
from rules.computers.appraisers.war.defence import risk
from rules.computers.budget import price_of
from rules.computers.choosing import plan
from rules.computers.dangers import Danger, dangers
from rules.computers.ideas import Idea
from rules.computers.mind import AIMS_OF_STEWARDS, LEVELS, adviser
from rules.computers.outlook import Outlook
from rules.computers.promises import risks_a_promise
from rules.computers.rounds import WEEK
from rules.core.stats import military
from rules.view import View
from rules.war.battle import chance_with_lead, margin_to_destroy
from rules.war.conquest import can_fall


class Threat(NamedTuple):
    danger: Danger
    chance: float
    """That the foe would win a battle, as things stand."""
    conquest: float
    """That it would take the region too."""


def suggested_week(view: View) -> list[Idea]:
    """The same view always gives the same ideas. They lean towards the steward's aim, if there is one."""
    aim = view.nation.steward if view.nation else None
    return plan(view, adviser(AIMS_OF_STEWARDS.get(aim or "")), SeededDice(""), WEEK)


def favoured(view: View, action: AnyAction) -> list[Idea]:
    """The ideas that take this action, the best first. Bold ones are among them."""
    mind = adviser()._replace(cautious=False, level=LEVELS["hard"])
    outlook = Outlook(view, mind, SeededDice(""))
    ideas = [
        idea
        for appraiser in APPRAISERS
        if action in appraiser.actions and appraiser.applies(outlook)
        for idea in appraiser.ideas(outlook)
        if idea.worth > 0 and any(move.action is action for move in idea.moves)
    ]
    ideas = [idea for idea in ideas if not risks_a_promise(view, idea)]
    return sorted(ideas, key=lambda idea: -idea.worth / (1 + price_of(idea.cost)))


def threats(view: View) -> list[Threat]:
    """The armies that face the viewer's regions, the gravest first."""
    if not (view.own_groups and view.rules.systems.nations):
        return []
    outlook = Outlook(view, adviser(), SeededDice(""))
    armed = [danger for danger in dangers(outlook) if danger.foe and military(view, danger.foe)]
    armed.sort(key=lambda danger: -risk(outlook, danger))
    return [_threat(view, danger) for danger in armed]


def _threat(view: View, danger: Danger) -> Threat:
    rules = view.rules.war
    margin = margin_to_destroy(rules, danger.ours.military)
    wins, destroys = (chance_with_lead(rules.die, danger.lead - by + 1) for by in (1, margin))
    return Threat(danger, float(wins), float(destroys) if can_fall(view, danger.ours) else 0)
