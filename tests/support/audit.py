"""A server's file, held against what Discord has had from the bot."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

from bot.chat.marks import mark_in

_MORNING = re.compile(r"How the world was made|The Age of .+ begins")


def ask(file, sql, *values):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(sql, values).fetchall()


def open_turn(file):
    """Its week, and its interlude or None."""
    (turn,) = ask(file, "SELECT week, interlude FROM campaigns")
    return turn


def told(file, kind):
    """The events of this kind that no undo has taken back."""
    rows = ask(
        file,
        "SELECT data FROM events JOIN changes ON changes.id = change"
        " WHERE kind = ? AND undone_by IS NULL ORDER BY events.id",
        kind,
    )
    return [json.loads(data) for (data,) in rows]


def mornings(discord, guild):
    """The posts that tell of the close of Genesis or a Turning."""
    return [
        message
        for message in discord.messages[discord.guilds[guild]]
        if any(_MORNING.fullmatch(embed.get("title", "")) for embed in message["embeds"])
    ]


def check_turns(discord, guild, file, reopened=()):
    """Each turn closed once, and was posted once for each close. Returns the weeks and interludes."""
    assert ask(file, "PRAGMA integrity_check") == [("ok",)]
    assert ask(file, "PRAGMA foreign_key_check") == []
    weeks = range(1, open_turn(file)[0])
    assert [each["week"] for each in told(file, "WeekClosed")] == list(weeks)
    posts = {week: discord.posts(guild, f"Week {week}") for week in weeks}
    expected = {week: 1 + (week in reopened) for week in weeks}
    assert {week: len(each) for week, each in posts.items()} == expected

    interludes = [str(each["turn"]) for each in told(file, "InterludeClosed")]
    assert len(set(interludes)) == len(interludes) == len(mornings(discord, guild))
    _check_parts(discord, guild)
    return len(weeks), len(interludes)


def _check_parts(discord, guild):
    """No part of a post came twice, or without the one before it, and no thread was left empty."""
    footers = (
        message["embeds"][-1].get("footer", {}).get("text", "")
        for message in discord.messages_in(guild)
    )
    parts = Counter(filter(None, map(mark_in, footers)))
    assert parts
    assert [part for part, count in parts.items() if count > 1] == []
    assert [(post, part) for post, part in parts if part > 1 and not parts[post, part - 1]] == []
    threads = [n for n, thread in discord.threads.items() if thread["guild_id"] == str(guild)]
    assert [thread for thread in threads if not discord.messages[thread]] == []
