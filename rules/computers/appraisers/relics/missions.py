"""Where each leader goes this week."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from itertools import islice
from math import fsum
from typing import Any

from rules.actions.action import AnyAction, Move
from rules.actions.candidates import own_leaders
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import passes
from rules.computers import worth
from rules.computers.appraisers.relics.leaders import A_RELICS_POWER, of_holding, of_relic
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES, Aim
from rules.computers.outlook import Outlook
from rules.geography.borders import rings_around
from rules.relics.abilities import chances_on, has_fallen
from rules.relics.custody import owner_of, place_of
from rules.relics.errands import (
    investigate,
    move_leader,
    persuade,
    repair,
    research_relic,
    sabotage,
    send_preacher,
    steal,
)
from rules.relics.missions import Mission, steps_of, within_reach
from rules.relics.operations import OPERATIONS, Task, check_can_rob
from rules.ruleset.section import Throw
from rules.world import Group, Leader, Relic
from rules.world.orders import Cost

_A_HIT = 0.12
"""The worth of a sermon that only weakens Conviction, as a share of a conversion's."""
_A_JOURNEY = 0.05
_FARTHEST = 9
_RUINS = 4
_RAIDS = 2
"""How many of each a leader thinks of."""
_KEPT = 0.6
"""The share of a stolen relic's worth that counts, since it may be stolen back."""
_OPERATIONS: Mapping[AnyAction, str] = {
    investigate: "investigate",
    research_relic: "research",
    steal: "steal",
    sabotage: "sabotage",
    repair: "repair",
    send_preacher: "preach",
    persuade: "persuade",
    move_leader: "move",
}
"""As a sealed mission names them, so that no two leaders are sent on one errand."""


