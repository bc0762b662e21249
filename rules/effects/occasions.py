"""Gifts and flaws that answer something: a new settlement, a victory or a defeat."""

from collections.abc import Iterator
from contextlib import suppress

from rules.base.event import EVERYONE, Local, Ref
from rules.base.refusal import Refusal
from rules.core.battles import BattleFought
from rules.core.quirks import quirks_of
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.marks import NOBODY, EffectResult, mark_of
from rules.nations.settling import Settled
from rules.ruleset.quirks import Occasion
from rules.world import Group


class QuirkStirred(Local, frozen=True):
    SEEN_AT = ("region",)

    race: Ref
    quirk: str
    region: Ref
    occasion: Occasion
    felt: tuple[EffectResult, ...]


def stir_quirks(draft: Draft) -> None:
    """Once for each occasion in a region, however often it came, unless the region was lost."""
    for occasion, nation, region in dict.fromkeys(_occasions(draft)):
        group = draft.world.groups.get(region.id)
        if group and group.nation == nation.id:
            _stir(draft, group, occasion)


def _occasions(draft: Draft) -> Iterator[tuple[Occasion, Ref, Ref]]:
    for report in draft.reports:
        match report.event:
            case Settled() as settled:
                yield "settling", settled.nation, settled.target
            case BattleFought(attacker=attacker, defender=defender, won=won):
                victor, loser = (attacker, defender) if won else (defender, attacker)
                yield "victory", victor.nation, victor.region
                yield "defeat", loser.nation, loser.region


def _stir(draft: Draft, group: Group, occasion: Occasion) -> None:
    world = draft.world
    god = world.gods.get(world.nations[group.nation].ruler) or NOBODY
    race, region = world.races[group.race], world.regions[group.id]
    for key, quirk in quirks_of(world, group):
        mark, start = mark_of(draft.world, god, region), len(draft.reports)
        # A table at its limit refuses, and that must not stop the close.
        with suppress(Refusal), draft.attempt():
            if results := apply_effects(draft, mark, quirk.upon.get(occasion, ()), Source(key)):
                stirred = QuirkStirred(race.ref, key, region.ref, occasion, results)
                draft.tell(EVERYONE, stirred, at=start)
