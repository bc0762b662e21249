"""A regent is a temporary god through which an unplayed nation takes actions. It is never stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.base.event import Report
from rules.computers.unplayed.temperaments import temperament_of
from rules.draft import Draft
from rules.effects.marks import NOBODY
from rules.nations.building import WorkFinished
from rules.nations.research import Advanced
from rules.war.army import Disbanded, Raised
from rules.world import Computer, God, Nation, World

_REGENT = replace(NOBODY, id=-1, born=-1_000, retired=True)
"""It is too old for sanctuary, and is in no contest."""
_HOUSEKEEPING = (WorkFinished, Raised, Disbanded)
"""Dozens of nations' works would bury the players' news."""


def seat_regent(world: World, nation: Nation) -> tuple[World, God]:
    """Add the regent to the world.

    It sees through fog, because that is far cheaper to compute, but it looks only at its
    neighbours.
    """
    regent = replace(_REGENT, ethos=world.capital_of(nation).ethos)
    memory = Computer(
        regent.id,
        temperament_of(world, nation).style,
        "hard",
        grudges=nation.grudges,
        last_deals=nation.last_deals,
        asked=nation.last_deals,
    )
    campaign = replace(world.campaign, veiled_for=regent.id)
    return world.put(regent, memory, campaign, replace(nation, ruler=regent.id)), regent


@contextmanager
def regency(draft: Draft, nation: Nation) -> Iterator[God]:
    """Meanwhile the regent can take any action. Its orders must be resolved before it leaves."""
    before, told = draft.world, len(draft.reports)
    draft.world, regent = seat_regent(before, before.current(nation))
    yield regent
    world = replace(draft.world, gods=before.gods, computers=before.computers, orders=before.orders)
    draft.world = world.put(
        replace(world.current(nation), ruler=None),
        replace(world.campaign, veiled_for=before.campaign.veiled_for),
    )
    draft.reports[told:] = [_as_unplayed(each) for each in draft.reports[told:] if _is_news(each)]


def _is_news(report: Report) -> bool:
    return report.audience != _REGENT.id and not isinstance(report.event, _HOUSEKEEPING)


def _as_unplayed(report: Report) -> Report:
    """The regent's orders are gone, so none can be a cause."""
    event = report.event
    if isinstance(event, Advanced):
        event = replace(event, played=False)
    return Report(event, report.audience)
