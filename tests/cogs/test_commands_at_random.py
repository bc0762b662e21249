"""Every player's command, with options drawn from the bot's own suggestions, and every button."""

import random

import pytest
from discord import app_commands

from bot.clock import Clock
from bot.store import Store
from tests.support.invariants import check_world

NUMBERS = (-1, 0, 1, 1, 1, 2, 2, 3, 10**9)
WORDS = ("Ash", "Brine", "Cinder", "Dawn", "*Echo*", "d6", "2 gold", "")
SLOW = {"map", "ethos forecast", "ethos show", "chronicle site", "privacy forget"}


async def fill(member, command, chance):
    options = {}
    for option in command.parameters:
        name, kind = option.display_name, option.type.name
        if name == "as" or not (option.required or chance.random() < 0.5):
            continue
        if option.choices:
            options[name] = chance.choice(option.choices).value
        elif kind == "string":
            offered = option.autocomplete and await member.suggestions(command.qualified_name, name)
            options[name] = chance.choice(offered or WORDS) or "x"
        elif kind == "integer":
            least, most = option.min_value, option.max_value
            number = chance.choice(NUMBERS)
            options[name] = min(max(number, number if least is None else least), most or number)
        else:
            others = {"boolean": chance.random() < 0.7, "user": member.server.two}
            options[name] = others.get(kind, ("any.json", b"{}"))
    return options


@pytest.mark.parametrize("seed", [1, 2])
async def test_nothing_crashes_and_the_game_stays_whole(sample, seed):
    if seed % 2:
        await sample.gm("gm rules preset", preset="saga", confirm=True)
    chance = random.Random(seed)
    bot = sample.simulation.bot
    commands = [
        command
        for command in bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        and not command.qualified_name.startswith("gm")
        and command.qualified_name not in SLOW
    ]
    changes = (await sample.game()).last_change
    for _ in range(3):
        for command in chance.sample(commands, len(commands)):
            member = chance.choice([sample.one, sample.one, sample.two, sample.two, sample.three])
            before = await sample.world()
            said = await member.tries(command.qualified_name, **await fill(member, command, chance))
            if said.is_refusal:
                assert said.private
                assert await sample.world() == before
            elif said.message and (buttons := [b for b in said.buttons if b != "Previous"]):
                await said.press(chance.choice(buttons))
            await sample.wait(seconds=2)
        await sample.advance()
        check_world(await sample.world())
    assert (await sample.game()).last_change > changes + 10
    reread = Store(bot.settings.data, Clock())
    try:
        assert await reread.game(sample.guild.id) == await sample.game()
    finally:
        await reread.close()
