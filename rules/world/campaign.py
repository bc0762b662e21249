"""The campaign as a whole, and who plays in it."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Struct

from rules.base.phrases import Phrase, phrase
from rules.world.columns import BOOKKEEPING, CLEAR, DROP, OWN_WORDS, PUBLIC, Link
from rules.world.ethos import Ethos
from rules.world.gods import God
from rules.world.table import Row

Interlude: TypeAlias = Literal["genesis", "turning"]
"""A turn that has no number."""

_INTERLUDES: Final[Mapping[Interlude, Phrase]] = {
    "genesis": phrase("Genesis"),
    "turning": phrase("the Turning"),
}


class Turn(Struct, frozen=True):
    """A week, or the interlude that comes before that week."""

    week: int
    interlude: Interlude | None = None

    @property
    def name(self) -> Phrase:
        """As it is called within a sentence."""
        if self.interlude:
            return _INTERLUDES[self.interlude]
        return phrase("Week {week}", week=self.week)

    def place(self) -> tuple[int, bool]:
        """A key that sorts turns from first to last."""
        return self.week, not self.interlude

    def is_before(self, other: "Turn") -> bool:
        return self.place() < other.place()


class Treasure(Struct, frozen=True):
    """What a god's relics and creations count for, in the contests and in Glory."""

    relics: int = 0
    works: int = 0
    relic_glory: int = 0
    creation_glory: int = 0


class Published(Struct, frozen=True):
    """The counts that stay public under fog, though it hides what they count."""

    relics_in_play: int
    treasures: Mapping[int, Treasure]
    """By god."""


class Campaign(Row, frozen=True):
    """The one row that says where the game stands."""

    TITLE = phrase("the campaign")
    IS_PUBLIC = True

    week: Annotated[int, PUBLIC, phrase("Week")] = 1
    preset: Annotated[str, PUBLIC, phrase("Preset")] = "book"
    house_rules: Annotated[str, PUBLIC, BOOKKEEPING] = ""
    """TOML, laid over the preset."""
    last_id: Annotated[int, BOOKKEEPING] = 0
    final_week: Annotated[int | None, PUBLIC, phrase("Final week")] = None
    winning_glory: Annotated[int | None, PUBLIC, phrase("Winning glory")] = None
    ended: Annotated[bool, PUBLIC, phrase("Ended")] = False
    next_auction: Annotated[int | None, PUBLIC, phrase("Next auction in Week")] = None
    holy_see: Annotated[
        int | None,
        PUBLIC,
        phrase("Holy See"),
        Link(Ethos, if_removed=CLEAR),
    ] = None
    """Its ethos, if a GM has chosen one."""
    by_approval: Annotated[bool, PUBLIC, phrase("Joining by approval")] = False
    most_players: Annotated[int | None, PUBLIC, phrase("Seats")] = None
    stand_in_after: Annotated[int | None, PUBLIC, phrase("Missed weeks before a stand-in")] = None
    """How many weeks in a row a player may miss before a stand-in takes over."""
    word_after: Annotated[int | None, PUBLIC, phrase("Missed weeks before a private word")] = None
    offer_after: Annotated[int | None, PUBLIC, phrase("Missed weeks before an offer")] = None
    """How many before the table is offered the seat."""
    patience_chosen: Annotated[bool, PUBLIC, BOOKKEEPING] = False
    """False in an older campaign, until its GM has answered the offer of the usual three steps."""
    drawn: Annotated[Mapping[str, int], PUBLIC, BOOKKEEPING] = {}
    """By card, the last week in which it was drawn."""
    age: Annotated[int, PUBLIC, phrase("Age")] = 1
    """Counted on through every saga."""
    age_began: Annotated[int, PUBLIC, phrase("The age began in Week")] = 1
    interlude: Annotated[Interlude | None, PUBLIC, BOOKKEEPING] = None
    """While there is one, `week` is the week that will open after it."""
    fresh_since: Annotated[int, PUBLIC, BOOKKEEPING] = 1
    """The first week after the last Turning. Ranks and rising prices count from it."""
    inheritance: Annotated[tuple[str, ...], PUBLIC, BOOKKEEPING] = ()
    """The advancements that earlier ages have left to every nation."""
    void_seed: Annotated[int, BOOKKEEPING] = 0
    """It gives the shapes that lie hidden in the dark, during Genesis."""
    fills_table: Annotated[bool, PUBLIC, BOOKKEEPING] = False
    """Computers will take the empty seats when Genesis closes."""
    published: Annotated[Published | None, PUBLIC, BOOKKEEPING] = None
    """Kept up only under fog."""
    veiled_for: Annotated[int | None, PUBLIC, BOOKKEEPING] = None
    """Set only in a view under fog: the audience whose it is."""

    @property
    def turn(self) -> Turn:
        return Turn(self.week, self.interlude)

    @property
    def next_week(self) -> int:
        """The week that this turn's close leads to."""
        return self.week if self.interlude else self.week + 1


class Seat(Row, frozen=True):
    """A member's place as a god. The id is the member's key, which the rules never look behind."""

    TITLE = phrase("the seat of {member} as {god}")
    IS_PUBLIC = True

    god: Annotated[int, PUBLIC, phrase("God"), Link(God, if_removed=DROP)]
    stays: Annotated[bool | None, PUBLIC, BOOKKEEPING] = None
    """The member's answer in this Turning, if they have given one."""


class Application(Row, frozen=True):
    """A member's wish to join, while it waits for a GM."""

    TITLE = phrase("the request to join as {name}")
    IS_PUBLIC = True

    member: Annotated[int, PUBLIC, BOOKKEEPING]
    name: Annotated[str, PUBLIC, phrase("Name"), OWN_WORDS]
    domain: Annotated[str, PUBLIC, phrase("Domain"), OWN_WORDS]
    god: Annotated[int | None, PUBLIC, phrase("God"), Link(God, if_removed=DROP)] = None
    """The god whose offered seat they ask for, in place of a new one."""
