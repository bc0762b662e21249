"""Religions and philosophies."""

from rules.world.table import Named


class Ethos(Named, frozen=True):
    world_view: str
    ideals: tuple[str, ...]
    tradition: str
    """A Greek letter, which may be all that tells a schism from its parent."""
    founded: int
    parent: int | None = None
    zealous: int = 0
    """For a sect or a cult of the deck's, the last week of its first zeal."""
