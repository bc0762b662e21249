"""An unplayed nation's temperament, and the mind that it gives its regent."""

from collections import Counter

from rules.base.dice import Dice
from rules.computers.mind import REGENTS, STYLES, VALUES, Mind
from rules.nations.research import advance
from rules.ruleset.events import Temperament, Venture
from rules.ruleset.section import draw_by_weight
from rules.world import Nation, World


def temperament_key(world: World, nation: Nation) -> str:
    known = list(world.rules.temperaments)
    return nation.temperament or known[nation.id % len(known)]


def temperament_of(world: World, nation: Nation) -> Temperament:
    return world.rules.temperaments[temperament_key(world, nation)]


def regents_mind(world: World, nation: Nation, dice: Dice) -> Mind:
    """For one sitting. Without the `events` system, it only builds and defends."""
    mind = Mind(
        {}, REGENTS.level, attends=_duties(world, nation), rations=REGENTS.rations, regent=True
    )
    return _venturing(mind, world, nation, dice) if world.rules.systems.on("events") else mind


def _venturing(mind: Mind, world: World, nation: Nation, dice: Dice) -> Mind:
    """A venture may be tried once for each time that it is drawn, and is wanted the more."""
    temperament, drawn = temperament_of(world, nation), _draw_ventures(world, nation, dice)
    room = max(0, temperament.most_regions - len(world.groups_of(nation)))
    drawn["settle"] = min(drawn["settle"], room)
    drawn["raid"] = min(drawn["raid"], room or len(nation.grudges))
    tastes, rations = dict(STYLES.get(temperament.style, {})), dict(mind.rations)
    actions = set(mind.attends or ())
    for key, venture in REGENTS.ventures.items():
        if times := drawn[key]:
            tastes[venture.aim] = tastes.get(venture.aim, 1) * (1 + times)
            actions.update(venture.actions)
            rations |= {name: min(times, rations.get(name, times)) for name in venture.actions}
    return mind._replace(
        tastes=tastes,
        attends=frozenset(actions),
        rations=rations,
        guard=temperament.army + bool(nation.grudges),
        least_odds=world.rules.events.raid_odds,
        spares=_spared(world, nation, has_room=room > 0) if drawn["raid"] else (),
    )


def _duties(world: World, nation: Nation) -> frozenset[str]:
    """Advancements are slow to weigh, so it waits until it has the Tech for one."""
    known = world.rules.economy.advancements
    prices = (each.tech for key, each in known.items() if key not in nation.advancements)
    if any(price <= nation.tech for price in prices):
        return REGENTS.duties
    return REGENTS.duties - {advance.name}


def _draw_ventures(world: World, nation: Nation, dice: Dice) -> Counter[Venture]:
    """One for each week of the sitting."""
    weights = dict(temperament_of(world, nation).ventures)
    if nation.grudges:
        weights["raid"] = weights.get("raid", 0) + world.rules.events.revenge
    weeks = REGENTS.weeks if any(weights.values()) else 0
    return Counter(draw_by_weight(dice, weights) for _ in range(weeks))


def _spared(world: World, nation: Nation, *, has_room: bool) -> set[int]:
    """A grudge outweighs trade and its temperament, but never a treaty or a late payment."""
    is_hungry = has_room and temperament_of(world, nation).ventures.get("raid")
    friends = world.trade_partners(nation) if is_hungry else [each.id for each in world.nations]
    spared = set(friends) - nation.grudges.keys()
    for other, week in nation.last_deals.items():
        if world.week - week < VALUES.weeks_between_offers:
            spared.add(other)
    spared.update(treaty.high for treaty in world.treaties.where("low", nation.id))
    spared.update(treaty.low for treaty in world.treaties.where("high", nation.id))
    return spared
