"""Replaying closed weeks from an export. Stored state is the truth, and a replay only checks it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

import bot.present.wording  # noqa: F401 - every kind of event must be known before history is read
from bot.campaign.importing import opened_aside
from bot.cards.text import capitalised
from bot.clock import Clock
from bot.files.campaigns import read_files
from bot.files.uploads import Upload
from bot.model.events import EDITION, SeedPledged, SeedRevealed
from bot.model.seeds import digest_of
from bot.store import Entry, History
from bot.store.journal import reverted
from rules.base.dice import SeededDice
from rules.base.event import EVERYONE, Report
from rules.base.phrases import Joined, Phrase
from rules.base.refusal import Refusal
from rules.draft import play
from rules.fog import with_sightings
from rules.interludes import close_turn
from rules.witnesses import addressed
from rules.world import TABLES, Turn, World


class Verdict(NamedTuple):
    turn: Turn
    fault: str | None = None
    """Why it does not match, if it does not."""
    excused: bool = False
    """The rules have been corrected since it closed, which may be all that is wrong."""

    @property
    def failed(self) -> bool:
        return self.fault is not None and not self.excused

    @property
    def sentence(self) -> str:
        name = capitalised(self.turn.name)
        if self.excused:
            return (
                f"{name} was closed by an earlier release, and this one cannot "
                f"confirm it: {self.fault}. Verify it with that release."
            )
        if self.fault:
            return f"{name} does not match: {self.fault}."
        return f"{name} matches."


async def verify(files: Sequence[Upload], week: int | None) -> list[Verdict]:
    """On each closed turn in order, or on the one asked for."""
    dump = read_files(files)
    async with opened_aside(dump, Clock()) as (store, game), store.history(0) as history:
        # An export holds the seeds that fog still keeps from the players.
        closes = await history.entries(None, kind=SeedRevealed, week=week)
        if week and not closes:
            raise Refusal("That export has no closed Week {week}.", week=week)
        if not closes:
            raise Refusal("That export has no closed week.")
        verdicts = []
        world = game.world
        through = 2**62
        for close in reversed(closes):
            assert isinstance(close.event, SeedRevealed)
            after = reverted(world, await history.journal.lines(close.change + 1, through))
            world = reverted(after, await history.journal.lines(close.change, close.change))
            through = close.change - 1
            verdicts.append(await _judge(history, close.change, close.event, world, after))
    return verdicts[::-1]


async def _judge(
    history: History, change: int, revealed: SeedRevealed, before: World, after: World
) -> Verdict:
    """No correction of the rules excuses a wrong seed."""
    turn = Turn(revealed.week, revealed.interlude)
    pledge = SeedPledged(turn.week, digest_of(revealed.seed), turn.interlude)
    pledges = [e for e in await history.entries([EVERYONE], kind=SeedPledged) if e.change < change]
    if not pledges or pledges[-1].event != pledge:
        return Verdict(turn, "its seed is not the one whose hash was posted")
    if not (seeds := await history.seeds(revealed.seed)):
        return Verdict(turn, "its secret seed is missing")
    purpose = (await history.journal.standing_since(change))[0].purpose
    dice, secret_dice = (SeededDice(seed, purpose, change) for seed in (seeds.public, seeds.secret))
    replay = play(before, dice, secret_dice, close_turn, turn)
    reports = addressed(before, replay.world, replay.reports)
    entries = await history.entries(None, change=change, as_stored=True)
    if not (fault := _difference(reports, entries, with_sightings(before, replay.world), after)):
        return Verdict(turn)
    # Editions only rise, so a week cannot pass for older than one that closed before it.
    closes = await history.events(None, SeedRevealed)
    edition = max(
        close.edition for close in closes if not turn.is_before(Turn(close.week, close.interlude))
    )
    return Verdict(turn, fault, excused=edition < EDITION)


def _difference(
    reports: Sequence[Report], entries: Sequence[Entry], replayed: World, after: World
) -> str | None:
    told = [(entry.event, entry.audience, entry.witnesses) for entry in entries]
    retold = [(report.event, report.audience, report.witnesses) for report in reports]
    if not _same_facts(retold, told[: len(retold)]):
        return "the replay tells other events"
    replayed = replayed.put(replace(replayed.campaign, last_id=after.campaign.last_id))
    differing = [name for kind, name in TABLES.items() if replayed.table(kind) != after.table(kind)]
    return f"the replay ends with other {differing[0]}" if differing else None


def _same_facts(one: object, other: object) -> bool:
    """Wording is left out, since a later release may put the same reason in other words."""
    if one == other or isinstance(one, Phrase | Joined) or isinstance(other, Phrase | Joined):
        return True
    if type(one) is not type(other):
        return False
    if isinstance(one, Struct) and isinstance(other, Struct):
        return _same_facts(astuple(one), astuple(other))
    if isinstance(one, tuple | list) and isinstance(other, tuple | list):
        return len(one) == len(other) and all(map(_same_facts, one, other))
    return False
