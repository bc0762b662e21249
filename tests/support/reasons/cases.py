"""An idea of a plan, with the worlds against which its reason is held."""

from dataclasses import dataclass
from functools import cached_property

from rules.actions.action import perform
from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.computers.choosing import moves_of
from rules.computers.ideas import Idea
from rules.core.orders import OrderFiled
from rules.core.stats import stat
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.view import View
from rules.world import World


def draft_of(world):
    return Draft(world, SeededDice("public"), SeededDice("secret"))


def percent(chance):
    return f"{float(chance):.0%}"


@dataclass
class Case:
    view: View
    idea: Idea
    before: World
    """Just before its first move, with the plan's earlier moves made."""
    after: World
    reports: list
    plan: list

    @property
    def world(self):
        """What the god knew when it was told."""
        return self.view.known

    @property
    def rules(self):
        return self.view.rules

    @property
    def god(self):
        return self.world.current(self.view.viewer)

    @property
    def nation(self):
        return self.world.nation_of(self.god)

    @property
    def said(self):
        return dict(self.idea.why.values)

    @property
    def chosen(self):
        return self.idea.moves[-1].values

    @property
    def group(self):
        return self.world.groups[self.chosen["region"].id]

    def stat(self, which):
        return stat(self.world, self.group, which)

    def around(self, region_id):
        return [*filter(None, map(self.world.groups.get, neighbours(self.world, region_id)))]

    def is_partner(self, nation_id):
        return self.world.treaty_between(self.nation.id, nation_id)

    def resents(self, nation_id):
        return self.world.computers[self.god.id].grudges.get(nation_id, 0) > 0

    @cached_property
    def orders(self):
        """Those that it files as things stand, unless it needs the plan's earlier moves."""
        draft = draft_of(self.world)
        try:
            for move in moves_of(self.view, [self.idea]):
                perform(draft, move)
            reports = draft.reports
        except Refusal:
            reports = self.reports
        return [each.event for each in reports if isinstance(each.event, OrderFiled)]

    def has_odds(self, order=-1):
        chance = self.orders[order].chance
        return self.said["chance"] == percent(1 if chance is None else chance)


def cases_of(view, ideas):
    """And the ideas of which a move was refused."""
    draft, steps = draft_of(view.known), {}
    for move in moves_of(view, ideas):
        before, told = draft.world, len(draft.reports)
        try:
            with draft.attempt():
                perform(draft, move)
        except Refusal:
            continue
        steps[id(move)] = (before, draft.world, draft.reports[told:])
    cases, refused = [], []
    for idea in ideas:
        if all(id(move) in steps for move in idea.moves):
            befores, afters, told = zip(*(steps[id(move)] for move in idea.moves), strict=True)
            reports = [report for each in told for report in each]
            cases.append(Case(view, idea, befores[0], afters[-1], reports, ideas))
        else:
            refused.append(idea)
    return cases, refused
