"""What gods make, foretell and are asked for."""

from typing import Annotated, Literal

from rules.base.phrases import phrase
from rules.ruleset.domains import Kind
from rules.world.columns import BOOKKEEPING, CLEAR, DROP, KEEP, OWN_WORDS, PUBLIC, Editable, Link
from rules.world.geography import Region
from rules.world.gods import God
from rules.world.nations import Nation
from rules.world.relics import Leader, Relic
from rules.world.table import Named, Row


class Creation(Named, frozen=True):
    TITLE = phrase("the {kind} {name}")
    IS_PUBLIC = True

    god: Annotated[int | None, PUBLIC, phrase("God"), Link(God, if_removed=CLEAR), Editable()]
    kind: Annotated[Kind | Literal["wonder"], PUBLIC, phrase("Kind")]
    power: Annotated[str, PUBLIC, phrase("Power")]
    born: Annotated[int, PUBLIC, phrase("Born in Week")]
    region: Annotated[int | None, PUBLIC, phrase("Region"), Link(Region, if_removed=DROP)] = None
    """Where a landmark, a land or a living creature is."""
    body: Annotated[
        int | None, PUBLIC, phrase("Embodied in"), Link(Leader, Relic, if_removed=KEEP)
    ] = None
    """An avatar's leader, or the relic of an artifact or a slain creature. It may have gone."""
    slain: Annotated[bool, PUBLIC, phrase("Slain")] = False
    banned_in: Annotated[
        tuple[int, ...], PUBLIC, phrase("Persecuted in"), Link(Nation, if_removed=CLEAR), Editable()
    ] = ()
    """The nations that persecute an order."""
    likeness: Annotated[int, PUBLIC, BOOKKEEPING] = 0
    """Which of its power's stock descriptions it has."""


class Rite(Named, frozen=True):
    """A miracle as one god has made it its own. Its description is the line that tells of it."""

    TITLE = phrase("the miracle {name} of {god}")
    IS_PUBLIC = True

    god: Annotated[int, PUBLIC, phrase("God"), Link(God, if_removed=DROP)]
    miracle: Annotated[str, PUBLIC, phrase("Miracle")]


class Omen(Row, frozen=True):
    """A great miracle that is paid for, and falls as its week closes."""

    TITLE = phrase("the omen of {miracle} over {target}")
    IS_PUBLIC = True

    miracle: Annotated[str, PUBLIC, phrase("Miracle")]
    target: Annotated[int, PUBLIC, phrase("Target"), Link(Region, Nation, Leader, if_removed=KEEP)]
    week: Annotated[int, PUBLIC, phrase("Week")]
    signed_by: Annotated[
        int | None,
        PUBLIC,
        phrase("Signed by"),
        Link(God, if_removed=CLEAR),
    ] = None
    god: Annotated[int | None, phrase("God"), Link(God, if_removed=DROP)] = None
    """A secret, like all below."""
    paid: Annotated[int, phrase("Paid")] = 0
    called: Annotated[str | None, phrase("Called"), OWN_WORDS] = None
    ruled: Annotated[bool, BOOKKEEPING] = False
    """Its god ruled the target, and would not bless a conqueror."""


class Plea(Row, frozen=True):
    """A prayer that waits for the close. Only its god knows of it."""

    TITLE = phrase("the prayer of {region} to {god}")

    god: Annotated[int, phrase("God"), Link(God, if_removed=DROP)]
    prayer: Annotated[str, phrase("Prayer")]
    region: Annotated[int, phrase("Region"), Link(Region, if_removed=DROP)]
    leader: Annotated[int | None, phrase("Leader"), Link(Leader, if_removed=DROP)] = None
    heard: Annotated[bool, BOOKKEEPING] = False
    """Within the close: the answer worked, and is yet to be judged."""
