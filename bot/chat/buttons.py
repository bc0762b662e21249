"""Buttons that outlive a restart: all that a press needs is in its id."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, Self, TypeVar, cast

import discord

from bot.chat.errors import answer_error
from bot.chat.replies import expect_answer
from rules.refusal import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_handlers: dict[str, Callable[..., Awaitable[None]]] = {}


def pressed(verb: str) -> Callable[[Handler], Handler]:
    """Handle the buttons with this verb. Old messages carry verbs for ever, so keep each one."""

    def register(handler: Handler) -> Handler:
        _handlers[verb] = handler
        return handler

    return register


class Press(
    discord.ui.DynamicItem[discord.ui.Button[Any]],
    template=r"dw:(?P<verb>[a-z-]+)(?P<numbers>(?::-?\d+)*)",
):
    def __init__(self, match: re.Match[str]) -> None:
        super().__init__(discord.ui.Button(custom_id=match[0]))
        self._verb = match["verb"]
        self._numbers = [int(number) for number in match["numbers"].split(":")[1:]]

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match)

    async def callback(self, interaction: discord.Interaction) -> None:
        interaction.extras["purpose"] = f"{self._verb} button"
        expect_answer(interaction)
        try:
            await cast("Any", interaction.client).gate.admit(interaction)
            if self._verb not in _handlers:
                raise Refusal("That button no longer does anything. Try `/help`.")
            await _handlers[self._verb](interaction, *self._numbers)
        except Exception as error:
            await answer_error(interaction, error)
