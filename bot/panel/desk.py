"""The GM's desk. What needs a GM lies on top, and the rest is in two drawers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache

from bot.cards import Button, Card, Choice, Menu, Section, gm_taps, lines, sections, taps
from bot.cards.text import capitalised, moment, plain, sentence
from bot.locales import language_name, listed, servers_language, tr, tr_plural, worded
from bot.model.game import Game, PostKind
from bot.panel.actions import Screen
from bot.panel.lessons import gm_lesson
from bot.panel.user import HOME, screen
from bot.present.dealings.sheets import release_buttons
from bot.present.gm.failures import failure_buttons, failure_sections
from bot.present.gods.absence import new_defaults
from bot.present.interludes.staying import stay_lines
from bot.present.turn.paces import PACE_BUTTONS, pace_lines
from bot.present.turn.status import close_button, deadline_line, readiness
from rules.base.phrases import Text, phrase, plural_phrase
from rules.ruleset import load_ruleset
from rules.world import FreeAct


class Drawer(IntEnum):
    """The numbers are in the ids of buttons."""

    TOP = 0
    SETTINGS = 1
    UNDO = 2


class RollBack(gm_taps.GMTap, frozen=True, tag="rollback"):
    command = "gm rollback"

    week: int


_BACK = Button(phrase("Back to the desk"), taps.Play(Screen.DESK))
_POSTS = {
    PostKind.WEEK: phrase("The post for Week {week} is waiting."),
    PostKind.AGE: phrase("The reckoning of Week {week} is waiting."),
    PostKind.REMINDER: phrase("The reminder for Week {week} is waiting."),
    PostKind.MORNING: phrase("The post that opens Week {week} is waiting."),
}


def top(
    game: Game, obstacle: Text | None, failure: Text | None, reported: Sequence[Section] = ()
) -> Card:
    """`obstacle` stands in the way of posts, and `failure` in the way of the week's close."""
    view = game.public
    is_troubled = obstacle or any(post.problem for post in game.posts)
    needs = [
        *_failures(game, failure),
        *reported,
        *sections((tr("Posts"), _posts(game, obstacle) if is_troubled else ())),
        *(section for need in _NEEDS for section in need(game)),
    ]
    text = lines(
        deadline_line(game),
        None if view.campaign.ended else readiness(game),
        *stay_lines(view),
        None if needs else tr("✅ Nothing needs you."),
    )
    buttons = [
        *([] if view.campaign.ended else [close_button(view.turn)]),
        *_pause_buttons(game),
        Button(tr("Undo…"), taps.Play(Screen.DESK, Drawer.UNDO)),
        Button(tr("Settings"), taps.Play(Screen.DESK, Drawer.SETTINGS)),
        HOME,
    ]
    title = tr("{turn}: the GM's desk", turn=capitalised(view.turn.name))
    return screen(title, text, [*needs, *gm_lesson(game)], buttons=buttons)


def settings_drawer(game: Game, obstacle: Text | None) -> Card:
    parts = sections(
        (tr("Clock"), _clock(game)),
        (tr("Posts"), _posts(game, obstacle)),
        (tr("Campaign"), _campaign(game)),
    )
    schedule = [] if game.public.campaign.ended else [Button(tr("Schedule"), gm_taps.ChoosePace())]
    return screen(tr("Settings"), deadline_line(game), parts, buttons=[*schedule, _BACK])


def undo_drawer(recent: Mapping[int, str], closed: Sequence[int]) -> Card:
    """`recent` has a line for each change that this GM can take back, and `closed` the latest weeks."""
    undos = []
    for number, line in recent.items():
        label, _, note = line.partition(" · ")
        undos.append(Choice(label, gm_taps.Undo(number), note))
    weeks = [Choice(tr("Week {week}", week=week), RollBack(week)) for week in closed]
    text = tr("Choose, and I will show what each god would lose or get back before you confirm.")
    return screen(
        tr("Undo"),
        text if undos or weeks else tr("There is nothing to undo."),
        menus=[Menu(tr("Undo a recent change"), undos), Menu(tr("Reopen a week"), weeks)],
        buttons=[_BACK],
    )


def _failures(game: Game, failure: Text | None) -> Iterator[Section]:
    if failure and not any(each.task == "close" for each in game.timetable.failures):
        yield Section("", tr("**The week could not close.** {failure}", failure=sentence(failure)))
    for section in failure_sections(game):
        yield Section(section.heading, section.text, failure_buttons(game))


def _rulings(game: Game) -> list[Section]:
    if not (text := lines(*_waiting(game, list(game.world.free_acts)))):
        return []
    queue = Button(tr("Open the queue"), gm_taps.ShowQueue(), primary=True)
    return [Section(tr("Waiting for a GM"), text, [queue])]


