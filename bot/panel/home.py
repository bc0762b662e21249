"""The panel's first screen: how you stand, what is pressing, and the ways on."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from discord.utils import format_dt
from msgspec.structs import replace

from bot.cards import Button, Card, Choice, Menu, Section, lines, taps
from bot.cards.text import capitalised, god_of, name
from bot.locales import tr, tr_plural
from bot.model.game import GENESIS, Game
from bot.panel.actions import Screen
from bot.panel.buttons import action_button
from bot.panel.interludes import interlude_steps
from bot.panel.lessons import WEEKS, is_guided, lesson, weeks_shown
from bot.panel.questions import questions
from bot.panel.user import HOME, PanelUser, screen
from bot.present.ages.sheets import age_line
from bot.present.ages.standings import Ranking, place_words
from bot.present.blows import blows
from bot.present.dealings.promises import reminders
from bot.present.turn.status import close_buttons
from bot.present.war.threats import threat_lines
from bot.present.wording import headline
from rules.base.event import Event
from rules.core.ages import is_closing
from rules.gods.glory import glory
from rules.view import View
from rules.world import God

_THREATS = 1
_PROMISES = 4
_QUESTIONS = 3
_ANSWERS = 8
"""The most buttons that the questions on the first screen have between them."""


def home(
    user: PanelUser, ranking: Ranking, news: Sequence[Event], mail: Sequence[Section] = ()
) -> Card:
    """`news` is what the last week told of the god's nation, and `mail` tells of waiting letters."""
    view, god = user.view, user.view.viewer
    if god is None:
        title = tr("A world awaits its gods") if view.rules.systems.has_map else tr("At the table")
        steps = [*next_steps(user), *mail]
        return screen(title, clock_line(user.game), steps, buttons=_ways_on(user))
    is_bare = _is_bare(user)
    purse = None if is_bare or view.campaign.ended else _purse(user, god)
    figures = () if view.campaign.interlude else (_reckoning(view), purse)
    steps = next_steps(user, news, mail)
    return screen(
        f"{name(god)} · {_calling(god) if is_bare else _place(view, god, ranking)}",
        lines(clock_line(user.game), *figures),
        [*steps, *mail],
        _the_rest(user, steps),
        _ways_on(user),
    )


def _is_bare(user: PanelUser) -> bool:
    """A newcomer is shown no figure, and nothing that can wait, until their first week is played."""
    return weeks_shown(user) == 1 and not (user.god and user.god.ready)


def next_steps(
    user: PanelUser, news: Sequence[Event] = (), mail: Sequence[Section] = ()
) -> list[Section]:
    """Any alarm, and then the questions that have most at stake, with room left for the `mail`."""
    view = user.view
    if view.campaign.interlude:
        return [*interlude_steps(user), *_most_pressing(questions(user), mail)]
    alarms = [f"⚔️ {line}" for line in threat_lines(view, _THREATS)] if user.god else []
    worst = blows(news, {view.nation.id})[:1] if view.nation else []
    recalled = [tr("📜 Last week: {news}", news=headline(event)) for event in worst]
    pressing = lines(*alarms, *recalled, *reminders(view, _PROMISES))
    if is_guided(user):
        # The aim must stay in sight on a phone.
        aim, urgent = lesson(user), questions(user, only_urgent=True)
        held_back = 0 if _is_bare(user) else len(questions(user)) - len(urgent)
        asked = [*aim, *_most_pressing(urgent, [*aim, *mail], held_back)]
    else:
        asked = _most_pressing(questions(user), mail)
        # A crowded week has no room for the lesson.
        if len(asked) < _QUESTIONS:
            asked[:0] = lesson(user)
    return [Section("", pressing), *asked] if pressing else asked


def suggest_buttons(user: PanelUser) -> list[Button]:
    """For a god with land, in an open week."""
    view, god = user.view, user.god
    is_shut = view.campaign.ended or view.campaign.interlude or user.game.is_held
    if not (god and view.own_groups) or is_shut:
        return []
    return [Button(tr("Suggest my week"), taps.Suggest(), primary=not god.ready)]


def _most_pressing(
    asked: Sequence[Section], beside: Sequence[Section], held_back: int = 0
) -> list[Section]:
    """As many as a phone shows at once with what stands `beside` them, and the way to the rest."""
    buttons = accumulate(len(each.buttons) for each in [*beside, *asked][:_QUESTIONS])
    room = sum(count <= _ANSWERS for count in buttons) - len(beside)
    shown = list(asked[: max(1, room)])
    if more := held_back + len(asked) - len(shown):
        text = tr_plural("**{count} more** waits for you.", "**{count} more** wait for you.", more)
        shown.append(Section("", text, [Button(tr("See all"), taps.Play(Screen.WAITING))]))
    return shown


