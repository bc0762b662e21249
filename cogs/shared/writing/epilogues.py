"""A player's last word on the age that has ended."""

from bot.campaign.endings import ages_ended
from bot.cards import Card, lines, submissions, taps
from bot.cards.forms import Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.locales import publicly, tr
from bot.model.events import Chronicled
from bot.model.game import Game, PostKind
from bot.model.prose import Prose, checked_text
from bot.present.writing.stories import author_buttons
from bot.store import History
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.writing.pieces import text_blank
from rules.ages.reckoning import AgeEnded
from rules.base.event import EVERYONE
from rules.base.phrases import phrase
from rules.base.refusal import Refusal


async def offer_epilogue(interaction: Interaction, age: int = 0) -> None:
    game = await game_of(interaction)
    check_may_write(interaction, game)
    async with interaction.client.store.history(game.guild) as history:
        peg = await _peg_for(history, game, interaction.user.id, age)
        old = await _written(history, game, interaction.user.id, peg)
    blank = text_blank(tr("How will your god be remembered?"), old.text if old else "")
    await open_form(
        interaction, Form(tr("Your epilogue"), submissions.Epilogue(peg.age or 0), [blank])
    )


async def write_epilogue(interaction: Interaction, text: str, age: int = 0) -> None:
    """A player has one for each age, so a second takes the place of the first."""
    text = checked_text(text)
    async with changing(interaction) as change:
        check_may_write(interaction, change.game)
        peg = await _peg_for(change.history, change.game, interaction.user.id, age)
        old = await _written(change.history, change.game, interaction.user.id, peg)
        if old is None:
            change.tell(EVERYONE, peg)
            change.post(PostKind.NOTICE, change.number)
        assert peg.god
        title = publicly(phrase("The epilogue of {god}", god=peg.god.name))
        prose = await change.write("change", old.subject if old else change.number, title, text)
    left = await interaction.client.copyist.follow(change)
    told = lines(tr("Your epilogue is in the channel, and in the book."), *left)
    await answer(interaction, Card(text=told, buttons=author_buttons(prose)), private=True)


async def _peg_for(history: History, game: Game, user: int, age: int) -> Chronicled:
    """It is for the god that the member played as the age ended. Age 0 is the latest."""
    ages = await ages_ended(history)
    if not ages and game.world.campaign.ended:
        raise Refusal(
            "The game ended before its first age did, so it has no epilogues. "
            "`/chronicle write` puts your last word in the book."
        )
    if not ages or age > len(ages):
        raise Refusal("An epilogue is written when the age is over.")
    end, member = ages[age - 1], game.member(user)
    assert isinstance(end.event, AgeEnded)
    played = (await history.seats_at(end.change, game.world)).get(member.id) if member else None
    for standing in end.event.standings:
        if standing.god.id == played:
            return Chronicled("epilogue", standing.god, age or len(ages))
    raise Refusal("Only those who played a god as that age ended have an epilogue in it.")


async def _written(history: History, game: Game, user: int, peg: Chronicled) -> Prose | None:
    member = game.member(user)
    pegs = await history.entries([EVERYONE], kind=Chronicled)
    stories = await history.stories(entry for entry in pegs if entry.event == peg)
    return next((prose for prose, _ in stories if member and prose.author == member.id), None)


@pressed
async def _offer(interaction: Interaction, tap: taps.WriteEpilogue) -> None:
    await offer_epilogue(interaction, tap.age)


@submitted
async def _take(interaction: Interaction, about: submissions.Epilogue, typed: Typed) -> None:
    await write_epilogue(interaction, typed["text"], about.age)
