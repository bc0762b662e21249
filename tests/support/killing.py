"""A kill that falls while the bot is waiting to hear what came of a request."""

import asyncio
from contextlib import asynccontextmanager

from tests.support.loopback import PATIENCE, error


@asynccontextmanager
async def kill_in_a_post(discord, host, chance, spared, is_aimed_at=lambda _: True):
    """Let `spared` requests that post go by, and kill at the next, which may or may not arrive.

    The block sets the posts going, and is left only once the bot is dead.
    """
    usual, killed = discord.fault, asyncio.Event()

    async def kill(request, serve):
        nonlocal spared
        is_post = "channel_id" in request.ids and request.method != "GET"
        if is_post and is_aimed_at(request):
            spared -= 1
        if spared >= 0:
            if (answer := serve()).status >= 400:
                discord.refused.append(request)
            return answer
        answer = serve() if chance.random() < 0.5 else error(503, 0, "It never arrived")
        await host.kill()
        killed.set()
        return answer

    discord.fault = kill
    try:
        yield
        await asyncio.wait_for(killed.wait(), PATIENCE)
    finally:
        discord.fault = usual
