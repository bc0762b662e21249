"""A week as one god lived it: what it lost and gained, what its orders came to, and its figures."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from bot.cards import Button, Card, lines, sections, taps
from bot.locales import tr, worded
from bot.panel.questions import open_questions
from bot.panel.user import PanelUser
from bot.present.blows import WITH_EFFECTS, bears_on, blows, sequels_of
from bot.present.digest import (
    as_they_ended,
    digest,
    has_no_next_week,
    is_routine,
    without_a_next_week,
)
from bot.present.events.sheets import own_perils, peril_line, ways_line
from bot.present.turn.status import PLAY
from bot.present.war.threats import threat_lines
from bot.present.wording import Weight, gist, headline, weight_of
from bot.report.causes import Reckoning, figure_lines
from bot.report.holdings import Turnover, gain_lines, gains, loss_lines, losses
from bot.report.results import Result, results_of
from bot.store import Entry
from rules.ages.latecomers import LatecomerWelcomed, PurseFilled
from rules.ages.reckoning import AgeEnded, SagaEnded
from rules.base.event import WITNESSES, Event
from rules.base.phrases import Phrase, plural_phrase
from rules.catalogue import intent_of
from rules.computers.odds import risk_of
from rules.core.hostility import OfferVoided
from rules.core.production import NationIncome
from rules.domains.gifts import GiftPaid
from rules.events.perils import PerilForetold
from rules.gods.conflict import ConflictSettled
from rules.gods.ending import GameEnded
from rules.gods.estates import Estate, estate_of
from rules.gods.income import GodIncome
from rules.relics.command import BattleLed
from rules.relics.missions import LeaderMoved
from rules.world import God

_OTHER_NEWS = 3
_SIGHTS = 5
_THREATS = 1
_PERILS = 2
_QUESTIONS = 3
_MORE_NEWS = plural_phrase(
    "*And {count} more, in the whole week.*", "*And {count} more, in the whole week.*", 0
)
_MORE_WAIT = plural_phrase("*And {count} more, under Play.*", "*And {count} more, under Play.*", 0)
_IN_THE_FIGURES = (GodIncome, NationIncome, ConflictSettled, AgeEnded)
_ON_THE_WAY = (LeaderMoved, BattleLed, ConflictSettled)
"""Left out of an order's result, unless the order came to nothing more."""


