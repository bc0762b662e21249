"""A GM edits what joins gods and nations: pantheons, treaties and trade routes."""

from typing import Literal

from rules.base.event import GMS
from rules.base.names import pick_many, whole_number
from rules.base.refusal import Refusal
from rules.dealings.treaties import sign
from rules.draft import Draft
from rules.gm.fields import Added, Edit, Edited, Field, Values, edit
from rules.gm.gods import set_pantheon
from rules.gods.pantheons import leave_pantheon
from rules.gods.seats import free_patron_name
from rules.nations.trade import open_route, route_between
from rules.world import Nation, Pantheon, Route, Treaty, World
from rules.world.dealings import TreatyKind


def add_pantheon(draft: Draft, name: str, gods: str) -> None:
    pantheon = draft.create(Pantheon, name=free_patron_name(draft.world, name))
    _set_gods(draft, pantheon, gods)
    draft.tell(GMS, Added(pantheon.ref, "pantheon"))


def edit_pantheon(draft: Draft, pantheon: Pantheon, values: Values) -> None:
    fields: dict[str, Field[Pantheon]] = {
        "name": Field(lambda _, row: row.name, _rename),
        "gods": Field(_members, _set_gods),
    }
    edit(draft, pantheon, fields, values)


def dissolve(draft: Draft, pantheon: Pantheon) -> None:
    """Its gods leave one by one, each with the worship of those it rules."""
    while members := draft.world.gods_of(pantheon.id):
        leave_pantheon.rule(draft, members[0])


def _rename(draft: Draft, pantheon: Pantheon, text: str) -> None:
    name = free_patron_name(draft.world, text, pantheon.id)
    draft.update(pantheon, name=name)
    for petition in draft.world.petitions.where("pantheon", pantheon.id):
        draft.update(petition, name=name)


def _members(world: World, pantheon: Pantheon) -> str:
    return ", ".join(god.name for god in world.gods_of(pantheon.id))


def _set_gods(draft: Draft, pantheon: Pantheon, text: str) -> None:
    """The new ones join first, so that it is never so small as to dissolve."""
    wanted = pick_many(text, draft.world.gods.by_name(), "god")
    if len(wanted) < 2:
        raise Refusal("A pantheon needs at least two gods.", way_out="gm_remove")
    for god in wanted:
        set_pantheon(draft, draft.world.current(god), pantheon)
    for god in draft.world.gods_of(pantheon.id):
        if all(god.id != kept.id for kept in wanted):
            set_pantheon(draft, god, None)


def edit_treaty(
    draft: Draft, one: Nation, other: Nation, kind: TreatyKind | Literal["none"], weeks: int | None
) -> None:
    """Nobody is a traitor for a treaty that a GM ends."""
    _check_two(one, other)
    old = draft.world.treaty_between(one.id, other.id)
    if kind != "none":
        term = None if weeks is None else whole_number(weeks, "The number of weeks", 1, 1_000)
        sign(draft, one, other, kind, term)
    elif weeks is not None:
        raise Refusal("Only a peace or an alliance takes a number of weeks.")
    elif old:
        draft.remove(old)
    new = draft.world.treaty_between(one.id, other.id)
    _tell(draft, one, other, "treaty", _terms(old), _terms(new))


def edit_route(draft: Draft, one: Nation, other: Nation, kind: Literal["open", "none"]) -> None:
    _check_two(one, other)
    old = route_between(draft.world, one, other)
    if kind == "open":
        open_route(draft, one, other)
    elif old:
        draft.remove(old)
    _tell(draft, one, other, "trade route", _state(old), kind)


def _check_two(one: Nation, other: Nation) -> None:
    if one.id == other.id:
        raise Refusal(f"That is {one.name} twice. Name two nations.")


def _terms(treaty: Treaty | None) -> str:
    if treaty is None:
        return "none"
    return f"{treaty.kind} until Week {treaty.until} closes" if treaty.until else treaty.kind


def _state(route: Route | None) -> str:
    if route is None:
        return "none"
    return "open" if route.open else "proposed"


def _tell(draft: Draft, one: Nation, other: Nation, tie: str, was: str, now: str) -> None:
    if was == now:
        raise Refusal(f"The {tie} of {one.name} and {other.name} is already {now}.")
    draft.tell(GMS, Edited(one.ref, (Edit(f"{tie} with {other.name}", was, now),)))
