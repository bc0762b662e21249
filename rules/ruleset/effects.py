"""The values that effects take. The effects themselves are in `rules.effects.kinds`."""

from typing import TYPE_CHECKING, Annotated, ForwardRef, Literal, TypeAlias, get_args

from msgspec import Meta

from rules.ruleset.relics import Ability
from rules.ruleset.section import Stat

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


if TYPE_CHECKING:
    from rules.effects.effect import Effect as Effect
else:
    # Effects act on the world, so they are declared above it. msgspec follows this name when it
    # first reads a ruleset, by which time the `rules` package has loaded them. The name is spelt
    # from the root, since on Python 3.14 msgspec ignores a reference's own `module`.
    Effect = ForwardRef("__import__('rules').effects.vocabulary.AnyEffect")

Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=8)]