def all_waiting(user: PanelUser) -> Card:
    asked = questions(user)
    text = tr("-# What has most at stake comes first.") if asked else tr("Nothing waits for you.")
    return screen(tr("Waiting for you"), text, asked, buttons=[HOME])


def clock_line(game: Game) -> str:
    turn = capitalised(game.public.turn.name)
    if game.public.campaign.ended:
        return tr("The game has ended.")
    if game.is_held:
        return tr("{turn} is locked while the GMs rule.", turn=turn)
    if deadline := game.timetable.running_deadline:
        return tr("{turn} closes {when}", turn=turn, when=format_dt(deadline, "R"))
    return tr("{turn} is open", turn=turn)


def _reckoning(view: View) -> str | None:
    return f"🌿 {line}" if is_closing(view) and (line := age_line(view)) else None


def _calling(god: God) -> str:
    return god_of(god.domain) if god.domain else tr("a new god")


def _place(view: View, god: God, ranking: Ranking) -> str:
    if god.retired:
        return tr("retired")
    if view.turn == GENESIS:
        return _calling(god)
    laurels = next((each.laurels for each in ranking.table if each.god.id == god.id), None)
    parts = (
        place_words(ranking, god),
        laurels and f"🌿 {laurels}",
        tr("Glory {glory}", glory=glory(view, god)),
    )
    return " · ".join(part for part in parts if part)


def _purse(user: PanelUser, god: God) -> str:
    view = user.view
    figures = tr("AP **{ap}** · Belief **{belief}**", ap=god.ap, belief=god.belief)
    if not (view.nation and view.own_groups and view.rules.systems.nations):
        return figures
    stock = sum(group.stock for group in view.own_groups)
    funds = tr("Gold **{gold}** · Tech **{tech}**", gold=view.nation.gold, tech=view.nation.tech)
    return lines(f"{figures} · {funds}", tr("Production to spend **{amount}**", amount=stock))


class _Tab(NamedTuple):
    label: str
    screen: Screen
    week: int
    """The week of the lesson from which it is a button. Until then it is in a menu."""


def _tabs(user: PanelUser) -> list[_Tab]:
    view, god = user.view, user.view.viewer
    # In an interlude the realm stands still, so its tabs would offer nothing.
    is_week = not view.campaign.interlude
    systems, has_land = view.rules.systems, is_week and bool(view.own_groups)
    has_orders = view.sealed or view.acts or view.spied
    has_laurels = systems.on("ages") and view.turn != GENESIS
    has_characters = systems.characters and (god is None or user.character())
    orders = tr("Orders ({number})", number=len(view.sealed))
    tabs = (
        (_Tab(tr("Regions"), Screen.REGIONS, 1), has_land),
        (_Tab(tr("Divine"), Screen.DIVINE, 2), is_week and god),
        (_Tab(tr("Leaders"), Screen.LEADERS, WEEKS), has_land and systems.relics),
        (_Tab(tr("Deals"), Screen.DEALS, WEEKS), has_land),
        (_Tab(tr("Letters"), Screen.LETTERS, WEEKS), god and systems.on("letters")),
        (_Tab(orders, Screen.ORDERS, 1), has_orders),
        (_Tab(tr("Laurels"), Screen.LAURELS, 2), has_laurels),
        (_Tab(tr("Map"), Screen.MAP, 1), view.regions),
        (_Tab(tr("Characters"), Screen.CHARACTERS, WEEKS), has_characters),
        (_Tab(tr("GM"), Screen.DESK, 1), user.asker.is_gm),
    )
    return [tab for tab, is_there in tabs if is_there]


def _the_rest(user: PanelUser, steps: Sequence[Section]) -> list[Menu]:
    """For a learner: all that the first screen does not show yet, and the way out of the lesson."""
    shown = weeks_shown(user)
    # Of the steps, only the lesson has a heading.
    if shown == WEEKS and not any(step.heading for step in steps):
        return []
    choices = [Choice(tab.label, taps.Play(tab.screen)) for tab in _tabs(user) if tab.week > shown]
    if _is_bare(user) and not user.view.campaign.interlude:
        choices.append(Choice(tr("Waiting for you"), taps.Play(Screen.WAITING)))
    return [Menu(tr("More…"), [*choices, Choice(tr("Skip the lesson"), taps.SkipLesson())])]


def _ways_on(user: PanelUser) -> list[Button]:
    god, shown = user.god, weeks_shown(user)
    buttons = [Button(tab.label, taps.Play(tab.screen)) for tab in _tabs(user) if tab.week <= shown]
    if god:
        label, key = (tr("✓ Ready"), "unready") if god.ready else (tr("Ready"), "set_ready")
        buttons[:0] = action_button(user, label, key)
    buttons[:0] = suggest_buttons(user)
    if user.asker.is_gm and god and god.ready:
        buttons += [replace(each, primary=True) for each in close_buttons(user.game)]
    return buttons
