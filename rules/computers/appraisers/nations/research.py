"""Research, towards the advancement that pays best."""

from collections.abc import Iterator
from math import fsum

from msgspec.structs import replace

from rules.base.names import called
from rules.base.phrases import phrase
from rules.computers import worth
from rules.computers.ideas import Idea, Ideas, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.nations.plans import RESEARCH
from rules.nations.research import advance, open_advancements, research
from rules.world import Nation
from rules.world.orders import Cost

_REGIONS_TO_COME = 3


def of_advancement(outlook: Outlook, key: str) -> float:
    advancement = outlook.rules.economy.advancements[key]
    # A few regions stand for all, so that a wide realm is no slower to judge.
    sample = outlook.groups[:: max(1, len(outlook.groups) // 3)]
    each = fsum(worth.of_gains(outlook, group, advancement.bonus) for group in sample) / len(sample)
    growing = worth.time_to_grow(outlook)
    perks = fsum(VALUES.perks.get(perk, 1) * points for perk, points in advancement.perks.items())
    gain = each * (len(outlook.groups) + _REGIONS_TO_COME * growing) + perks * growing
    return gain + outlook.step("advancements")


@appraises(research, advance, stage="work")
def studies(outlook: Outlook) -> Ideas:
    return _next_study(outlook, outlook.nation)


def _next_study(outlook: Outlook, nation: Nation) -> Ideas:
    """`nation` has the advancements that are chosen so far."""
    known = outlook.rules.economy.advancements
    worths = {key: of_advancement(outlook, key) for key in open_advancements(outlook.view, nation)}
    if not worths:
        return ()
    goal = max(worths, key=lambda key: worths[key] / max(1, known[key].tech))
    return _towards(outlook, nation, goal, worths[goal])


def _towards(outlook: Outlook, nation: Nation, goal: str, gain: float) -> Iterator[Idea]:
    budget, economy = outlook.budget, outlook.rules.economy
    advancement = economy.advancements[goal]
    if budget.tech >= advancement.tech:

        def adopted() -> Ideas:
            if advancement.perks.get("statehood"):
                # It changes what else is open.
                return ()
            for group in outlook.groups:
                outlook.count_on(group, advancement.bonus)
            return _next_study(outlook, replace(nation, advancements=(*nation.advancements, goal)))

        move = advance.move(outlook.god, goal)
        what = phrase("Adopt {advancement}", advancement=called(goal))
        why = phrase("it serves the whole nation")
        yield Idea("learning", gain, what, why, [move], Cost(tech=advancement.tech), then=adopted)
        return
    free = [g.id for g in outlook.groups if not (g.plan and outlook.mind.leaves_plans)]
    richest = max(free, key=budget.stock.__getitem__, default=None)
    if richest is None or budget.stock[richest] < economy.tech_price:
        return
    tech = min(advancement.tech - budget.tech, budget.stock[richest] // economy.tech_price)
    if (
        not outlook.weeks_left
        and budget.tech + sum(budget.stock.values()) // economy.tech_price < advancement.tech
    ):
        return
    region = outlook.view.regions[richest]

    def learnt() -> Ideas:
        budget.tech += tech
        return _towards(outlook, nation, goal, gain)

    yield Idea(
        "learning",
        gain * tech / advancement.tech,
        phrase("Research in {region}", region=region.name),
        phrase("towards {advancement}", advancement=called(goal)),
        [research.move(outlook.god, region, tech)],
        Cost(production=tech * economy.tech_price, region=richest),
        then=learnt,
        instead=lambda: _towards(outlook, nation, goal, gain),
    )


@appraises(research, stage="leftovers")
def spare_study(outlook: Outlook) -> Iterator[Idea]:
    price = outlook.rules.economy.tech_price
    for group in outlook.groups:
        tech = outlook.budget.stock[group.id] // price
        is_planned = group.plan and (outlook.mind.leaves_plans or group.plan[0] == RESEARCH)
        if tech and not is_planned:
            region = outlook.region(group)
            yield Idea(
                "learning",
                tech * VALUES.tech,
                phrase("Research in {region}", region=region.name),
                phrase("unspent Production is lost, but Tech can be saved"),
                [research.move(outlook.god, region, tech)],
                Cost(production=tech * price, region=group.id),
            )
