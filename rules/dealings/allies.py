"""Allies in battle: support for an attack is a sealed order, and help in defence is automatic."""

from rules.dealings.treaties import are_allies, treaty_between
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.nations.battle import Battle, support_of
from rules.nations.orders import file_order, filed, resolve_orders
from rules.nations.stats import perk
from rules.nations.territory import group_in, ruled_nation
from rules.nations.war import Support, muster, ready_to_march
from rules.refusal import Refusal
from rules.world import God, Group, Region, World
from rules.world.orders import Cost


def support(draft: Draft, god: God, target: Region, source: Region | None = None) -> None:
    """It joins whichever ally attacks the target first."""
    world, nation, defender = (
        draft.world,
        ruled_nation(draft.world, god),
        group_in(draft.world, target),
    )
    if not any(are_allies(world, nation.id, other.id) for other in world.nations):
        raise Refusal(f"{nation.name} has no ally. `/deal treaty` offers an alliance.")
    if treaty_between(world, nation.id, defender.nation):
        raise Refusal(f"{nation.name} has a treaty with {world.nations[defender.nation].name}.")
    group = muster(world, god, target, source, None).attacker
    if not (strength := support_of(world, group)):
        raise Refusal(f"Support takes at least {world.rules.war.support_divisor} Military.")
    file_order(
        draft, god, Support(world.regions[group.id].ref, target.ref, strength), Cost(), "Support"
    )


def with_helpers(world: World, battle: Battle) -> Battle:
    """The defender's allies on its border stand with it, unless they have a treaty with the attacker."""
    attacker, field = battle.attacker.nation, battle.defender

    def comes(group: Group, by_sea: bool) -> bool:
        bound = group.nation == attacker or treaty_between(world, group.nation, attacker)
        sails = not by_sea or perk(world, world.nations[group.nation], "sailing")
        return bool(
            are_allies(world, group.nation, field.nation)
            and not bound
            and sails
            and support_of(world, group)
        )

    near = neighbours(world, field.id)
    return battle._replace(
        helpers=[g for n in near if (g := world.groups.get(n)) and comes(g, near[n].sea)]
    )


def rally_allies(draft: Draft, battle: Battle) -> Battle:
    """Use up the sealed support that this attack can call on."""
    field, joined = draft.world.regions[battle.defender.id], []
    for order, pledge in filed(draft.world, Support):
        world = draft.world.without(order)
        god, group = world.gods[order.god], world.groups.get(pledge.source.id)
        if pledge.target.id != field.id or not group or world.nations[group.nation].ruler != god.id:
            continue
        willing = are_allies(world, group.nation, battle.attacker.nation) and not treaty_between(
            world, group.nation, battle.defender.nation
        )
        if willing and group in ready_to_march(world, god, field):
            draft.remove(order)
            joined.append(group)
    return with_helpers(draft.world, battle._replace(supporters=[*battle.supporters, *joined]))


def stand_down(draft: Draft) -> None:
    def unneeded(*_: object) -> None:
        raise Refusal("No ally attacked there, or your army could not come.")

    resolve_orders(draft, Support, unneeded)
