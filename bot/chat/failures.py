"""The ways in which a request to Discord fails, and their words for a member."""

import aiohttp
import discord

from rules.base.phrases import Phrase, phrase

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""discord.py passes a dropped connection on as it is."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
OPENING_TOO_FAST = 40003
"""Of direct messages. It passes, though it comes as a 400 and not as a rate limit."""
ALREADY_ANSWERED = 40060
THREAD_ARCHIVED = 50083
ALREADY_HAS_THREAD = 160004
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006

_CAUSES = {
    THREAD_ARCHIVED: phrase(
        "Discord refused: the thread is archived, until somebody writes in it."
    ),
    THREAD_LOCKED: phrase("Discord refused: the thread is locked."),
    TOO_MANY_THREADS: phrase("Discord refused: the server has as many active threads as it may."),
}


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_refusal(error: BaseException) -> bool:
    """Whether Discord did nothing, and would refuse the same request again.

    After any other failure, the request may have gone through.
    """
    if not isinstance(error, discord.HTTPException) or error.code == OPENING_TOO_FAST:
        return False
    return error.status in (400, 403, 404, 413)


def is_gone(error: BaseException) -> bool:
    return code_of(error) in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE)


def explain(error: BaseException) -> Phrase:
    """A sentence that names the cause."""
    if not is_refusal(error):
        return phrase("Discord did not confirm it.")
    if cause := _CAUSES.get(code_of(error)):
        return cause
    if isinstance(error, discord.Forbidden):
        return phrase("Discord refused: I lack a permission there, which a GM can grant.")
    return phrase("Discord refused, with code {code}.", code=str(code_of(error)))
