"""Allies in battle: support for an attack is a sealed order, and help in defence is automatic."""

from collections.abc import Collection

from rules.actions.action import action
from rules.actions.candidates import SOURCE, bordering
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.event import EVERYONE, Local, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.hostility import expose, warn_of_hostility
from rules.core.modifiers import held_back_by
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.promises import promises_to_spare
from rules.core.sanctuary import break_sanctuary
from rules.core.stats import perk
from rules.core.territory import group_in, ruled_nation
from rules.dealings.treaties import are_allies
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.view import View
from rules.war.battle import Battle, support_of
from rules.war.orders import Support, muster, ready_to_march
from rules.world import God, Group, Nation, Region, World
from rules.world.orders import Cost


class AllyMarched(Local, frozen=True):
    SEEN_AT = ("target",)

    nation: Ref
    ally: Ref
    target: Ref


def _has_ally(world: World, nation: Nation) -> bool:
    return any(are_allies(world, nation.id, other.id) for other in world.nations)


def _fronts(view: View) -> list[Region]:
    if not (view.nation and _has_ally(view, view.nation)):
        return []
    return [region for region in bordering(view) if region.id in view.groups]


@action(
    "nations",
    listings=[Listing(phrase("Support an ally's attack"), "deals")],
    options={"target": Pick(Region, among=_fronts), "source": SOURCE},
    sealed="always",
    warns=True,
)
def support(draft: Draft, god: God, target: Region, source: Region | None = None) -> None:
    """It joins whichever ally attacks the target first."""
    world = draft.world
    nation, defender = ruled_nation(world, god), group_in(world, target)
    if not _has_ally(world, nation):
        raise Refusal("{nation} has no ally.", nation=nation.name, way_out="offer_treaty")
    if world.treaty_between(nation.id, defender.nation):
        raise Refusal(
            "{nation} has a treaty with {other}.",
            nation=nation.name,
            other=world.nations[defender.nation].name,
        )
    group = muster(world, god, target, source).attacker
    if not (strength := support_of(world, group)):
        raise Refusal(
            "Support takes at least {least} Military.", least=world.rules.war.support_divisor
        )
    betrays = warn_of_hostility(draft, god, [world.nations[defender.nation]], target.id)
    pledge = Support(world.regions[group.id].ref, target.ref, strength, betrays=betrays)
    file_order(draft, god, pledge, Cost(), phrase("Support"))


def with_helpers(world: World, battle: Battle, away: Collection[int] = ()) -> Battle:
    return battle._replace(helpers=helpers_of(world, battle.defender, battle.attacker.nation, away))


def helpers_of(
    world: World, defender: Group, foe: int | None, away: Collection[int] = ()
) -> list[Group]:
    """Allies on its border stand with it, and so do its own regions that are not `away`."""
    helpers = []
    for near, border in neighbours(world, defender.id).items():
        if not (group := world.groups.get(near)):
            continue
        if group.nation == defender.nation:
            if near in away:
                continue
        elif not _sides_with(world, group, defender, foe):
            continue
        can_come = not border.sea or perk(world, world.nations[group.nation], "sailing")
        if can_come and support_of(world, group) and not held_back_by(world, group, "grounded"):
            helpers.append(group)
    return helpers


def _sides_with(world: World, group: Group, friend: Group, foe: int | None) -> bool:
    """An ally stays out of a fight with a nation that it has a treaty with too."""
    torn = foe and (group.nation == foe or world.treaty_between(group.nation, foe))
    return are_allies(world, group.nation, friend.nation) and not torn


def rally_allies(draft: Draft, battle: Battle) -> Battle:
    """Use up the sealed support that this attack can call on."""
    field, joined = draft.world.regions[battle.defender.id], []
    for order, pledge in filed(draft.world, Support):
        world = draft.world.without(order)
        god, group = world.gods[order.god], world.groups.get(pledge.source.id)
        if pledge.target.id != field.id or not group or world.nations[group.nation].ruler != god.id:
            continue
        if promises_to_spare(world, world.nation_of(god), field.id) and not pledge.betrays:
            continue
        willing = _sides_with(world, group, battle.attacker, battle.defender.nation)
        if willing and group in ready_to_march(world, god, field):
            draft.remove(order)
            if world.nations[battle.defender.nation].ruler:
                break_sanctuary(draft, god)
            joined.append(group)
            with draft.because(order.id):
                expose(draft, god, [], field.id)
                nation, ally = (world.nations[each.nation].ref for each in (group, battle.attacker))
                draft.tell(EVERYONE, AllyMarched(nation, ally, field.ref))
    return battle._replace(supporters=[*battle.supporters, *joined])


def stand_down(draft: Draft) -> None:
    def unneeded(*_: object) -> None:
        raise Refusal("No ally attacked there, or your army could not come.")

    resolve_orders(draft, Support, unneeded)
