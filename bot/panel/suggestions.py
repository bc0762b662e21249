"""Suggest my week: what a computer player would do in this seat, as lines to untick."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.cards import Button, Card, Choice, Menu, Section, lines, taps
from bot.cards.payloads import code_of
from bot.cards.text import capitalised, plain, price
from bot.locales import listed, tr, tr_plural, worded
from bot.panel.buttons import last_look_button
from bot.panel.choosing import terms_note
from bot.panel.user import HOME, PanelUser, screen
from rules.base.phrases import phrase
from rules.computers.advice import BoldMove, bolder_moves, suggested_week
from rules.computers.ideas import Idea
from rules.view import View
from rules.world.orders import Cost

_NAMED = 4
_BOLDER = 2
_PUT_BACK = phrase("Put back: {heading}")
_LEAVE_OUT = phrase("Leave out: {heading}")
_TITLES = {"safety": phrase("Guard the border"), "learning": phrase("Research")}
"""By aim. Ideas of any other aim share a line if they take the same action."""


class Week(NamedTuple):
    ideas: Sequence[Idea]
    headings: Sequence[str]
    """Of its lines, in order."""

    @property
    def code(self) -> int:
        return 1 + code_of(" ".join(str(idea.what) for idea in self.ideas))

    def ticked(self, unticked: int) -> list[Idea]:
        return [
            idea for idea in self.ideas if not unticked >> self.headings.index(_heading(idea)) & 1
        ]


def week_for(view: View) -> Week:
    ideas = suggested_week(view) if view.viewer else []
    # Danger comes first.
    ranked = sorted(ideas, key=lambda idea: idea.aim != "safety")
    return Week(ideas, list(dict.fromkeys(map(_heading, ranked))))


def _heading(idea: Idea) -> str:
    move = idea.moves[0]
    listings = move.action.listings
    fitting = (each for each in listings if each.fixed.items() <= move.values.items())
    return worded(_TITLES.get(idea.aim) or next(fitting, listings[0]).label)


def suggestions(user: PanelUser, tap: taps.Suggest) -> Card:
    week, seen = week_for(user.view), user.game.last_change
    is_open = not (user.view.campaign.ended or user.game.is_held)
    bolder = _bolder(user.view) if is_open and user.god else []
    if not (week.ideas and is_open):
        is_waited_for = is_open and user.god and not user.god.ready
        ready = [Button(tr("Say Ready"), taps.Follow(week.code, 0, seen, True), primary=True)]
        text = tr("There is nothing more to suggest this week.")
        return screen(
            tr("Your week"),
            text,
            bolder,
            buttons=[*ready, HOME] if is_waited_for else [HOME],
        )
    unticked = tap.unticked if tap.week == week.code else 0
    told, choices = [], []
    for place, heading in enumerate(week.headings):
        ideas, is_out = (
            [idea for idea in week.ideas if _heading(idea) == heading],
            unticked >> place & 1,
        )
        told.append(f"⬜ ~~{heading}~~" if is_out else _line(ideas))
        toggle = taps.Suggest(week.code, unticked ^ 1 << place)
        label = worded((_PUT_BACK if is_out else _LEAVE_OUT).filled(heading=heading))
        cost = _total(ideas)
        choices.append(Choice(label, toggle, "" if cost == Cost() else price(cost)))
    ticked = week.ticked(unticked)
    buttons = [
        Button(
            tr("Do it, and say Ready"), taps.Follow(week.code, unticked, seen, True), primary=True
        ),
        Button(tr("Do it"), taps.Follow(week.code, unticked, seen, False)),
    ]
    return screen(
        tr("Your week"),
        lines(*told),
        bolder,
        menus=[Menu(tr("Leave something out"), choices)],
        buttons=[*buttons, HOME] if ticked else [HOME],
        footer=tr("The ticked lines start no war. In all: {cost}.", cost=price(_total(ticked))),
    )


def _bolder(view: View) -> list[Section]:
    if not (bolder := bolder_moves(view)[:_BOLDER]):
        return []
    heading = tr("🔥 **Bolder, and left to you.** Take one first, and the rest will fit around it.")
    told = lines(heading, *map(_bold_line, bolder))
    return [Section("", told, [last_look_button(each.idea.moves[0]) for each in bolder])]


def _bold_line(bold: BoldMove) -> str:
    idea, terms = bold.idea, terms_note(bold.blow)
    if idea.moves[0] is not bold.blow.move:
        terms = tr("{terms}, once you raise an army for {cost}", terms=terms, cost=price(idea.cost))
    return lines(f"**{plain(idea.what)}**", terms and f"-# {terms}")


def _line(ideas: Sequence[Idea]) -> str:
    moves = list(Counter(idea.what for idea in ideas).items())
    shown = [plain(what) + (f" ×{times}" if times > 1 else "") for what, times in moves[:_NAMED]]
    named = f"**{listed(shown, 'commas')}**"
    if more := sum(times for _, times in moves[_NAMED:]):
        named = tr_plural("{moves} and {count} more", "{moves} and {count} more", more, moves=named)
    first = ideas[0]
    if all(idea.why == first.why for idea in ideas):
        why = plain(capitalised(first.why))
    else:
        why = tr("{move}: {why}", move=plain(first.what), why=plain(first.why))
    return f"✅ {named}\n-# {why.removesuffix('.')}"


def _total(ideas: Sequence[Idea]) -> Cost:
    units = ("ap", "belief", "gold", "production", "tech")
    return Cost(**{unit: sum(getattr(idea.cost, unit) for idea in ideas) for unit in units})
