"""Where war meets the other systems."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from itertools import product

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import SOURCE, bordering, regions_of
from rules.actions.listings import Listing
from rules.actions.options import ALL, Pick, Picks
from rules.base.event import EVERYONE, Local, Ref
from rules.base.names import mentioned, pick_key
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.battles import BattleFought
from rules.core.hostility import (
    open_hostilities,
    warn_of_hostility,
)
from rules.core.orders import file_order, filed, resolve_orders
from rules.core.stats import perk, shift_stat
from rules.core.terms import Term, total_of
from rules.domains.working import with_miracles
from rules.draft import Draft
from rules.gods.conflict import parties_of, settle_conflict
from rules.nations.building import TRAINING, WorkFinished
from rules.relics.command import commander, lead, prospects, take_spoils
from rules.relics.fate import suffer_fate
from rules.relics.missions import Mission
from rules.view import View
from rules.war.allies import rally_allies, stand_down, with_helpers
from rules.war.battle import Battle, chance_with_lead, fight, losses, margin_to_destroy, support_of
from rules.war.conquest import can_fall
from rules.war.orders import (
    Attack,
    Stakes,
    Supporters,
    battle_of,
    muster,
    order_for,
    regions_in_the_field,
    with_recruits,
)
from rules.world import God, Group, Leader, Region, World
from rules.world.orders import Cost


class FaithShaken(Local, frozen=True):
    """By a defeat at the hands of another patron's followers."""

    SEEN_AT = ("region",)

    region: Ref
    lost: int


def _across_the_border(view: View) -> list[Region]:
    return [region for region in bordering(view) if region.id in view.groups]


def _reserves(view: View) -> list[Supporters]:
    able = [group for group in view.own_groups if support_of(view, group)]
    return [ALL, *((region,) for region in regions_of(view, able))]


@action(
    "nations",
    listings=[
        Listing(
            phrase("Attack"),
            "regions",
            used="often",
            prompts={"target": phrase("Attack where?")},
            unset={"support": phrase("none")},
        )
    ],
    options={
        "target": Pick(Region, among=_across_the_border),
        "source": SOURCE,
        "support": Picks(Region, takes_all=True, among=_reserves, detail=True),
    },
    sealed="always",
    warns=True,
)
def attack(
    draft: Draft, god: God, target: Region, source: Region | None = None, support: Supporters = ()
) -> None:
    world = before_the_battles(draft.world, god)
    battle = with_helpers(world, muster(world, god, target, source, support))
    ours, theirs = _commanders(world, battle)
    order = order_for(world, battle, tuple(leader.ref for leader in (ours, theirs) if leader))
    enemy = world.nations[battle.defender.nation]
    betrays = warn_of_hostility(draft, god, [enemy], target.id)
    order = replace(order, betrays=betrays, stakes=_stakes(world, battle, order))
    chance = chance_when_led(world, order.attack, order.defence, ours, theirs)
    file_order(draft, god, order, Cost(), phrase("An attack"), chance)


def _stakes(world: World, battle: Battle, order: Attack) -> Stakes:
    rules, (ours, theirs) = world.rules.war, _commanders(world, battle)
    margin = margin_to_destroy(rules, battle.defender.military)
    conquest = chance_when_led(world, order.attack, order.defence, ours, theirs, margin)
    opposed = max(total_of(terms) for _, terms in prospects(world, theirs))
    worst = total_of(order.defence) + opposed + rules.die - total_of(order.attack) - 1
    return Stakes(
        float(conquest) if can_fall(world, battle.defender) else None,
        min(battle.attacker.military, losses(rules, worst)) if worst >= 0 else 0,
    )


def chance_when_led(
    world: World,
    attack: Sequence[Term],
    defence: Sequence[Term],
    attacker: Leader | None,
    defender: Leader | None,
    margin: int = 1,
) -> Fraction:
    """That the attack wins by this margin or more, with what each side's commander may add."""
    chance = Fraction()
    for (p, led), (q, opposed) in product(prospects(world, attacker), prospects(world, defender)):
        ahead = total_of((*attack, *led)) - total_of((*defence, *opposed))
        chance += p * q * chance_with_lead(world.rules.war.die, ahead - margin + 1)
    return chance


