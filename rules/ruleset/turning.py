"""What a Turning leaves, and the great changes that gods make in it."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.ruleset.effects import Wording
from rules.ruleset.section import Count, Percent, Positive, Section, Stat


class TurningRules(Section, frozen=True):
    seceding_percent: Percent
    unplayed_regions: Positive
    change_drift: Count


class GreatChange(Section, frozen=True):
    about: Wording
    told: Wording
    terrain: str
    features: Mapping[Stat, Positive] = {}
    """Added to the land's own, up to the most that a region can have."""
    reach: Annotated[int, Meta(ge=0, le=2)] = 0
    """How many steps it spreads."""
    raises: bool = False
    """It falls on a new island off the chosen coast."""
    lays_waste: bool = False
    """The land loses the features that it had."""
    floods: bool = False
    """Its people are gone, and its borders become sea crossings."""
