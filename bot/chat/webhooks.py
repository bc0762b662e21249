"""Posting under another name: through a webhook, or as an embed where that is not allowed."""

import re
from contextlib import suppress
from typing import Any

import discord

from bot.chat.rendering import embeds_of, fit
from bot.model.prose import LONGEST, Prose
from bot.parsing.dice import roll
from bot.present.cards import Card, lines
from bot.present.stories import PARCHMENT
from bot.present.text import plain
from rules.refusal import Refusal

_WEBHOOK = "Divine Week"
_CONTENT = 2_000
_INLINE = re.compile(r"\[\[([^\[\]]*)\]\]")
_MOST_ROLLS = 10


def has_dice(text: str) -> bool:
    return bool(_INLINE.search(text))


def with_dice_rolled(text: str) -> tuple[str, str]:
    """The text with each total in place, and the workings, which go where no member could fake them."""
    if len(expressions := _INLINE.findall(text)) > _MOST_ROLLS:
        raise Refusal(f"One post may hold {_MOST_ROLLS} rolls.")
    rolled = [roll(expression) for expression in expressions]
    totals = iter(rolled)
    text = _INLINE.sub(lambda _: f"**[{next(totals).total}]**", text)
    workings = lines(*(f"🎲 {each.working} = **{each.total}**" for each in rolled))
    if len(text) > LONGEST + 96 or len(workings) > 1_000:
        raise Refusal("With its dice, that post is too long. Use `/roll` for a big roll.")
    return text, workings


def _embeds(name: str, text: str, workings: str) -> list[discord.Embed]:
    cards = []
    if text:
        cards.append(Card(plain(name), text, colour=PARCHMENT, verbatim=True))
    if workings:
        cards.append(Card(text=workings))
    return [embeds_of(fit(card)[0])[0] for card in cards]


async def _webhook(channel: Any) -> discord.Webhook | None:
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(home, discord.TextChannel | discord.ForumChannel):
        return None
    if not home.permissions_for(home.guild.me).manage_webhooks:
        return None
    ours = (hook for hook in await home.webhooks() if hook.token and hook.user == home.guild.me)
    return next(ours, None) or await home.create_webhook(name=_WEBHOOK)


def _in_thread(channel: Any) -> dict[str, Any]:
    return {"thread": channel} if isinstance(channel, discord.Thread) else {}


async def speak(channel: Any, name: str, text: str, workings: str) -> int:
    """Returns the message's id."""
    nobody = discord.AllowedMentions.none()
    # Discord turns some names down, and a channel has room for only so many webhooks.
    with suppress(discord.HTTPException):
        if webhook := await _webhook(channel):
            short = len(text) <= _CONTENT
            sent = await webhook.send(
                text if short else "",
                username=name,
                embeds=_embeds("", "" if short else text, workings),
                allowed_mentions=nobody,
                wait=True,
                **_in_thread(channel),
            )
            return int(sent.id)
    try:
        sent = await channel.send(embeds=_embeds(name, text, workings), allowed_mentions=nobody)
        return int(sent.id)
    except discord.Forbidden:
        raise Refusal(
            "I may not post here. A GM can give me Send Messages and Embed Links."
        ) from None


async def rewrite_post(client: discord.Client, prose: Prose, text: str | None) -> None:
    """Change a post's words and keep its dice, or with None, delete it."""
    channel_id = prose.channel or 0
    channel: Any = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    message = await channel.fetch_message(prose.subject)
    webhook = await _webhook(channel) if message.webhook_id else None
    if webhook:
        message = await webhook.fetch_message(message.id, **_in_thread(channel))
    if text is None:
        await message.delete()
        return
    short = bool(webhook) and len(text) <= _CONTENT
    dice = [embed for embed in message.embeds if embed.colour != discord.Colour(PARCHMENT)]
    embeds = _embeds("" if webhook else prose.title, "" if short else text, "") + dice
    await message.edit(
        content=text if short else None,
        embeds=embeds,
        allowed_mentions=discord.AllowedMentions.none(),
    )
