"""The vocabulary of gifts, miracles, powers, prayers and events. No effect can set off another."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from rules.ruleset.relics import Ability
from rules.ruleset.section import Section, Stat

Quality: TypeAlias = Literal[
    "proselytize", "conviction", "ward", "free_upkeep", "grounded", "sheltered", "unrest"
]
"""Of a region, besides its stats. No army leaves one that is grounded, or enters a sheltered one."""
QUALITIES: tuple[Quality, ...] = get_args(Quality)
Modifiable: TypeAlias = Literal[Stat, Quality, Ability]

Gainable: TypeAlias = Literal[
    "population", "production", "culture", "faith", "military", "training", "alienation",
    "gold", "tech", "belief", "ap",
]  # fmt: skip

Plight: TypeAlias = Literal[
    "coast", "capital", "threatened", "armed", "unarmed", "cursed", "warded", "ravaged", "foretold",
    "hungry", "idle", "small", "crowded", "strayed", "doubting", "devout", "rude", "alienated",
    "ruin", "frontier", "trading", "poor", "rich", "unlettered", "aggressor", "landmark",
    "captive", "wounded", "dead", "free", "damaged_relic", "lost_relic", "rival_worship",
    "played", "unplayed", "mainstream", "persecuted", "dissenter", "neighbours", "province",
]  # fmt: skip
"""What may be true of a mark. `rules.effects.plights` says when."""

Amount: TypeAlias = Annotated[int, Meta(ge=-20, le=20)]
Weeks: TypeAlias = Annotated[int, Meta(ge=1, le=52)]
Wording: TypeAlias = Annotated[str, Meta(max_length=300)]
PLACEHOLDERS = ("god", "place", "nation", "people", "leader", "creed", "it")

Extent: TypeAlias = Literal["target", "around", "nation", "home"]
"""The target alone; with its neighbours; all its nation's regions; or the god's own capital."""


class _Effect(Section, frozen=True, tag_field="do", omit_defaults=True, kw_only=True):
    on: Extent = "target"


class Modify(_Effect, frozen=True, tag="modify"):
    """Lays a condition."""

    stat: Modifiable
    amount: Amount
    weeks: Weeks


class Gain(_Effect, frozen=True, tag="gain"):
    """For good. Gold and Tech are the region's nation's, and Belief and AP the god's."""

    what: Gainable
    amount: Amount


class Reshape(_Effect, frozen=True, tag="terrain"):
    to: str


class Cleanse(_Effect, frozen=True, tag="cleanse"):
    """Ends harmful conditions in the god's own lands, and helpful ones in another's."""


class Build(_Effect, frozen=True, tag="build"):
    """A free improvement of this stat or, with none, whatever is under way or cheapest."""

    stat: Stat | None = None


class Truce(_Effect, frozen=True, tag="truce"):
    weeks: Weeks


Deed: TypeAlias = Literal[
    "worship", "convert", "banish", "passage", "ruin", "reveal", "mend", "advance", "relic",
    "leader", "restore", "turn", "fate", "sect", "cult", "tribe", "route", "defect", "inspire",
]  # fmt: skip


class Work(_Effect, frozen=True, tag="work"):
    """One of the wonders that need no numbers."""

    deed: Deed


Effect: TypeAlias = Modify | Gain | Reshape | Cleanse | Build | Truce | Work
Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=8)]
