"""Reading changes back out of the journal, each between the two worlds that it joined."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from bot.campaign.figures import LONGEST, figures_of, thing_numbered, title_of
from bot.cards.text import capitalised, name, plain, shortened
from bot.locales import listed, tr
from bot.model.game import Game, Member
from bot.present.gm.log import MOST_EDITS, Logged, change_line
from bot.present.turn.wording import by_table
from bot.store import Entry, History, Store
from bot.store.journal import Record, Step, steps_back
from bot.workers import run_slow
from rules.base.event import EVERYONE
from rules.gm.house import changes_between
from rules.view import seen_by
from rules.world import TABLES, Group, Named, Region, Row, Table, World

_PLACES = {table: place for place, table in enumerate(TABLES.values())}


async def read_log(
    store: Store, game: Game, records: Sequence[Record], god: int | None, thing: int | None = None
) -> list[Logged]:
    """The records come newest first. `god` is the one that the reading GM plays, if any."""
    if not (records := [record for record in records if record.id <= game.last_change]):
        return []
    async with store.history(game.guild) as history:
        since = await history.journal.lines(records[-1].id, game.last_change)
        heard = [EVERYONE, god] if god else None
        entries = [await history.entries(heard, change=each.id, bulky=False) for each in records]
    steps = steps_back(game.world, since, records)
    return await run_slow(lambda: list(map(partial(_logged, game, god, thing), steps, entries)))


async def undoable_changes(
    history: History, game: Game, god: int | None, most: int
) -> dict[int, str]:
    """A line for each change that this GM may know of and can take back, by its number."""
    found: dict[int, str] = {}
    for record in await history.journal.undoable(most, known_to=god):
        # Only the newest can be taken back once its week has closed.
        if record.week == game.world.week or not found:
            subject = thing_numbered(game.public, await history.journal.first_thing(record.id))
            found[record.id] = change_line(game, record, subject)
    return found


def _logged(
    game: Game, god: int | None, thing: int | None, step: Step, entries: Sequence[Entry]
) -> Logged:
    record, lines, before, after = step
    # Before the first change there is no campaign, and so no week and no secret.
    left_turn = before.turn if before.campaigns and before.turn != after.turn else None
    if god:
        before, after = seen_by(before, None) if before.campaigns else before, seen_by(after, None)
    rows = [(line.table, line.row) for line in lines if thing in (None, line.thing)]
    told = chain(differences(before, after, rows, game.members), _changed_rules(before, after))
    edits = list(islice(told, MOST_EDITS + 1))
    # The clock is not in the journal, so a rollback leaves a change to it standing.
    is_undone = bool(record.undone_by and lines)
    return Logged(record, is_undone, [entry.event for entry in entries], edits, left_turn)


def differences(
    before: World, after: World, rows: Iterable[tuple[str, int]], members: Table[Member]
) -> Iterator[str]:
    """What became of each row, named by its table and id. Mere bookkeeping gives no line."""
    wanted = set(rows)
    # The land's features and Monolith count towards its people's stats.
    wanted |= {(TABLES[Group], row) for table, row in wanted if table == TABLES[Region]}
    for table, row in sorted(wanted, key=lambda key: (_PLACES[key[0]], key[1])):
        old, new = getattr(before, table).get(row), getattr(after, table).get(row)
        if old and new:
            if changes := listed(_changed_figures(before, after, old, new), "commas"):
                yield f"{_called(after, new, members)}: {changes}"
        elif new:
            yield tr("Added {thing}", thing=title_of(after, new, members))
        elif old:
            yield tr("Removed {thing}", thing=title_of(before, old, members))


def _changed_rules(before: World, after: World) -> Iterator[str]:
    if before.campaigns and before.rules != after.rules:
        changed = changes_between(before.rules, after.rules)
        for table, keys in by_table(changed.added):
            yield tr(
                "The rules: new {table}, {entries}", table=table, entries=shortened(keys, LONGEST)
            )
        for table, keys in by_table(changed.dropped):
            yield tr(
                "The rules: dropped {table}, {entries}",
                table=table,
                entries=shortened(keys, LONGEST),
            )
        for edit in changed.edits:
            was, now = shortened(edit.before, LONGEST), shortened(edit.after, LONGEST)
            yield tr(
                "The rules: {setting} {was} → {now}",
                setting=plain(edit.field),
                was=plain(was),
                now=plain(now),
            )


def _changed_figures(before: World, after: World, old: Row, new: Row) -> Iterator[str]:
    was, now = figures_of(before, old), figures_of(after, new)
    for label in was | now:
        if was.get(label, 0) != now.get(label, 0):
            yield f"{label} {was.get(label, 0)} → {now.get(label, 0)}"


def _called(world: World, row: Row, members: Table[Member]) -> str:
    thing = thing_numbered(world, row.id) if isinstance(row, Group) else row
    if isinstance(thing, Named):
        return name(thing)
    return capitalised(title_of(world, row, members))
