"""The order to attack: who may march, and on whom."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from rules.actions.options import ALL
from rules.base.event import Hostile, Ref
from rules.base.phrases import joined
from rules.base.refusal import Refusal
from rules.core.modifiers import held_back_by
from rules.core.orders import filed
from rules.core.sanctuary import check_unprotected
from rules.core.stats import military, perk
from rules.core.terms import Term
from rules.core.territory import group_in, own_group, ruled_nation
from rules.geography.borders import neighbours
from rules.war.army import March, Raise, marched, mustered
from rules.war.battle import Battle, attack_terms, defence_terms, support_of
from rules.war.conquest import still_held, still_ruled
from rules.world import God, Group, Region, World

Supporters: TypeAlias = Sequence[Region] | Literal["all"]


class Stakes(Struct, frozen=True):
    """What an attack may win and lose, as things stood when it was filed."""

    conquest: float | None
    """The chance that it takes the region. None if a victory would only lay siege."""
    most_lost: int
    """Of the attacker's Military, in the worst defeat."""


class Attack(Hostile, frozen=True):
    source: Ref
    target: Ref
    enemy: Ref
    supporters: tuple[Ref, ...]
    attack: tuple[Term, ...]
    """Each side's strength when the order was filed. The battle works it out afresh."""
    defence: tuple[Term, ...]
    leaders: tuple[Ref, ...] = ()
    stakes: Stakes | None = None


class Support(Hostile, frozen=True):
    """For an ally's attack."""

    source: Ref
    target: Ref
    strength: int


def muster(
    world: World, god: God, target: Region, source: Region | None, support: Supporters = ()
) -> Battle:
    """The battle that the god proposes."""
    defender = group_in(world, target)
    _check_enemy(world, god, defender)
    check_unprotected(world, god, defender)
    supporters = [] if support == ALL else [own_group(world, god, each) for each in support]
    attacker = own_group(world, god, source) if source else _lead(world, god, target, supporters)
    if support == ALL:
        ready = ready_to_march(world, god, target)
        supporters = [g for g in ready if g.id != attacker.id and support_of(world, g)]
    battle = Battle(attacker, defender, supporters)
    _check_muster(world, god, battle)
    return battle


def order_for(world: World, battle: Battle, leaders: tuple[Ref, ...]) -> Attack:
    return Attack(
        world.regions[battle.attacker.id].ref,
        world.regions[battle.defender.id].ref,
        world.nations[battle.defender.nation].ref,
        tuple(world.regions[group.id].ref for group in battle.supporters),
        attack_terms(world, battle),
        defence_terms(world, battle),
        leaders,
    )


def battle_of(world: World, god: God, order: Attack) -> Battle:
    """The battle that an order comes to now. It goes ahead without supporters who cannot come."""
    attacker = still_ruled(world, god, order.source)
    defender, target = (
        still_held(world, order.enemy, order.target),
        world.regions.require(order.target),
    )
    _check_enemy(world, god, defender)
    if defender.nation == order.enemy.id:
        # An attack follows a region that was given away, even into a sanctuary.
        check_unprotected(world, god, defender)
    if refusal := _hindrance(world, god, attacker, target):
        raise refusal
    called = {region.id for region in order.supporters}
    supporters = [
        g for g in ready_to_march(world, god, target) if g.id in called and support_of(world, g)
    ]
    return Battle(attacker, defender, supporters)


def with_recruits(world: World, god: God) -> World:
    """Armies march and are raised before attacks, so the god's own will be there."""
    for _, march in filed(world, March, god):
        world = marched(world, march)
    for _, order in filed(world, Raise, god):
        if group := world.groups.get(order.region.id):
            world = world.put(mustered(world, group, order.production))
    return world


def _check_enemy(world: World, god: God, defender: Group) -> None:
    if defender.nation == ruled_nation(world, god).id:
        name = world.regions[defender.id].name
        raise Refusal(
            "{region} is your own region. Name the region that you mean to attack.", region=name
        )


