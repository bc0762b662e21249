"""`/me`: a member's own settings."""

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot import locales
from bot.cards import Button, Card, lines
from bot.cards.direct import AnswerCall, ChooseCalls
from bot.cards.taps import Play, SetDirectMessages
from bot.chat.entry import pressed
from bot.chat.languages import read_for_member
from bot.chat.members import guild_id
from bot.chat.replies import answer
from bot.client import DivineWeek, Interaction
from bot.locales import tr, worded
from bot.model.calls import Call
from bot.model.game import Game
from bot.store.calling import keep_calls
from cogs.panel.showing import show
from cogs.shared.access import game_if_any, game_of
from cogs.shared.languages import AUTOMATIC, language_typed, suggest_own_languages
from rules.base.phrases import phrase
from rules.world.table import id_of

_ON = phrase(
    "**Direct messages are on.** I send you one when a week closes, and at most two between for "
    "an offer or a threat. A GM's private word also brings one. They only say where to look."
)
_UNASKED = phrase(
    "**Direct messages are on** only for a GM's private word. I can also call you when your "
    "report, an offer or a threat comes."
)
_REFUSED = phrase(
    "**Discord refuses my direct messages to you**, so I have stopped trying. Allow them in this "
    "server's privacy settings, and then tap **Allow direct messages**. All is in `/play`."
)
_OFF = phrase(
    "**Direct messages are off.** I send you none from this server. "
    "A GM's private word is still in `/turn report`."
)


class Me(commands.Cog):
    @app_commands.command()
    @app_commands.autocomplete(language=suggest_own_languages)
    async def me(
        self,
        interaction: Interaction,
        direct_messages: bool | None = None,
        language: str | None = None,
    ) -> None:
        """Your own settings in this server

        Args:
            direct_messages: Whether I may send you direct messages
            language: Of what only you see. By default, that of your Discord
        """
        if language:
            code = None if language.strip().lower() == AUTOMATIC else language_typed(language)
            game = await game_of(interaction)
            interaction.client.wishes.choose_language(game.guild, interaction.user.id, code)
            await read_for_member(interaction)
        if direct_messages is not None:
            await _set(interaction, direct_messages)
        await answer(interaction, await _settings(interaction), private=True)


@pressed
async def _switch(interaction: Interaction, tap: SetDirectMessages) -> None:
    await _set(interaction, tap.wanted)
    await answer(interaction, await _settings(interaction), private=True, in_place=True)


@pressed
async def _choose(interaction: Interaction, tap: ChooseCalls) -> None:
    await _set(interaction, tap.wanted)
    notice = tr("I will call you.") if tap.wanted else tr("I will send you no direct messages.")
    await show(interaction, Play(), lines(notice, tr("`/me` changes that.")))


@pressed
async def _answer_call(interaction: Interaction, _: AnswerCall) -> None:
    await show(interaction, Play())


async def _set(interaction: Interaction, wanted: bool) -> None:
    game = await game_of(interaction)
    interaction.client.wishes.set_direct_messages(game.guild, interaction.user.id, wanted)
    async with interaction.client.store.change(game.guild, "me") as change:
        if row := _call_to(interaction, change.game):
            keep_calls(change, [replace(row, refusals=0)])


def _call_to(interaction: Interaction, game: Game | None) -> Call | None:
    return game.calls.get(id_of(game.member(interaction.user.id))) if game else None


async def _settings(interaction: Interaction) -> Card:
    client, guild, member = interaction.client, guild_id(interaction), interaction.user.id
    row = _call_to(interaction, await game_if_any(interaction))
    allow = Button(tr("Allow direct messages"), SetDirectMessages(True))
    stop = Button(tr("Stop direct messages"), SetDirectMessages(False))
    if not client.wishes.takes_direct_messages(guild, member):
        state, buttons = _OFF, [allow]
    elif row and row.is_shut_out:
        state, buttons = _REFUSED, [allow]
    elif client.wishes.takes_calls(guild, member):
        state, buttons = _ON, [stop]
    else:
        state, buttons = _UNASKED, [Button(tr("Yes, call me"), SetDirectMessages(True)), stop]
    notice = client.application.privacy_policy_url if client.application else None
    text = lines(
        worded(state),
        tr(
            "Your language: {language}. `/me language:` changes it.",
            language=locales.language_name(locales.language().code),
        ),
        tr("`/privacy show` gives all that I keep about you."),
        tr("The host's privacy notice is at <{address}>.", address=notice) if notice else None,
    )
    return Card(tr("Your settings"), text, buttons=buttons)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Me())
