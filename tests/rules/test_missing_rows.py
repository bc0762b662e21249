"""A missing row is a bug, except where a thing may really have gone. That blocks nobody."""

import os
import random
from functools import cache

import pytest
from msgspec.structs import replace

from bot.model.game import Game, ServerSettings
from bot.panel.help import help_card
from bot.panel.home import home
from bot.panel.user import PanelUser
from bot.present.ages.standings import Ranking
from bot.present.dealings.sheets import deal_list
from bot.present.events.sheets import peril_list
from bot.present.orders.sheets import order_list
from rules.actions.action import perform
from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS
from rules.computers.seats import seat_computer
from rules.core.orders import OrderFailed
from rules.dealings.offers import answer_offer, make_offer
from rules.gm.events import play_event
from rules.gm.removing import REMOVABLE, clear_map, remove
from rules.gods.land import raise_monolith
from rules.gods.smite import smite
from rules.relics.custody import move_relic
from rules.rivals.turn import play_computers
from rules.world import Seat
from tests.support.board import Board
from tests.support.domains import saga_board
from tests.support.invariants import check_world
from tests.support.random_play import RandomPlay

SEEDS = range(int(os.environ.get("REMOVALS", "2")))


def test_a_missing_row_is_a_bug_unless_it_is_required():
    board = Board.sample()
    marsh = board.region("Saltmarsh")
    board.do(remove, marsh)
    with pytest.raises(LookupError):
        board.world.regions[marsh.id]
    with pytest.raises(LookupError):
        board.world.current(marsh)
    with pytest.raises(Refusal, match=r"^Saltmarsh is no longer in the game\.$"):
        board.world.require(marsh)
    with pytest.raises(Refusal, match=r"^That region is no longer in the game\.$"):
        board.world.regions.require(marsh.id)


@pytest.mark.parametrize("removed", ["Aurel", "Barleyholt"])
def test_a_move_that_waited_for_its_confirm_says_what_has_gone(removed):
    board = Board.sample()
    god, region = board.god("Aurel"), board.region("Barleyholt")
    board.do(remove, god if removed == god.name else region)
    with pytest.raises(Refusal, match=f"{removed} is no longer in the game"):
        board.do(perform, raise_monolith.move(god, region), Asker(1, is_gm=True))


def test_a_sealed_order_says_what_has_gone():
    board = saga_board()
    board.do(smite, board.god("Aurel"), "Saltmarsh")
    board.do(remove, board.region("Saltmarsh"))
    board.close()
    assert [str(each.reason) for each in board.told(OrderFailed)] == [
        "Saltmarsh is no longer in the game."
    ]


def test_an_offer_says_what_has_gone_and_can_still_be_declined():
    board = saga_board()
    board.do(move_relic, board.relic("Horn"), board.nation("Solenne"), "decreed")
    offer = board.do(make_offer, board.god("Aurel"), "Tidemark", give="Horn")
    board.do(remove, board.relic("Horn"))
    with pytest.raises(Refusal, match="Horn is no longer in the game"):
        board.do(answer_offer, board.god("Morwen"), offer.id, True)
    board.do(answer_offer, board.god("Morwen"), offer.id, False)
    assert not board.world.offers


@cache
def crowded_week(seed):
    """A week that is full of orders, offers, omens and perils."""
    board = saga_board(f"removals {seed}", aurel="sun", morwen="storm", thessaly="wild")
    play = RandomPlay(board, random.Random(seed))
    sealed = [each for each in ACTIONS.values() if each.sealed != "never"]
    for nation in ("Solenne", "Tidemark", "Greenward"):
        board.leader(f"Hero of {nation}", nation)
    for week in range(2):
        if week:
            board.close()
            board.do(play_event, "plague", "Barleyholt")
        for god in board.world.gods:
            board.god(god.name, ap=200, belief=600)
        rich = (replace(group, production=40) for group in board.world.groups)
        board.world = board.world.put(*rich)
        for _ in range(150):
            play.act()
            play.act(sealed)
    return board.world


def look_around(world, god):
    game = Game.new(1, world.put(Seat(1, god.id)), ServerSettings(0, channel=1))
    user = PanelUser(game, Asker(1))
    home(user, Ranking(game.standings), [])
    help_card(user)
    order_list(user.view, god)
    deal_list(user.view, god)
    peril_list(user.view)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_week_is_played_and_closes_whatever_a_gm_removed(seed):
    world = crowded_week(seed)
    assert len({order.intent.kind for order in world.orders}) >= 8
    removals = [(remove, thing) for kind in REMOVABLE.values() for thing in world.table(kind)]
    for removal in (*removals, (clear_map,)):
        board = Board()
        board.world = world
        board.do(*removal)
        for god in board.world.gods.where("retired", False):
            look_around(board.world, god)
        board.do(seat_computer, random.Random(str(removal)).choice(list(board.world.gods)))
        board.do(play_computers)
        board.close()
        assert board.world.week == world.week + 1
        check_world(board.world)
