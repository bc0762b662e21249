"""Posting under another name: through a webhook, or as an embed where that is not allowed."""

import re
from typing import Any

import discord

from bot.cards import Card, lines
from bot.cards.text import plain
from bot.chat.failures import FAILURES, explain, is_refusal
from bot.chat.rendering import embeds_of, fit
from bot.model.prose import LONGEST, Prose
from bot.parsing.dice import Rolled, roll
from bot.present.writing.stories import PARCHMENT
from rules.base.refusal import Refusal

_WEBHOOK = "Divine Week"
_CONTENT = 2_000
_INLINE = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\]")
_TOTAL = re.compile(r"\*\*\[-?[\d,.]+\]\*\*")
_MOST_ROLLS = 10


def check_edit(post: Prose, text: str) -> None:
    """An edit leaves the dice as they fell."""
    if _INLINE.search(text):
        raise Refusal("An edit rolls no dice. Take out the [[ ]], or roll in a new `/say`.")
    totals = _TOTAL.findall(post.text)
    if totals and post.dice is None:
        raise Refusal("I have no record of that post's dice, so it can be removed but not edited.")
    if _TOTAL.findall(text) not in (totals, []):
        raise Refusal("An edit cannot change what was rolled. Leave each total as it was.")


def with_dice_rolled(text: str) -> tuple[str, str]:
    """The text with each total in place, and the workings, which go where no member could fake them."""
    if _TOTAL.search(text):
        raise Refusal("A bold number in square brackets looks like a roll. Write it another way.")
    if len(expressions := _INLINE.findall(text)) > _MOST_ROLLS:
        raise Refusal("One post may hold {most} rolls.", most=_MOST_ROLLS)
    rolled = [roll(expression) for expression in expressions]
    totals = iter(rolled)
    text = _INLINE.sub(lambda _: f"**[{next(totals).total}]**", text)
    workings = lines(*map(_working, rolled))
    if len(text) > LONGEST + 96 or len(workings) > 1_000:
        raise Refusal("With its dice, that post is too long. Use `/roll` for a big roll.")
    return text, workings


def _working(rolled: Rolled) -> str:
    note = " ".join(rolled.note.split())
    return f"🎲 {rolled.line}" + (f" · {plain(note)}" if note else "")


def _embeds(name: str, text: str, workings: str) -> list[discord.Embed]:
    cards = []
    if text:
        cards.append(Card(plain(name), text, colour=PARCHMENT, verbatim=True))
    if workings:
        cards.append(Card(text=workings))
    return [embeds_of(fit(card)[0])[0] for card in cards]


def _as_content(text: str, rights: discord.Permissions) -> bool:
    """Otherwise it goes in an embed, which holds more and in which a link gets no preview."""
    return len(text) <= _CONTENT and (rights.embed_links or "://" not in text)


def _webhook_home(channel: Any) -> discord.TextChannel | discord.ForumChannel | None:
    """The channel whose webhooks post here, if the bot may use them."""
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(home, discord.TextChannel | discord.ForumChannel):
        return None
    return home if home.permissions_for(home.guild.me).manage_webhooks else None


async def _our_webhooks(channel: Any) -> list[discord.Webhook]:
    hooks = await home.webhooks() if (home := _webhook_home(channel)) else []
    return [hook for hook in hooks if hook.token and hook.user == channel.guild.me]


def _in_thread(channel: Any) -> dict[str, Any]:
    return {"thread": channel} if isinstance(channel, discord.Thread) else {}


async def speak(
    channel: Any, name: str, text: str, workings: str, rights: discord.Permissions
) -> int:
    """Post for a member who has these rights. Returns the message's id."""
    try:
        sent = await _send_by_webhook(channel, name, text, workings, rights)
        sent = sent or await channel.send(embeds=_embeds(name, text, workings))
    except discord.Forbidden:
        raise Refusal(
            "I may not post here. A GM can give me Send Messages and Embed Links."
        ) from None
    except FAILURES as error:
        if is_refusal(error):
            raise Refusal("{cause} Nothing was posted.", cause=explain(error)) from None
        raise Refusal("{cause} Look before you post it again.", cause=explain(error)) from None
    return sent.id


async def _send_by_webhook(
    channel: Any, name: str, text: str, workings: str, rights: discord.Permissions
) -> discord.Message | None:
    if not (home := _webhook_home(channel)):
        return None
    as_content = _as_content(text, rights)
    try:
        webhooks = await _our_webhooks(channel) or [await home.create_webhook(name=_WEBHOOK)]
        sent: discord.Message = await webhooks[0].send(
            text if as_content else "",
            username=name,
            embeds=_embeds("", "" if as_content else text, workings),
            allowed_mentions=discord.AllowedMentions.none(),
            wait=True,
            **_in_thread(channel),
        )
    except discord.HTTPException as error:
        # Discord turns some names down, and a channel has room for only so many webhooks.
        if is_refusal(error):
            return None
        raise
    return sent


async def _as_its_sender(message: discord.Message) -> discord.Message:
    """The message in the form that can be changed: a webhook's only through that webhook."""
    if not message.webhook_id:
        return message
    for webhook in await _our_webhooks(message.channel):
        if webhook.id == message.webhook_id:
            return await webhook.fetch_message(message.id, **_in_thread(message.channel))
    raise Refusal(
        "I can no longer use the webhook that posted that, so it stays as it is. "
        "A GM can give me Manage Webhooks there, or delete the post."
    )


async def delete_post(message: discord.Message) -> None:
    await (await _as_its_sender(message)).delete()


async def rewrite_post(
    message: discord.Message, post: Prose, text: str, rights: discord.Permissions
) -> None:
    """Change a post's words and keep its dice. Discord makes the previews of its links afresh."""
    as_content = bool(message.webhook_id) and _as_content(text, rights)
    name = "" if message.webhook_id else post.title
    editable = await _as_its_sender(message)
    await editable.edit(
        content=text if as_content else None,
        embeds=_embeds(name, "" if as_content else text, post.dice or ""),
        allowed_mentions=discord.AllowedMentions.none(),
    )
