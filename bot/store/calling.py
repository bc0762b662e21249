"""Putting direct messages in the outbox. They are sent only if the change commits."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.model.calls import MOST_BETWEEN, Call, Reason
from bot.model.events import SeedRevealed
from bot.store.change import Change
from rules.domains.miracles import is_hostile
from rules.domains.omens import mark_of_omen, omens_in_force
from rules.events.hosts import is_harmless
from rules.events.perils import perils_in_force
from rules.gods.pantheons import awaited_by
from rules.gods.seats import played_gods
from rules.view import View, seen_by
from rules.world import World
from rules.world.table import id_of


def call(change: Change, god: int, reason: Reason) -> None:
    """Queue a direct message to each of the god's players."""
    for seat in change.world.seats.where("god", god):
        row = change.game.calls.get(seat.id)
        if not row or row.god != god:
            row = Call(seat.id, god)
        if reason == "report":
            row = replace(row, since_close=0)
        elif reason == "ruling":
            row = replace(row, ruled_week=change.week)
        elif reason in ("offer", "threat") and row.since_close >= MOST_BETWEEN:
            continue
        keep_calls(change, [replace(row, reasons=tuple(dict.fromkeys((*row.reasons, reason))))])


def alert_players(change: Change) -> None:
    """Those of each god that a GM's change told something to. A ping would show whose secret it is."""
    for god in {report.audience for report in change.reports}:
        call(change, god, "ruling")


def keep_calls(change: Change, rows: Iterable[Call], drop: Iterable[int] = ()) -> None:
    change.game = replace(change.game, calls=change.game.calls.changed(rows, drop))


def matters(view: View) -> dict[int, Reason]:
    """The ids of the offers and threats that the viewer can still answer."""
    god, nation = view.viewer, view.nation
    if not god or view.campaign.ended or view.campaign.interlude:
        return {}
    offers = [each.id for each in view.petitions if god.id in map(id_of, awaited_by(view, each))]
    threats = []
    if nation:
        offers += [offer.id for offer in view.offers.where("taker", nation.id)]
        offers += [each.id for each in view.routes.where("partner", nation.id) if not each.open]
        own = {group.id for group in view.own_groups}
        for peril in perils_in_force(view):
            if peril.region in own and not is_harmless(view, peril):
                threats.append(peril.id)
        for omen in omens_in_force(view):
            mark = mark_of_omen(view, omen)
            is_at_home = id_of(mark.nation) == nation.id and omen.god != god.id
            if is_at_home and is_hostile(view.rules.miracles[omen.miracle], mark):
                threats.append(omen.id)
    found: dict[int, Reason] = dict.fromkeys(offers, "offer")
    return found | dict.fromkeys(threats, "threat")


def call_back(change: Change, before: World) -> None:
    """Queue the direct messages that this change gives cause for, whatever command made it."""
    world = change.world
    seats = {(seat.id, seat.god) for seat in world.seats}
    if unseated := [row.id for row in change.game.calls if (row.id, row.god) not in seats]:
        keep_calls(change, (), unseated)
    if any(isinstance(report.event, SeedRevealed) for report in change.reports):
        for god in played_gods(world):
            call(change, god.id, "report")
    elif world.turn != before.turn:
        # The week has been taken back, and with it all that was to be said of it.
        rows = change.game.calls
        keep_calls(change, [replace(row, reasons=_lasting(row)) for row in rows])
    elif not change.undoes and (fresh := _fresh_ids(before, world)):
        for god in played_gods(world):
            for thing, reason in matters(seen_by(world, god)).items():
                if thing in fresh:
                    call(change, god.id, reason)


def _lasting(row: Call) -> tuple[Reason, ...]:
    return tuple(reason for reason in row.reasons if reason in ("ruling", "letter"))


def _fresh_ids(before: World, world: World) -> set[int]:
    changes = (
        *world.offers.changes_since(before.offers),
        *world.routes.changes_since(before.routes),
        *world.petitions.changes_since(before.petitions),
        *world.perils.changes_since(before.perils),
        *world.omens.changes_since(before.omens),
    )
    return {new.id for old, new in changes if new and not old}
