"""One god's position, as a computer player sees it while it plans a turn."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from rules.base.dice import Dice
from rules.base.lazy import lazy
from rules.computers.budget import Budget
from rules.computers.mind import FAVOURS, GRUDGES, VALUES, Mind
from rules.computers.stakes import Stakes
from rules.core.ages import last_week_of_age
from rules.core.hostility import partners_among, ruler_and_patrons
from rules.core.orders import filed
from rules.core.sanctuary import in_sanctuary, sheltering_patron
from rules.core.stats import perk, stat
from rules.core.terms import total_of
from rules.domains.creatures import SendCreature
from rules.domains.omens import Backing
from rules.domains.prayers import AnswerPrayer
from rules.domains.working import with_miracles
from rules.effects.marks import mark_of
from rules.effects.plights import is_in
from rules.ethos.founding import Found
from rules.events.remedies import MeetPeril
from rules.events.unrest import steps_from_capital, unrest_terms
from rules.geography.borders import neighbours
from rules.gods.guide import Guide
from rules.gods.peoples import NewPeople
from rules.gods.smite import Smite
from rules.nations.settling import Settle
from rules.relics.auction import Bid
from rules.relics.missions import Mission
from rules.ruleset.ages import Contest, Tally
from rules.ruleset.effects import Plight
from rules.ruleset.section import Stat
from rules.view import View
from rules.war.army import March, Raise
from rules.war.influence import Influence
from rules.war.orders import Attack, Support
from rules.world import Group, Nation, Region, World

_ENDLESS = 100
"""How many weeks are taken to be left, in a game with no final week."""


class Outlook:
    def __init__(self, view: View, mind: Mind, dice: Dice) -> None:
        assert view.viewer, "only a god has a turn"
        self.view = view
        self.rules = view.rules
        self.god = view.viewer
        self.mind = mind
        self.dice = dice
        self.groups = view.own_groups
        self.memory = view.computers.get(self.god.id)
        self.weeks_left = _weeks_left(view)
        self._stakes = Stakes(view, self.god, resolute=mind.knows("ambition"))
        self.weeks = min(self.weeks_left, VALUES.horizon)
        """For how many weeks a lasting income counts."""
        self.budget = Budget(view, self.god, pools=mind.level.pools, last_week=not self.weeks_left)
        if mind.steward:
            self.budget.gold = 0
        self.used: set[Hashable] = set(_used_by_orders(view)) if view.sealed else set()
        """What can be done once a week, and has been."""
        self._plights: dict[tuple[int, Plight], bool] = {}
        self._stats: dict[tuple[int, Stat], int] = {}

    @lazy
    def nation(self) -> Nation:
        """Ask only of a god with land."""
        assert self.view.nation
        return self.view.nation

    @lazy
    def at_battle(self) -> World:
        """With what the god's own miracles will have done by then."""
        return with_miracles(self.view.known, self.god)

    def prize(self, contest: Contest) -> float:
        """The worth of one more point in that contest."""
        return self._stakes.prizes.get(contest, 0) * self.mind.keenness.get(contest, 1)

    def step(self, tally: Tally) -> float:
        """The worth of one more of these to its ambition."""
        return self._stakes.steps.get(tally, 0)

    def stat(self, group: Group, which: Stat) -> int:
        """With what has been chosen so far this turn."""
        key = (group.id, which)
        if key not in self._stats:
            swell = group.swell if which == "population" else 0
            self._stats[key] = stat(self.view, group, which) - swell
        return self._stats[key]

    def is_in(self, group: Group, plight: Plight) -> bool:
        key = (group.id, plight)
        if key not in self._plights:
            mark = mark_of(self.view, self.god, self.region(group))
            self._plights[key] = is_in(self.view, mark, plight)
        return self._plights[key]

    def count_on(self, group: Group, gains: Mapping[Stat, int]) -> None:
        for which, amount in gains.items():
            self._stats[group.id, which] = self.stat(group, which) + amount

    def region(self, group: Group) -> Region:
        return self.view.regions[group.id]

    def name(self, group: Group) -> str:
        return self.view.regions[group.id].name

    def rules_over(self, group: Group) -> bool:
        return group.id in self.budget.stock

    @lazy
    def reach(self) -> Mapping[int, Sequence[Group]]:
        """Each region beyond the border that the nation can enter, with its regions beside it."""
        sails = perk(self.view, self.nation, "sailing")
        beyond: dict[int, list[Group]] = {}
        for group in self.groups:
            for near, border in neighbours(self.view, group.id).items():
                if near not in self.budget.stock and (sails or not border.sea):
                    beyond.setdefault(near, []).append(group)
        return beyond

    @lazy
    def foreigners(self) -> Sequence[Group]:
        """The peoples within reach."""
        return [self.view.groups[near] for near in self.reach if near in self.view.groups]

    @lazy
    def neighbours(self) -> Sequence[Nation]:
        nations = dict.fromkeys(group.nation for group in self.foreigners)
        return [self.view.nations[nation] for nation in nations]

    @lazy
    def _steps(self) -> Mapping[int, int]:
        return steps_from_capital(self.view, self.nation)

    def unrest(self, group: Group) -> int:
        """Of a region of its own."""
        return total_of(unrest_terms(self.view, group, self._steps[group.id]))

    def grudge(self, nation: int) -> int:
        return self.memory.grudges.get(nation, 0) if self.memory else 0

    def is_enemy(self, nation: int) -> bool:
        return self.grudge(nation) > GRUDGES["intrigue"]

    def gratitude(self, nation: int) -> float:
        """From 0 to 1."""
        return self.memory.favours.get(nation, 0) / FAVOURS.most if self.memory else 0

    @property
    def is_in_league(self) -> bool:
        return bool(self.memory and self.memory.foe)

    def is_foe(self, nation: int) -> bool:
        """Whether that is the runaway leader's, against whom it is in league."""
        foe = self.memory.foe if self.memory else None
        return foe is not None and self.view.nations[nation].ruler == foe

    def may_ask(self, nation: int) -> bool:
        """So that nobody is pestered."""
        last = self.memory.asked.get(nation) if self.memory else None
        return last is None or self.view.week - last >= VALUES.weeks_between_offers

    def is_partner(self, nation: int) -> bool:
        return self.view.treaty_between(self.nation.id, nation) is not None

    def spares_worship(self, group: Group) -> bool:
        """Its patron has sanctuary, or would be betrayed, or the god's own sanctuary is at stake."""
        view = self.view
        if group.patron is None:
            return False
        if sheltering_patron(view, group) or in_sanctuary(view, self.god):
            return True
        return bool(partners_among(view, self.god, ruler_and_patrons(view, group)))

    def is_played(self, nation: int) -> bool:
        return self.view.nations[nation].ruler is not None

    def is_sheltered(self, nation: int) -> bool:
        """Its god has sanctuary, or to harm it would end this god's own."""
        ruler = self.view.gods.get(self.view.nations[nation].ruler)
        if ruler is None or ruler.id == self.god.id:
            return False
        return in_sanctuary(self.view, ruler) or in_sanctuary(self.view, self.god)


