"""A leader's part in battle."""

from fractions import Fraction

from rules.base.event import EVERYONE, Local
from rules.core.terms import Term
from rules.draft import Draft
from rules.relics.abilities import Trial, chance_to_pass, has_fallen, put_to_test
from rules.relics.custody import move_relic
from rules.relics.fate import send_home
from rules.relics.leaders import Released
from rules.world import Group, Leader, World


class BattleLed(Local, frozen=True):
    SEEN_AT = ("trial.leader",)

    trial: Trial


def commander(world: World, side: Group, field: Group) -> Leader | None:
    """The nation's best fighter at liberty, in its region or on the field."""
    if not world.rules.systems.relics:
        return None
    present = [
        leader
        for leader in world.leaders.where("nation", side.nation)
        if leader.is_free and leader.place in (side.id, field.id) and not has_fallen(world, leader)
    ]
    return max(present, key=lambda leader: chance_to_pass(world, leader, "combat"), default=None)


def prospects(world: World, leader: Leader | None) -> list[tuple[Fraction, list[Term]]]:
    """What the leader may add, each with its chance."""
    if leader is None:
        return [(Fraction(1), [])]
    chance = chance_to_pass(world, leader, "combat")
    return [(chance, [Term(leader.name, world.rules.leaders.battle_bonus)]), (1 - chance, [])]


def lead(draft: Draft, leader: Leader | None) -> list[Term]:
    if leader is None:
        return []
    trial = put_to_test(draft.world, draft.dice, leader, "combat")
    draft.tell(EVERYONE, BattleLed(trial))
    return [Term(leader.name, draft.rules.leaders.battle_bonus)] if trial.passed else []


def take_spoils(draft: Draft, before: World) -> None:
    """Whoever has taken a nation's last land since `before` takes its vault. Captives follow a capital."""
    world = draft.world
    for nation in before.nations:
        if nation.capital and not world.current(nation).capital:
            conqueror = world.nations[world.groups[nation.capital].nation]
            for relic in world.relics.where("vault", nation.id):
                move_relic(draft, relic, conqueror, "captured")
    for captive in draft.world.leaders:
        if captor := draft.world.nations.get(captive.captor):
            if captor.capital:
                draft.update(captive, place=captor.capital)
            else:
                send_home(draft, captive)
                draft.tell(EVERYONE, Released(captive.ref, captor.ref, 0))
