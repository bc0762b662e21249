"""The GM's desk: undo, imports, removals and fair dice."""

from bot.cards import lines
from bot.cards.text import bold, name, plain
from bot.locales import tr, tr_plural
from bot.model.events import Peeked, SeedKept, SeedPledged, SeedRevealed, Undone, WeekReopened
from bot.present.gm.headings import heading_of
from bot.present.wording import Topic, Weight, headline, tells
from rules.base.names import mentioned
from rules.catalogue import intent_of
from rules.gm.importing import Imported
from rules.gm.removing import Removed
from rules.world import Turn


@tells(Topic.TABLE, lambda event: Weight.NOTABLE if event.orders else Weight.DETAIL)
def undone(event: Undone) -> str:
    orders = (
        tr("↳ No longer ordered: {order}", order=headline(intent_of(order)))
        for order in event.orders
    )
    return lines(
        tr("A GM took back a change: {change}.", change=heading_of(event.purpose)), *orders
    )


@tells(Topic.TABLE, Weight.LOG)
def week_reopened(event: WeekReopened) -> str:
    if event.forwards:
        return tr(
            "The rollback is undone: **{turn}** is open again, with new dice. The clock is paused.",
            turn=Turn(event.week, event.interlude).name,
        )
    return tr(
        "Time has been turned back: **{turn}** is open again, with new dice. The clock is paused.",
        turn=Turn(event.week, event.interlude).name,
    )


@tells(Topic.TABLE, Weight.LOG)
def seed_pledged(event: SeedPledged) -> str:
    return tr(
        "The seed of {turn} has the SHA-256 `{digest}`.",
        turn=Turn(event.week, event.interlude).name,
        digest=event.digest,
    )


@tells(Topic.TABLE, Weight.LOG)
def seed_kept(event: SeedKept) -> str:
    return tr(
        "The seed of {turn} is kept until the fog lifts.",
        turn=Turn(event.week, event.interlude).name,
    )


@tells(Topic.TABLE, Weight.LOG)
def seed_revealed(event: SeedRevealed) -> str:
    return tr(
        "The seed of {turn} was `{seed}`.",
        turn=Turn(event.week, event.interlude).name,
        seed=event.seed,
    )


@tells(Topic.TABLE, Weight.DETAIL)
def peeked(event: Peeked) -> str:
    if isinstance(event.deed, str):
        return tr("The GM who plays {god} {deed}.", god=name(event.god), deed=plain(event.deed))
    return plain(event.deed)


@tells(Topic.TABLE, Weight.LOG)
def removed(event: Removed) -> str:
    return tr(
        "Removed the {kind} {thing}.", kind=plain(mentioned(event.kind)), thing=bold(event.thing)
    )


@tells(Topic.TABLE, Weight.LOG)
def imported(event: Imported) -> str:
    def new(kind: str, count: int) -> str:
        named = event.names.get(kind, ())
        more = "…" if len(named) < count else ""
        heading = tr("**New {things} {number}**", things=plain(mentioned(kind)), number=count)
        return f"{heading}: {plain(', '.join(named))}{more}" if named else heading

    told = [
        tr("⚠️ **{god} has a player, and is left with no land.**", god=name(god))
        for god in event.landless
    ]
    if event.unchanged:
        told.append(tr("The game already matches that file, so nothing changes."))
    for each in event.renamed:
        told.append(
            tr(
                "**Renamed {kind}**: {before} → {after}",
                kind=plain(mentioned(each.kind)),
                before=plain(each.before),
                after=plain(each.after),
            )
        )
    told += [new(kind, count) for kind, count in event.added.items()]
    if event.updated:
        told.append(tr("Regions updated: {updated}.", updated=event.updated))
    if event.kept:
        kept = event.names["kept"]
        shown = plain(", ".join(kept))
        if (more := event.kept - len(kept)) > 0:
            shown = tr_plural(
                "{names} and {count} more", "{names} and {count} more", more, names=shown
            )
        told.append(tr("**Not in the file, and kept**: {regions}", regions=shown))
    if event.replaced:
        told.append(tr("**It replaces the present map, with its nations and peoples.**"))
    if "ethoi" in event.added:
        told.append(tr("New ethoi have a random ideal, which `/gm-edit ethos` can change."))
    return lines(*told) or tr("The map now matches the file.")
