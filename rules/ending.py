"""The optional end of the game: a final week, or a winning Glory."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.actions.action import check_playing
from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.gods.glory import Standing, standings
from rules.names import whole_number
from rules.refusal import Refusal


class EndSet(Event, frozen=True):
    final_week: int | None
    winning_glory: int | None


class GameEnded(Event, frozen=True):
    winners: tuple[Ref, ...]
    glory: int
    laurels: int | None = None


def set_end(draft: Draft, final_week: int | None, winning_glory: int | None) -> None:
    """None leaves a goal as it is, and 0 removes it. A game that had ended goes on."""
    if final_week is None and winning_glory is None:
        raise Refusal("Give a final week or a winning Glory. 0 removes either.")
    campaign = draft.update(draft.world.campaign, ended=False)
    if final_week:
        whole_number(final_week, "The final week", least=campaign.week)
    is_past = campaign.final_week is not None and campaign.final_week < campaign.week
    if final_week is not None or is_past:
        campaign = draft.update(campaign, final_week=final_week or None)
    if winning_glory is not None:
        campaign = draft.update(
            campaign, winning_glory=whole_number(winning_glory, "Glory") or None
        )
    draft.tell(EVERYONE, EndSet(campaign.final_week, campaign.winning_glory))


def end_if_won(draft: Draft, table: Sequence[Standing]) -> None:
    campaign = draft.world.campaign
    most = max((each.glory for each in table), default=0)
    if campaign.winning_glory and most >= campaign.winning_glory:
        # The GM's goal was Glory, so laurels do not decide it.
        _end(draft, [replace(each, laurels=None) for each in table if each.glory == most])
    elif campaign.week == campaign.final_week:
        _end(draft, [each for each in table if each.place == 1])


def end_now(draft: Draft) -> None:
    """Ended first, since a game that ends between two sagas is judged on the one that was played."""
    check_playing(draft.world)
    draft.update(draft.world.campaign, ended=True)
    _end(draft, [each for each in standings(draft.world) if each.place == 1])


def _end(draft: Draft, winners: Sequence[Standing]) -> None:
    draft.update(draft.world.campaign, ended=True)
    glory, laurels = (winners[0].glory, winners[0].laurels) if winners else (0, None)
    draft.tell(EVERYONE, GameEnded(tuple(winner.god for winner in winners), glory, laurels))
