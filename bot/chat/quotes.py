"""Finding and changing the passages of a message that quote a member's writing."""

from collections.abc import Mapping, Sequence

import discord
from msgspec.structs import replace

from bot.cards import Card
from bot.cards.text import name, shortened
from bot.chat.copies import embeds_to_edit
from bot.chat.rendering import EMBED_SIZE, FIELD_SIZE, TEXT_SIZE
from bot.model.prose import Copy
from bot.model.quotes import Quotation, Quote, digest_of
from bot.present.passages import passage_of
from bot.store import Store
from bot.workers import run_slow
from rules.domains.creations import Created


def _find(quote: Quote, texts: Sequence[str]) -> tuple[int, int] | None:
    """Which text has the passage, and where in it.

    Two creations may share their words, so a creation's are looked for only after its name.
    """
    event, whole = quote.read({}), "\0".join(texts)
    first = max(0, whole.find(name(event.creation))) if isinstance(event, Created) else 0
    for start in range(first, len(whole) - quote.length + 1):
        if digest_of(whole[start : start + quote.length]) == quote.digest:
            return whole.count("\0", 0, start), start - whole.rfind("\0", 0, start) - 1
    return None


def _shown_on(page: Card, quotes: Sequence[Quote]) -> tuple[Quote, ...]:
    texts = [page.text, *(section.text for section in page.sections)]
    return tuple(quote for quote in quotes if _find(quote, texts))


async def note_quotes(
    store: Store, guild: int, copy: Copy, page: Card, quotes: Sequence[Quote]
) -> None:
    """Remember those that a public message shows, so that an edit can reach them."""
    if quotes and (shown := await run_slow(_shown_on, page, quotes)):
        async with store.change(guild, "post") as change:
            await change.note_quotation(Quotation(copy.message, copy.channel, shown))


async def requote(
    message: discord.Message, quotes: Sequence[Quote], written: Mapping[int, str]
) -> tuple[Quote, ...]:
    """Give each stale passage its present words. The rest of the message stays as it was sent."""
    embeds = embeds_to_edit(message)
    quotes = [_swap(embeds, each, written) if each.is_stale(written) else each for each in quotes]
    await message.edit(embeds=embeds)
    return tuple(quotes)


def _swap(embeds: Sequence[discord.Embed], quote: Quote, written: Mapping[int, str]) -> Quote:
    places = [(embed, field) for embed in embeds for field in (None, *range(len(embed.fields)))]
    texts = [
        (embed.description if field is None else embed.fields[field].value) or ""
        for embed, field in places
    ]
    passage = passage_of(quote.read(written), bold=quote.bold)
    if found := _find(quote, texts):
        number, start = found
        (embed, field), text = places[number], texts[number]
        most = TEXT_SIZE if field is None else FIELD_SIZE
        spare = min(most - len(text), EMBED_SIZE - sum(map(len, embeds)))
        passage = shortened(passage, quote.length + spare)
        text = text[:start] + passage + text[start + quote.length :]
        if field is None:
            embed.description = text
        else:
            embed.set_field_at(field, name=embed.fields[field].name, value=text, inline=False)
    return replace(quote, source=digest_of(written.get(quote.subject, ""))).shown_as(passage)
