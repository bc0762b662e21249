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
from rules.computers.turn import WEEK
from rules.core.stats import military
from rules.view import View
from rules.war.battle import chance_with_lead


class Threat(NamedTuple):
    danger: Danger
    chance: float
    """That the foe would win a battle, as things stand."""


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
    return sorted(ideas, key=lambda idea: -idea.worth / (1 + price_of(idea.cost)))


def threats(view: View) -> list[Threat]:
    """The armies that face the viewer's regions, the gravest first."""
    if not (view.own_groups and view.rules.systems.nations):
        return []
    outlook = Outlook(view, adviser(), SeededDice(""))
    armed = [danger for danger in dangers(outlook) if danger.foe and military(view, danger.foe)]
    armed.sort(key=lambda danger: -risk(outlook, danger))
    die = view.rules.war.die
    return [Threat(danger, float(chance_with_lead(die, danger.lead))) for danger in armed]
