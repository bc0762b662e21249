"""The turns that have no number, and closing a turn of either kind."""

from collections.abc import Mapping

from rules.actions.action import check_playing
from rules.ages.staying import TableRose, forget_answers, would_end
from rules.ages.turning import turn_the_world
from rules.base.event import EVERYONE, Public
from rules.computers.seats import fill_the_table, note_returns, open_week
from rules.core.orders import drop_orders
from rules.draft import Draft
from rules.genesis.closing import make_the_world
from rules.gm.gods import retire_god
from rules.gods.estates import tell_estates
from rules.gods.seats import is_leaving
from rules.survey import survey
from rules.week import NEW_AGE, Steps, check_open, close_week, take_steps
from rules.world import Interlude, Turn


class InterludeClosed(Public, frozen=True):
    turn: Turn


def close_turn(draft: Draft, turn: Turn) -> None:
    """Close this turn and open the next. Naming the turn means that it closes only once."""
    if turn.interlude is None:
        close_week(draft, turn.week)
        return
    check_open(draft.world, turn)
    check_playing(draft.world)
    if would_end(draft.world):
        # The turn is left as it stands, so that a game which is revived goes on from it.
        draft.update(draft.world.campaign, ended=True)
        draft.tell(EVERYONE, TableRose())
        return
    take_steps(draft, STEPS[turn.interlude])
    # The week that opens is measured against the world as this turn leaves it.
    tell_estates(draft, turn.week - 1)
    draft.tell(EVERYONE, survey(draft.world))
    draft.tell(EVERYONE, InterludeClosed(turn))
    open_week(draft)


def _let_leavers_go(draft: Draft) -> None:
    """A god whose last player leaves stays in the world, worshipped but silent."""
    for god in draft.world.gods:
        if is_leaving(draft.world, god):
            retire_god(draft, god)
    draft.remove(*(seat for seat in draft.world.seats if seat.stays is False))


STEPS: Mapping[Interlude, Steps] = {
    "genesis": ((None, fill_the_table), (None, make_the_world)),
    "turning": (
        (None, _let_leavers_go),
        (None, note_returns),
        (None, turn_the_world),
        (None, drop_orders),
        (None, forget_answers),
        *NEW_AGE,
    ),
}
