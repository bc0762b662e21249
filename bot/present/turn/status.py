"""Where the week stands: for players and for the channel."""

from msgspec.structs import replace

from bot.cards import GREY, Button, Card, gm_taps, lines, taps
from bot.cards.payloads import code_of
from bot.cards.text import capitalised, moment, names, plain
from bot.locales import tr
from bot.model.game import GENESIS, Game
from bot.model.seeds import digest_of
from bot.present.interludes.staying import stay_buttons, stay_lines
from rules.ages.staying import would_end
from rules.base.phrases import phrase
from rules.gods.joining import join
from rules.gods.seats import awaited_gods, played_gods
from rules.view import View
from rules.world import Turn

PLAY = Button(phrase("Play"), taps.Play(), primary=True)


def deadline_line(game: Game) -> str:
    timetable = game.timetable
    turn = capitalised(game.public.turn.name)
    if game.public.campaign.ended:
        return tr("The game has ended. `/turn standings` shows how.")
    if timetable.held_since:
        return tr("**{turn}** is locked while the GMs rule.", turn=turn)
    if timetable.paused:
        return tr("**{turn}** is open, and the clock is paused.", turn=turn)
    if timetable.resting and not timetable.deadline:
        return tr("**{turn}** waits. Its clock starts again with anybody's next move.", turn=turn)
    if not timetable.deadline:
        return tr("**{turn}** is open until a GM closes it.", turn=turn)
    deadline = moment(timetable.deadline)
    if game.closes_early:
        return tr(
            "**{turn}** closes {deadline}, or once everyone is ready.",
            turn=turn,
            deadline=deadline,
        )
    return tr("**{turn}** closes {deadline}.", turn=turn, deadline=deadline)


def ready_button(game: Game) -> Button:
    turn = game.public.turn
    tap = taps.Ready(turn.week, True, taps.interlude_code(turn))
    return Button(tr("Ready for {turn}", turn=turn.name), tap)


def close_button(turn: Turn, label: str | None = None) -> Button:
    tap = gm_taps.CloseWeek(turn.week, taps.interlude_code(turn))
    return Button(label or tr("Close {turn}", turn=turn.name), tap)


def close_buttons(game: Game) -> list[Button]:
    """For a game that no clock will move on."""
    if game.timetable.running_deadline or game.public.campaign.ended:
        return []
    turn = game.public.turn
    label = tr("Close {turn} (GM)", turn=turn.name) if turn.interlude else tr("Close the week (GM)")
    return [close_button(turn, label)]


def readiness(game: Game) -> str:
    played, awaited = played_gods(game.public), awaited_gods(game.public)
    if not played:
        return tr("Nobody plays a god yet. `/play` is the way in.")
    ready, gods = len(played) - len(awaited), len(played)
    if awaited:
        return tr(
            "Ready {ready}/{gods} · waiting for {awaited}",
            ready=ready,
            gods=gods,
            awaited=names(awaited),
        )
    return tr("Ready {ready}/{gods} · everyone is ready", ready=ready, gods=gods)


def _gathered(view: View) -> str | None:
    if view.turn != GENESIS or not view.gods:
        return None
    return tr("Awake in the dark: {gods}", gods=names(view.gods))


def status(game: Game) -> Card:
    if game.public.campaign.ended:
        buttons = [PLAY, Button(tr("My god"), taps.ShowGod())]
        return Card(tr("The game has ended"), tr("`/turn standings` shows how."), buttons=buttons)
    schedule = game.timetable.schedule
    return Card(
        capitalised(game.public.turn.name),
        lines(
            deadline_line(game),
            tr("Weeks close {schedule}.", schedule=plain(str(schedule))) if schedule else None,
            _gathered(game.public),
            readiness(game),
            *stay_lines(game.public),
        ),
        buttons=[
            PLAY,
            *stay_buttons(game.public),
            ready_button(game),
            Button(tr("My god"), taps.ShowGod()),
            Button(tr("My orders"), taps.ShowOrders()),
            *close_buttons(game),
        ],
        footer=tr(
            "{turn}'s seed has the SHA-256 {digest}",
            turn=capitalised(game.public.turn.name),
            digest=digest_of(game.seeds.public),
        ),
    )


def standing_status(game: Game) -> Card:
    """The one message that is edited as the game moves."""
    card = status(game)
    if game.public.campaign.ended:
        card = replace(card, text=deadline_line(game))
    title = tr("Where the game stands")
    return replace(card, title=title, buttons=_standing_buttons(game), footer="", colour=GREY)


def _standing_buttons(game: Game) -> list[Button]:
    """At first it lies under the welcome, whose one button should stand out."""
    view = game.public
    if view.campaign.ended:
        return [PLAY]
    if view.week == 1:
        return [replace(PLAY, primary=False), *close_buttons(game)] if view.seats else []
    guide = Button(tr("What should I do?"), taps.Help())
    return [PLAY, *stay_buttons(view), ready_button(game), guide, *close_buttons(game)]


def the_aim(view: View) -> str:
    if view.turn == GENESIS:
        return tr("There is nothing yet but the dark. Be a god, and raise a land out of it.")
    if view.rules.systems.on("ages"):
        return tr("You are a god. Make a people, win their Faith, and win the most laurels.")
    return tr("You are a god. Make a people, win their Faith, and outshine the others in Glory.")


def welcome(game: Game) -> Card:
    if not game.public.rules.systems.has_map:
        return Card(
            tr("The table is set"),
            tr(
                "Make a character, and I will keep the sheet and roll the dice. `/help characters` "
                "has the rest."
            ),
            buttons=[Button(tr("Create a character"), taps.CharacterStep(0, 0), primary=True)],
        )
    if game.public.turn == GENESIS:
        invitation = tr("It takes five minutes, and **everyone here is invited**.")
    else:
        invitation = tr("I will show you one step at a time, and post here what happens.")
    create = Button(tr("Create my god"), taps.Begin(code_of(join.name)), primary=True)
    text = lines(the_aim(game.public), invitation)
    return Card(tr("A world awaits its gods"), text, buttons=[create])


def reminder(game: Game, week: int) -> list[Card]:
    """Nothing, if the reminder has been overtaken while it waited."""
    view = game.public
    if week != view.week or not game.timetable.running_deadline:
        return []
    if would_end(view):
        players = [game.members[seat.id] for seat in view.seats if seat.stays is None]
        news = lines(*stay_lines(view))
    else:
        awaited = awaited_gods(view)
        players = [member for god in awaited for member in game.players_of(god)]
        news = tr("Still waiting for {awaited}.", awaited=names(awaited))
    pings = [member.discord_id for member in players if member.discord_id]
    buttons = [PLAY, *stay_buttons(view), ready_button(game)]
    card = Card(text=lines(deadline_line(game), news), buttons=buttons, pings=pings)
    return [card] if players else []


NEXT = Button(phrase("What next?"), taps.Play())
