"""Garrisons, walls and drill where there is danger, and no idle army where there is none."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.ages.ambitions import DRILLED
from rules.base.phrases import Phrase, phrase
from rules.computers import worth
from rules.computers.appraisers.nations.works import work_idea
from rules.computers.dangers import Danger, dangers, toll
from rules.computers.ideas import Idea, Ideas, appraises
from rules.computers.mind import VALUES
from rules.computers.odds import risk_of
from rules.computers.outlook import Outlook
from rules.computers.trying import first_allowed
from rules.core.sanctuary import protector_of
from rules.nations.building import TRAINING, build, hindrance, improvement_for, owed, train
from rules.nations.court import edit_own_nation
from rules.war.army import ARMY, Raise, disband, raise_army
from rules.war.battle import uncounted
from rules.war.orders import Attack
from rules.world import Group, Peril
from rules.world.orders import Cost

_WEEKS_AT_ARMS = 4
"""For how long a garrison is counted on, and paid for."""
_MOST_AT_ONCE = 4


def of_upkeep(outlook: Outlook, units: int) -> float:
    weeks = min(outlook.weeks, _WEEKS_AT_ARMS)
    return units * outlook.rules.groups.upkeep * weeks * VALUES.production


def recruiting_cost(outlook: Outlook, group: Group, units: int) -> Cost:
    due = units * outlook.rules.economy.unit_price - group.progress.get(ARMY, 0)
    return Cost(production=max(0, due), region=group.id)


def most_recruits(outlook: Outlook, group: Group) -> int:
    """As many as it can pay for, and as would count in a battle."""
    affordable = outlook.budget.within_reach(group.id) // outlook.rules.economy.unit_price
    strongest = replace(group, military=group.military + affordable)
    return max(0, affordable - uncounted(outlook.view, strongest))


def risk(outlook: Outlook, danger: Danger, units: int = 0, defense: int = 0) -> float:
    """What the danger is expected to cost, with this many more units and points of Defense."""
    # A foe can raise an army and march it in one week.
    harvest = danger.foe.gathered - danger.foe.upkeep if danger.foe else 0
    recruits = harvest // outlook.rules.economy.unit_price // 2
    lead = danger.lead + recruits - units - defense
    share = toll(outlook.rules.war, lead, danger.ours.military + units, to_host=danger.is_host)
    likelihood = 1 - (1 - danger.likelihood) ** min(outlook.weeks + 1, _WEEKS_AT_ARMS)
    return likelihood * share * worth.of_land(outlook, danger.ours)


def live_dangers(outlook: Outlook) -> list[Danger]:
    """Less those that cannot strike this week. An army is raised before any battle."""
    return [danger for danger in dangers(outlook) if _can_strike(outlook, danger)]


def _can_strike(outlook: Outlook, danger: Danger) -> bool:
    if danger.peril is None:
        return not protector_of(outlook.view, danger.ours)
    is_ended = (Peril, danger.peril.id) in outlook.used
    return not is_ended and risk_of(outlook.view, danger.peril).chance > 0


@appraises(raise_army, build, train, stage="work")
def defences(outlook: Outlook) -> Iterator[Idea]:
    for danger in live_dangers(outlook):
        yield from _garrison(outlook, danger)
        yield from _next_wall(outlook, danger, danger.ours, added=0)


def _why(outlook: Outlook, danger: Danger) -> Phrase:
    foe = outlook.view.nations[danger.foe.nation] if danger.foe else danger.peril
    assert foe
    if danger.foe and not danger.foe.military:
        return phrase(
            "{foe} could raise an army next door, against a Defense of {defense}",
            foe=foe.name,
            defense=danger.defense,
        )
    return phrase(
        "{foe} has {offense} Offense against a Defense of {defense}",
        foe=foe.name,
        offense=danger.offense,
        defense=danger.defense,
    )


def _garrison(outlook: Outlook, danger: Danger) -> Iterator[Idea]:
    group = danger.ours
    if (Raise, group.id) in outlook.used:
        return
    rules = outlook.rules
    # Soldiers may eat two thirds of the harvest.
    fed = group.gathered * 2 // 3 // max(1, rules.groups.upkeep) - group.military
    now = risk(outlook, danger)
    gains = {
        units: now - risk(outlook, danger, units) - of_upkeep(outlook, units)
        for units in range(1, min(most_recruits(outlook, group), fed, _MOST_AT_ONCE) + 1)
    }
    price = rules.economy.unit_price * VALUES.production
    if units := max(gains, key=lambda each: gains[each] - each * price, default=0):
        region = outlook.region(group)
        yield Idea(
            "safety",
            gains[units],
            phrase("Raise {units} Military in {region}", units=units, region=region.name),
            _why(outlook, danger),
            [raise_army.move(outlook.god, region, units)],
            recruiting_cost(outlook, group, units),
            [(Raise, group.id)],
            instead=partial(_garrison, outlook, danger),
        )


def _next_wall(outlook: Outlook, danger: Danger, group: Group, added: int) -> Iterator[Idea]:
    """Walls and training both add to Defense, and outlast any garrison."""
    view = outlook.view
    wall = improvement_for(view, group, "defense")
    works = [wall] if wall in outlook.rules.groups.improvements else []
    # An ambition that counts training has its own plans for it.
    works += [] if outlook.step("drilled_regions") else [TRAINING]
    works = [work for work in works if not hindrance(view, group, work)]
    if not works:
        return
    work = min(works, key=lambda each: owed(view, group, each))
    gain = risk(outlook, danger, defense=added) - risk(outlook, danger, defense=added + 1)

    def then(built: Group) -> Ideas:
        return _next_wall(outlook, danger, built, added + 1)

    yield work_idea(outlook, group, work, "safety", 1.5 * gain, _why(outlook, danger), then)


@appraises(train, stage="work")
def drills(outlook: Outlook) -> Iterator[Idea]:
    """For an ambition that counts drilled regions."""
    for group in outlook.groups if outlook.step("drilled_regions") else ():
        yield from _next_drill(outlook, group)


def _next_drill(outlook: Outlook, group: Group) -> Iterator[Idea]:
    if group.training < DRILLED and not hindrance(outlook.view, group, TRAINING):
        gain = outlook.step("drilled_regions") / (DRILLED - group.training + 1)
        why = phrase("your ambition counts regions with training {least}", least=DRILLED)
        yield work_idea(
            outlook, group, TRAINING, "growth", gain, why, partial(_next_drill, outlook)
        )


def _guard_of(outlook: Outlook, group: Group) -> int:
    """A guard may eat half the harvest."""
    if not outlook.mind.guard:
        return 0
    if not any(group in outlook.reach[other.id] for other in outlook.foreigners):
        return 0
    return min(outlook.mind.guard, group.gathered // 2)


@appraises(raise_army, stage="work")
def guards(outlook: Outlook) -> Iterator[Idea]:
    for group in outlook.groups if outlook.mind.guard else ():
        units = min(_guard_of(outlook, group) - group.military, most_recruits(outlook, group))
        if units > 0:
            region = outlook.region(group)
            yield Idea(
                "safety",
                units * VALUES.guard,
                phrase("Raise {units} Military in {region}", units=units, region=region.name),
                phrase("a border needs a guard"),
                [raise_army.move(outlook.god, region, units)],
                recruiting_cost(outlook, group, units),
                [(Raise, group.id)],
            )


def keeps_order(outlook: Outlook, group: Group) -> bool:
    """Whether the region would grow restless without its garrison."""
    if not outlook.rules.systems.on("events") or group.id == outlook.nation.capital:
        return False
    bare = outlook.unrest(group) + min(group.military, outlook.rules.unrest.most_garrison)
    is_needed = group.military <= outlook.rules.unrest.most_garrison
    return is_needed and bare >= outlook.rules.unrest.rises_at


@appraises(disband, stage="leftovers")
def idle_armies(outlook: Outlook) -> Iterator[Idea]:
    armed = [group for group in outlook.groups if group.military > _guard_of(outlook, group)]
    idle = [g for g in armed if outlook.used.isdisjoint([(Attack, g.id), (Raise, g.id)])]
    idle = [group for group in idle if not keeps_order(outlook, group)]
    threats = {danger.ours.id: danger for danger in dangers(outlook)} if idle else {}
    for group in idle:
        units, loss = group.military - _guard_of(outlook, group), 0.0
        if danger := threats.get(group.id):
            # Twice over, so that it does not raise and disband by turns.
            units, loss = 1, 2 * (risk(outlook, danger, -1) - risk(outlook, danger))
        region = outlook.region(group)
        yield Idea(
            "growth",
            of_upkeep(outlook, units) - loss * outlook.mind.taste("war"),
            phrase("Disband {units} Military in {region}", units=units, region=region.name),
            phrase("they have no orders, and soldiers cost upkeep"),
            [disband.move(outlook.god, region, units)],
            uses=[(Attack, group.id)],
            bold=True,
        )


@appraises(edit_own_nation, stage="leftovers")
def safer_capital(outlook: Outlook) -> Iterator[Idea]:
    """A capital's fall is a greater conflict, so it moves out of an enemy's way."""
    nation = outlook.nation
    enemies = [group for group in outlook.foreigners if outlook.grudge(group.nation)]
    exposed = {own.id for enemy in enemies for own in outlook.reach[enemy.id]}
    safe = [group for group in outlook.groups if group.id not in exposed]
    if nation.capital in exposed and safe:
        region = outlook.region(max(safe, key=lambda group: outlook.stat(group, "culture")))
        move = edit_own_nation.move(outlook.god, capital=region)
        what = phrase("Move the capital to {region}", region=region.name)
        why = phrase("an enemy is at its gates")
        yield from first_allowed([Idea("safety", 1, what, why, [move], bold=True)])
