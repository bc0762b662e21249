"""Who plays which god."""

from bot.cards import Button, Card, gm_taps, lines
from bot.cards.text import bold, mention, plain
from bot.locales import listed, tr, tr_plural
from bot.model.game import Game
from bot.present.gods.absence import CATCH_UP
from bot.present.turn.status import PLAY
from bot.present.wording import words
from rules.base.names import mentioned
from rules.gods.absence import patience_of
from rules.gods.joining import JoiningSet
from rules.world import Application, God


def application_buttons(application: Application) -> list[Button]:
    return [
        Button(tr("Approve (GM)"), gm_taps.Admit(application.id, approve=True), primary=True),
        Button(tr("Decline (GM)"), gm_taps.Admit(application.id, approve=False)),
    ]


def application_card(game: Game, application: Application) -> Card:
    member, name = mention(game.members[application.member]), plain(application.name)
    if application.god:
        text = tr("{member} asks for the offered seat of **{name}**.", member=member, name=name)
    else:
        text = tr("{member} asks to join as **{name}**.", member=member, name=name)
    return Card(tr("A request to join"), text, buttons=application_buttons(application))


def seat_list(game: Game) -> Card:
    campaign = game.public.campaign
    rows = (_seat_line(game, god) for god in game.public.gods)
    joining = words(JoiningSet(campaign.by_approval, campaign.most_players))
    return Card(tr("Seats"), lines(*rows, joining, words(patience_of(game.public))))


def _seat_line(game: Game, god: God) -> str:
    players = played_by(game, god) or tr("unplayed")
    if not god.missed:
        return f"{bold(god)} · {players}"
    return tr_plural(
        "{god} · {players} · missed {count} week",
        "{god} · {players} · missed {count} weeks",
        god.missed,
        god=bold(god),
        players=players,
    )


def played_by(game: Game, god: God) -> str:
    """Empty if nobody plays it."""
    players = [mention(member) for member in game.players_of(god)]
    if computer := game.public.computers.get(god.id):
        style, level = plain(mentioned(computer.style)), plain(mentioned(computer.level))
        players.append(
            tr("a stand-in")
            if computer.stand_in
            else tr("the computer ({style}, {level})", style=style, level=level)
        )
    return listed(players)


def greeting(game: Game, member: int) -> list[Card]:
    """For a member whom a GM has seated, unless they have lost the seat since."""
    discord_id = game.members[member].discord_id
    if not (discord_id and (god := game.god_played_by(discord_id))):
        return []
    text = tr(
        "{member} now plays {god}, and has its orders, its reports and its scenes. What was"
        " done or sealed this week stands. **Play** shows it, and can cancel any order.",
        member=mention(game.members[member]),
        god=bold(god),
    )
    return [Card(text=text, buttons=[PLAY, CATCH_UP], pings=[discord_id])]
