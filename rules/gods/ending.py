"""The optional end of the game: a final week, or a winning Glory."""

from collections.abc import Sequence

from rules.actions.action import check_playing
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.gods.glory import Standing, reaches_goal, standings


class EndSet(Public, frozen=True):
    final_week: int | None
    winning_glory: int | None


class GameEnded(Public, frozen=True):
    winners: tuple[Ref, ...]
    glory: int
    laurels: int | None = None


def set_end(draft: Draft, final_week: int | None, winning_glory: int | None) -> None:
    """None leaves a goal as it is, and 0 removes it. A game that had ended goes on."""
    if final_week is None and winning_glory is None:
        raise Refusal("Give a final week or a winning Glory. 0 removes either.")
    campaign = draft.update(draft.world.campaign, ended=False)
    if final_week:
        whole_number(final_week, phrase("The final week"), least=campaign.week)
    is_past = campaign.final_week is not None and campaign.final_week < campaign.week
    if final_week is not None or is_past:
        campaign = draft.update(campaign, final_week=final_week or None)
    if winning_glory is not None:
        campaign = draft.update(
            campaign, winning_glory=whole_number(winning_glory, phrase("Glory")) or None
        )
    draft.tell(EVERYONE, EndSet(campaign.final_week, campaign.winning_glory))


def end_if_won(draft: Draft, table: Sequence[Standing]) -> tuple[Standing, ...]:
    """Returns the standings with which the week closes, in which any winner is first."""
    campaign = draft.world.campaign
    if reaches_goal(draft.world, (each.glory for each in table)):
        return end_now(draft)
    if campaign.week == campaign.final_week:
        draft.update(campaign, ended=True)
        _tell_winners(draft, table)
    return tuple(table)


def end_now(draft: Draft) -> tuple[Standing, ...]:
    """The game is marked as ended first, since that decides what its standings go by."""
    check_playing(draft.world)
    draft.update(draft.world.campaign, ended=True)
    table = standings(draft.world)
    _tell_winners(draft, table)
    return table


def _tell_winners(draft: Draft, table: Sequence[Standing]) -> None:
    winners = [each for each in table if each.place == 1]
    glory, laurels = (winners[0].glory, winners[0].laurels) if winners else (0, None)
    draft.tell(EVERYONE, GameEnded(tuple(winner.god for winner in winners), glory, laurels))
