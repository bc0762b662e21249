"""Six members move as computer gods would, through slash commands alone.

The fixtures fail on any crash, or reply over a limit.
"""

import os
from collections import Counter
from itertools import cycle, islice

from bot.parsing.options import spelling
from rules.base.dice import SeededDice
from rules.computers.choosing import moves_of, plan
from rules.computers.mind import LEVELS, STYLES, Mind
from rules.computers.rounds import WEEK
from rules.view import seen_by
from rules.world.dealings import Goods
from tests.support.conversation import Member
from tests.support.invariants import check_world

WEEKS = int(os.environ.get("SEASON_WEEKS", 4))
RENAMED = {"other": "nation", "tech": "amount", "target": "region"}
"""What a command calls an action's option, where nothing else links the two."""


def as_typed(tree, move):
    """The slash command for a move, and its options. None if no command takes it as it stands."""
    performers = (
        each
        for each in tree.walk_commands()
        if getattr(getattr(each, "callback", None), "performs", None) is move.action
    )
    if not (command := next(performers, None)):
        return None
    options = {"confirm": True} if command.get_parameter("confirm") else {}
    for name, value in move.values.items():
        value = tuple(value) if isinstance(value, list) else value
        if value in (None, ()):
            continue
        option = move.action.options[name]
        offered = (
            p for p in command._params.values() if getattr(p._annotation, "option", None) is option
        )
        renamed = command._params.get(RENAMED.get(name))
        if not (parameter := command._params.get(name) or next(offered, renamed)):
            return None
        options[parameter.display_name] = typed(option, value)
    return command.qualified_name, options


def typed(option, value):
    if isinstance(value, Goods):
        amounts = {"gold": value.gold, "tech": value.tech, "production": value.production}
        return ", ".join(f"{amount} {unit}" for unit, amount in amounts.items() if amount)
    return value if isinstance(value, int) else spelling(option, value)


async def turn(server, member, mind):
    """Its moves. It looks at the world afresh once it has a people."""
    for stages in (("answers", "beginnings"), WEEK):
        game = await server.game()
        view = seen_by(game.world, game.god_played_by(member.actor.id))
        dice = SeededDice(f"{view.viewer.name} {view.week}")
        for move in moves_of(view, plan(view, mind, dice, stages)):
            yield move


async def test_a_season(server):
    await server.gm("gm setup", world="generated")
    await server.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    minds = [Mind(tastes, LEVELS["normal"]) for tastes in islice(cycle(STYLES.values()), 6)]
    seats = [(mind, Member(server, f"player {n}")) for n, mind in enumerate(minds)]
    done = Counter()
    for n, (_, member) in enumerate(seats):
        await member("god create", name=f"God {n}")
    for week in range(1, WEEKS + 1):
        for mind, member in seats:
            async for move in turn(server, member, mind):
                if not (line := as_typed(server.simulation.bot.tree, move)):
                    continue
                command, options = line
                done[command] += not (await member.tries(command, **options)).is_refusal
                await server.wait(seconds=1)
            await member(("help", "turn report", "nation list", "god sheet")[week % 4])
        await server.wait(weeks=1)
        assert (await server.world()).week == week + 1
        check_world(await server.world())
    titles = [post.embeds[0].title for post in server.posts()]
    assert [title for title in titles if title and title.startswith("Week")] == [
        f"Week {n + 1}" for n in range(WEEKS)
    ]
    assert len(done) >= 8
    assert [command for command, accepted in done.items() if not accepted] == []