@dataclass(frozen=True)
class OwnWeek:
    """Only the news that merely touches the god, or that it merely saw, is ever cut."""

    user: PanelUser
    god: God
    week: int
    entries: Sequence[Entry]
    """Those that the god may read."""
    before: Reckoning
    after: Reckoning

    def card(self) -> Card:
        parts = sections(
            (tr("Lost"), loss_lines(self._losses)),
            (tr("Gained"), [*gain_lines(self._gains), *digest(self._grant, gist)]),
            (tr("Blows"), digest(self._blows, self._tell)),
            (tr("Your orders"), self._orders()),
            (tr("Your figures at the close"), self._figures()),
            (tr("Threats"), self._threats() if self._looks_ahead else []),
            (tr("Waiting for you"), self._questions() if self._looks_ahead else []),
            (tr("For you alone"), digest(self._secrets)),
            (tr("Your people saw"), _at_most(_SIGHTS, digest(self._sights, gist), _MORE_NEWS)),
            (tr("Also"), _at_most(_OTHER_NEWS, digest(self._other_news, self._tell), _MORE_NEWS)),
        )
        buttons = [PLAY, Button(tr("The whole week"), taps.ShowReport(self.week, whole=True))]
        if self._is_open:
            title = tr("Week {week} so far: your report", week=self.week)
        else:
            title = tr("Week {week}: your report", week=self.week)
        text = lines(*map(headline, self._endings))
        quiet = "" if parts else tr("Nothing of note has happened to you.")
        return Card(title, text or quiet, parts, buttons)

    @property
    def _is_open(self) -> bool:
        return self.week == self.user.view.week

    @property
    def _looks_ahead(self) -> bool:
        view = self.user.view
        return self.week >= view.week - 1 and not (
            view.campaign.ended or has_no_next_week(self._events)
        )

    @cached_property
    def _events(self) -> list[Event]:
        return [entry.event for entry in self.entries]

    @cached_property
    def _endings(self) -> Sequence[Event]:
        """The end of the game says who won it, so the end of its last saga need not."""
        return [event for event in self._events if isinstance(event, SagaEnded | GameEnded)][-1:]

    @cached_property
    def _start(self) -> Estate | None:
        """A new god began with nothing."""
        return self.before.estate if any(self.before) else Estate(self.god.ref)

    @cached_property
    def _end(self) -> Estate | None:
        return estate_of(self.user.view, self.god) if self._is_open else self.after.estate

    @cached_property
    def _losses(self) -> list[Turnover]:
        return losses(self._start, self._end, self.entries) if self._start and self._end else []

    @cached_property
    def _gains(self) -> list[Turnover]:
        return gains(self._start, self._end, self.entries) if self._start and self._end else []

    @cached_property
    def _grant(self) -> list[Event]:
        """A latecomer's, in its public and its private part."""
        return [
            event
            for event in self._events
            if isinstance(event, PurseFilled)
            or (isinstance(event, LatecomerWelcomed) and event.god.id == self.god.id)
        ]

    @cached_property
    def _leading(self) -> list[Event]:
        turned = [each.event for each in (*self._losses, *self._gains) if each.event]
        return [*self._endings, *turned, *self._grant]

    @cached_property
    def _results(self) -> list[Result]:
        return [] if self._is_open else results_of(self.entries)

    def _orders(self) -> Iterator[str]:
        if self._is_open:
            for order in self.user.view.sealed:
                yield tr("- Sealed: {order}", order=headline(intent_of(order.intent)))
        routine: list[Event] = []
        for intent, events in self._results:
            main = [event for event in events if not isinstance(event, _ON_THE_WAY)] or events
            untold = [event for event in main if event not in self._leading]
            untold.sort(key=lambda event: isinstance(event, OfferVoided))
            if not events:
                yield tr("- {order} It was done, and changed nothing.", order=headline(intent))
            elif len(untold) == 1 and is_routine(untold[0]):
                routine += untold
            elif untold:
                yield f"- {_as_one(untold)}"
        yield from digest(routine, gist)

    @cached_property
    def _rest(self) -> list[Entry]:
        """All that is neither a loss, a gain, an order's result nor a figure."""
        results = (event for each in self._results for event in each.events)
        told = set(map(id, chain(self._leading, results)))
        return [
            entry
            for entry in without_a_next_week(self.entries)
            if weight_of(entry.event) > Weight.LOG
            and id(entry.event) not in told
            and not _is_in_the_figures(entry.event)
        ]

    @cached_property
    def _sequels(self) -> dict[int, list[Event]]:
        found = sequels_of(self.entries)
        return {id(tale.event): [each.event for each in told] for tale, told in found}

    def _tell(self, event: Event) -> str:
        return _as_one([event, *self._sequels.get(id(event), ())])

    def _own(self, *estates: Estate | None) -> Collection[int]:
        """The ids of the god, its nation and its ethos, and of all that these estates hold."""
        known = [each for each in estates if each] or [estate_of(self.user.view, self.god)]
        realms = [each for each in (*known, self._end) if each]
        own = {self.god.id, *(each.nation for each in realms), *(each.ethos for each in realms)}
        own |= {holding.thing.id for each in known for holding in each.holdings}
        return {each for each in own if each}

    @cached_property
    def _blows(self) -> list[Event]:
        """What befell a region before the god won it is no blow."""
        events = as_they_ended([entry.event for entry in self._rest])
        return blows(events, self._own(self._start or self._end))

    @property
    def _secrets(self) -> list[Event]:
        told = [entry.event for entry in self._rest if not entry.is_news]
        return [event for event in told if event not in self._blows]

    @property
    def _sights(self) -> list[Event]:
        """What others did within the god's sight, which no post will tell. The weightiest first."""
        own = self._own(self._start, self._end)
        seen = (entry.event for entry in self._rest if entry.audience == WITNESSES)
        untold = (event for event in seen if not isinstance(event, (*WITH_EFFECTS, BattleLed)))
        foreign = [event for event in untold if not bears_on(event, own)]
        return sorted(foreign, key=weight_of, reverse=True)

    @property
    def _other_news(self) -> list[Event]:
        """The weightiest first, and of those the latest, which the player has not yet seen."""
        own = self._own(self._start, self._end)
        public = as_they_ended([entry.event for entry in self._rest if entry.is_news])
        sequels = [event for told in self._sequels.values() for event in told]
        near = [e for e in reversed(public) if bears_on(e, own) and e not in sequels]
        news = [e for e in near if weight_of(e) >= Weight.NOTABLE and e not in self._blows]
        if self._looks_ahead:
            news = [event for event in news if not isinstance(event, PerilForetold)]
        return sorted(news, key=weight_of, reverse=True)

    def _figures(self) -> Iterator[str]:
        first_belief = self.user.view.rules.belief.start
        yield from figure_lines(self.before, self.after, self._events, first_belief)
        if has_no_next_week(self._events):
            return
        for event in self._events:
            if isinstance(event, GodIncome) and event.ap:
                yield tr("**{ap}** AP gained", ap=event.ap)
            if isinstance(event, NationIncome):
                yield tr(
                    "**{gold}** Gold earned · **{production}** Production to spend",
                    gold=event.gold,
                    production=event.production,
                )

    def _threats(self) -> Iterator[str]:
        view = self.user.view
        live = [peril for peril in own_perils(view) if risk_of(view, peril).chance]
        perils = (lines(peril_line(view, peril), ways_line(view, peril)) for peril in live)
        yield from _at_most(_PERILS, perils, _MORE_WAIT)
        yield from (f"⚔️ {line}" for line in threat_lines(view, _THREATS))

    def _questions(self) -> list[str]:
        """A peril is told among the threats."""
        view = self.user.view
        told = {peril_line(view, peril) for peril in own_perils(view)}
        waiting = (line for line in open_questions(self.user) if line not in told)
        return _at_most(_QUESTIONS, waiting, _MORE_WAIT)


def _as_one(events: Iterable[Event]) -> str:
    """An event, and under it what followed."""
    return "\n↳ ".join(map(gist, events))


def _is_in_the_figures(event: Event) -> bool:
    if isinstance(event, GiftPaid):
        return not (event.gold or event.tech)
    return isinstance(event, _IN_THE_FIGURES)


def _at_most(most: int, told: Iterable[str], more: Phrase) -> list[str]:
    told = list(dict.fromkeys(told))
    if len(told) <= most + 1:
        return told
    return [*told[:most], worded(more.filled(count=len(told) - most))]
