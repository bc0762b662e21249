"""What failed and what a GM can do. The channel hears only which work it was."""

from collections.abc import Iterator, Mapping, Sequence

from bot.cards import RED, Button, Card, Section, lines
from bot.cards.gm_taps import GMTap
from bot.cards.taps import interlude_code
from bot.cards.text import capitalised, name, plain, sentence
from bot.locales import tr, tr_plural, worded
from bot.model.failures import Cause, Failure, Task
from bot.model.game import Game
from rules.base.phrases import Phrase, Text, phrase
from rules.world import Turn


class ShowFailures(GMTap, frozen=True, tag="failures"):
    pass


class FindWayOn(GMTap, frozen=True, tag="way-on"):
    heading = phrase("Cancel orders that stopped a close")

    week: int
    interlude: int | None = None


class RetryTurns(GMTap, frozen=True, tag="retry-turns"):
    heading = phrase("Try the computer's turns again")


_MOST_LISTED = 5
_NEWS: Mapping[Task, Phrase] = {
    "close": phrase("**{turn} could not close.** Nothing is lost, and every order stands."),
    "turn": phrase("**The computer could not take one of its turns in {turn}.** The rest goes on."),
    "post": phrase("**A post of {turn} could not be written.** The game goes on."),
    "map": phrase("**The map for {turn} could not be drawn.** Its post went without it."),
}
_CAUSES: Mapping[Cause, Phrase] = {
    "limit": phrase(
        "A figure would have broken the limit “{step}”, which a house rule or an edit can cause."
    ),
    "refusal": phrase("A rule would not go on, at the step “{step}”."),
    "time": phrase("The host's machine took too long over it, or stopped the work."),
    "fault": phrase(
        "It met a fault of mine at the step “{step}”, and the host's log has the details."
    ),
}
_NO_STEP = phrase("It met a fault of mine, and the host's log has the details.")
_WAYS_ON: Mapping[Task, Phrase] = {
    "close": (
        phrase(
            "**Find a way on** looks for a sealed order that is to blame. If it is a house rule "
            "or a figure, change it with `/gm rules`, `/gm-edit` or `/gm undo`. Then try `/gm "
            "preview`, and close the week with `/gm advance`."
        )
    ),
    "turn": (
        phrase(
            "It sits this week out, and tries again next week. If a house rule or a figure is to "
            "blame, change it with `/gm rules` or `/gm-edit`, and press **Try the turns again**."
        )
    ),
    "post": phrase(
        "Players can still read `/turn report`, and `/gm repost` tries a week's post again."
    ),
    "map": phrase("`/map` draws it afresh, and `/gm repost` sends the week's post again with it."),
}


def cause_of(failure: Failure) -> Phrase:
    """Plain text that holds no secret."""
    if not failure.step and failure.cause != "time":
        return _NO_STEP
    return _CAUSES[failure.cause].filled(step=failure.step)


def _news(task: Task, turn: Turn) -> str:
    return worded(_NEWS[task].filled(turn=capitalised(turn.name) if task == "close" else turn.name))


def _turn_of(game: Game, failure: Failure) -> Turn:
    return game.public.turn if failure.week == game.public.week else Turn(failure.week)


def close_refused(failure: Failure, turn: Turn) -> Phrase:
    return phrase(
        "{turn} cannot close as it stands, and nothing has changed. "
        "{cause} Mend it with `/gm rules`, `/gm-edit` or `/gm undo`.",
        turn=capitalised(turn.name),
        cause=cause_of(failure),
    )


def failure_notice(game: Game, gms: Sequence[int]) -> list[Card]:
    """Nothing, if all was put right while it waited."""
    if not (failures := game.timetable.failures):
        return []
    news = dict.fromkeys(_news(each.task, _turn_of(game, each)) for each in failures)
    pings = [member for key in gms if (member := game.members[key].discord_id)]
    button = Button(tr("What can I do? (GM)"), ShowFailures(), primary=True)
    return [Card(tr("A GM is needed"), lines(*news), buttons=[button], colour=RED, pings=pings)]


def unwritten_close(turn: Turn, reason: Text) -> Card:
    text = lines(_news("close", turn), sentence(reason), tr("I keep trying."))
    return Card(tr("The host is needed"), text, colour=RED)


def failure_sections(game: Game, *, with_secrets: bool = False) -> list[Section]:
    if not (text := lines(*_failure_lines(game, with_secrets))):
        return []
    return [Section(tr("What failed"), text)]


def _failure_lines(game: Game, with_secrets: bool) -> Iterator[str]:
    for task, way_on in _WAYS_ON.items():
        failures = [each for each in game.timetable.failures if each.task == task]
        for failure in failures[:_MOST_LISTED]:
            yield f"{_headline(game, failure)} {plain(cause_of(failure))}"
            if with_secrets and failure.cause in ("refusal", "fault"):
                yield tr("The error was: {detail}", detail=plain(failure.detail))
        if len(failures) > _MOST_LISTED:
            yield tr_plural(
                "In all, {count} turn failed.", "In all, {count} turns failed.", len(failures)
            )
        if failures:
            yield worded(way_on)


def _headline(game: Game, failure: Failure) -> str:
    if god := game.public.gods.get(failure.god):
        return tr("**The computer could not play {god}.**", god=name(god))
    return _news(failure.task, _turn_of(game, failure))


def failure_buttons(game: Game) -> list[Button]:
    tasks = {failure.task for failure in game.timetable.failures}
    buttons = []
    if "close" in tasks:
        tap = FindWayOn(game.public.week, interlude_code(game.public.turn))
        buttons.append(Button(tr("Find a way on"), tap, primary=True))
    if "turn" in tasks:
        buttons.append(Button(tr("Try the turns again"), RetryTurns()))
    return buttons
