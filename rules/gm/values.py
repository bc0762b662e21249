"""How a region's terrain and figures are read and set, by an edit and by an import alike.

Nothing here stores a row, so that an import can store thousands of them at once.
"""

import re
from typing import Literal, TypeAlias

from msgspec.structs import replace

from rules.base import limits
from rules.base.names import called, fold, mentioned, pick_key, whole_number
from rules.base.refusal import Refusal
from rules.core.stats import free_military, military, showing, stat
from rules.ruleset.nations import GroupRules
from rules.ruleset.section import STATS, Stat
from rules.world import Group, World

Figure: TypeAlias = Stat | Literal["military"]
FIGURES: tuple[Figure, ...] = ("military", *STATS)
"""In the order in which they must be set, since Military counts towards two of the stats."""


def read_terrain(rules: GroupRules, text: str) -> str:
    """It may be typed in the singular or the plural."""
    for key in rules.terrains:
        if fold(text) in (key.removesuffix("s"), f"{key}s", f"{key}es"):
            return key
    return pick_key(text, rules.terrains, mentioned("terrain"))


def highest(rules: GroupRules, which: str) -> int:
    return rules.max_rank if which in ("culture", "faith") else limits.FIGURE


def read_figure(rules: GroupRules, which: str, text: str) -> int:
    """Spreadsheets may write 3 as 3.0, 3,00 or 3.00E+00."""
    digits = re.sub(r"([.,]00?)?([eE]\+0+)?$", "", text.strip())
    return whole_number(digits, called(which), most=highest(rules, which))


def figure_of(world: World, group: Group, which: Figure) -> int:
    return military(world, group) if which == "military" else stat(world, group, which)


def with_figure(world: World, group: Group, which: Figure, total: int) -> Group:
    """The group with this total on its sheet."""
    if which == "military":
        return _with_military(world, group, total)
    group = showing(world, group, which, total)
    if which == "population":
        # Past the ceiling, Population exists only as a Swell.
        return replace(group, swell=max(0, total - world.rules.groups.max_rank), swell_kept=0)
    return group


def _with_military(world: World, group: Group, total: int) -> Group:
    free = free_military(world, group)
    if total < free:
        raise Refusal(
            "The people of {region} have {free} Military from a trait, so never less.",
            region=world.regions[group.id].name,
            free=free,
        )
    return replace(group, military=total - free)
