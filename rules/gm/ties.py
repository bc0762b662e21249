"""A GM edits what joins gods and nations: pantheons, treaties and trade routes."""

from typing import Literal

from rules.base.event import GMS
from rules.base.names import mentioned, pick_many, whole_number
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.dealings.treaties import sign
from rules.draft import Draft
from rules.gm.fields import NONE, Added, Edit, Edited, Field, Values, edit
from rules.gm.gods import set_pantheon
from rules.gods.pantheons import leave_pantheon
from rules.gods.seats import free_patron_name
from rules.nations.trade import open_route, route_between
from rules.world import Nation, Pantheon, Route, Treaty, World
from rules.world.dealings import TreatyKind

_OPEN = phrase("open")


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
    wanted = pick_many(text, draft.world.gods.by_name(), mentioned("god"))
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
        term = (
            None if weeks is None else whole_number(weeks, phrase("The number of weeks"), 1, 1_000)
        )
        sign(draft, one, other, kind, term)
    elif weeks is not None:
        raise Refusal("Only a peace or an alliance takes a number of weeks.")
    elif old:
        draft.remove(old)
    new = draft.world.treaty_between(one.id, other.id)
    was, now = _terms(old), _terms(new)
    if was == now:
        raise Refusal(
            "The treaty of {one} and {other} is already {terms}.",
            one=one.name,
            other=other.name,
            terms=now,
        )
    field = phrase("treaty with {nation}", nation=other.name)
    draft.tell(GMS, Edited(one.ref, (Edit(field, was, now),)))


def edit_route(draft: Draft, one: Nation, other: Nation, kind: Literal["open", "none"]) -> None:
    _check_two(one, other)
    old = route_between(draft.world, one, other)
    if kind == "open":
        open_route(draft, one, other)
    elif old:
        draft.remove(old)
    was, now = _state(old), _OPEN if kind == "open" else NONE
    if was == now:
        raise Refusal(
            "The trade route of {one} and {other} is already {state}.",
            one=one.name,
            other=other.name,
            state=now,
        )
    field = phrase("trade route with {nation}", nation=other.name)
    draft.tell(GMS, Edited(one.ref, (Edit(field, was, now),)))


def _check_two(one: Nation, other: Nation) -> None:
    if one.id == other.id:
        raise Refusal("That is {one} twice. Name two nations.", one=one.name)


def _terms(treaty: Treaty | None) -> Phrase:
    if treaty is None:
        return NONE
    if treaty.until:
        return phrase(
            "{kind} until Week {week} closes", kind=mentioned(treaty.kind), week=treaty.until
        )
    return mentioned(treaty.kind)


def _state(route: Route | None) -> Phrase:
    if route is None:
        return NONE
    return _OPEN if route.open else phrase("proposed")
