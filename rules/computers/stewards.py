"""A steward spends, at the close, the Production that its nation has left."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key
from rules.base.dice import SeededDice
from rules.base.event import Private, Ref
from rules.base.names import mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.mind import AIMS_OF_STEWARDS, steward
from rules.computers.rounds import play_rounds
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.world import God

NOBODY = "none"


class StewardSet(Private, frozen=True):
    nation: Ref
    aim: str | None


AIM = Key(
    mentioned("aim"),
    lambda _: AIMS_OF_STEWARDS,
    among=lambda _: [*AIMS_OF_STEWARDS, NOBODY],
    none=NOBODY,
)


@action(
    "nations",
    listings=[
        Listing(
            phrase("Choose the steward's aim"),
            "regions",
            note=phrase("It spends what you leave, at each close"),
        )
    ],
    options={"aim": AIM},
)
def set_steward(draft: Draft, god: God, aim: str) -> None:
    nation = ruled_nation(draft.world, god)
    wish = None if aim == NOBODY else aim
    if wish and nation.steward == wish:
        raise Refusal("The steward's aim is {aim} already.", aim=mentioned(aim))
    if not (wish or nation.steward):
        raise Refusal("{nation} has no steward.", nation=nation.name)
    draft.update(nation, steward=wish)
    draft.tell(god.id, StewardSet(nation.ref, wish))


def keep_house(draft: Draft) -> None:
    """After the regions' own plans. A steward rolls no dice."""
    for nation in draft.world.nations:
        god = draft.world.gods.get(nation.ruler)
        if god and nation.steward and nation.capital:
            mind = steward(AIMS_OF_STEWARDS.get(nation.steward))
            play_rounds(draft, god, mind, SeededDice(""), [("work", "leftovers")])
