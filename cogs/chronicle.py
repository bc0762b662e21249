"""`/chronicle`: the game's lore and its record."""

from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.campaign import searching
from bot.campaign.endings import hall_of_fame
from bot.campaign.site import site_of
from bot.cards import Card, lines, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.cards.zips import LARGEST_PART
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.members import require_gm
from bot.chat.readers import Readers
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import DivineWeek, Interaction
from bot.gazette.weekly import published
from bot.locales import in_public, publicly, tr, word_for
from bot.model.game import Game
from bot.model.prose import Prose
from bot.present.ages.crowning import fame_card
from bot.present.writing.stories import author_buttons, excerpt, story_card
from bot.workers import run_slow
from cogs.shared.access import acting_god, game_of, view_in
from cogs.shared.acting import changing
from cogs.shared.options import Asked, GodName, option_of, performs
from cogs.shared.writing.descriptions import describe
from cogs.shared.writing.epilogues import offer_epilogue, write_epilogue
from cogs.shared.writing.pieces import prose_of, text_blank
from cogs.shared.writing.rights import Rights, describable
from cogs.shared.writing.rites import offer_rite, write_rite
from cogs.shared.writing.stories import chronicle
from rules.base.event import EVERYONE
from rules.base.names import fold, pick
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.domains.rites import name_miracle

_PIECES = 10


Subject = Annotated[str, Asked(describable)]
Miracle = Annotated[str, option_of(name_miracle, "miracle")]


class Chronicle(commands.GroupCog, name="chronicle", description="The game's lore and its record"):
    def __init__(self) -> None:
        self._readers = Readers()

    @app_commands.command()
    async def write(
        self, interaction: Interaction, title: str = "", text: str | None = None
    ) -> None:
        """Write lore that belongs to no action

        Args:
            title: What it is called
            text: Leave it out for a big form
        """
        if text is None:
            check_may_write(interaction, await game_of(interaction))
            blanks = [Blank("title", tr("Title"), title), text_blank(tr("Text"))]
            await open_form(interaction, Form(tr("For the chronicle"), submissions.Lore(), blanks))
        else:
            await _write_lore(interaction, title, text)

    @app_commands.command(name="describe")
    async def describe_(
        self,
        interaction: Interaction,
        subject: Subject,
        text: str | None = None,
        picture: discord.Attachment | None = None,
    ) -> None:
        """Give something of yours a description or a picture

        Args:
            subject: Your god, nation, race, region, ethos, creation, relic or character
            text: Leave both out for a big form
            picture: A PNG, JPEG, GIF or WebP
        """
        things = describable(interaction, await game_of(interaction))
        thing = pick(subject, things, phrase("subject of yours"))
        await describe(interaction, thing, text, picture)

    @app_commands.command()
    @performs(name_miracle)
    async def miracle(
        self,
        interaction: Interaction,
        miracle: Miracle,
        name: str | None = None,
        line: str | None = None,
        as_: GodName | None = None,
    ) -> None:
        """Rename a miracle of yours, or write the line that tells of it

        Args:
            miracle: One of yours. Give nothing else for a form
            name: What you call it, or None for its stock name
            line: It may name {god}, {place}, {nation}, {people} and {leader}
        """
        god = acting_god(interaction, await game_of(interaction), as_)
        if name is None and line is None:
            await offer_rite(interaction, god, miracle)
        else:
            await write_rite(interaction, god, miracle, name, line)

    @app_commands.command()
    async def search(self, interaction: Interaction, text: str, week: int | None = None) -> None:
        """Find events and stories

        Args:
            text: Words, such as a name
            week: Only in this week
        """
        game = await game_of(interaction)
        view = view_in(interaction, game)
        reader = interaction.user
        assert isinstance(reader, discord.Member)

        async def readable(channels: list[int]) -> set[int]:
            own_scenes = _own_scenes(interaction, game)
            others = (channel for channel in channels if channel not in own_scenes)
            return own_scenes | await self._readers.channels_open_to(reader, others)

        card = await searching.search(
            interaction.client.store, game.guild, view, text, week, readable
        )
        await answer(interaction, card, private=True)

    @app_commands.command()
    async def site(self, interaction: Interaction) -> None:
        """Get the chronicle as a website that works offline"""
        await _send_site(interaction, self._readers)

    @app_commands.command()
    async def epilogue(self, interaction: Interaction, text: str | None = None) -> None:
        """Have your last word on the age that has ended

        Args:
            text: Leave it out for a big form
        """
        if text is None:
            await offer_epilogue(interaction)
        else:
            await write_epilogue(interaction, text)

    @app_commands.command()
    async def fame(self, interaction: Interaction) -> None:
        """See every god who has been crowned on this server"""
        await _show_fame(interaction, taps.ShowFame())

    @app_commands.command()
    async def mine(
        self, interaction: Interaction, text: str = "", member: discord.User | None = None
    ) -> None:
        """Edit or remove your own writing

        Args:
            text: Only pieces with these words
            member: GMs: list this member's writing, to remove a piece
        """
        game = await game_of(interaction)
        if member:
            await require_gm(interaction)
            written = await self._as_shown_to_a_gm(interaction, game, member)
        else:
            written = await _own_writing(interaction, game)
        found = await run_slow(_with_words, written[::-1], text)
        shown = list(enumerate(found[:_PIECES], 1))
        more = tr(
            "The newest {shown} of {found}. Give some of a piece's words to find it.",
            shown=_PIECES,
            found=len(found),
        )
        rights, buttons = Rights(interaction, game), []
        for number, prose in shown:
            edit, remove = author_buttons(prose, f" {number}")
            buttons += [edit, remove] if rights.may_edit(prose) else [remove]
        card = Card(
            tr("Their writing") if member else tr("Your writing"),
            lines(*(f"`{n}` {excerpt(prose)}" for n, prose in shown)) or tr("There is none."),
            buttons=buttons,
            footer=more if len(found) > _PIECES else "",
        )
        await answer(interaction, card, private=True)

    async def _as_shown_to_a_gm(
        self, interaction: Interaction, game: Game, member: discord.User
    ) -> list[Prose]:
        """All of a member's writing. A GM may also play, so whatever is secret is veiled."""
        author = game.member(member.id)
        async with interaction.client.store.history(game.guild) as history:
            written = await history.prose_by(author.id) if author else []
            written = [each for each in written if not each.is_mail]
            entries = await history.entries([EVERYONE], under=written, bulky=False)
            public = {story.prose.id for story in published(await history.stories(entries))}
        assert isinstance(interaction.user, discord.Member)
        channels = {each.channel for each in written if each.channel}
        readable = await self._readers.channels_open_to(interaction.user, channels)
        readable |= _own_scenes(interaction, game)
        return [
            each
            if each.id in public or each.kind == "description" or each.channel in readable
            else replace(each, text=tr("Its words are not public."))
            for each in written
        ]


