"""Leaders, the relics that they carry, and the ruins that they search."""

from typing import Annotated, Literal, TypeAlias

from rules.base.phrases import phrase
from rules.ruleset.relics import POWERS, Power
from rules.world.characters import Character
from rules.world.columns import BY_RULE, CLEAR, DROP, OWN_WORDS, PUBLIC, Editable, Link
from rules.world.ethos import Ethos
from rules.world.geography import Region
from rules.world.nations import Nation
from rules.world.table import Named

State: TypeAlias = Literal["held", "vault", "lost", "auction", "unfound", "destroyed"]


class Leader(Named, frozen=True):
    TITLE = phrase("the leader {name}")
    IS_PUBLIC = True

    nation: Annotated[int, PUBLIC, phrase("Nation"), Link(Nation, if_removed=BY_RULE), Editable()]
    place: Annotated[int, PUBLIC, phrase("Region"), Link(Region, if_removed=BY_RULE), Editable()]
    combat: Annotated[int, PUBLIC, phrase("Combat"), Editable(most=100)]
    charisma: Annotated[int, PUBLIC, phrase("Charisma"), Editable(most=100)]
    diplomacy: Annotated[int, PUBLIC, phrase("Diplomacy"), Editable(most=100)]
    loyalty: Annotated[int, PUBLIC, phrase("Loyalty"), Editable(most=100)]
    language: Annotated[str, PUBLIC, phrase("Language"), OWN_WORDS, Editable()]
    ethos: Annotated[
        int | None, PUBLIC, phrase("Ethos"), Link(Ethos, if_removed=CLEAR), Editable()
    ] = None
    wounded_until: Annotated[int, PUBLIC, phrase("Wounded until Week"), Editable()] = 0
    """The last week of its wounds."""
    captor: Annotated[
        int | None, PUBLIC, phrase("Captor"), Link(Nation, if_removed=BY_RULE), Editable()
    ] = None
    ransom: Annotated[int, PUBLIC, phrase("Ransom"), Editable()] = 0
    """The Gold that its captor asks, if any."""
    dead: Annotated[bool, PUBLIC, phrase("Dead"), Editable()] = False
    beatified: Annotated[bool, PUBLIC, phrase("Beatified"), Editable()] = False
    character: Annotated[
        int | None, PUBLIC, phrase("Character"), Link(Character, if_removed=CLEAR), Editable()
    ] = None
    """Whose sheet stands in for the four abilities."""

    @property
    def is_free(self) -> bool:
        return not self.dead and self.captor is None


class Relic(Named, frozen=True):
    """Its `state` says which one of `holder`, `vault` and `site` is set, if any."""

    TITLE = phrase("the relic {name}")
    IS_PUBLIC = True

    power: Annotated[Power, PUBLIC, phrase("Power"), Editable(keys=lambda _: POWERS)]
    bonus: Annotated[int, PUBLIC, phrase("Bonus"), Editable(least=-100, most=100)]
    ethos: Annotated[
        int | None, PUBLIC, phrase("Ethos"), Link(Ethos, if_removed=CLEAR), Editable()
    ] = None
    language: Annotated[str, PUBLIC, phrase("Language"), OWN_WORDS, Editable()] = ""
    """It gives its bonus only to a holder of this ethos and language, where those are set."""
    damaged: Annotated[bool, PUBLIC, phrase("Damaged"), Editable()] = False
    state: Annotated[State, PUBLIC, phrase("State")] = "unfound"
    holder: Annotated[int | None, PUBLIC, phrase("Holder"), Link(Leader, if_removed=BY_RULE)] = None
    vault: Annotated[int | None, PUBLIC, phrase("Vault"), Link(Nation, if_removed=BY_RULE)] = None
    site: Annotated[int | None, phrase("Lost in"), Link(Region, if_removed=BY_RULE)] = None
    """A secret, from all but the nations in `known_to`."""
    known_to: Annotated[tuple[int, ...], phrase("Known to"), Link(Nation, if_removed=CLEAR)] = ()


class Ruin(Named, frozen=True):
    TITLE = phrase("the ruin {name}")
    IS_PUBLIC = True

    region: Annotated[int, PUBLIC, phrase("Region"), Link(Region, if_removed=DROP), Editable()]
    discoveries: Annotated[int, phrase("Discoveries")] = 0
    """How many are left: a secret."""
