"""Giving letters to the book. That is for the member who wrote them, in whatever seat."""

from msgspec.structs import replace

from bot.campaign.endings import ages_ended
from bot.model.game import Game
from bot.model.letters import Letter
from bot.store import Change, History
from rules.base.refusal import Refusal


async def last_week_over(history: History, game: Game) -> int:
    """Letters up to this week belong to an age that has ended. It is 0 until one has."""
    if game.world.campaign.ended:
        return game.world.week
    return max((entry.week for entry in await ages_ended(history)), default=0)


async def ripe_letters(history: History, game: Game, member: int | None) -> list[Letter]:
    """Those that the member has given, or could give."""
    last = await last_week_over(history, game)
    written = await history.mail.written_by(member)
    return [letter for letter in written if letter.week <= last or letter.given]


async def give_all(change: Change, *, unsigned_too: bool) -> None:
    letters = await ripe_letters(change.history, change.game, change.member)
    wanted = (letter for letter in letters if unsigned_too or not letter.unsigned)
    change.mail += [replace(letter, given=True) for letter in wanted]


async def take_all_back(change: Change) -> None:
    letters = await change.history.mail.written_by(change.member)
    change.mail += [replace(letter, given=False) for letter in letters if letter.given]


async def give_one(change: Change, number: int, *, given: bool) -> None:
    for letter in await ripe_letters(change.history, change.game, change.member):
        if letter.id == number:
            change.mail.append(replace(letter, given=given))
            return
    raise Refusal("Only its author can give a letter to the book, once its age has ended.")
