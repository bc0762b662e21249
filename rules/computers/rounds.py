"""A mind plans and acts, round by round."""

from collections.abc import Sequence

from msgspec import Struct

from rules.actions.action import perform
from rules.base.dice import Dice
from rules.base.event import Private, Ref
from rules.base.phrases import Text
from rules.base.refusal import Refusal
from rules.computers.choosing import moves_of, plan
from rules.computers.ideas import Idea, Stage
from rules.computers.mind import Mind
from rules.draft import Draft
from rules.view import View, seen_by
from rules.world import God

WEEK: tuple[Stage, ...] = ("divine", "work", "leftovers")
ROUNDS: tuple[tuple[Stage, ...], ...] = (("answers", "beginnings"), ("beginnings",), WEEK)
"""It looks at the world afresh after each, since a deal or a first people changes everything."""


class Reason(Struct, frozen=True, array_like=True):
    what: Text
    why: Text


class TurnTaken(Private, frozen=True):
    god: Ref
    reasons: tuple[Reason, ...]
    steward: bool = False


class TurnRecord(Struct):
    """How a turn went."""

    ideas: list[Idea] = []
    actions: list[str] = []
    refusals: list[str] = []


def carry_out(draft: Draft, view: View, ideas: Sequence[Idea], turn: TurnRecord) -> None:
    """A move that is refused is left out, and the rest go on."""
    turn.ideas += ideas
    for move in moves_of(view, ideas):
        try:
            with draft.attempt():
                perform(draft, move)
            turn.actions.append(move.action.name)
        except Refusal as refusal:
            turn.refusals.append(str(refusal))


def play_rounds(
    draft: Draft, god: God, mind: Mind, dice: Dice, rounds: Sequence[Sequence[Stage]] = ROUNDS
) -> TurnRecord:
    turn = TurnRecord()
    view = seen_by(draft.world, draft.world.current(god))
    for stages in rounds:
        if ideas := plan(view, mind, dice, stages):
            carry_out(draft, view, ideas, turn)
            if stages is not rounds[-1]:
                view = seen_by(draft.world, draft.world.current(god))
    if turn.ideas:
        reasons = tuple(Reason(idea.what, idea.why) for idea in turn.ideas)
        draft.tell(god.id, TurnTaken(god.ref, reasons, mind.steward))
    return turn