async def _send_site(interaction: Interaction, readers: Readers) -> None:
    game = await game_of(interaction)
    store, guild = interaction.client.store, interaction.guild
    assert guild
    limit = min(interaction.filesize_limit, LARGEST_PART)
    with interaction.client.slow_work.claim(game.guild, phrase("a site")):
        async with store.history(game.guild) as history:
            posted_in = await history.channels_posted_in()
        public = await readers.channels_open_to(guild.default_role, posted_in, game.server.channel)
        with in_public():
            parts = await site_of(store, game.guild, guild.name, public, limit)
    for number, part in enumerate(parts, 1):
        advice = tr("Unzip it, and open index.html.")
        if len(parts) > 1:
            advice = tr(
                "Part {number} of {parts}. Unzip them all into one folder, and open index.html.",
                number=number,
                parts=len(parts),
            )
        card = Card(text=advice, files=[part])
        await answer(interaction, card, private=True)


@pressed
async def _get_book(interaction: Interaction, _: taps.GetBook) -> None:
    await _send_site(interaction, Readers())


@pressed
async def _show_fame(interaction: Interaction, _: taps.ShowFame) -> None:
    game = await game_of(interaction)
    hall = await hall_of_fame(interaction.client.store, game.guild)
    await answer(interaction, fame_card(hall), private=True)


def _own_scenes(interaction: Interaction, game: Game) -> set[int]:
    """The threads of this member's private scenes, open or closed."""
    member = game.member(interaction.user.id)
    return {cast.id for cast in game.casts if cast.private and member and member.id in cast.players}


async def _own_writing(interaction: Interaction, game: Game) -> list[Prose]:
    """What the member wrote and still holds, and what came to them with a god or a thing."""
    member, god = game.member(interaction.user.id), game.god_played_by(interaction.user.id)
    things = describable(interaction, game, as_gm=False).values()
    async with interaction.client.store.history(game.guild) as history:
        found = await history.descriptions_of(thing.id for thing in things)
        found += await history.prose_by(member.id) if member else []
        found += await history.prose_in_the_name_of(god.id) if god else []
    rights = Rights(interaction, game)
    held = {each.id: each for each in found if rights.may_remove(each) and not each.is_mail}
    return [held[number] for number in sorted(held)]


def _with_words(written: list[Prose], text: str) -> list[Prose]:
    # Past the cache, which is for names and would keep whole stories.
    return [each for each in written if fold(text) in fold.__wrapped__(f"{each.title} {each.text}")]


@submitted
async def _take_lore(interaction: Interaction, _: submissions.Lore, typed: Typed) -> None:
    await _write_lore(interaction, typed["title"], typed["text"])


async def _write_lore(
    interaction: Interaction, title: str, text: str, *, private: bool = False
) -> None:
    async with changing(interaction) as change:
        check_may_write(interaction, change.game)
        title = title.strip() or publicly(phrase("From Week {week}", week=change.week))
        prose = await chronicle(change, "lore", title, text)
    word_for(private=private)
    card = replace(story_card(prose), buttons=author_buttons(prose), footer=tr("In the chronicle"))
    await answer(interaction, card, private=private)


async def _add_to_chronicle(interaction: Interaction, message: discord.Message) -> None:
    member = (await game_of(interaction)).member(interaction.user.id)
    said = await prose_of(interaction, "post", message.id)
    in_own_voice = said and member and said.author == member.id
    if message.author.id != interaction.user.id and not in_own_voice:
        raise Refusal("You can add only your own messages to the chronicle.")
    title, text = (said.title, said.text) if said else ("", message.content)
    await _write_lore(interaction, title, text, private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Chronicle())
    bot.tree.add_command(
        app_commands.ContextMenu(name="Add to chronicle", callback=_add_to_chronicle)
    )
