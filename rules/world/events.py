"""What the world has foretold."""

from rules.world.table import Named


class Peril(Named, frozen=True):
    """An event that strikes its region as `week` closes, unless it is met first."""

    card: str
    region: int
    week: int
    blows: int
    """How many it has left."""
    strength: int = 0
    camp: int | None = None
    """For a raid, the region whose army it is."""
    nation: int | None = None
    """For a raid, whose it is."""
