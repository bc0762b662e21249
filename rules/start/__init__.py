"""The worlds that a campaign can start from."""

from typing import Literal, TypeAlias

from rules.ages.grants import granted
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.genesis.closing import DEFAULT_REGIONS
from rules.genesis.natives import people_the_map
from rules.gm.house import switch_systems
from rules.gods.estates import tell_estates
from rules.relics.ruins import scatter_ruins
from rules.start.sample import build_sample
from rules.survey import survey
from rules.world import World

WorldKind: TypeAlias = Literal["void", "generated", "sample", "blank"]

DEFAULT_PRESET = "saga"


def opens_on_void(world: World) -> bool:
    """Whether Genesis is the usual start of such a game."""
    return world.campaign.preset == "saga" and world.rules.systems.all_on("gods", "nations")


def begin(
    draft: Draft, kind: WorldKind | None, regions: int | None = None, systems: str | None = None
) -> None:
    """Fill a blank world. What it starts with is how things stand, not news."""
    if systems:
        switch_systems(draft, systems, "all")
    if kind is None and regions is None and opens_on_void(draft.world):
        kind = "void"
    if kind == "generated" or (kind is None and draft.rules.systems.has_map):
        # Imported here, because its libraries would slow the bot's start.
        from rules.geography.generation import generate_map

        generate_map(draft, DEFAULT_REGIONS if regions is None else regions)
        people_the_map(draft)
        scatter_ruins(draft, len(draft.world.regions) // draft.rules.ruins.regions_for_each)
    elif regions is not None:
        raise Refusal("Only a generated world takes a number of regions.")
    elif kind == "void":
        draft.rules.systems.require("gods", "nations")
        seed = draft.secret_dice.roll(2**31)
        draft.update(draft.world.campaign, interlude="genesis", void_seed=seed, fills_table=True)
    elif kind == "sample":
        with granted(draft):
            build_sample(draft)
    draft.reports.clear()
    draft.tell(EVERYONE, survey(draft.world, week=0))
    tell_estates(draft, week=0)
