"""The baseline for commands: a discord.py bot that makes one durable aiosqlite write, and replies."""

import asyncio
import os
import sys

import aiosqlite
import discord

from tests.support.launch import point_at


async def main() -> None:
    point_at(int(sys.argv[1]))
    print("[]", flush=True)
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)
    async with aiosqlite.connect("bare.sqlite3") as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE notes (member)"
        )

        @tree.command()
        async def note(interaction: discord.Interaction) -> None:
            await db.execute("INSERT INTO notes VALUES (?)", (interaction.user.id,))
            await db.commit()
            await interaction.response.send_message("Noted.")

        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
