"""One screen for whoever returns to a god or takes it over: what happened, is held, and waits."""

from collections.abc import Iterator

from bot.cards import Button, Card, Section, sections, taps
from bot.cards.text import name, names
from bot.locales import tr, worded
from bot.panel.questions import questions
from bot.panel.user import HOME, PanelUser, screen
from bot.present.digest import digest
from bot.present.gods.absence import CATCH_UP
from bot.present.wording import Weight, headline, weight_of
from bot.report import OwnWeek
from bot.report.causes import Reckoning
from bot.report.holdings import gain_lines, loss_lines
from bot.store import History
from rules.base.phrases import plural_phrase
from rules.gods.estates import Estate, estate_of
from rules.world import God

_MOST_WEEKS = 13
_LINES = 3
_NAMES = 8
_MORE = plural_phrase("*And {count} more.*", "*And {count} more.*", 0)


class WeeksAway(OwnWeek):
    """From the close of `before` to this moment, told as if it were one open week."""

    def card(self) -> Card:
        told = sections(
            (tr("Lost"), _few(list(loss_lines(self._losses)))),
            (tr("Gained"), _few(list(gain_lines(self._gains)))),
            (tr("Blows"), _few(list(digest(self._blows, headline)))),
            (tr("In the world"), self._world_news()),
        )
        held = sections((tr("You hold"), self._holdings()), (tr("Threats"), self._threats()))
        asked = [each for each in questions(self.user) if CATCH_UP not in each.buttons]
        waits = tr("What has most at stake comes first.") if asked else tr("Nothing waits for you.")
        first = min((entry.week for entry in self.entries), default=self.week)
        return screen(
            tr("{god} since Week {week}", god=name(self.god), week=first),
            "" if told else tr("Nothing of note has happened to you."),
            [*told, *held, Section(tr("Waiting for you"), f"-# {waits}"), *asked[:_LINES]],
            buttons=[HOME, Button(tr("Last report"), taps.ShowReport())],
        )

    def _world_news(self) -> list[str]:
        """The weightiest, and of those the latest."""
        told = [*self._leading, *self._blows]
        public = (each.event for each in reversed(self._rest) if each.is_news)
        news = [each for each in public if weight_of(each) >= Weight.NOTABLE and each not in told]
        news.sort(key=weight_of, reverse=True)
        return [f"- {headline(event)}" for event in news[:_LINES]]

    def _holdings(self) -> Iterator[str]:
        view, god = self.user.view, self.god
        yield tr("AP **{ap}** · Belief **{belief}**", ap=god.ap, belief=god.belief)
        if view.nation and view.rules.systems.nations:
            nation = view.nation
            yield tr("Gold **{gold}** · Tech **{tech}**", gold=nation.gold, tech=nation.tech)
        things = [holding.thing for holding in estate_of(view, god).holdings]
        if things:
            yield names(things[:_NAMES])
        if more := len(things[_NAMES:]):
            yield worded(_MORE.filled(count=more))
        if view.sealed:
            yield tr("Sealed orders: **{number}**. You can cancel any.", number=len(view.sealed))


def _few(told: list[str]) -> list[str]:
    more = len(told[_LINES:])
    return [*told[:_LINES], worded(_MORE.filled(count=more))] if more else told


async def weeks_away(history: History, user: PanelUser, god: God) -> WeeksAway:
    now = user.view.week
    first = max(1, now - min(max(god.unread, 1), _MOST_WEEKS))
    entries = await history.entries(user.view.audiences, weeks=range(first, now + 1), bulky=False)
    told = await history.entries([god.id], kind=Estate, weeks=range(first - 1, first + 1))
    estates = (each.event for each in reversed(told) if isinstance(each.event, Estate))
    before = next((estate for estate in estates if estate.week == first - 1), None)
    return WeeksAway(user, god, now, entries, Reckoning(None, before), Reckoning(None, None))
