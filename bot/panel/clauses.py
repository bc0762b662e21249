"""A deal in the making, as the numbers that an id can hold: one for each clause.

A counter's numbers say only how it differs from the offer, so any offer can be countered.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from bot.panel.picks import GONE
from rules.actions.action import Move
from rules.base.event import Ref
from rules.base.refusal import Refusal
from rules.core.territory import ruled_nation
from rules.dealings.counters import Terms, counter_offer, offer_to_counter, turned_round
from rules.dealings.offers import TREATIES, make_offer
from rules.view import View
from rules.world import God, Nation, Offer, Table
from rules.world.dealings import Goods, PromiseKind, PromiseTerms


class Part(IntEnum):
    """The numbers are in the ids of buttons."""

    GOLD = 1
    TECH = 2
    PRODUCTION = 3
    THING = 4
    """A region, a relic or a captive. To name it puts it in, or takes it out."""
    SPARE = 5
    SHUN = 6
    PAY = 7
    PROMISE_WEEKS = 8
    """0 takes the promise out."""
    TREATY = 9
    TREATY_WEEKS = 10
    PRIVATE = 11


AMOUNT_FIELDS: Mapping[Part, str] = {
    Part.GOLD: "gold",
    Part.TECH: "tech",
    Part.PRODUCTION: "production",
}
PROMISE_KINDS: Mapping[Part, PromiseKind] = {
    Part.SPARE: "spare",
    Part.SHUN: "shun",
    Part.PAY: "pay",
}
_PARTS = 16
_SLOTS = 2 * _PARTS
_USUAL_WEEKS = 4
_ROOM = 56
"""How many characters of an id's 100 are left for the clauses, in the longest tap that holds them."""


class Slot(NamedTuple):
    """One part of a deal, on the side that is given or the side that is asked."""

    part: Part
    asked: bool = False

    @property
    def code(self) -> int:
        return self.part + _PARTS * self.asked

    @classmethod
    def numbered(cls, code: int) -> Self:
        return cls(Part(code % _PARTS), code >= _PARTS)

    def holding(self, value: int) -> int:
        return value * _SLOTS + self.code


@dataclass(frozen=True)
class Bargain:
    view: View
    god: God
    other: Nation
    countered: Offer | None
    terms: Terms
    private: bool

    @classmethod
    def of(cls, view: View, about: int, picks: Sequence[int] = ()) -> "Bargain":
        """`about` is the other nation, or the offer to counter."""
        if view.viewer is None:
            raise Refusal("You do not play a god yet.", way_out="join")
        if other := view.nations.get(about):
            bargain = cls(view, view.viewer, other, None, Terms(), private=False)
        else:
            offer = offer_to_counter(view, view.viewer, about)
            other = view.nations[offer.giver]
            bargain = cls(view, view.viewer, other, offer, turned_round(offer), offer.private)
        for pick in picks:
            value, code = divmod(pick, _SLOTS)
            bargain = bargain.changed(Slot.numbered(code), value)
        return bargain

    @property
    def about(self) -> int:
        return (self.countered or self.other).id

    @property
    def move(self) -> Move[Any]:
        if self.countered:
            return counter_offer.move(self.god, self.countered.id, self.terms)
        return make_offer.move(self.god, self.other, *self.terms, self.private)

    def goods(self, *, asked: bool) -> Goods:
        return self.terms.want if asked else self.terms.give

    def giver(self, *, asked: bool) -> Nation:
        return self.other if asked else ruled_nation(self.view, self.god)

    def changed(self, slot: Slot, value: int) -> "Bargain":
        terms, private = self.terms, self.private
        if slot.part == Part.PRIVATE:
            private = bool(value)
        elif slot.part == Part.TREATY and value:
            terms = terms._replace(treaty=TREATIES[value - 1])
        elif slot.part == Part.TREATY:
            terms = terms._replace(treaty=None, weeks=None)
        elif slot.part == Part.TREATY_WEEKS:
            terms = terms._replace(weeks=value or None)
        elif slot.asked:
            terms = terms._replace(want=_changed(self.view, terms.want, slot.part, value))
        else:
            terms = terms._replace(give=_changed(self.view, terms.give, slot.part, value))
        return Bargain(self.view, self.god, self.other, self.countered, terms, private)

    @property
    def picks(self) -> tuple[int, ...]:
        was, now = turned_round(self.countered) if self.countered else Terms(), self.terms
        picks = [Slot(part).holding(n) for part, n in _differences(was.give, now.give)]
        picks += [Slot(part, True).holding(n) for part, n in _differences(was.want, now.want)]
        if now.treaty != was.treaty:
            kind = TREATIES.index(now.treaty) + 1 if now.treaty else 0
            picks.append(Slot(Part.TREATY).holding(kind))
        if now.treaty and now.weeks != was.weeks:
            picks.append(Slot(Part.TREATY_WEEKS).holding(now.weeks or 0))
        if self.private and not self.countered:
            picks.append(Slot(Part.PRIVATE).holding(1))
        return tuple(picks)

    @property
    def fits(self) -> bool:
        return sum(len(str(pick)) + 1 for pick in self.picks) <= _ROOM


def things_in(goods: Goods) -> tuple[Ref, ...]:
    return *goods.regions, *goods.relics, *goods.captives


def _changed(view: View, goods: Goods, part: Part, value: int) -> Goods:
    if part in AMOUNT_FIELDS:
        return replace(goods, **{AMOUNT_FIELDS[part]: value})
    if part == Part.THING:
        return _with_or_without(view, goods, value)
    if part == Part.PROMISE_WEEKS:
        promise = replace(goods.promise, weeks=value) if goods.promise and value else None
        return replace(goods, promise=promise)
    weeks = goods.promise.weeks if goods.promise else _USUAL_WEEKS
    if part == Part.PAY:
        return replace(goods, promise=PromiseTerms("pay", weeks, gold=value) if value else None)
    about = view.regions.require(value) if part == Part.SPARE else view.nations.require(value)
    return replace(goods, promise=PromiseTerms(PROMISE_KINDS[part], weeks, about.ref))


def _with_or_without(view: View, goods: Goods, thing: int) -> Goods:
    tables: tuple[Table[Any], ...] = (view.regions, view.relics, view.leaders)
    for field, table in zip(("regions", "relics", "captives"), tables, strict=True):
        held: tuple[Ref, ...] = getattr(goods, field)
        if any(ref.id == thing for ref in held):
            return replace(goods, **{field: tuple(ref for ref in held if ref.id != thing)})
        if found := table.get(thing):
            return replace(goods, **{field: (*held, found.ref)})
    raise Refusal(GONE)


def _differences(was: Goods, now: Goods) -> Iterator[tuple[Part, int]]:
    """The changes that make the one into the other."""
    for part, field in AMOUNT_FIELDS.items():
        if getattr(now, field) != getattr(was, field):
            yield part, getattr(now, field)
    before, after = ([ref.id for ref in things_in(goods)] for goods in (was, now))
    for thing in (*before, *after):
        if (thing in before) != (thing in after):
            yield Part.THING, thing
    if now.promise == was.promise:
        return
    if promise := now.promise:
        part = next(part for part, kind in PROMISE_KINDS.items() if kind == promise.kind)
        yield part, promise.about.id if promise.about else promise.gold
    yield Part.PROMISE_WEEKS, promise.weeks if promise else 0
