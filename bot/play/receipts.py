"""The answer to a move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from msgspec.structs import replace

from bot.cards import Button, Card, lines, taps
from bot.locales import tr
from bot.model.game import GENESIS, Game, PostKind
from bot.model.quotes import with_writing
from bot.play.moves import sight_for
from bot.present.characters.sheets import defense_buttons
from bot.present.orders.odds import basis_of
from bot.present.orders.sheets import cancel_button
from bot.present.sheets import Sheeted, behind_a_button, sheet_of
from bot.present.wording import Weight, news_card, weight_of
from bot.store import Change
from rules.actions.askers import Asker, god_of
from rules.actions.everywhere import RegionsSkipped
from rules.base.event import EVERYONE, GMS, WITNESSES, Audience, Report
from rules.core.orders import OrderFiled
from rules.gods.joining import Applied
from rules.view import View, seen_by
from rules.world import Blow

T = TypeVar("T")


@dataclass(frozen=True)
class Receipt(ABC, Generic[T]):
    """A committed change, and what the member who made it and the channel are told of it."""

    change: Change
    audience: Audience
    """Whose private events this member may read."""
    result: T

    @property
    def game(self) -> Game:
        return self.change.game

    @property
    @abstractmethod
    def asker(self) -> Asker:
        """The member who made it."""

    @cached_property
    def reports(self) -> Sequence[Report]:
        return self._as_written(filter(self._may_read, self.change.reports))

    def _may_read(self, report: Report) -> bool:
        if self.audience != GMS or report.witnesses is None:
            return report.is_for(self.audience)
        if self.asker.is_gm:
            # A GM is told what their own edit did, wherever it did it.
            return not report.is_hearsay
        god = god_of(self.change.world, self.asker.member)
        return report.is_for(god.id if god else EVERYONE)

    def _as_written(self, reports: Iterable[Report]) -> list[Report]:
        pieces = (new for _, new in self.change.prose if new and new.kind == "description")
        written = {prose.subject: prose.text for prose in pieces}
        return [replace(report, event=with_writing(report.event, written)) for report in reports]

    @property
    def is_private(self) -> bool:
        """A reply is public, unless any of it is not for everybody."""
        return not self.reports or any(report.audience != EVERYONE for report in self.reports)

    @property
    def takes_story(self) -> bool:
        """Whether the reply offers Add a story.

        A sealed order does, and so does anything public. For a GM or a character, it must be news.
        """
        least = Weight.DETAIL if self.audience == GMS else Weight.LOG
        news = (each.event for each in self.reports if each.audience in (EVERYONE, WITNESSES))
        sealed = any(isinstance(report.event, OrderFiled) for report in self.reports)
        return sealed or any(weight_of(event) >= least for event in news)

    @cached_property
    def view(self) -> View:
        """The new world, as the reply's readers may see it."""
        if self.is_private and self.audience == GMS:
            return sight_for(self.game, self.asker)
        world = self.change.world
        return seen_by(world, world.gods.get(self.audience) if self.is_private else None)

    def sheet_for(self, thing: Sheeted) -> Card:
        """In public its sheet is behind a button. What is out of the member's sight has none."""
        is_of_many = any(isinstance(report.event, RegionsSkipped) for report in self.reports)
        if self.is_private and thing.id not in self.view.table(type(thing)):
            return Card()
        if self.is_private and not is_of_many:
            return sheet_of(self.game, self.view, thing)
        return behind_a_button(thing)

    def reply(self, sheet: Card | None = None) -> Card:
        """What happened, above a sheet if there is one."""
        events = [report.event for report in self.reports]
        card = news_card(events, sheet)
        orders = [event.order for event in events if isinstance(event, OrderFiled)]
        for event in events:
            if isinstance(event, OrderFiled) and event.chance is not None:
                card = replace(card, text=lines(card.text, basis_of(self.view, event)))
        buttons = list(card.buttons)
        if len(orders) == 1:
            buttons.insert(0, cancel_button(self.audience, orders[0]))
        elif orders:
            buttons.insert(0, Button(tr("My orders"), taps.ShowOrders()))
        if self.takes_story:
            order = orders[0] if orders else 0
            buttons.append(Button(tr("Add a story"), taps.AddStory(self.change.number, order)))
        return replace(card, buttons=buttons)

    def announcement(self, *, all_of_it: bool = False) -> Card | None:
        """After a private reply, the channel hears of headlines. The rest waits for the weekly post."""
        public = (report for report in self.change.reports if report.is_for(EVERYONE))
        events = [report.event for report in self._as_written(public)]
        if self.change.turn == GENESIS:
            # The standing message shows who has come and what has risen, and must stay in sight.
            events = [event for event in events if isinstance(event, Applied)]
        is_news = all_of_it or any(weight_of(event) >= Weight.HEADLINE for event in events)
        is_posted = any(
            post.kind == PostKind.NOTICE and post.subject == self.change.number
            for post in self.game.posts
        )
        if events and is_news and not is_posted:
            return news_card(events, self._call())
        return None

    def _call(self) -> Card | None:
        """To the player who must answer a blow."""
        if not isinstance(blow := self.result, Blow):
            return None
        player = self.game.members.get(self.game.world.characters[blow.defender].player)
        pings = [player.discord_id] if player and player.discord_id else []
        return Card(buttons=defense_buttons(blow), pings=pings)
