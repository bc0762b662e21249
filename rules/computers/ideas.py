"""An idea is something to do, with its worth, its cost and its reason."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from rules.actions.action import AnyAction, Move
from rules.base.phrases import Text
from rules.computers.budget import Shipment
from rules.computers.mind import Aim, Mind
from rules.computers.outlook import Outlook
from rules.ruleset.systems import System
from rules.world import Interlude
from rules.world.orders import Cost

Stage: TypeAlias = Literal["answers", "beginnings", "divine", "work", "leftovers"]
"""In the order of choosing. Each stage counts on what those before it chose."""
Ideas: TypeAlias = Iterable["Idea"]


class Idea(Struct, frozen=True):
    aim: Aim
    worth: float
    """The Glory that it is expected to bring, less its risks. Its cost is not taken off."""
    what: Text
    why: Text
    moves: Sequence[Move[Any]]
    cost: Cost = Cost()
    uses: Sequence[Hashable] = ()
    """What no other idea can then use this week, such as a leader."""
    bold: bool = False
    """It harms another or gives something up, so it is the player's own to choose."""
    personal: bool = False
    """It names something or binds the god. It may be advised, but is never done unasked."""
    then: Callable[[], Ideas | None] | None = None
    """Called once it is chosen. It may return what has become worth thinking of."""
    instead: Callable[[], Ideas] | None = None
    """Called if it can no longer be had, for lesser ideas that can."""
    if_refused: Callable[[], Ideas] | None = None
    """With this it is tried on the view as it is chosen, and gives way to these if it is refused."""
    shipments: Sequence[Shipment] = ()
    """The transfers that pay for it, once it is chosen."""

    def suits(self, mind: Mind) -> bool:
        return not ((self.bold and mind.cautious) or (self.personal and mind.acts_unasked))


@dataclass(frozen=True)
class Appraiser:
    actions: tuple[AnyAction, ...]
    stage: Stage
    ideas: Callable[[Outlook], Ideas]
    landless: bool

    @cached_property
    def systems(self) -> set[System]:
        return {system for action in self.actions for system in action.systems}

    @cached_property
    def turns(self) -> set[Interlude | None]:
        return {turn for action in self.actions for turn in action.turns}

    def applies(self, outlook: Outlook) -> bool:
        has_standing = bool(outlook.groups) or self.landless
        in_season = outlook.view.campaign.interlude in self.turns
        return has_standing and in_season and self.systems <= outlook.rules.systems.in_play


def appraises(
    *actions: AnyAction, stage: Stage, landless: bool = False
) -> Callable[[Callable[[Outlook], Ideas]], Appraiser]:
    """Declare what gives these actions their worth. `landless` asks it of a god with no land too."""
    return lambda ideas: Appraiser(actions, stage, ideas, landless)
