"""A week as one god lived it, on one screen."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.present import taps
from bot.present.cards import Button, Card, lines, sections
from bot.present.digest import as_they_ended, digest
from bot.present.fortunes import bears_on, blows
from bot.present.panel.questions import open_questions
from bot.present.panel.sitting import Sitting
from bot.present.perils import own_perils, peril_line, ways_line
from bot.present.text import name, ordinal, signed
from bot.present.threats import threat_lines
from bot.present.turn import PLAY
from bot.present.wording import Weight, headline, weight_of
from bot.store import Entry
from rules.catalogue import intent_of
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.production import NationIncome
from rules.divine.gifts import GiftPaid
from rules.events import EVERYONE, Event
from rules.gods.conflict import ConflictSettled
from rules.gods.glory import Standing
from rules.gods.income import GodIncome
from rules.nations.conquest import RegionTaken
from rules.survey import Survey
from rules.week import WeekClosed
from rules.world import God
from rules.world.table import id_of

_BLOWS = 3
_ORDERS = 4
_OTHER_NEWS = 2
_THREATS = 1
_PERILS = 2
_IN_THE_FIGURES = (GodIncome, NationIncome, ConflictSettled, WeekClosed)


@dataclass(frozen=True)
class Reckoning:
    """How things stood at one close."""

    survey: Survey | None
    standings: Sequence[Standing]


@dataclass(frozen=True)
class OwnWeek:
    sitting: Sitting
    god: God
    week: int
    entries: Sequence[Entry]
    """Those that the god may read."""
    before: Reckoning
    after: Reckoning

    def card(self) -> Card:
        is_open = self.week == self.sitting.view.week
        is_latest = self.week >= self.sitting.view.week - 1
        threats = threat_lines(self.sitting.view, _THREATS) if is_latest else []
        perils = _at_most(_PERILS, self._perils()) if is_latest else []
        parts = sections(
            ("Blows", _at_most(_BLOWS, digest(self._blows, headline))),
            ("Your orders", _at_most(_ORDERS, self._orders(is_open=is_open))),
            ("For you alone", digest(self._secrets)),
            ("Your figures at the close", self._figures()),
            ("Threats", [*perils, *(f"⚔️ {line}" for line in threats)]),
            ("Waiting for you", self._questions() if is_latest else []),
            ("Also", _at_most(_OTHER_NEWS, digest(self._other_news, headline))),
        )
        buttons = [PLAY, Button("The whole week", taps.ShowReport(self.week, whole=True))]
        span = f"Week {self.week} so far" if is_open else f"Week {self.week}"
        quiet = "" if parts else "Nothing of note has happened to you."
        return Card(f"{span}: your report", quiet, parts, buttons)

    def _perils(self) -> Iterator[str]:
        view = self.sitting.view
        for peril in own_perils(view):
            yield lines(peril_line(view, peril), ways_line(view, peril))

    def _questions(self) -> list[str]:
        """A peril is told among the threats."""
        view = self.sitting.view
        told = {peril_line(view, peril) for peril in own_perils(view)}
        return [line for line in open_questions(self.sitting) if line not in told]

    @cached_property
    def _own(self) -> Collection[int]:
        """The god, its nation, ethos and leaders, and each region that it held during the week."""
        view = self.sitting.view
        own = {self.god.id, self.god.ethos or self.god.id}
        own |= {creation.id for creation in view.creations.where("god", self.god.id)}
        if not (nation := view.nation):
            return own
        own |= {nation.id, *(leader.id for leader in view.leaders.where("nation", nation.id))}
        if survey := self.after.survey:
            own |= {region for region, plot in survey.plots.items() if plot.nation == nation.id}
        else:
            own |= {group.id for group in view.own_groups}
        taken = [event for event in self._events if isinstance(event, RegionTaken)]
        return own | {event.region.id for event in taken if event.loser.id == nation.id}

    @cached_property
    def _events(self) -> list[Event]:
        return [entry.event for entry in self.entries]

    @cached_property
    def _sorted(self) -> tuple[list[Event], list[Entry]]:
        """What came of the god's own orders, and the rest."""
        orders = {event.order for event in self._events if isinstance(event, OrderFiled)}
        outcomes, rest = [], []
        for entry in self.entries:
            if weight_of(entry.event) == Weight.LOG or isinstance(entry.event, _IN_THE_FIGURES):
                continue
            if entry.cause in orders or isinstance(entry.event, OrderFailed):
                outcomes.append(entry.event)
            else:
                rest.append(entry)
        return outcomes, rest

    def _orders(self, *, is_open: bool) -> Iterator[str]:
        """Those that could not be done come first."""
        if is_open:
            sealed = self.sitting.view.sealed
            return (f"- Sealed: {headline(intent_of(order.intent))}" for order in sealed)
        outcomes = [event for event in self._sorted[0] if event not in self._blows]
        outcomes.sort(key=lambda event: (not isinstance(event, OrderFailed), -weight_of(event)))
        return digest(outcomes, headline)

    @cached_property
    def _blows(self) -> list[Event]:
        return blows(as_they_ended(self._events), self._own)

    @property
    def _secrets(self) -> list[Event]:
        told = [entry.event for entry in self._sorted[1] if entry.audience != EVERYONE]
        return [event for event in told if event not in self._blows]

    @property
    def _other_news(self) -> list[Event]:
        public = [entry.event for entry in self._sorted[1] if entry.audience == EVERYONE]
        near = [event for event in as_they_ended(public) if bears_on(event, self._own)]
        news = [e for e in near if weight_of(e) >= Weight.NOTABLE and e not in self._blows]
        return sorted(news, key=weight_of, reverse=True)

    def _figures(self) -> Iterator[str]:
        now, was = self._standing(self.after), self._standing(self.before)
        if now is None:
            return
        was = was or now
        move = f" (was {ordinal(was.place)})" if was.place != now.place else ""
        yield f"**{ordinal(now.place)}**{move} at the close · {_change('Glory', now.glory, was.glory)}"
        if causes := [*self._glory_causes(now.glory - was.glory if now is not was else None)]:
            yield f"↳ {', '.join(causes)}"
        if now.laurels:
            yield _change("Laurels", now.laurels, was.laurels or 0)
        yield _change("Belief", now.belief, was.belief)
        if causes := [*self._belief_causes(now.belief - was.belief if now is not was else None)]:
            yield f"↳ {', '.join(causes)}"
        for event in self._events:
            if isinstance(event, GodIncome) and event.god.id == self.god.id and event.ap:
                yield f"**{event.ap}** AP gained"
            if isinstance(event, NationIncome) and event.nation.id in self._own:
                yield f"**{event.gold}** Gold earned · **{event.production}** Production to spend"

    def _standing(self, reckoning: Reckoning) -> Standing | None:
        return next((each for each in reckoning.standings if each.god.id == self.god.id), None)

    def _glory_causes(self, total: int | None) -> Iterator[str]:
        now, was = self.after.survey, self.before.survey
        if now is None or was is None:
            return iter(())
        nation, ethos = id_of(self.sitting.view.nation), self.god.ethos
        ruled = faithful = 0
        for survey, sign in ((now, 1), (was, -1)):
            for plot in survey.plots.values():
                ruled += sign * plot.population * (plot.nation == nation)
                faithful += sign * plot.population * (ethos is not None and plot.ethos == ethos)
        causes = {
            "Population ruled": ruled,
            "Population of your ethos": faithful,
            f"from worship{', creations' if self.sitting.view.creations else ''} and relics": 0
            if total is None
            else total - ruled - faithful,
        }
        return _signed_causes(causes)

    def _belief_causes(self, total: int | None) -> Iterator[str]:
        causes = Counter[str]()
        for event in self._events:
            if isinstance(event, GodIncome) and event.god.id == self.god.id:
                causes["from worship"] += event.belief
            if isinstance(event, GiftPaid) and event.god.id == self.god.id:
                causes["from tithes" if event.source == "tithes" else "from gifts"] += event.belief
            if isinstance(event, ConflictSettled):
                where = f"over {name(event.place)}" if event.place else "from conflicts"
                causes[where] += sum(s.change for s in event.stakes if s.god.id == self.god.id)
        rest = 0 if total is None else total - causes.total()
        causes["spent" if rest < 0 else "otherwise"] = rest
        return _signed_causes(causes)


def _signed_causes(causes: Mapping[str, int]) -> Iterator[str]:
    return (f"{signed(amount)} {cause}" for cause, amount in causes.items() if amount)


def _change(label: str, now: int, was: int) -> str:
    return f"{label} **{now}**" + (f" ({signed(now - was)})" if now != was else "")


def _at_most(most: int, told: Iterable[str]) -> list[str]:
    told = list(dict.fromkeys(told))
    if len(told) <= most + 1:
        return told
    return [*told[:most], f"*And {len(told) - most} more, in the whole week.*"]
