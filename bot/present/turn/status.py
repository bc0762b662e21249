"""Where the week stands: for players, for the channel and for GMs."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from msgspec.structs import replace

from bot.cards import GREY, Button, Card, lines, sections, taps
from bot.cards.payloads import code_of
from bot.cards.text import moment, names, plain, sentence
from bot.locales import tr
from bot.model.game import Game, PostKind
from bot.present.dealings.sheets import release_buttons
from bot.present.gm.failures import failure_buttons, failure_sections
from rules.base.phrases import Text
from rules.base.refusal import counted
from rules.gods.joining import join
from rules.gods.seats import awaited_gods, played_gods
from rules.view import View
from rules.world import FreeAct

SCHEDULE_BUTTONS = (
    Button("Sundays at 18:00 UTC", taps.SetSchedule(usual=True), primary=True),
    Button("Choose another time", taps.SetSchedule()),
)
PLAY = Button("Play", taps.Play(), primary=True)
_POSTS = {
    PostKind.WEEK: "The post for Week {}",
    PostKind.AGE: "The reckoning of Week {}",
    PostKind.REMINDER: "The reminder for Week {}",
}


def deadline_line(game: Game) -> str:
    timetable = game.timetable
    week = f"**Week {game.public.week}**"
    if game.public.campaign.ended:
        return "The game has ended. `/turn standings` shows how."
    if timetable.held_since:
        return f"{week} is locked while the GMs rule."
    if timetable.paused:
        return f"{week} is open, and the clock is paused."
    if not timetable.deadline:
        return f"{week} is open until a GM closes it."
    early = ", or once everyone is ready" if game.closes_early else ""
    return f"{week} closes {moment(timetable.deadline)}{early}."


def ready_button(game: Game) -> Button:
    return Button(f"Ready for Week {game.public.week}", taps.Ready(game.public.week))


def close_buttons(game: Game) -> list[Button]:
    """For a game that no clock will move on."""
    if game.timetable.running_deadline or game.public.campaign.ended:
        return []
    return [Button("Close the week (GM)", taps.CloseWeek(game.public.week))]


def readiness(game: Game) -> str:
    played, awaited = played_gods(game.public), awaited_gods(game.public)
    if not played:
        return "Nobody plays a god yet. `/god create` makes one."
    count = f"Ready {len(played) - len(awaited)}/{len(played)}"
    return f"{count} · waiting for {names(awaited)}" if awaited else f"{count} · everyone is ready"


def status(game: Game) -> Card:
    if game.public.campaign.ended:
        buttons = [PLAY, Button("My god", taps.ShowGod())]
        return Card("The game has ended", "`/turn standings` shows how.", buttons=buttons)
    schedule = game.timetable.schedule
    return Card(
        f"Week {game.public.week}",
        lines(
            deadline_line(game),
            f"Weeks close {plain(str(schedule))}." if schedule else None,
            readiness(game),
        ),
        buttons=[
            PLAY,
            ready_button(game),
            Button("My god", taps.ShowGod()),
            Button("My orders", taps.ShowOrders()),
            *close_buttons(game),
        ],
    )


def standing_status(game: Game) -> Card:
    """The one message that is edited as the game moves."""
    card = status(game)
    if game.public.campaign.ended:
        card = replace(card, text=deadline_line(game))
    return replace(
        card,
        title="Where the game stands",
        buttons=[*card.buttons, Button("What should I do?", taps.Help())],
        colour=GREY,
    )


def the_aim(view: View) -> str:
    prize = (
        "win the most laurels" if view.rules.systems.on("ages") else "outshine the others in Glory"
    )
    return f"You are a god. Make a people, win their Faith, and {prize}."


def welcome(game: Game) -> Card:
    if not game.public.rules.systems.has_map:
        return Card(
            "The table is set",
            "Make a character, and I will keep the sheet and roll the dice. "
            "`/help characters` has the rest.",
            buttons=[Button("Create a character", taps.CharacterStep(0, 0), primary=True)],
        )
    return Card(
        "A world awaits its gods",
        lines(
            the_aim(game.public),
            "Each week closes by itself, and I post here what happened. **Play** does everything by touch.",
        ),
        buttons=[
            PLAY,
            Button(tr("Create my god"), taps.Begin(code_of(join.name))),
            Button("What should I do?", taps.Help()),
        ],
    )


def reminder(game: Game, week: int) -> list[Card]:
    """Nothing, if the reminder has been overtaken while it waited."""
    awaited = awaited_gods(game.public)
    if week != game.public.week or not awaited or not game.timetable.running_deadline:
        return []
    players = [member for god in awaited for member in game.players_of(god)]
    text = lines(deadline_line(game), f"Still waiting for {names(awaited)}.")
    pings = [member.discord_id for member in players if member.discord_id]
    return [Card(text=text, buttons=[PLAY, ready_button(game)], pings=pings)]


def gm_status(
    game: Game, acts: Sequence[FreeAct], obstacle: str | None = None, failure: Text | None = None
) -> Card:
    """`obstacle` stands in the way of posts, and `failure` in the way of the week's close."""
    is_explained = any(each.task == "close" for each in game.timetable.failures)
    stuck = None
    if failure and not is_explained:
        stuck = f"**The week could not close.** {sentence(failure)}"
    text = lines(
        deadline_line(game), stuck, None if game.public.campaign.ended else readiness(game)
    )
    parts = failure_sections(game) + sections(
        ("Waiting for a GM", _waiting(game, acts)),
        ("Clock", _clock(game)),
        ("Posts", _posts(game, obstacle)),
        ("Campaign", _campaign(game)),
        ("House rules", map(sentence, game.public.rules.notes)),
    )
    buttons = failure_buttons(game) + release_buttons(game)
    if acts or game.public.applications:
        buttons.append(Button("Open the queue", taps.ShowQueue()))
    return Card(f"Week {game.public.week}: the GM's desk", text, parts, buttons)


