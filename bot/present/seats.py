"""Who plays which god."""

from bot.model.game import Game
from bot.present import taps
from bot.present.cards import Button, Card, lines
from bot.present.text import bold, mention, plain
from bot.present.wording import words
from rules.gods.joining import JoiningSet
from rules.refusal import counted, listed
from rules.world import Application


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
        f"{bold(god)} · {listed(map(mention, game.players_of(god))) or 'unplayed'} "
        f"· missed {counted(god.missed, 'week')}"
        for god in game.public.gods
    )
    joining = words(JoiningSet(campaign.by_approval, campaign.most_players))
    return Card("Seats", lines(joining, *rows))
