"""The computer players' judgement, lent to a player."""

from itertools import islice
from typing import NamedTuple, get_args

from msgspec.structs import replace

from rules.actions.action import AnyAction, perform
from rules.actions.quotes import Quote
from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.computers.appraisers import APPRAISERS
from rules.computers.appraisers.war.defence import risk
from rules.computers.budget import price_of
from rules.computers.choosing import plan
from rules.computers.dangers import Danger, dangers
from rules.computers.ideas import Idea, Stage
from rules.computers.mind import AIMS_OF_STEWARDS, LEVELS, adviser
from rules.computers.odds import with_own_orders
from rules.computers.outlook import Outlook
from rules.computers.trying import risks_a_promise
from rules.core.stats import military
from rules.domains.working import work_miracle
from rules.draft import rehearse
from rules.gods.smite import smite
from rules.relics.errands import steal
from rules.view import View
from rules.war.attacks import attack
from rules.war.battle import chance_with_lead, margin_to_destroy
from rules.war.conquest import can_fall

_BOLD_ACTIONS: tuple[AnyAction, ...] = (attack, steal, smite, work_miracle)
_FOR_BOLD_MOVES = replace(LEVELS["normal"], pools=False)
"""With no transfers, a bold move is begun by one button."""


class BoldMove(NamedTuple):
    """A bold idea, which is pointed out and never taken."""

    idea: Idea
    blow: Quote
    """Of the move on which it turns, after those that prepare it."""


class Threat(NamedTuple):
    danger: Danger
    chance: float
    """That the foe would win a battle, as things stand."""
    conquest: float
    """That it would take the region too."""


def suggested_week(view: View) -> list[Idea]:
    """The same view always gives the same ideas. They lean towards the steward's aim, if there is one."""
    aim = view.nation.steward if view.nation else None
    mind = adviser(AIMS_OF_STEWARDS.get(aim or ""))._replace(advises=True)
    return plan(view, mind, SeededDice(""), get_args(Stage))


def bolder_moves(view: View) -> list[BoldMove]:
    """The best of each kind that is worth its risks, and has no cost to be warned of."""
    mind = adviser()._replace(cautious=False, advises=True, level=_FOR_BOLD_MOVES)
    outlook = Outlook(with_own_orders(view), mind, SeededDice(""))
    found: list[BoldMove] = []
    for action in _BOLD_ACTIONS:
        ideas = [idea for idea in _ideas_for(outlook, action) if _is_open(outlook, idea)]
        ideas.sort(key=lambda idea: outlook.budget.worth_kept(idea.cost) - idea.worth)
        found += islice(filter(None, (_bold_move(view, idea, action) for idea in ideas)), 1)
    return sorted(found, key=lambda each: -each.idea.worth)


def _is_open(outlook: Outlook, idea: Idea) -> bool:
    pays = idea.worth >= outlook.budget.worth_kept(idea.cost)
    return idea.bold and pays and outlook.used.isdisjoint(idea.uses)


def _bold_move(view: View, idea: Idea, action: AnyAction) -> BoldMove | None:
    world, quotes = view.known, []
    for move in idea.moves:
        try:
            outcome = rehearse(world, perform, move)
        except Refusal:
            return None
        quotes.append(Quote(move, view, outcome))
        world = outcome.world
    blow = next(each for each in quotes if each.move.action is action)
    return None if blow.warnings else BoldMove(idea, blow)


def favoured(view: View, action: AnyAction) -> list[Idea]:
    """The ideas that take this action, the best first. Bold ones are among them."""
    mind = adviser()._replace(cautious=False, level=LEVELS["hard"])
    ideas = _ideas_for(Outlook(view, mind, SeededDice("")), action)
    return sorted(ideas, key=lambda idea: -idea.worth / (1 + price_of(idea.cost)))


def _ideas_for(outlook: Outlook, action: AnyAction) -> list[Idea]:
    ideas = [
        idea
        for appraiser in APPRAISERS
        if action in appraiser.actions and appraiser.applies(outlook)
        for idea in appraiser.ideas(outlook)
        if idea.worth > 0 and any(move.action is action for move in idea.moves)
    ]
    return [idea for idea in ideas if not risks_a_promise(outlook.view, idea)]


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
