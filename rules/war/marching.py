"""Armies move through their own land, before the week's battles."""

from functools import partial

from rules.actions.action import action
from rules.actions.candidates import regions_of, up_to
from rules.actions.listings import Listing
from rules.actions.options import Amount, Pick
from rules.base.event import EVERYONE, Local, Ref
from rules.base.names import whole_number
from rules.base.phrases import joined, phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.modifiers import held_back_by
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.production import next_harvest
from rules.core.stats import perk
from rules.core.territory import own_group
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.view import View
from rules.war.army import March, marched
from rules.war.battle import uncounted
from rules.war.conquest import still_ruled
from rules.war.orders import regions_in_the_field, with_recruits
from rules.world import God, Group, Region, World
from rules.world.orders import Cost


class Marched(Local, frozen=True):
    SEEN_AT = ("source", "to")

    nation: Ref
    source: Ref
    to: Ref
    units: int


def within_a_march(world: World, group: Group) -> list[Group]:
    """The nation's other regions that an army can reach from here, the nearest first."""
    if held_back_by(world, group, "grounded"):
        return []
    sails = perk(world, world.nations[group.nation], "sailing")
    reached, front = {group.id: group}, [group]
    for _ in range(world.rules.war.march_steps):
        borders = [pair for each in front for pair in neighbours(world, each.id).items()]
        front = []
        for near, border in borders:
            other = world.groups.get(near)
            if other is None or other.nation != group.nation or near in reached:
                continue
            if (sails or not border.sea) and not held_back_by(world, other, "sheltered"):
                reached[near] = other
                front.append(other)
    return list(reached.values())[1:]


def units_at_home(world: World, god: God, group: Group) -> int:
    """The paid units that no sealed march takes away."""
    orders = (order for _, order in filed(world, March, god) if order.source.id == group.id)
    return max(0, group.military - sum(order.units for order in orders))


def _garrisons(view: View) -> list[Region]:
    armed = [group for group in view.own_groups if group.military]
    return regions_of(view, sorted(armed, key=lambda group: -group.military))


def _destinations(view: View, source: Region | None) -> list[Region]:
    group = view.groups.get(source.id) if source else None
    return regions_of(view, within_a_march(view, group) if group else view.own_groups)


def _sizes(view: View, source: Region | None) -> list[int]:
    """The whole army first."""
    group = view.groups.get(source.id) if source else None
    return list(reversed(up_to(group.military if group else 1)))


@action(
    "nations",
    listings=[
        Listing(
            phrase("March"),
            "regions",
            note=phrase("Through your own land, before the battles"),
            prompts={"to": phrase("To which region?")},
            unset={"units": phrase("all of them")},
        )
    ],
    options={
        "source": Pick(Region, among=_garrisons),
        "to": Pick(Region, among=_destinations),
        "units": Amount(among=_sizes, detail=True),
    },
    sealed="always",
    warns=True,
)
def march(
    draft: Draft, god: God, to: Region, source: Region | None = None, units: int | None = None
) -> None:
    """By default, all the units of the one region that could send any."""
    world = draft.world
    goal = own_group(world, god, to)
    group = own_group(world, god, source) if source else _only_garrison(world, god, goal)
    _check_road(world, group, goal)
    home, free = world.regions[group.id], units_at_home(world, god, group)
    if not free:
        raise Refusal("{home} has no paid Military left to march.", home=home.name)
    if units is not None and whole_number(units, phrase("Units"), least=1) > free:
        raise Refusal("{home} has only {free} Military that can march.", home=home.name, free=free)
    if group.id in regions_in_the_field(world, god):
        draft.warn(
            phrase(
                "{home} has an order to attack, and would fight without these units.",
                home=home.name,
            )
        )
    file_order(draft, god, March(home.ref, to.ref, units or free), Cost(), phrase("A march"))
    after = with_recruits(draft.world, god).groups[goal.id]
    if idle := uncounted(world, after):
        draft.warn(
            phrase(
                "A region counts at most {most} Military in a battle, and {region} would have "
                "{idle} more.",
                most=world.rules.war.most_counted,
                region=to.name,
                idle=idle,
            )
        )
    if unfed := after.military - next_harvest(world, after).military:
        draft.warn(
            phrase(
                "{region} could not feed them all: {unfed} would go home after the battles.",
                region=to.name,
                unfed=unfed,
            )
        )


def _only_garrison(world: World, god: God, goal: Group) -> Group:
    own = world.groups.where("nation", goal.nation)
    armed = [each for each in own if each.id != goal.id and units_at_home(world, god, each)]
    able = [each for each in armed if goal in within_a_march(world, each)] or armed
    if not able:
        raise Refusal("No other region of yours has paid Military.", way_out="raise_army")
    if len(able) > 1:
        names = joined((world.regions[each.id].name for each in able), "or")
        raise Refusal(
            "{regions} could march there. Say which with the “from” option.", regions=names
        )
    return able[0]


def _check_road(world: World, group: Group, goal: Group) -> None:
    home, there = world.regions[group.id].name, world.regions[goal.id].name
    if group.id == goal.id:
        raise Refusal("That army is in {there} already.", there=there)
    if wonder := held_back_by(world, group, "grounded"):
        raise Refusal(
            "No army can leave {region} while “{cause}” lasts.", region=home, cause=wonder
        )
    if wonder := held_back_by(world, goal, "sheltered"):
        raise Refusal(
            "No army can enter {region} while “{cause}” lasts.", region=there, cause=wonder
        )
    if goal not in within_a_march(world, group):
        steps = plural_phrase("{count} step", "{count} steps", world.rules.war.march_steps)
        raise Refusal(
            "{there} is more than {steps} from {home} through your own land. "
            "A sea link takes Sailing.",
            there=there,
            steps=steps,
            home=home,
        )


def resolve_marches(draft: Draft) -> None:
    rested = {group.id: group.military for group in draft.world.groups}
    resolve_orders(draft, March, partial(_set_out, rested))


def _set_out(rested: dict[int, int], draft: Draft, god: God, order: March) -> None:
    """`rested` counts each region's units that have not marched yet, so that none does twice."""
    world = draft.world
    group, goal = still_ruled(world, god, order.source), still_ruled(world, god, order.to)
    _check_road(world, group, goal)
    if not (units := min(order.units, rested[group.id])):
        raise Refusal("{source} had no Military left to march.", source=order.source.name)
    rested[group.id] -= units
    draft.world = marched(world, March(order.source, order.to, units))
    draft.tell(EVERYONE, Marched(world.nations[group.nation].ref, order.source, order.to, units))
