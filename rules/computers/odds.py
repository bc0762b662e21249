"""The odds that a player is shown. They count the player's own sealed orders, and nobody else's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.phrases import Text
from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled, filed
from rules.core.stats import stat
from rules.core.targets import is_on_the_map, target_with
from rules.core.terms import total_of
from rules.domains.miracles import chance_of_miracle, effects_of
from rules.domains.omens import Backing, chance_of_omen, mark_of_omen, omens_in_force
from rules.domains.working import WorkMiracle
from rules.effects.applying import after_effects
from rules.effects.kinds.figures import Gain
from rules.effects.marks import Mark, mark_of
from rules.events.blows import shield_of
from rules.events.hosts import Standoff, standoff
from rules.events.perils import card_of
from rules.events.remedies import MeetPeril, chance_of_remedy
from rules.events.unrest import can_revolt, drift_under, unrest_terms
from rules.gods.guide import Guide
from rules.gods.smite import Smite, chance_of_smiting
from rules.ruleset.events import REVOLT
from rules.view import View
from rules.war.attacks import before_the_battles
from rules.world import God, Omen, Peril, World


class Risk(NamedTuple):
    """What a peril's next blow is likely to come to."""

    shield: Text | None
    battle: Standoff | None
    is_calmed: bool
    """It is a revolt, and the region will have lost its cause."""
    unmet: Fraction
    """That it does harm, if no remedy works."""
    remedy: str | None
    """The one that the viewer has sealed."""
    cure: Fraction

    @property
    def chance(self) -> Fraction:
        return self.unmet * (1 - self.cure)


def with_own_orders(view: View) -> View:
    """With the viewer's armies, leaders and wards where its orders will have put them."""
    if not (view.viewer and view.sealed):
        return view
    eve = before_the_battles(view.known, view.viewer)
    return replace(view, groups=eve.groups, leaders=eve.leaders, conditions=eve.conditions)


def risk_of(view: View, peril: Peril) -> Risk:
    eve = with_own_orders(view)
    shield, battle = shield_of(eve, peril, eve.groups[peril.region]), standoff(eve, peril)
    is_calmed = peril.card == REVOLT and not _will_rise(eve, peril)
    if shield or is_calmed:
        unmet = Fraction(0)
    elif battle:
        unmet = battle.chance
    else:
        unmet = Fraction(card_of(view, peril).host == "none")
    return Risk(shield, battle, is_calmed, unmet, *_sealed_remedy(eve, peril))


def _will_rise(world: World, peril: Peril) -> bool:
    """Unrest moves Alienation once more before the rebels march."""
    group = world.groups[peril.region]
    drift = drift_under(world, total_of(unrest_terms(world, group)))
    is_angry = drift >= 0 and group.alienation + drift >= world.rules.unrest.revolt_at
    return is_angry and can_revolt(world, group)


def _sealed_remedy(eve: View, peril: Peril) -> tuple[str | None, Fraction]:
    remedies = card_of(eve, peril).remedies
    for _, order in filed(eve.known, MeetPeril, eve.viewer):
        if eve.viewer and order.peril.id == peril.id and order.remedy in remedies:
            # It fails if its champion has been sent out of reach.
            with suppress(Refusal):
                cure = chance_of_remedy(eve, eve.viewer, peril, remedies[order.remedy])
                return order.remedy, cure
            return order.remedy, Fraction(0)
    return None, Fraction(0)


def side_taken(view: View, omen: Omen) -> int:
    """1 if the viewer backs it, -1 if it opposes it, or else 0."""
    for _, order in filed(view.known, Backing, view.viewer):
        if order.omen == omen.id:
            return -1 if order.against else 1
    return 0


def chance_to_fall(view: View, omen: Omen) -> Fraction:
    return chance_of_omen(view, omen, side_taken(view, omen))


def chance_of_order(view: View, order: OrderFiled) -> float | None:
    """Guide Populace rolls no die of its own: it rests on whatever shakes Faith before it."""
    if order.intent.kind == Guide.__name__ and view.viewer:
        return float(_chance_of_no_faith(view, view.viewer, order.intent.read(Guide).region.id))
    return order.chance


def _chance_of_no_faith(view: View, god: God, region: int) -> Fraction:
    if region not in view.groups:
        return Fraction(0)
    futures = [(Fraction(1), view.known)]
    for key, mark, chance in _miracles_to_come(view, god):
        futures = list(_after_miracle(futures, key, mark, chance, region))
    return sum(
        (chance * _chance_after_smiting(world, god, region) for chance, world in futures),
        Fraction(0),
    )


def _miracles_to_come(view: View, god: God) -> Iterator[tuple[str, Mark, Fraction]]:
    """The god's own lesser ones, and the omens that are due."""
    for omen in omens_in_force(view):
        if omen.week <= view.week:
            yield omen.miracle, mark_of_omen(view, omen), chance_to_fall(view, omen)
    for _, order in filed(view.known, WorkMiracle, god):
        row = view.rules.miracles.get(order.miracle)
        if row and not order.great and is_on_the_map(view, order.target.id):
            mark = mark_of(view, god, target_with(view, order.target.id))
            yield order.miracle, mark, chance_of_miracle(view, row, mark)


def _after_miracle(
    futures: Sequence[tuple[Fraction, World]], key: str, mark: Mark, falls: Fraction, region: int
) -> Iterator[tuple[Fraction, World]]:
    """A future forks only where the miracle would change this region."""
    for chance, world in futures:
        effects = effects_of(world.rules.miracles[key], mark)
        on_faith = [each for each in effects if isinstance(each, Gain) and each.what == "faith"]
        after = after_effects(world, mark, on_faith, key) if on_faith else world
        if after.groups[region] == world.groups[region]:
            yield chance, world
        else:
            yield chance * falls, after
            yield chance * (1 - falls), world


def _chance_after_smiting(world: World, god: God, region: int) -> Fraction:
    group = world.groups[region]
    if not (faith := stat(world, group, "faith")):
        return Fraction(1)
    for _, order in filed(world, Smite, god):
        if order.region.id == region and world.rules.smite.faith_loss.get(order.scale, 0) >= faith:
            return chance_of_smiting(world, group, order.scale)
    return Fraction(0)
