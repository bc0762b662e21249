"""The part of the client that answering needs: the store, the clock and what waits for a press."""

import math
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from datetime import timedelta
from typing import Any, NamedTuple, TypeAlias

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.campaign.wishes import Wishes
from bot.cards import Card
from bot.cards.forms import Form
from bot.chat.tickets import Tickets
from bot.clock import Clock
from bot.files.parts import Part
from bot.store import Store
from bot.workers import OneAtATime
from rules.base.phrases import phrase

MOST_COMMANDS = 30
RATE_SECONDS = 10


class Question(NamedTuple):
    """What each of its buttons will do. Only one is ever done."""

    purpose: str
    answers: Sequence[Callable[[Any], Awaitable[None]]]
    gm_only: bool


class ChatClient(commands.AutoShardedBot):
    def __init__(self, store: Store, wishes: Wishes, clock: Clock, **options: Any) -> None:
        super().__init__(**options)
        self.store = store
        self.wishes = wishes
        store.prose_watchers.append(wishes.note_revisions)
        self.clock = clock
        self.recent_commands: TTLCache[tuple[int, int], Iterator[int]] = TTLCache(
            math.inf, RATE_SECONDS, lambda: time.monotonic()
        )
        """A count for each member of each server, which starts again when it expires."""
        self.slow_work = OneAtATime()
        self.questions = Tickets[Question](
            clock,
            200,
            timedelta(hours=1),
            phrase("That question has been answered, or has expired. Run the command again."),
        )
        self.parts = Tickets[Sequence[Part]](
            clock, 20, timedelta(hours=1), phrase("Those parts have expired. Import them again.")
        )
        """Of an export, until the last one comes."""
        self.pages = Tickets[Sequence[Card]](
            clock, 500, timedelta(days=7), phrase("Those pages have expired. Ask for them again.")
        )
        self.forms = Tickets[Form](
            clock, 500, timedelta(days=1), phrase("That form has expired. Start it again.")
        )


Asking: TypeAlias = discord.Interaction[ChatClient]
"""An interaction, for code that needs no more of the client than this."""
