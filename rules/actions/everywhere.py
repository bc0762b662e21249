"""One action in each of a god's regions."""

from collections.abc import Callable
from typing import TypeVar

from rules.base.event import Private, Ref
from rules.base.phrases import Text
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import God, Region

T = TypeVar("T")

EVERY_REGION = Region(id=0, name="All", terrain="")
"""Stands for them all, as the value of an option."""


class RegionsSkipped(Private, frozen=True):
    skipped: tuple[tuple[Ref, Text], ...]
    """Each with its reason."""


def in_every_region(draft: Draft, god: God, act: Callable[[Region], T]) -> T:
    """The capital goes first, in case funds run out. It is refused only if it fails everywhere."""
    nation = draft.world.nation_of(god)
    regions = [draft.world.regions[group.id] for group in draft.world.groups_of(nation)]
    if nation is None or not regions:
        raise Refusal("You rule no region.")
    regions.sort(key=lambda region: (region.id != nation.capital, region.name))
    results, skipped = [], []
    for region in regions:
        try:
            with draft.attempt():
                results.append(act(region))
        except Refusal as refusal:
            skipped.append((region.ref, refusal))
    if not results:
        first, reason = skipped[0]
        raise Refusal(
            "None of your regions can do that. In {region}: {reason}",
            region=first.name,
            reason=reason.text,
            way_out=reason.way_out,
        )
    if skipped:
        draft.tell(god.id, RegionsSkipped(tuple((ref, reason.text) for ref, reason in skipped)))
    return results[0]
