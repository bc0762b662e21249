"""Options that several systems' actions share."""

from collections.abc import Iterable, Sequence
from typing import Literal

from rules.actions.options import Pick
from rules.base.names import mentioned
from rules.base.phrases import joined, phrase
from rules.base.refusal import Refusal
from rules.geography.borders import neighbours
from rules.view import View
from rules.world import Group, Leader, Region
from rules.world.table import N, id_of

_MOST_AMOUNTS = 23
_NOT_YOURS = {
    "command": phrase("{name} is not yours to command."),
    "send": phrase("{name} is not yours to send."),
}


def regions_of(view: View, groups: Iterable[Group]) -> list[Region]:
    return [view.regions[group.id] for group in groups]


def own_regions(view: View) -> list[Region]:
    return regions_of(view, view.own_groups)


def all_regions(view: View) -> list[Region]:
    """The viewer's own first."""
    own = {group.id for group in view.own_groups}
    return sorted(view.regions, key=lambda region: region.id not in own)


def bordering(view: View) -> list[Region]:
    """The regions one step beyond the viewer's nation."""
    own = dict.fromkeys(group.id for group in view.own_groups)
    near = dict.fromkeys(other for region in own for other in neighbours(view, region))
    return [view.regions[other] for other in near if other not in own]


def own_regions_beside(view: View, target: Region | None) -> list[Region]:
    if target is None:
        return own_regions(view)
    return [region for region in own_regions(view) if region.id in neighbours(view, target.id)]


def own_leaders(view: View) -> list[Leader]:
    """Those at liberty."""
    return [leader for leader in view.leaders.where("nation", id_of(view.nation)) if leader.is_free]


def one_of(
    own: Sequence[N],
    named: N | None,
    noun: Literal["creature", "leader"],
    use: Literal["command", "send"],
) -> N:
    """The one that was named, if it is among them. A god with only one need not name it."""
    if named in own or (named is None and len(own) == 1):
        return named or own[0]
    unnamed = phrase("Say which {noun}.", noun=mentioned(noun))
    problem = _NOT_YOURS[use].filled(name=named.name) if named else unnamed
    choice = phrase("Choose {names}.", names=joined((each.name for each in own), "or"))
    raise Refusal(joined((problem, choice), "sentences"))


def up_to(most: int) -> list[int]:
    """From 1. Past what a menu holds, only the smallest amounts and the whole are worth listing."""
    return [*range(1, min(most, _MOST_AMOUNTS)), most] if most > 0 else []


def own_gold(view: View) -> list[int]:
    return up_to(view.nation.gold if view.nation else 0)


def stock_in(view: View, region: Region | None) -> list[int]:
    """Amounts of the region's Production or, with none named, of the richest's."""
    stocks = [group.stock for group in view.own_groups if id_of(region) in (None, group.id)]
    return up_to(max(stocks, default=0))


OWN_REGION = Pick(Region, among=own_regions)
ANY_REGION = Pick(Region, among=all_regions)
SOURCE = Pick(Region, among=own_regions_beside)
"""The region that acts on the option `target`."""
OWN_LEADER = Pick(Leader, among=own_leaders)
