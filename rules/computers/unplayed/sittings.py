"""The turns of unplayed nations, called sittings.

A few nations sit at each close, and each spends all that it has gathered since its last sitting.
"""

from contextlib import suppress

from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.computers.choosing import plan
from rules.computers.mind import REGENTS
from rules.computers.rounds import WEEK, TurnRecord, carry_out
from rules.computers.unplayed.bargains import answer_proposals
from rules.computers.unplayed.regents import regency
from rules.computers.unplayed.temperaments import regents_mind
from rules.core.orders import filed
from rules.draft import Draft
from rules.events.perils import foretell_peril
from rules.nations.settling import resolve_settling
from rules.ruleset.events import RAID
from rules.view import seen_by
from rules.war.army import resolve_raising
from rules.war.attacks import join_battle
from rules.war.battle import Battle
from rules.war.orders import Attack, battle_of
from rules.world import God, Nation, World


def govern_unplayed(draft: Draft) -> None:
    """After every god's orders, so that a god is first to any empty land."""
    _lapse_proposals(draft)
    for each in draft.dice.shuffled(_due_to_sit(draft.world)):
        # An earlier sitting may have taken its last region.
        if (nation := draft.world.current(each)).capital:
            for battle in _sit(draft, nation):
                _make_war(draft, battle)
    answer_proposals(draft)


def _lapse_proposals(draft: Draft) -> None:
    """Last week's, so that none nags."""
    world = draft.world
    draft.remove(*(r for r in world.routes if not (r.open or world.nations[r.proposer].ruler)))


def _due_to_sit(world: World) -> list[Nation]:
    turn = list(world.nations)[world.week % REGENTS.weeks :: REGENTS.weeks]
    return [nation for nation in turn if nation.ruler is None]


def _sit(draft: Draft, nation: Nation) -> list[Battle]:
    """Returns the battles that it means to fight."""
    _open_stores(draft, nation)
    mind = regents_mind(draft.world, nation, draft.secret_dice)
    with regency(draft, nation) as regent:
        view = seen_by(draft.world, regent)
        carry_out(draft, view, plan(view, mind, draft.secret_dice, WEEK), TurnRecord())
        if draft.world.orders:
            resolve_settling(draft)
            resolve_raising(draft)
        battles = _battles_ordered(draft.world, regent)
    _note_proposals(draft, nation)
    return battles


def _open_stores(draft: Draft, nation: Nation) -> None:
    """Each region has the Production of the weeks in which the regent did not sit."""
    weeks = min(draft.world.week, REGENTS.weeks) - 1
    draft.put(
        *(
            replace(group, production=group.production + weeks * (group.gathered - group.upkeep))
            for group in draft.world.groups_of(nation)
        )
    )


def _battles_ordered(world: World, regent: God) -> list[Battle]:
    orders = filed(world, Attack, regent)
    # An army that is sealed to an attack would not count as free to make it.
    world = world.without(*(order for order, _ in orders))
    battles = []
    for _, attack in orders:
        with suppress(Refusal):
            battles.append(battle_of(world, regent, attack))
    return battles


def _note_proposals(draft: Draft, nation: Nation) -> None:
    proposed = [
        route for route in draft.world.routes.where("proposer", nation.id) if not route.open
    ]
    if asked := {route.partner: draft.world.week for route in proposed}:
        draft.update(nation, last_deals={**nation.last_deals, **asked})


def _make_war(draft: Draft, battle: Battle) -> None:
    """A player has a week's warning, and faces one raid of a nation at a time."""
    world, (camp, target) = draft.world, battle[:2]
    if world.perils.where("region", target.id):
        return
    # A limit on rows must not stop a close.
    with suppress(Refusal), draft.attempt():
        if not world.nations[target.nation].ruler:
            join_battle(draft, battle)
        elif not world.perils.where("nation", camp.nation):
            foretell_peril(draft, RAID, target, camp=camp)