def _stopped_clock(game: Game) -> list[Section]:
    if game.public.campaign.ended:
        return []
    if game.timetable.held_since:
        return [Section(tr("On hold"), lines(*_hold(game)), release_buttons(game))]
    if game.timetable.paused:
        resume = Button(tr("Resume"), gm_taps.SetClock(paused=False), primary=True)
        return [Section(tr("Paused"), tr("No week closes until you resume."), [resume])]
    if not game.timetable.schedule:
        return [Section(tr("No schedule"), pace_lines(), PACE_BUTTONS)]
    return []


def _house_rules(game: Game) -> list[Section]:
    campaign = game.world.campaign
    notes = _notes_on(campaign.preset, campaign.house_rules)
    return sections((tr("House rules"), map(sentence, notes)))


@lru_cache(maxsize=128)
def _notes_on(preset: str, house_rules: str) -> Sequence[Text]:
    """Finding them reads every number of the rules."""
    return load_ruleset(preset, house_rules).notes


_NEEDS: Sequence[Callable[[Game], list[Section]]] = (
    _rulings,
    _stopped_clock,
    _house_rules,
    new_defaults,
)
"""Most pressing first. Each gives nothing when it needs no GM."""


def _pause_buttons(game: Game) -> list[Button]:
    """A pause has a section of its own, unless a hold has taken its place."""
    timetable = game.timetable
    if game.public.campaign.ended:
        return []
    if timetable.paused:
        return (
            [Button(tr("Resume"), gm_taps.SetClock(paused=False))] if timetable.held_since else []
        )
    return [Button(tr("Pause"), gm_taps.SetClock(paused=True))] if timetable.schedule else []


def _waiting(game: Game, acts: Sequence[FreeAct]) -> Iterator[str]:
    """Counts alone, since an act may be a secret from a GM who plays."""
    repriced = sum(act.asked is not None for act in acts)
    if unruled := len(acts) - repriced:
        yield tr_plural("{count} free act to rule on.", "{count} free acts to rule on.", unruled)
    if repriced:
        yield tr_plural(
            "{count} free act repriced, and not yet answered.",
            "{count} free acts repriced, and not yet answered.",
            repriced,
        )
    if joiners := game.public.applications:
        yield tr_plural("{count} request to join.", "{count} requests to join.", len(joiners))


def _clock(game: Game) -> Iterator[str]:
    if schedule := game.timetable.schedule:
        yield tr("Weeks close {schedule}.", schedule=plain(str(schedule)))
    else:
        yield tr("There is no schedule. Set one with `/gm schedule`.")
    hours = game.timetable.reminder_hours
    if hours and game.timetable.is_evening:
        yield tr("A reminder goes out in the last quarter of each turn.")
    elif hours:
        yield tr_plural(
            "A reminder goes out up to {count} hour before each deadline.",
            "A reminder goes out up to {count} hours before each deadline.",
            hours,
        )
    else:
        yield tr("There is no reminder.")
    yield from _hold(game)


def _hold(game: Game) -> Iterator[str]:
    hold = game.timetable.hold_hours
    since = game.timetable.held_since
    if since and game.timetable.paused:
        yield tr("The week is on hold until a GM releases it.")
    elif since:
        until = moment(since + game.timetable.hold)
        yield tr("The week is on hold until a GM releases it, or {until}.", until=until)
    elif hold and game.timetable.is_evening:
        yield tr("The deadline puts the week on hold for up to the length of a turn.")
    elif hold:
        yield tr_plural(
            "The deadline puts the week on hold for up to {count} hour.",
            "The deadline puts the week on hold for up to {count} hours.",
            hold,
        )


def _posts(game: Game, obstacle: Text | None) -> Iterator[str]:
    yield tr("They go to {channel}.", channel=f"<#{game.server.channel}>")
    spoken = language_name(servers_language().code)
    yield tr("Language: {language}. `/gm setup language:` changes it.", language=spoken)
    for post in game.posts:
        yield worded(
            _POSTS.get(post.kind, phrase("A notice is waiting.")).filled(week=post.subject)
        )
    if not game.posts:
        yield tr("None is waiting.")
    problems = (post.problem for post in game.posts if post.problem)
    if problem := obstacle or next(problems, None):
        yield tr("**Why:** {problem}", problem=sentence(problem))


def _campaign(game: Game) -> Iterator[str]:
    view = game.public
    if role := game.server.gm_role:
        yield tr("GMs: {role}, and anyone with Manage Server.", role=f"<@&{role}>")
    else:
        yield tr("GMs: anyone with Manage Server.")
    counts = (
        plural_phrase("{count} god", "{count} gods", len(view.gods)),
        plural_phrase("{count} nation", "{count} nations", len(view.nations)),
        plural_phrase("{count} region", "{count} regions", len(view.regions)),
    )
    yield tr(
        "{counts}, on the `{preset}` rules.", counts=listed(counts), preset=view.campaign.preset
    )
