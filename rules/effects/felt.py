"""What an effect came to."""

from msgspec import Struct

from rules.events import Ref


class Felt(Struct, frozen=True, omit_defaults=True):
    do: str
    """The kind of effect, or the deed."""
    where: Ref
    what: str = ""
    """A stat, a terrain, an improvement, or the name of a condition or another thing."""
    amount: int = 0
    weeks: int = 0
