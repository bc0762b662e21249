"""`/scene`: threads for named players."""

import re
from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.campaign.scenes import forget_thread
from bot.cards import Card, lines, submissions, taps
from bot.cards.forms import Blank, Form, Typed
from bot.chat import channels
from bot.chat.entry import pressed, submitted
from bot.chat.failures import FAILURES, explain
from bot.chat.forms import open_form
from bot.chat.members import guild_id, is_gm
from bot.chat.replies import answer
from bot.chat.speaking import check_may_write
from bot.client import DivineWeek, Interaction
from bot.jobs.loop import TryLater
from bot.locales import tr, word_for
from bot.model.game import Game, PostKind, Scene
from bot.model.prose import LONGEST
from bot.model.scenes import Cast, Part
from bot.model.seating import players_of
from bot.present.writing.scenes import scene_list
from bot.store import Change
from cogs.shared.access import game_of
from cogs.shared.acting import changing
from cogs.shared.options import GodNames
from cogs.shared.writing.stories import chronicle
from rules.base.names import clean_name, pick_many, whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.gods.seats import played_gods

_MENTION = re.compile(r"<@!?(\d{1,20})>")
_MOST_SCENES = 50
_MOST_PLAYERS = 20


def _parts(interaction: Interaction, game: Game, text: str) -> list[Part]:
    """The opener's, then those of the members mentioned, then the gods and characters named."""
    view = game.public
    known = {each.name: Part("character", each.id) for each in view.characters if each.player}
    known |= {god.name: Part("god", god.id) for god in played_gods(view)}
    named = pick_many(_MENTION.sub(",", text), known, phrase("player's god or character"))
    parts = []
    for discord_id in (interaction.user.id, *map(int, _MENTION.findall(text))):
        member, god = game.member(discord_id), game.god_played_by(discord_id)
        own = [part for part in named if member and member.id in part.players(view)]
        # The game has no key for a member until the scene is saved.
        parts += own or [Part("god", god.id) if god else Part("member", discord_id)]
    parts = list(dict.fromkeys([*parts, *named]))
    guests = [part for part in parts if part.kind == "member"]
    players = players_of(game, (part for part in parts if part not in guests))
    if not 2 <= len(players) + len(guests) <= _MOST_PLAYERS:
        raise Refusal(
            "A scene is for you and 1 to {most} others. Mention them, or name their gods.",
            most=_MOST_PLAYERS - 1,
        )
    return parts


def _cast(change: Change, thread: int, wanted: Iterable[Part], *, private: bool) -> Cast:
    parts = tuple(
        Part("member", change.key_of(part.id)) if part.kind == "member" else part for part in wanted
    )
    players = players_of(change.game, parts)
    if not players:
        raise Refusal("Nobody plays those gods or characters any more.")
    return Cast(thread, private, parts, players)


async def _open_thread(interaction: Interaction, title: str, *, private: bool) -> discord.Thread:
    home = getattr(interaction.channel, "parent", interaction.channel)
    if not isinstance(home, discord.TextChannel):
        raise Refusal("A scene opens from a text channel. Run this in one.")
    if private and home.is_news():
        raise Refusal("An announcement channel has no private threads. Run this in another.")
    to_create = "create_private_threads" if private else "create_public_threads"
    if missing := channels.lacking(home, (to_create, "send_messages_in_threads")):
        raise Refusal(
            "For a scene I need a permission in {channel}: {permissions}.",
            channel=home.mention,
            permissions=missing,
        )
    kind: discord.ChannelType = discord.ChannelType.public_thread
    if private:
        kind = discord.ChannelType.private_thread
    elif home.is_news():
        kind = discord.ChannelType.news_thread
    try:
        return await home.create_thread(name=title, type=kind, auto_archive_duration=10080)
    except FAILURES as error:
        raise Refusal("No scene was opened. {cause}", cause=explain(error)) from None


async def _caught_up(interaction: Interaction, scenes: Iterable[Scene]) -> Game:
    """The game once these threads have been read, as far as Discord answers."""
    with suppress(TryLater):
        for scene in scenes:
            await interaction.client.nudger.catch_up(guild_id(interaction), scene)
    return await game_of(interaction)


