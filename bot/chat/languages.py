"""Who reads which language: the server one for what is public, and each member their own."""

from contextlib import suppress

from bot.chat.client import Asking
from bot.locales import ENGLISH_CODE, read_for, shipped_as
from bot.store import Store, StoreError


def language_on_discord(interaction: Asking) -> str:
    """The server's, which a new campaign takes unless its GM names another."""
    guild = interaction.guild
    return (shipped_as(guild.preferred_locale.value) if guild else None) or ENGLISH_CODE


async def read_for_server(store: Store, guild: int) -> None:
    game = await store.find(guild)
    read_for(game.server.language if game else None)


async def read_for_member(interaction: Asking) -> None:
    """Their own choice comes first, then their Discord's language, and then the server's."""
    on_discord = shipped_as(interaction.locale.value)
    if not (guild := interaction.guild_id):
        read_for(None, on_discord)
        return
    read_for(None)
    wishes, member = interaction.client.wishes, interaction.user.id
    # A command that needs the file will tell of its fault, and one that does not should work.
    with suppress(StoreError):
        game = await interaction.client.store.find(guild)
        server = game.server.language if game else language_on_discord(interaction)
        if server is None:
            on_discord = None
        read_for(server, wishes.language_chosen(guild, member) or on_discord)
        if game and game.member(member):
            wishes.note_language(guild, member, on_discord if on_discord != server else None)
