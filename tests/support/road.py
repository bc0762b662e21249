"""Three nations along one road, so that under fog the first sees little of the second."""

from bot.campaign.timekeeping import open_turn
from bot.model.game import Game, ServerSettings
from tests.support.board import Board

FOG = "systems.fog = true\n"
LANDS = {
    "Ura": ("Ash", "Ford"),
    "Vel": ("Gate", "Hill", "Holt", "Keep"),
    "Oss": ("Lea", "Moor", "Ness"),
}
"""Ura sees as far as Gate."""


def road_of_three(rules):
    board = Board(rules + "nations.sanctuary_weeks = 0\neconomy.build_price = 3\n", "saga")
    board.road(*(place for places in LANDS.values() for place in places))
    for god, places in LANDS.items():
        board.god(god, belief=60, domains="Harvest")
        board.nation(f"{god}land", ruler=god, add_regions=", ".join(places), gold=30)
        for place in places:
            board.region(place, patron=god, population=8, production=14, faith=2, military=2)
    board.leader("Jay", "Uraland", place="Ash")
    board.leader("Kit", "Velland", place="Holt")
    board.leader("Lark", "Ossland", place="Ness")
    board.relic("Cup", holder="Kit")
    board.relic("Horn", holder="Lark")
    return board


async def begin(server, board):
    """The server's three members play Ura, Vel and Oss, in that order."""
    board.harvest()
    game = Game.new(server.guild.id, board.world, ServerSettings(0, channel=server.channel.id))
    async with server.simulation.bot.store.change(server.guild.id, "test", start=game) as change:
        open_turn(change)
    for god, member in zip(LANDS, (server.one, server.two, server.three), strict=True):
        await server.gm("gm-edit god", god=god, player=member)
