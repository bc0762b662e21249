"""The lengths and ranges that Discord is told for the commands' options."""

import pytest
from discord import AppCommandOptionType, app_commands

from rules.base import limits


@pytest.fixture
def options(simulation):
    """As they are registered, by the command's name and their own."""
    tree = simulation.bot.tree
    return {
        (command.qualified_name, option["name"]): option
        for command in tree.walk_commands()
        if isinstance(command, app_commands.Command)
        for option in command.to_dict(tree)["options"]
    }


def typed(options, kind):
    found = {
        key: option
        for key, option in options.items()
        if option["type"] == kind.value and "choices" not in option
    }
    assert len(found) > 50
    return found


async def test_all_text_has_a_length_that_fits_a_name(options):
    for key, option in typed(options, AppCommandOptionType.string).items():
        assert limits.NAME_LENGTH < option["max_length"] <= 6_000, key


async def test_every_number_has_a_range(options):
    for key, option in typed(options, AppCommandOptionType.integer).items():
        assert -limits.NUMBER <= option["min_value"] < option["max_value"] <= limits.NUMBER, key


async def test_each_kind_of_option_has_its_own_bound(options):
    assert options["roll", "dice"]["max_length"] == 200
    assert options["god create", "name"]["max_length"] == 320
    assert options["say", "text"]["max_length"] == 4_000
    assert options["deal offer", "give"]["max_length"] == 6_000
    assert options["character money", "amount"]["min_value"] == -1_000_000
    reminder = options["gm schedule", "reminder"]
    assert (reminder["min_value"], reminder["max_value"]) == (0, 336)


async def test_an_option_that_suggests_a_list_has_room_for_one(simulation, options):
    lists = [
        (command.qualified_name, option.display_name)
        for command in simulation.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        for option in command._params.values()
        if getattr(option._annotation, "_many", False)
    ]
    assert len(lists) > 10
    assert [key for key in lists if options[key]["max_length"] < 6_000] == []
