"""`divineweek sandbox`, from its folder to its page."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
from discord.app_commands import Command

from bot.cards.text import plain
from bot.cli.locks import claim
from bot.cli.sandbox.messages import MessageCommands
from bot.cli.sandbox.page import Page, seconds_behind
from bot.cli.sandbox.simulation import Simulation
from bot.cli.sandbox.table import Table
from bot.cli.sandbox.threads import Threads
from bot.client import DivineWeek
from bot.locales import shipped_as, shipped_codes
from rules.base.refusal import Refusal

_MENTION = re.compile(r"<(@&|@|#)(\d+)>")


async def serve(
    port: int,
    say: Callable[[str], object],
    *,
    empty: bool = False,
    sample: bool = False,
    keep: Path | None = None,
    language: str | None = None,
) -> None:
    """Serve a campaign on loopback until the page or the host ends it."""
    code = shipped_as(language) if language else None
    if language and not code:
        raise Refusal(f"There is no such language. Choose from {', '.join(shipped_codes())}.")
    with _folder(keep) as data:
        simulation = Simulation(data, threads=True)
        env, bot = simulation.env, simulation.bot
        table = Table(env, code)
        # The bot would take them for servers that have removed it, and in time delete them.
        if set(bot.store.guilds()) - {table.guild.id}:
            raise Refusal(f"{data} holds real servers' games. Give the sandbox its own folder.")
        if code:
            for viewer in table.viewers:
                bot.wishes.choose_language(table.guild.id, viewer.id, code)
        env.backend.advance_clock(seconds_behind(env))
        threads, messages = Threads(env, table), MessageCommands(table)
        _add_commands(bot, [*threads.commands(), messages.command()])
        with _mentions_spelled_out(table.names):
            async with simulation.running():
                # Without simcord's wrapper, which shows every refusal as a crash. Crashes are logged.
                del bot.tree.on_error
                if game := await bot.store.find(table.guild.id):
                    await table.resume(bot.store, game)
                    opening = f"The kept game goes on, in {game.world.turn.name}."
                elif empty:
                    opening = "As the GM, begin with /gm setup."
                elif not sample:
                    await table.open_genesis()
                    opening = "Press Create my god. Computer gods join when you close Genesis."
                else:
                    await table.play_prologue()
                    opening = (
                        "Players 1 and 2 have gods, Player 3 is new, and the GM can /gm advance."
                    )
                page = Page(env, table, threads, messages, port)
                async with page.preview:
                    say(f"The sandbox is at {page.preview.url}")
                    say('Type / for the commands. "Viewing as", at the top, changes who you are.')
                    say("/thread opens a week's detail or a scene, and /back leaves it.")
                    say("/dms opens your direct messages, and /apps uses a command on a message.")
                    say(opening)
                    say(f"The game is kept in {keep}." if keep else "Nothing is kept.")
                    say("Ctrl+C stops it.")
                    await page.keep_time()


def _add_commands(bot: DivineWeek, commands: Sequence[Command[Any, ..., None]]) -> None:
    """They are no moves in a game, and the bot's way in would refuse them in direct messages."""
    admit = bot.tree.interaction_check

    async def admit_these_too(interaction: Any, /) -> bool:
        return interaction.command in commands or await admit(interaction)

    bot.tree.interaction_check = admit_these_too  # type: ignore[method-assign]
    for command in commands:
        bot.tree.add_command(command)


@contextmanager
def _folder(keep: Path | None) -> Iterator[Path]:
    if keep:
        with claim(keep):
            yield keep
    else:
        with TemporaryDirectory(prefix="divineweek-") as passing:
            yield Path(passing)


def _mentions_spelled_out(names: Callable[[], dict[int, str]]) -> AbstractContextManager[object]:
    """Discord shows a mention in an embed as a name, where the page would show its number."""
    to_dict = discord.Embed.to_dict

    def spell(mention: re.Match[str]) -> str:
        name = names().get(int(mention[2]))
        return mention[1][0] + json.dumps(plain(name))[1:-1] if name else mention[0]

    def spelled(embed: discord.Embed) -> object:
        return json.loads(_MENTION.sub(spell, json.dumps(to_dict(embed))))

    return patch.object(discord.Embed, "to_dict", spelled)
