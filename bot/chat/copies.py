"""Changing the messages that show a piece of writing."""

from typing import Any

import discord

from bot.chat.rendering import EMBED_SIZE
from bot.locales import publicly, shipped_languages
from bot.model.prose import Copy
from bot.present.writing.stories import REMOVED, STORIES


async def find_message(client: discord.Client, guild: int, copy: Copy) -> discord.Message | None:
    """None if it has been deleted, or is another server's, as in an imported campaign."""
    try:
        channel: Any = client.get_channel(copy.channel) or await client.fetch_channel(copy.channel)
        if getattr(channel, "guild", None) is None or channel.guild.id != guild:
            return None
        message: discord.Message = await channel.fetch_message(copy.message)
    except discord.NotFound:
        return None
    return message


async def reopen(channel: object) -> None:
    """Nothing in an archived thread can be changed."""
    if isinstance(channel, discord.Thread) and channel.archived:
        await channel.edit(archived=False)


async def rewrite_copy(message: discord.Message, text: str | None) -> None:
    """What came of the story stays, as far as there is room, and so does the outbox's mark."""
    if not message.embeds:
        return
    embed = message.embeds[0]
    embed.description = text or publicly(REMOVED)
    while len(embed) > EMBED_SIZE and embed.fields:
        embed.remove_field(-1)
    if text:
        await message.edit(embed=embed)
    else:
        embed.title = None
        await message.edit(embed=embed, view=None)


async def rewrite_myth(message: discord.Message, text: str | None) -> None:
    embeds = embeds_to_edit(message)
    if embeds:
        embeds[0].description = text or publicly(REMOVED)
        await message.edit(embeds=embeds)


def embeds_to_edit(message: discord.Message) -> list[discord.Embed]:
    """Discord gives a map or a portrait back as a link that expires, so each is named afresh."""
    for embed in message.embeds:
        if embed.image.url:
            embed.set_image(url=_as_attachment(embed.image.url))
        if embed.thumbnail.url:
            embed.set_thumbnail(url=_as_attachment(embed.thumbnail.url))
    return message.embeds


def _as_attachment(link: str) -> str:
    name = link.partition("?")[0].rpartition("/")[2]
    return f"attachment://{name}"


async def rewrite_excerpts(message: discord.Message, text: str | None) -> None:
    """In a week's post. The rest of it stays as it was sent."""
    embeds = embeds_to_edit(message)
    # The server may have read another language when the post was sent.
    headings = {each.word(STORIES) for each in shipped_languages()}
    for embed in embeds:
        for place, field in enumerate(embed.fields):
            if field.name in headings:
                room = EMBED_SIZE - sum(map(len, embeds)) + len(field.value or "")
                shown = (text or publicly(REMOVED))[:room]
                embed.set_field_at(place, name=field.name, value=shown, inline=False)
    await message.edit(embeds=embeds)
