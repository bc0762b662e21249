"""Leaders, the relics that they carry, and the ruins that they search."""

from typing import Literal, TypeAlias

from rules.ruleset.relics import Power
from rules.world.table import Named

State: TypeAlias = Literal["held", "vault", "lost", "auction", "unfound", "destroyed"]


class Leader(Named, frozen=True):
    nation: int
    place: int
    combat: int
    charisma: int
    diplomacy: int
    loyalty: int
    language: str
    ethos: int | None = None
    wounded_until: int = 0
    """The last week of its wounds."""
    captor: int | None = None
    ransom: int = 0
    """The Gold that its captor asks, if any."""
    dead: bool = False
    beatified: bool = False
    character: int | None = None
    """Whose sheet stands in for the four abilities."""

    @property
    def is_free(self) -> bool:
        return not self.dead and self.captor is None


class Relic(Named, frozen=True):
    """Its `state` says which one of `holder`, `vault` and `site` is set, if any."""

    power: Power
    bonus: int
    ethos: int | None = None
    language: str = ""
    """It gives its bonus only to a holder of this ethos and language, where those are set."""
    damaged: bool = False
    state: State = "unfound"
    holder: int | None = None
    vault: int | None = None
    site: int | None = None
    """A secret, from all but the nations in `known_to`."""
    known_to: tuple[int, ...] = ()


class Ruin(Named, frozen=True):
    region: int
    discoveries: int = 0
    """How many are left: a secret."""