def _waiting(game: Game, acts: Sequence[FreeAct]) -> Iterator[str]:
    """Counts alone, since an act may be a secret from a GM who plays."""
    repriced = sum(act.asked is not None for act in acts)
    if unruled := len(acts) - repriced:
        yield f"{counted(unruled, 'free act')} to rule on."
    if repriced:
        yield f"{counted(repriced, 'free act')} repriced, and not yet answered."
    if joiners := game.public.applications:
        yield f"{counted(len(joiners), 'request')} to join."


def _clock(game: Game) -> Iterator[str]:
    if schedule := game.timetable.schedule:
        yield f"Weeks close {plain(str(schedule))}."
    else:
        yield "There is no schedule. Set one with `/gm schedule`."
    if hours := game.timetable.reminder_hours:
        yield f"A reminder goes out up to {counted(hours, 'hour')} before each deadline."
    else:
        yield "There is no reminder."
    hold = game.timetable.hold_hours
    if since := game.timetable.held_since:
        until = "" if game.timetable.paused else f", or {moment(since + timedelta(hours=hold))}"
        yield f"The week is on hold until a GM releases it{until}."
    elif hold:
        yield f"The deadline puts the week on hold for up to {counted(hold, 'hour')}."


def _posts(game: Game, obstacle: str | None) -> Iterator[str]:
    yield f"They go to <#{game.server.channel}>."
    for post in game.posts:
        yield f"{_POSTS.get(post.kind, 'A notice').format(post.subject)} is waiting."
    if not game.posts:
        yield "None is waiting."
    problems = (post.problem for post in game.posts if post.problem)
    if problem := obstacle or next(problems, None):
        yield f"**Why:** {sentence(problem)}"


def _campaign(game: Game) -> Iterator[str]:
    view = game.public
    gms = f"<@&{game.server.gm_role}>, and anyone" if game.server.gm_role else "anyone"
    yield f"GMs: {gms} with Manage Server."
    yield (
        f"{counted(len(view.gods), 'god')}, {counted(len(view.nations), 'nation')} and "
        f"{counted(len(view.regions), 'region')}, on the `{view.campaign.preset}` rules."
    )


NEXT = Button("What next?", taps.Play())