class _Errands:
    """What one leader could do."""

    def __init__(self, outlook: Outlook, leader: Leader) -> None:
        self.outlook = outlook
        self.view = outlook.view
        self.god = outlook.god
        self.leader = leader
        self.reach = set(within_reach(outlook.view, leader))
        carried = len(self.view.relics.where("holder", leader.id))
        self.stake = VALUES.leader / 4 + carried * of_relic(outlook) / 2
        """What Leader Fate is expected to cost."""

    def idea(
        self,
        aim: Aim,
        gain: float,
        what: Phrase,
        why: Phrase,
        move: Move[Any],
        target: Hashable,
        **more: Any,
    ) -> Idea:
        uses = [(Mission, self.leader.id), (_OPERATIONS[move.action], target)]
        return Idea(aim, gain, what, why, [move], uses=uses, **more)

    def odds(self, operation: str, region: int, subject: Relic | Leader | None = None) -> float:
        task = Task(self.leader, self.view.regions[region], subject)
        return float(OPERATIONS[operation].chance(self.view, task) or 0)

    def searches(self) -> Iterator[Idea]:
        view, rules = self.view, self.outlook.rules
        search = min(1, rules.leaders.investigate / rules.leaders.die)
        ruins = [ruin.region for ruin in view.ruins if ruin.region in self.reach]
        prizes = dict.fromkeys(ruins[:_RUINS], _of_discovery(self.outlook)) if ruins else {}
        for relic in view.relics.where("state", "lost"):
            if relic.site in self.reach:
                prizes[relic.site] = of_holding(self.outlook, relic)
        # Every ruin tries a leader alike, so the odds of one stand for all.
        known: dict[float, float] = {}
        for place, prize in prizes.items():
            if prize not in known:
                known[prize] = self.odds("investigate", place)
            chance, region = known[prize], view.regions[place]
            gain = chance * prize - max(0, search - chance) * self.stake
            move = investigate.move(self.god, region, self.leader)
            yield self.idea(
                "relics",
                gain,
                phrase("{leader} searches {region}", leader=self.leader.name, region=region.name),
                phrase(
                    "{chance} to find something, though a ruin can wound, trap or kill",
                    chance=f"{chance:.0%}",
                ),
                move,
                place,
            )

    def divinations(self) -> Iterator[Idea]:
        unknown = [relic for relic in self.view.relics.where("state", "lost") if not relic.site]
        unknown.sort(key=lambda relic: -of_holding(self.outlook, relic))
        chance = self.odds("research", self.leader.place, unknown[0]) if unknown else 0
        for relic in unknown[: self.outlook.rules.leaders.most] if self.outlook.weeks_left else ():
            move = research_relic.move(self.god, relic, self.leader)
            why = phrase("{chance} to learn where it lies", chance=f"{chance:.0%}")
            yield self.idea(
                "relics",
                chance * of_holding(self.outlook, relic) / 3,
                phrase("{leader} researches {relic}", leader=self.leader.name, relic=relic.name),
                why,
                move,
                relic.id,
            )

    def raids(self, loot: Sequence[tuple[Relic, int, int]]) -> Iterator[Idea]:
        outlook = self.outlook
        near = [each for each in loot if each[1] in self.reach]
        for relic, place, owner in near[:_RAIDS]:
            chance = self.odds("steal", place, relic)
            cost = (1 - chance) * self.stake + worth.of_enmity(outlook, owner, "intrigue") / 2
            harm = worth.spite(outlook, owner) * of_relic(outlook)
            gain = chance * _KEPT * (of_holding(outlook, relic) + harm)
            why = phrase("{chance} to get away with it", chance=f"{chance:.0%}")
            move = steal.move(self.god, relic, self.leader)
            yield self.idea(
                "intrigue",
                gain - cost,
                phrase("{leader} steals {relic}", leader=self.leader.name, relic=relic.name),
                why,
                move,
                (relic.id, self.leader.id) if outlook.mind.knows("relics") else relic.id,
                bold=True,
            )
            if outlook.grudge(owner) and relic.holder and not relic.damaged:
                gain = chance * A_RELICS_POWER * relic.bonus
                move = sabotage.move(self.god, relic, self.leader)
                yield self.idea(
                    "intrigue",
                    gain - cost,
                    phrase("{leader} sabotages {relic}", leader=self.leader.name, relic=relic.name),
                    why,
                    move,
                    relic.id,
                    bold=True,
                )

    def repairs(self) -> Iterator[Idea]:
        cost = Cost(gold=self.outlook.rules.relics.repair_gold)
        for relic in self.view.relics.where("holder", self.leader.id):
            if relic.damaged:
                chance = self.odds("repair", self.leader.place, relic)
                move = repair.move(self.god, relic, self.leader)
                why = phrase("{chance} to restore its power", chance=f"{chance:.0%}")
                gain = chance * A_RELICS_POWER * relic.bonus
                yield self.idea(
                    "relics",
                    gain,
                    phrase("{leader} repairs {relic}", leader=self.leader.name, relic=relic.name),
                    why,
                    move,
                    relic.id,
                    cost=cost,
                )

    def sermons(self) -> Iterator[Idea]:
        view, outlook = self.view, self.outlook
        near = filter(None, map(view.groups.get, self.reach))
        heathens = [group for group in near if group.ethos != self.leader.ethos]
        heathens = [each for each in heathens if ("preach", each.id) not in outlook.used]
        if outlook.mind.cautious:
            heathens = [each for each in heathens if not self._is_a_rivals(each)]
        if heathens:
            group = min(heathens, key=lambda each: (each.conviction - each.gathered / 3, each.id))
            chance, region = self.odds("preach", group.id), outlook.region(group)
            gain = chance * _A_HIT * outlook.stat(group, "population")
            move = send_preacher.move(self.god, region, self.leader)
            why = phrase("{chance} to shake its Conviction", chance=f"{chance:.0%}")
            yield self.idea(
                "faith",
                gain,
                phrase(
                    "{leader} preaches in {region}", leader=self.leader.name, region=region.name
                ),
                why,
                move,
                group.id,
                bold=self._is_a_rivals(group),
                instead=self._another_sermon,
            )

    def _is_a_rivals(self, group: Group) -> bool:
        return not self.outlook.rules_over(group) and self.outlook.is_played(group.nation)

    def _another_sermon(self) -> Iterator[Idea]:
        if (Mission, self.leader.id) not in self.outlook.used:
            yield from self.sermons()

    def persuasions(self) -> Iterator[Idea]:
        view = self.view
        for other in own_leaders(view):
            if other.ethos != self.leader.ethos and other.place in self.reach:
                chance = self.odds("persuade", other.place, other)
                move = persuade.move(self.god, other, self.leader)
                why = phrase("{chance} to win a preacher", chance=f"{chance:.0%}")
                yield self.idea(
                    "faith",
                    chance * VALUES.leader / 2,
                    phrase("{leader} persuades {other}", leader=self.leader.name, other=other.name),
                    why,
                    move,
                    other.id,
                )

    def journeys(self, sites: Collection[int]) -> Iterator[Idea]:
        """Towards the nearest site, when none is within reach."""
        if not sites or not self.reach.isdisjoint(sites):
            return
        steps = steps_of(self.view, self.leader)
        for ring in islice(rings_around(self.view, sites), 1, _FARTHEST - steps):
            if stops := sorted(self.reach.intersection(ring) - {self.leader.place}):
                region = self.view.regions[stops[0]]
                move = move_leader.move(self.god, region, self.leader)
                why = phrase("there is something to find beyond it")
                yield self.idea(
                    "relics",
                    _A_JOURNEY * of_relic(self.outlook),
                    phrase(
                        "{leader} travels to {region}", leader=self.leader.name, region=region.name
                    ),
                    why,
                    move,
                    region.id,
                )
                return


