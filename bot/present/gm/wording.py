"""The GM's desk: undo, imports, removals and fair dice."""

from bot.cards import lines
from bot.cards.text import bold, name, plain
from bot.locales import tr
from bot.model.events import Peeked, SeedPledged, SeedRevealed, Undone, WeekReopened
from bot.present.gm.headings import heading_of
from bot.present.wording import Topic, Weight, headline, tells
from rules.catalogue import intent_of
from rules.gm.importing import Imported
from rules.gm.removing import Removed


@tells(Topic.TABLE, lambda event: Weight.NOTABLE if event.orders else Weight.DETAIL)
def undone(event: Undone) -> str:
    orders = (f"↳ No longer ordered: {headline(intent_of(order))}" for order in event.orders)
    return lines(f"A GM took back a change: {heading_of(event.purpose)}.", *orders)


@tells(Topic.TABLE, Weight.LOG)
def week_reopened(event: WeekReopened) -> str:
    how = "The rollback is undone" if event.forwards else "Time has been turned back"
    return f"{how}: **Week {event.week}** is open again, with new dice. The clock is paused."


@tells(Topic.TABLE, Weight.LOG)
def seed_pledged(event: SeedPledged) -> str:
    return f"The seed of Week {event.week} has the SHA-256 `{event.digest}`."


@tells(Topic.TABLE, Weight.LOG)
def seed_revealed(event: SeedRevealed) -> str:
    return f"The seed of Week {event.week} was `{event.seed}`."


@tells(Topic.TABLE, Weight.DETAIL)
def peeked(event: Peeked) -> str:
    if isinstance(event.deed, str):
        return tr("The GM who plays {god} {deed}.", god=name(event.god), deed=plain(event.deed))
    return plain(event.deed)


@tells(Topic.TABLE, Weight.LOG)
def removed(event: Removed) -> str:
    return f"Removed the {event.kind} {bold(event.thing)}."


@tells(Topic.TABLE, Weight.LOG)
def imported(event: Imported) -> str:
    def new(kind: str, count: int) -> str:
        named = event.names.get(kind, ())
        more = "…" if len(named) < count else ""
        return f"**New {kind} {count:,}**" + (f": {plain(', '.join(named))}{more}" if named else "")

    told = [f"⚠️ **{name(god)} has a player, and is left with no land.**" for god in event.landless]
    if event.unchanged:
        told.append("The game already matches that file, so nothing changes.")
    for each in event.renamed:
        told.append(f"**Renamed {each.kind}**: {plain(each.before)} → {plain(each.after)}")
    told += [new(kind, count) for kind, count in event.added.items()]
    if event.updated:
        told.append(f"Regions updated: {event.updated:,}.")
    if event.kept:
        kept = event.names["kept"]
        more = f" and {event.kept - len(kept):,} more" if event.kept > len(kept) else ""
        told.append(f"**Not in the file, and kept**: {plain(', '.join(kept))}{more}")
    if event.replaced:
        told.append("**It replaces the present map, with its nations and peoples.**")
    if "ethoi" in event.added:
        told.append("New ethoi have a random ideal, which `/gm-edit ethos` can change.")
    return lines(*told) or "The map now matches the file."
