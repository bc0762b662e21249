"""No two rivals' creations read alike."""

import pytest

from rules.base.dice import SeededDice
from rules.base.limits import NAME_LENGTH
from rules.computers.mind import NAMES
from rules.computers.naming import name_creation
from rules.domains.creations import Created
from rules.ruleset import load_ruleset
from rules.world import Creation, World
from tests.support.seasons import season

POWERS = [(kind, key) for kind, row in load_ruleset().creations.items() for key in row.powers]


def names_for(kind, power, count):
    world, dice = World.blank("saga"), SeededDice(power)
    for number in range(1, count + 1):
        name = name_creation(world, dice, kind, power)
        world = world.put(Creation(number, name, None, kind, power, born=1))
    return [each.name for each in world.creations]


def pattern_of(name, kind):
    patterns = (each for listed in NAMES[kind].values() for each in listed)
    ends = ((each, *each.partition("{word}")[::2]) for each in patterns)
    return next((each for each, a, b in ends if name.startswith(a) and name.endswith(b)), name)


@pytest.mark.parametrize(("kind", "power"), [*POWERS, ("creature", "a_gms_own")])
def test_no_pattern_is_used_twice_even_when_they_run_out(kind, power):
    names = names_for(kind, power, 30)
    assert len({pattern_of(name, kind) for name in names}) == 30
    assert pattern_of(names[0], kind) in NAMES[kind].get(power, NAMES[kind]["any"])
    assert max(map(len, names)) <= NAME_LENGTH


@pytest.mark.parametrize(("kind", "power"), POWERS)
def test_each_power_has_names_and_descriptions_of_its_own(kind, power):
    assert len(NAMES[kind][power]) >= 4
    assert len(load_ruleset().creations[kind].powers[power].also) >= 3


def test_the_creations_of_an_age_are_described_apart():
    events = (report.event for week in season()[:13] for report in week.reports)
    made = [event for event in events if isinstance(event, Created)]
    assert len({(each.kind, each.power) for each in made}) < len(made)
    assert len({str(each.about.text) for each in made}) == len(made)
