"""Who plays which god."""

from bot.cards import Button, Card, lines, taps
from bot.cards.text import bold, key_name, mention, plain
from bot.model.game import Game
from bot.present.turn.status import PLAY
from bot.present.wording import words
from rules.base.refusal import counted, listed
from rules.computers.seats import StandInsSet
from rules.gods.joining import JoiningSet
from rules.world import Application, God

UNPLAYED = "unplayed"


def application_buttons(application: Application) -> list[Button]:
    return [
        Button("Approve (GM)", taps.Admit(application.id, approve=True), primary=True),
        Button("Decline (GM)", taps.Admit(application.id, approve=False)),
    ]


def application_card(game: Game, application: Application) -> Card:
    text = f"{mention(game.members[application.member])} asks to join as **{plain(application.name)}**."
    return Card("A request to join", text, buttons=application_buttons(application))


def seat_list(game: Game) -> Card:
    campaign = game.public.campaign
    rows = (
        f"{bold(god)} · {played_by(game, god)} · missed {counted(god.missed, 'week')}"
        for god in game.public.gods
    )
    joining = words(JoiningSet(campaign.by_approval, campaign.most_players))
    stand_ins = words(StandInsSet(campaign.stand_in_after)) if campaign.stand_in_after else None
    return Card("Seats", lines(joining, stand_ins, *rows))


def played_by(game: Game, god: God) -> str:
    players = [mention(member) for member in game.players_of(god)]
    if computer := game.public.computers.get(god.id):
        manner = f"{key_name(computer.style).lower()}, {plain(computer.level)}"
        players.append("a stand-in" if computer.stand_in else f"the computer ({manner})")
    return listed(players) or UNPLAYED


def greeting(game: Game, member: int) -> list[Card]:
    """For a member whom a GM has seated, unless they have lost the seat since."""
    discord_id = game.members[member].discord_id
    if not (discord_id and (god := game.god_played_by(discord_id))):
        return []
    text = (
        f"{mention(game.members[member])} now plays {bold(god)}, "
        "and has its orders, its reports and its scenes. What was done or sealed this week stands. "
        "**Play** shows it, and can cancel any order."
    )
    return [Card(text=text, buttons=[PLAY], pings=[discord_id])]
