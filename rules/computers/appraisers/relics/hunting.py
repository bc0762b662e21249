"""Leaders who hunt creatures."""

from collections.abc import Iterator
from contextlib import suppress

from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.core.creations import is_ravaging, living_creatures
from rules.effects.kinds.land import WORTH_OF_BANISHING
from rules.relics.errands import hunt_creature
from rules.relics.leaders import leaders_of
from rules.relics.making import can_make_relic
from rules.relics.missions import Mission, within_reach
from rules.relics.operations import OPERATIONS, Task
from rules.world import Creation

_FOR_A_RELIC = phrase("{chance} to slay it, and its remains are a relic")
_TO_BE_RID = phrase("{chance} to slay it")


@appraises(hunt_creature, stage="divine")
def hunts(outlook: Outlook) -> Iterator[Idea]:
    view, hunt = outlook.view, OPERATIONS["hunt"]
    prey = [each for each in living_creatures(view) if _is_fair_game(outlook, each)]
    leaves_relic = can_make_relic(view, outlook.nation)
    why = _FOR_A_RELIC if leaves_relic else _TO_BE_RID
    for leader in leaders_of(view, outlook.nation) if prey else ():
        reach = within_reach(view, leader) if leader.is_free else []
        for creature in (each for each in prey if each.region in reach):
            group = view.groups.get(creature.region)
            task = Task(leader, view.regions[leader.place], creature)
            is_pest = bool(group and outlook.rules_over(group) and is_ravaging(view, creature))
            with suppress(Refusal):
                hunt.check(view, task)
                chance = float(hunt.chance(view, task) or 0)
                prize = leaves_relic * outlook.prize("relics") / 2 + WORTH_OF_BANISHING * is_pest
                yield Idea(
                    "relics",
                    chance * (prize + 1) - (1 - chance) * VALUES.leader / 4,
                    phrase("{leader} hunts {creature}", leader=leader.name, creature=creature.name),
                    why.filled(chance=f"{chance:.0%}"),
                    [hunt_creature.move(outlook.god, creature, leader)],
                    uses=[(Mission, leader.id), ("hunt", creature.id)],
                    bold=not is_pest,
                )


def _is_fair_game(outlook: Outlook, creature: Creation) -> bool:
    home = outlook.view.nation_of(outlook.view.gods.get(creature.god))
    return creature.god != outlook.god.id and not (home and outlook.is_partner(home.id))
