"""`/map`."""

from bot.client import DivineWeek


async def setup(bot: DivineWeek) -> None:
    pass
