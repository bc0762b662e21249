"""Making a move for a member: finding their god, quoting the cost, and performing the action."""

import re
from collections.abc import Collection
from typing import TypeVar

from bot.campaign.computers import answer_questions
from bot.model.game import Game
from bot.store import Change
from rules.actions.action import Move, perform
from rules.actions.askers import Asker, god_of, plays
from rules.actions.quotes import Quote, quote
from rules.base.phrases import Text, joined
from rules.base.refusal import Refusal
from rules.computers.memory import remember_betrayals
from rules.core.hostility import Betrayed
from rules.rivals.turn import has_new_questions
from rules.view import View, seen_by, seen_by_umpire
from rules.world import God, World

T = TypeVar("T")


def view_for(game: Game, asker: Asker) -> View:
    """What this member may see, for a private reply. A GM who plays no god sees every purse."""
    if asker.is_gm:
        return seen_by_member(game.world, asker)
    return game.view_for(asker.member)


def seen_by_member(world: World, asker: Asker) -> View:
    """The same of any world, such as a trial."""
    god = god_of(world, asker.member) if asker.member else None
    return seen_by_umpire(world) if asker.is_gm and not god else seen_by(world, god)


def sight_for(game: Game, asker: Asker) -> View:
    """For names and maps. The public view is ready made, and serves if it sees every region."""
    return game.public if game.public.sight is None else view_for(game, asker)


def god_for(game: Game, asker: Asker, as_: str | None = None) -> God:
    """The member's own god, or the one that a GM names, by its name or its player's mention."""
    if as_ is None:
        if own := god_of(game.world, asker.member):
            return own
        if not game.world.rules.systems.has_map:
            raise Refusal("This table plays characters, and no gods.", way_out="help")
        raise Refusal("You do not play a god yet.", way_out="join")
    if mentioned := re.fullmatch(r"<@!?(\d{1,20})>", as_.strip()):
        if not (god := game.god_played_by(int(mentioned[1]))):
            raise Refusal("That member does not play a god.")
    else:
        god = view_for(game, asker).gods.named(as_)
    plays(game.world, asker, god)
    return game.world.current(god)


def quote_move(game: Game, asker: Asker, move: Move[T]) -> Quote:
    """Find a move's cost and warnings by trying it on the actor's view, which leaks no secret."""
    view = seen_by(game.world, move.actor) if isinstance(move.actor, God) else game.public
    return quote(view, move, asker, held=game.is_held)


def make_move(
    change: Change, asker: Asker, move: Move[T], heeded: Collection[Text] | None = ()
) -> T:
    """Perform it as this member asks. The log says so if a GM acts for a player.

    It is refused if it has a warning beyond those `heeded`. None waives them all.
    """
    game = change.game
    if move.action.warns and heeded is not None:
        warnings = quote_move(game, asker, move).warnings
        if unheard := [warning for warning in warnings if warning not in heeded]:
            raise Refusal(
                "{warnings} Nothing was done. Ask again if you still mean it.",
                warnings=joined(unheard, "sentences"),
            )
    if isinstance(move.actor, God) and not plays(game.world, asker, move.actor):
        change.as_god = move.actor.id
    told = len(change.reports)
    result = change.play(perform, move, asker, held=game.is_held)
    events = (report.event for report in change.reports[told:])
    if betrayals := [event for event in events if isinstance(event, Betrayed)]:
        change.play(remember_betrayals, betrayals)
    if has_new_questions(game.world, change.world):
        answer_questions(change)
    return result