class Scenes(commands.GroupCog, name="scene", description="Threads for playing out a meeting"):
    def __init__(self, bot: DivineWeek) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await forget_thread(self._bot.store, deleted.guild_id, deleted.thread_id)

    @app_commands.command()
    async def open(
        self,
        interaction: Interaction,
        title: str,
        players: GodNames,
        private: bool = False,
        hours: int = 48,
    ) -> None:
        """Open a thread for named players

        Args:
            title: What the scene is
            players: Mentions, gods or characters, in posting order
            private: Only they can see it
            hours: The silence before one nudge. By default 48, and 0 for never
        """
        game = await game_of(interaction)
        check_may_write(interaction, game)
        title = clean_name(title, phrase("title"))
        parts = _parts(interaction, game, players)
        whole_number(hours, phrase("The number of hours"), most=24 * 30)
        if len(game.scenes) >= _MOST_SCENES:
            game = await _caught_up(interaction, game.scenes)
        if len(game.scenes) >= _MOST_SCENES:
            raise Refusal(
                "{most} scenes are open, which is the most. `/scene close` ends one.",
                most=_MOST_SCENES,
            )
        thread = await _open_thread(interaction, title, private=private)
        async with changing(interaction) as change:
            cast = _cast(change, thread.id, parts, private=private)
            keys = cast.players
            change.keep_cast(cast)
            change.keep_scene(Scene(thread.id, title, private, keys, keys[0], hours, change.now))
            change.post(PostKind.SCENE, thread.id, channel=thread.id)
        left = await interaction.client.doorkeeper.settle(game.guild, [thread.id])
        card = Card(text=lines(tr("The scene is open in {thread}.", thread=thread.mention), *left))
        await answer(interaction, card, private=True)

    @app_commands.command()
    async def close(self, interaction: Interaction, summary: str | None = None) -> None:
        """End this thread's scene, and file a summary in the chronicle

        Args:
            summary: Everyone can read it. Leave it out for a big form
        """
        scene = _own_scene(interaction, await game_of(interaction), interaction.channel_id)
        if summary is not None:
            await _close(interaction, submissions.CloseScene(scene.id), {"text": summary})
            return
        hint = (
            tr("Leave it empty to file nothing.")
            if scene.private
            else tr("Leave it empty to file only the title.")
        )
        blank = Blank("text", tr("A summary, which everyone can read"), hint=hint, longest=LONGEST)
        await open_form(interaction, Form(scene.title, submissions.CloseScene(scene.id), [blank]))

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Open scenes, and whose post each awaits"""
        await _show_scenes(interaction, taps.ShowScenes())


def _plays_in(interaction: Interaction, game: Game, scene: Scene) -> bool:
    member = game.member(interaction.user.id)
    return member is not None and member.id in scene.players


def _own_scene(interaction: Interaction, game: Game, thread: int | None) -> Scene:
    if not (scene := game.scenes.get(thread)):
        raise Refusal("No scene is open here. Run this in the scene's thread.")
    if not (_plays_in(interaction, game, scene) or is_gm(interaction, game)):
        raise Refusal("Only its players, or a GM, can close a scene.")
    return scene


@submitted
async def _close(interaction: Interaction, about: submissions.CloseScene, typed: Typed) -> None:
    async with changing(interaction) as change:
        scene = _own_scene(interaction, change.game, about.thread)
        summary = typed["text"].strip()
        if summary:
            check_may_write(interaction, change.game)
        change.drop_scene(scene)
        if not scene.private and (cast := change.game.casts.get(scene.id)):
            change.drop_cast(cast)
        word_for(private=False)
        filed = bool(summary) or not scene.private
        if filed:
            # A private scene's title stays as private as the scene.
            title = tr("Behind closed doors") if scene.private else scene.title
            summary = summary or tr("The scene was played out in its thread.")
            await chronicle(change, "scene", title, summary)
    text = (
        tr("The scene has closed, and is in the chronicle.")
        if filed
        else tr("The scene has closed.")
    )
    await answer(interaction, Card(text=text))


@pressed
async def _show_scenes(interaction: Interaction, tap: taps.ShowScenes) -> None:
    def visible(game: Game) -> list[Scene]:
        asked = (scene for scene in game.scenes if tap.only in (None, scene.id))
        return [
            scene for scene in asked if not scene.private or _plays_in(interaction, game, scene)
        ]

    game = await _caught_up(interaction, visible(await game_of(interaction)))
    member = game.member(interaction.user.id)
    own = [cast.id for cast in game.casts if member and member.id in cast.players]
    threads = [cast.id for cast in game.casts] if is_gm(interaction, game) else own
    left = await interaction.client.doorkeeper.settle(game.guild, threads)
    await answer(interaction, scene_list(game, visible(game), left), private=True)


async def setup(bot: DivineWeek) -> None:
    await bot.add_cog(Scenes(bot))
