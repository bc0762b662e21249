"""Sending a letter. The rules see only its envelope: its words are writing, and are kept elsewhere."""

from collections.abc import Sequence

from rules.actions.action import EVERY_TURN, action
from rules.actions.listings import Listing
from rules.actions.options import Amount, Flag, Picks, Waiting
from rules.base import limits
from rules.base.event import Private
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.world import God, Offer, World
from rules.world.table import id_of


class LetterSent(Private, frozen=True):
    """Only its writer hears of it.

    It holds ids in place of `Ref`s, so that no god's history or undo leads to it.
    """

    writer: int
    to: tuple[int, ...]
    unsigned: bool = False
    offer: int | None = None
    answers: int | None = None
    """A letter in the writer's mailbox. With nobody in `to`, this goes to its unknown writer."""
    words: Phrase | None = None
    """A computer god's, which are no member's writing."""


def correspondents(world: World, god: God | None) -> list[God]:
    """Those to whom this god may write."""
    return [each for each in world.gods if each.id != id_of(god) and not each.retired]


def offers_to(world: World, god: God, to: Sequence[God]) -> list[Offer]:
    """The god's open offers that a letter to these gods could carry."""
    nation = world.nation_of(god)
    made = world.offers.where("giver", nation.id) if nation else ()
    readers = {each.id for each in to}
    return [offer for offer in made if readers == {world.nations[offer.taker].ruler}]


@action(
    "letters",
    listings=[
        Listing(
            phrase("Write a letter"),
            "letters",
            unset={"offer_id": phrase("no offer"), "answers": phrase("a new letter")},
        )
    ],
    options={
        "to": Picks(God, among=lambda view: [(god,) for god in correspondents(view, view.viewer)]),
        "unsigned": Flag(detail=True),
        "offer_id": Waiting(Offer, detail=True),
        "answers": Amount(among=lambda _: (), detail=True),
    },
    timing="during a hold",
    turns=EVERY_TURN,
    is_anonymous=lambda values: bool(values.get("unsigned")),
)
def send_letter(
    draft: Draft,
    god: God,
    to: Sequence[God],
    unsigned: bool = False,
    offer_id: int | None = None,
    answers: int | None = None,
) -> LetterSent:
    if not to and answers is None:
        raise Refusal("Name a god to write to.")
    if len(to) > limits.READERS:
        raise Refusal("A letter goes to at most {most} gods.", most=limits.READERS)
    for reader in to:
        if reader.id == god.id:
            raise Refusal("{god} is the writer. Choose another god.", god=god.name)
        if reader.retired:
            raise Refusal("{god} has retired, and takes no letters.", god=reader.name)
    if offer_id is not None:
        if unsigned:
            raise Refusal("An offer names its maker, so an unsigned letter cannot carry one.")
        if offer_id not in [offer.id for offer in offers_to(draft.world, god, to)]:
            raise Refusal("That offer is no longer open to the god that you are writing to.")
    sent = LetterSent(god.id, tuple(sorted({each.id for each in to})), unsigned, offer_id, answers)
    draft.tell(god.id, sent)
    return sent
