"""Replaying closed weeks from an export. Stored state is the truth, and a replay only checks it."""

from collections.abc import AsyncIterator

from msgspec.structs import replace

import bot.present.wording  # noqa: F401 - every kind of event must be known before history is read
from bot.campaign.importing import opened_aside
from bot.clock import Clock
from bot.files.campaigns import read_export
from bot.files.uploads import Upload, json_text, unpacked
from bot.model.events import SeedPledged, SeedRevealed
from bot.model.seeds import digest_of
from bot.store import History
from bot.store.journal import reverted
from rules.dice import SeededDice
from rules.draft import play
from rules.events import EVERYONE
from rules.refusal import Refusal
from rules.week import close_week
from rules.world import TABLES, World


async def verify(export: Upload, week: int | None) -> AsyncIterator[tuple[int, str | None]]:
    """Each closed week, or the one asked for, newest first, with why it does not match, if so."""
    dump = read_export(json_text(unpacked(export)[0]))
    async with opened_aside(dump, Clock()) as (store, game), store.history(0) as history:
        closes = await history.entries([EVERYONE], kind=SeedRevealed, week=week)
        if not closes:
            wanted = f"Week {week}" if week else "week"
            raise Refusal(f"That export has no closed {wanted}.")
        world = game.world
        through = 2**62
        for close in reversed(closes):
            assert isinstance(close.event, SeedRevealed)
            after = reverted(world, await history.journal.lines(close.change + 1, through))
            world = reverted(after, await history.journal.lines(close.change, close.change))
            through = close.change - 1
            yield close.week, await _mismatch(history, close.change, close.event, world, after)


async def _mismatch(
    history: History, change: int, revealed: SeedRevealed, before: World, after: World
) -> str | None:
    pledges = [e for e in await history.entries([EVERYONE], kind=SeedPledged) if e.change < change]
    if not pledges or pledges[-1].event != SeedPledged(revealed.week, digest_of(revealed.seed)):
        return "its seed is not the one whose hash was posted"
    if not (seeds := await history.seeds(revealed.seed)):
        return "its secret seed is missing"
    purpose = (await history.journal.standing_since(change))[0].purpose
    dice, secret_dice = (SeededDice(seed, purpose, change) for seed in (seeds.public, seeds.secret))
    replay = play(before, dice, secret_dice, close_week, revealed.week)
    told = [(entry.event, entry.audience) for entry in await history.entries(None, change=change)]
    retold = [(report.event, report.audience) for report in replay.reports]
    if retold != told[: len(retold)]:
        return "the replay tells other events"
    replayed = replay.world.put(replace(replay.world.campaign, last_id=after.campaign.last_id))
    differing = [name for kind, name in TABLES.items() if replayed.table(kind) != after.table(kind)]
    return f"the replay ends with other {differing[0]}" if differing else None