def _check_muster(world: World, god: God, battle: Battle) -> None:
    target = world.regions[battle.defender.id]
    for group in (battle.attacker, *battle.supporters):
        if refusal := _hindrance(world, god, group, target):
            raise refusal
    for group in battle.supporters:
        name, least = world.regions[group.id].name, world.rules.war.support_divisor
        if group.id == battle.attacker.id:
            raise Refusal(
                "{region} leads this attack, so leave it out of the support.", region=name
            )
        if not support_of(world, group):
            raise Refusal(
                "{region} would add nothing: support takes at least {least} Military.",
                region=name,
                least=least,
            )


def bar_to_entering(world: World, group: Group, target: Region) -> Refusal | None:
    """Why no army of this region could enter that one, however large it was."""
    border, name = neighbours(world, group.id).get(target.id), world.regions[group.id].name
    if border is None:
        return Refusal("{region} does not border {target}.", region=name, target=target.name)
    if border.sea and not perk(world, world.nations[group.nation], "sailing"):
        return Refusal(
            "{target} lies across the sea from {region}, and that takes Sailing.",
            target=target.name,
            region=name,
        )
    if wonder := held_back_by(world, group, "grounded"):
        return Refusal(
            "No army can leave {region} while “{cause}” lasts.", region=name, cause=wonder
        )
    if wonder := held_back_by(world, world.groups[target.id], "sheltered"):
        return Refusal(
            "No army can enter {region} while “{cause}” lasts.", region=target.name, cause=wonder
        )
    return None


def _hindrance(world: World, god: God, group: Group, target: Region) -> Refusal | None:
    if refusal := bar_to_entering(world, group, target):
        return refusal
    name = world.regions[group.id].name
    if not military(world, group):
        return Refusal("{region} has no Military.", region=name, way_out="raise_army")
    if not group.military:
        return Refusal(
            "The free unit of {region} only defends. An attack takes a paid one.",
            region=name,
            way_out="raise_army",
        )
    for _, order in filed(world, Attack, god):
        if any(region.id == group.id for region in (order.source, *order.supporters)):
            return Refusal(
                "{region} already has an order to attack {target}.",
                region=name,
                target=order.target.name,
                way_out="orders",
            )
    for _, pledge in filed(world, Support, god):
        if pledge.source.id == group.id:
            return Refusal(
                "{region} is already supporting an attack on {target}.",
                region=name,
                target=pledge.target.name,
                way_out="orders",
            )
    return None


def _front(world: World, god: God, target: Region) -> list[Group]:
    near = neighbours(world, target.id)
    return [group for group in world.groups_of(ruled_nation(world, god)) if group.id in near]


def ready_to_march(world: World, god: God, target: Region) -> list[Group]:
    return [g for g in _front(world, god, target) if not _hindrance(world, god, g, target)]


def _lead(world: World, god: God, target: Region, supporters: Sequence[Group]) -> Group:
    """The one region that could lead the attack."""
    if not (front := _front(world, god, target)):
        raise Refusal(
            "No region of {nation} borders {target}.",
            nation=ruled_nation(world, god).name,
            target=target.name,
        )
    if not (ready := ready_to_march(world, god, target)):
        refusals = [each for group in front if (each := _hindrance(world, god, group, target))]
        way_out = next((each.way_out for each in refusals if each.way_out), None)
        raise Refusal(joined((each.text for each in refusals), "sentences"), way_out=way_out)
    leads = [group for group in ready if group not in supporters] or ready
    if len(leads) > 1:
        names = joined((world.regions[group.id].name for group in leads), "or")
        raise Refusal(
            "{regions} could attack {target}. Say which with the “from” option.",
            regions=names,
            target=target.name,
        )
    return leads[0]


def regions_in_the_field(world: World, god: God | None = None) -> set[int]:
    """Those whose armies are sealed to an attack, and so cannot help a neighbour."""
    away = {pledge.source.id for _, pledge in filed(world, Support, god)}
    for _, order in filed(world, Attack, god):
        away.update(region.id for region in (order.source, *order.supporters))
    return away