def before_the_battles(world: World, god: God) -> World:
    """With those of the god's sealed orders done that are sure to come before any battle."""
    return _with_leaders_moved(with_recruits(with_miracles(world, god), god), god)


def _with_leaders_moved(world: World, god: God) -> World:
    """Leaders move before attacks, so the god's own will be where it has sent them."""
    for _, mission in filed(world, Mission, god):
        if leader := world.leaders.get(mission.leader.id):
            world = world.put(replace(leader, place=mission.destination.id))
    return world


def _commanders(world: World, battle: Battle) -> tuple[Leader | None, Leader | None]:
    field = battle.defender
    return commander(world, battle.attacker, field), commander(world, field, field)


def resolve_attacks(draft: Draft) -> None:
    resolve_orders(draft, Attack, partial(_wage, regions_in_the_field(draft.world)))
    stand_down(draft)


def _wage(away: Collection[int], draft: Draft, god: God, order: Attack) -> None:
    battle = battle_of(draft.world, god, order)
    invaded = draft.world.nations[battle.defender.nation]
    is_partner = draft.world.treaty_between(battle.attacker.nation, invaded.id)
    if is_partner and invaded.id != order.enemy.id:
        raise Refusal(
            "{target} had passed to your partner {invaded}.",
            target=order.target.name,
            invaded=invaded.name,
        )
    open_hostilities(draft, god, [invaded], order, order.target.id)
    join_battle(draft, rally_allies(draft, battle), away)


def join_battle(draft: Draft, battle: Battle, away: Collection[int] = ()) -> BattleFought:
    """Fight it, with all that follows for gods, leaders and relics."""
    eve = draft.world
    battle = with_helpers(eve, battle, away)
    invader, invaded = eve.nations[battle.attacker.nation], eve.nations[battle.defender.nation]
    ours, theirs = _commanders(eve, battle)
    fought = fight(draft, battle, for_attacker=lead(draft, ours), for_defender=lead(draft, theirs))
    if draft.rules.systems.on("domains"):
        draft.update(invader, aggressed=eve.week)
        _harden(draft, battle.attacker if fought.won else battle.defender)
    patrons = {battle.attacker.patron, battle.defender.patron} - {None}
    if len(patrons) == 2 and draft.rules.systems.gods:
        _try_the_gods(draft, eve, battle, won=fought.won)
    if beaten := theirs if fought.won else ours:
        suffer_fate(draft, beaten, invader if fought.won else invaded)
    take_spoils(draft, eve)
    return fought


def _harden(draft: Draft, victors: Group) -> None:
    world, victors = draft.world, draft.world.current(victors)
    levels = perk(world, world.nations[victors.nation], "victor_training")
    training = min(victors.training + levels, world.rules.economy.most_training)
    if training > victors.training:
        draft.update(victors, training=training)
        draft.tell(EVERYONE, WorkFinished(world.regions[victors.id].ref, TRAINING, training))


def _try_the_gods(draft: Draft, eve: World, battle: Battle, *, won: bool) -> None:
    """Spirit and scale are those of the eve of battle.

    The winners lose nobody, so their survivors are all who marched.
    """
    rules, field = draft.rules.war, battle.defender
    attackers, defenders = [battle.attacker, *battle.supporters], [field, *battle.helpers]
    winners, losers = (attackers, defenders) if won else (defenders, attackers)
    scale = rules.capital_scale if eve.nations[field.nation].capital == field.id else rules.scale
    settle_conflict(
        draft,
        pick_key(scale, draft.rules.belief.scales, mentioned("scale")),
        parties_of(eve, winners),
        parties_of(eve, losers),
        place=eve.regions[field.id].ref,
    )
    if lost := -shift_stat(draft, losers[0], "faith", -rules.faith_loss):
        draft.tell(EVERYONE, FaithShaken(eve.regions[losers[0].id].ref, lost))
