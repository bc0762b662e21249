"""Following the suggestions for a week."""

from bot.cards import taps
from bot.chat.entry import pressed
from bot.client import Interaction
from bot.locales import listed, tr, tr_plural
from bot.panel.suggestions import week_for
from bot.play.moves import make_move
from bot.store import Change
from bot.workers import run_slow
from cogs.panel.doing import Stale, check_fresh
from cogs.panel.showing import refusal_notice, show, show_refusal
from cogs.shared.access import acting_god, asker_of, view_in
from cogs.shared.acting import Done, changing
from rules.base.event import EVERYONE
from rules.base.refusal import Refusal
from rules.computers.choosing import moves_of
from rules.gods.seats import set_ready


@pressed
async def _follow(interaction: Interaction, tap: taps.Follow) -> None:
    try:
        async with changing(interaction) as change:
            await check_fresh(change, tap.seen)
            notice = await run_slow(_carry_out, interaction, change, tap)
    except Refusal as refusal:
        is_new = isinstance(refusal, _Changed)
        await show_refusal(interaction, taps.Suggest() if is_new else taps.Play(), refusal)
    else:
        await show(interaction, taps.Play(), notice)
        await Done(change, EVERYONE, None, interaction).announce()


class _Changed(Stale):
    pass


def _carry_out(interaction: Interaction, change: Change, tap: taps.Follow) -> str:
    god, view = acting_god(interaction, change.game), view_in(interaction, change.game)
    week = week_for(view)
    if week.code != tap.week:
        raise _Changed("The game has moved since, so nothing was done. Here are fresh suggestions.")
    ideas, failures = week.ticked(tap.unticked), []
    moves = moves_of(view, ideas)
    for move in moves:
        try:
            make_move(change, asker_of(interaction, change.game), move, heeded=None)
        except Refusal as refusal:
            failures.append(refusal)
    if moves and len(failures) == len(moves):
        raise failures[0]
    if tap.ready:
        make_move(change, asker_of(interaction, change.game), set_ready.move(god, True))
    told = tr_plural("Done: {count} thing.", "Done: {count} things.", len(ideas))
    if tap.ready:
        told = listed([told, tr("You are ready.")], "sentences")
    if not failures:
        return told
    failed = tr_plural("{count} could not be done.", "{count} could not be done.", len(failures))
    return f"{told}\n{failed} {refusal_notice(failures[0])}"
