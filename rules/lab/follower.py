"""A player who thinks of nothing, and takes all the advice that the panel gives."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from rules.actions.action import perform
from rules.computers.advice import favoured, suggested_week
from rules.computers.rounds import TurnRecord, carry_out
from rules.domains.domains import choose_domain
from rules.draft import Draft
from rules.ethos.founding import found
from rules.genesis.surprises import surprise
from rules.view import seen_by
from rules.world import God


@contextmanager
def as_players(draft: Draft, gods: Collection[int]) -> Iterator[None]:
    """Meanwhile the computer neither plays, answers nor remembers for these gods."""
    seats = [draft.world.computers[god] for god in gods]
    draft.remove(*seats)
    yield
    draft.put(*seats)


def follow_advice(draft: Draft, god: God) -> TurnRecord:
    """In Genesis it presses Surprise me. It never takes a bolder move."""
    turn = TurnRecord()
    if draft.world.campaign.interlude == "genesis":
        perform(draft, surprise.move(god))
        return turn
    # The first screen asks for these, and marks the choice that looks best.
    for action, is_asked in ((choose_domain, not god.domains), (found, god.ethos is None)):
        if is_asked:
            view = seen_by(draft.world, draft.world.current(god))
            carry_out(draft, view, favoured(view, action)[:1], turn)
    view = seen_by(draft.world, draft.world.current(god))
    carry_out(draft, view, suggested_week(view), turn)
    return turn
