"""The optional end of the game: a final week, or a winning Glory."""

from collections.abc import Sequence

from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.gods.glory import Standing, standings
from rules.names import whole_number
from rules.refusal import Refusal
from rules.world import World


class EndSet(Event, frozen=True):
    final_week: int | None
    winning_glory: int | None


class GameEnded(Event, frozen=True):
    winners: tuple[Ref, ...]
    glory: int


def set_end(draft: Draft, final_week: int | None, winning_glory: int | None) -> None:
    """None leaves a goal as it is, and 0 removes it. A game that had ended goes on."""
    campaign = draft.world.campaign
    if final_week is None and winning_glory is None:
        raise Refusal("Give a final week or a winning Glory. 0 removes either.")
    if final_week:
        whole_number(final_week, "The final week", least=campaign.week)
    elif final_week is None and (campaign.final_week or 0) >= campaign.week:
        final_week = campaign.final_week
    glory = (
        campaign.winning_glory if winning_glory is None else whole_number(winning_glory, "Glory")
    )
    draft.update(campaign, final_week=final_week or None, winning_glory=glory or None, ended=False)
    draft.tell(EVERYONE, EndSet(final_week or None, glory or None))


def end_if_won(draft: Draft, table: Sequence[Standing]) -> None:
    campaign = draft.world.campaign
    best = table[0].glory if table else 0
    if campaign.week == campaign.final_week or 0 < (campaign.winning_glory or 0) <= best:
        end_now(draft)


def end_now(draft: Draft) -> None:
    check_playing(draft.world)
    winners = [standing for standing in standings(draft.world) if standing.place == 1]
    draft.update(draft.world.campaign, ended=True)
    draft.tell(
        EVERYONE,
        GameEnded(tuple(winner.god for winner in winners), winners[0].glory if winners else 0),
    )


def check_playing(world: World) -> None:
    if world.campaign.ended:
        raise Refusal("The game has ended. A GM can play on by setting a new `/gm campaign goal`.")
