"""The letters of computer gods. What they have said is read from the mail, which no undo touches."""

from bot.model.letters import Letter
from bot.store.change import Change
from bot.store.delivering import bans_of, deliver
from rules.computers.letters import Received, letter_for, notes_on
from rules.world import World


async def write_for_computers(change: Change, before: World) -> None:
    """Whatever this change gave them cause to say."""
    if change.undoes or not change.reports:
        return
    for note in notes_on(before, change.world, change.reports):
        # A god that has been refused leaves the week's letter to another.
        bans = await bans_of(change, note.reader)
        if any(ban.god.id == note.writer and ban.unsigned_in is None for ban in bans):
            continue
        if sent := letter_for(change.world, note, await _received(change, note.reader)):
            await deliver(change, sent)


async def _received(change: Change, reader: int) -> list[Received]:
    """For as far back as an age is long, and with what this change has written."""
    since = change.world.week - change.world.rules.ages.weeks
    letters = await change.history.mail.from_computers(reader, since)
    fresh = (row for row in change.mail if isinstance(row, Letter))
    letters += [letter for letter in fresh if any(god.id == reader for god in letter.to)]
    return [Received(each.writer.id, each.week, each.words) for each in letters if each.words]