def _weeks_left(view: View) -> int:
    """After this one. Nothing that a god invests in outlasts a Turning."""
    if view.rules.systems.on("ages") and view.rules.ages.turning:
        return last_week_of_age(view) - view.week
    final = view.campaign.final_week
    return final - view.week if final else _ENDLESS


def _used_by_orders(view: View) -> Iterator[Hashable]:
    """A player, or an earlier turn, may have sealed orders already."""
    world, god = view.known, view.viewer
    for kind in (Smite, Found, Bid, AnswerPrayer):
        if filed(world, kind, god):
            yield kind
    yield from ((Guide, order.region.id) for _, order in filed(world, Guide, god))
    yield from ((Raise, order.region.id) for _, order in filed(world, Raise, god))
    yield from ((Settle, order.target.id) for _, order in filed(world, Settle, god))
    yield from ((Settle, order.region.id) for _, order in filed(world, NewPeople, god))
    yield from ((Influence, order.nation.id) for _, order in filed(world, Influence, god))
    for _, mission in filed(world, Mission, god):
        yield (Mission, mission.leader.id)
        yield (mission.operation, (mission.subject or mission.destination).id)
    yield from ((Attack, order.source.id) for _, order in filed(world, Support, god))
    yield from ((Backing, order.omen) for _, order in filed(world, Backing, god))
    yield from ((SendCreature, order.creature.id) for _, order in filed(world, SendCreature, god))
    yield from ((MeetPeril, order.peril.id) for _, order in filed(world, MeetPeril, god))
    yield from ((Attack, order.source.id) for _, order in filed(world, March, god))
    for _, attack in filed(world, Attack, god):
        yield from ((Attack, region.id) for region in (attack.source, *attack.supporters))