def _of_discovery(outlook: Outlook) -> float:
    rules = outlook.rules.ruins
    gold = _mean(rules.gold) * VALUES.gold
    worths = {
        "gold": gold,
        "maps": gold,
        "tech": _mean(rules.tech) * VALUES.tech,
        "relic": of_relic(outlook),
    }
    return fsum(
        float(chance) * worths[kind] for kind, chance in chances_on(rules.discovery).items()
    )


def _mean(throw: Throw) -> float:
    return throw.dice * (throw.sides + 1) / 2 + throw.plus


def _loot(outlook: Outlook) -> list[tuple[Relic, int, int]]:
    """Each relic of a nation that is no partner, with its place and its owner. The worst guarded first."""
    view, loot = outlook.view, []
    for relic in () if outlook.mind.cautious else view.relics:
        owner, place = owner_of(view, relic), place_of(view, relic)
        if not (owner and place) or owner.id == outlook.nation.id:
            continue
        if outlook.is_sheltered(owner.id):
            continue
        if not outlook.is_partner(owner.id) and passes(check_can_rob, view, owner):
            loot.append((relic, place.id, owner.id))
    loot.sort(key=lambda each: view.leaders[each[0].holder].loyalty if each[0].holder else 0)
    return sorted(loot, key=lambda each: -of_holding(outlook, each[0]))


@appraises(investigate, research_relic, steal, sabotage, repair, move_leader, stage="work")
def quests(outlook: Outlook) -> Iterator[Idea]:
    view, loot = outlook.view, _loot(outlook)
    sites = [ruin.region for ruin in view.ruins] + [
        relic.site for relic in view.relics if relic.site
    ]
    for errands in _idle(outlook):
        yield from errands.searches()
        yield from errands.divinations()
        yield from errands.raids(loot)
        yield from errands.repairs()
        yield from errands.journeys(sites)


@appraises(send_preacher, persuade, stage="leftovers")
def preaching(outlook: Outlook) -> Iterator[Idea]:
    """For a leader with nothing better to do."""
    for errands in _idle(outlook):
        if outlook.god.ethos and errands.leader.ethos == outlook.god.ethos:
            yield from errands.sermons()
            yield from errands.persuasions()


def _idle(outlook: Outlook) -> Iterator[_Errands]:
    """A player's character goes only where a player sends it."""
    for leader in own_leaders(outlook.view):
        is_busy = (Mission, leader.id) in outlook.used or has_fallen(outlook.view, leader)
        if not is_busy and not (leader.character and outlook.mind.cautious):
            yield _Errands(outlook, leader)
