"""Reading the standings that the last close announced."""

from collections.abc import Sequence

from bot.model.game import Game
from bot.present.ages.standings import Ranking
from bot.store import History
from rules.ages.reckoning import AgeEnded
from rules.base.event import EVERYONE
from rules.gods.glory import Standing
from rules.week import WeekClosed


async def ranking_of(history: History, game: Game) -> Ranking:
    ages = await history.events([EVERYONE], AgeEnded)
    last_age = ages[-1] if ages else None
    if game.world.campaign.ended:
        # A GM may end the game between two closes, on the standings of that moment.
        return Ranking(game.standings, last_age=last_age)
    week = game.world.week
    if (await history.turn_before(game.world.turn)).interlude:
        # All begin level.
        return Ranking((), last_age=last_age)
    return Ranking(await table_at(history, week - 1), await table_at(history, week - 2), last_age)


async def table_at(history: History, week: int) -> Sequence[Standing]:
    """Empty for a week that has not closed."""
    closes = await history.events([EVERYONE], WeekClosed, week=week)
    return closes[-1].standings if closes else ()
