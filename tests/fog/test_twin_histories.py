"""Two campaigns on the real bot, whose far-off gods do different things, read alike to a third god.

`FOG_TWINS=40` tries more pairs.
"""

import os
import random
import re
import zipfile
from io import BytesIO
from types import SimpleNamespace

import pytest
from discord import app_commands

from bot.campaign.studio import STUDIO
from bot.cards import File
from bot.cli.sandbox import Simulation
from rules import week
from rules.base.dice import SeededDice
from tests.support.conversation import Server, components_of, crashes, text_of
from tests.support.road import FOG, begin, road_of_three
from tests.support.twins import may_see

PAIRS = int(os.environ.get("FOG_TWINS", "3")) // 3
DARK = {"Vel": ("Hill", "Holt"), "Oss": ("Moor", "Ness")}
RECRUITS = ("Wren", "Yarrow")

LOOKS = (
    *("play", "help", "map", "turn status", "turn standings", "turn orders", "turn report"),
    *("god list", "god creations", "nation list", "nation wonder", "nation peril", "deal list"),
    *("leader list", "relic list", "relic ruins", "ethos list", "race list", "world legends"),
)
ABOUT = {
    ("god sheet", "god"): ("Vel", "Oss"),
    ("nation sheet", "nation"): ("Velland", "Ossland"),
    ("nation region", "region"): ("Gate", "Hill", "Lea", "Moor"),
    ("map", "around"): ("Keep", "Ossland"),
    ("leader sheet", "leader"): ("Kit", "Lark", *RECRUITS, "Wran"),
    ("relic show", "relic"): ("Cup", "Horn"),
    ("leader steal", "relic"): ("Cup", "Horn"),
    ("leader persuade", "target"): ("Kit", *RECRUITS),
    ("god smite", "region"): ("Hill",),
    ("nation attack", "region"): ("Gate",),
    ("chronicle search", "text"): ("Hill", "Keep", "Moor", "Lea", "Military", "Cup", *RECRUITS),
}
AFTER_A_CLOSE = (
    ("turn report", {"whole": True}),
    ("map", {"week": 1}),
    ("map", {"timelapse": True}),
    ("ethos rolls", {"region": "Keep"}),
)


async def do_hidden_things(member, god, chance, recruit):
    """Each is done out of Ura's sight, and moves no standing."""
    first, second = chance.sample(DARK[god], 2)
    deeds = [
        ("nation raise", {"region": first, "units": chance.randint(1, 2)}),
        ("nation build", {"region": second, "improvement": "fortification"}),
        ("nation build", {"region": first, "improvement": "workshop"}),
        ("nation train", {"region": second, "production": 2}),
        ("nation march", {"from": first, "to": second, "units": 1, "confirm": True}),
        ("nation disband", {"region": second}),
        ("nation plan", {"region": first, "works": "fortification"}),
        ("leader move", {"region": second, "leader": "Kit" if god == "Vel" else "Lark"}),
    ]
    if recruit:
        await member("leader recruit", name=recruit, region=first)
    for command, options in chance.sample(deeds, 6):
        await member.tries(command, **options)


def shown(message):
    """A message's words and the labels of its controls."""
    lines = text_of(message).splitlines()
    for item in components_of(message):
        lines += [item.get("label"), item.get("placeholder"), item.get("description")]
        lines += [f"{c['label']}: {c.get('description')}" for c in item.get("options", ())]
    return [line for line in lines if line]


def suggesting(tree):
    """Each takes a while, so by default only the first option of each name in a group is tried."""
    found = {}
    for command in tree.walk_commands():
        name = command.qualified_name
        if not isinstance(command, app_commands.Command) or name.startswith(("gm", "character")):
            continue
        for option in command.parameters:
            if option.autocomplete and option.display_name != "as":
                group = name if PAIRS > 1 else name.split()[0]
                found.setdefault((group, option.display_name), (name, option.display_name))
    return found.values()


class Witness:
    """All that reaches Ura's player, by where it was read."""

    def __init__(self, server, scenes):
        self.server, self.scenes, self.read = server, scenes, {}

    def note(self, place, lines):
        assert place not in self.read
        self.read[place] = [*lines, *self.scenes]
        self.scenes.clear()

    async def ask(self, when, command, **options):
        said = await self.server.one.tries(command, **options)
        self.note(f"{when}: /{command} {options}", shown(said.message))
        return said

    async def look_around(self, when):
        for command in LOOKS:
            await self.ask(when, command)
        for (command, option), names in ABOUT.items():
            for name in names:
                await self.ask(when, command, **{option: name})

    async def type_everywhere(self):
        for command, option in suggesting(self.server.simulation.bot.tree):
            offered = await self.server.one.suggestions(command, option)
            self.note(f"typing /{command} {option}", offered)

    async def read_the_site(self):
        (file,) = (await self.server.one("chronicle site")).message.attachments
        with zipfile.ZipFile(BytesIO(await file.read())) as site:
            self.note("the site", site.namelist())
            for name in (each for each in site.namelist() if each.endswith((".html", ".js"))):
                self.note(f"the site's {name}", re.split(r"\n|(?<=\]),", site.read(name).decode()))

    def read_the_channel(self):
        channel = self.server.channel
        messages = [each for place in (channel, *channel.threads) for each in place.history()]
        public = [each for each in messages if not each.flags.ephemeral]
        self.note("the channel", [line for each in public for line in shown(each)])


async def show_off(member, god):
    """A god looks at its own secrets, where a public reply would spill them."""
    for command in ("nation sheet", "god sheet", "leader list", "relic list", "nation list"):
        await member(command)
    await member("nation region", region=DARK[god][0])


@pytest.fixture
def history(tmp_path, monkeypatch):
    """Plays one campaign, and returns what Ura's player read and the world that it left."""
    scenes, take_steps = [], week.take_steps

    async def sketch(base, drawn, *, is_film=False):
        for scene in drawn:
            scenes.extend(map(repr, (*scene.spots.values(), scene._replace(spots={}))))
        return File("map.png", b"map")

    def take_steps_with_equal_luck(draft, steps):
        # One more order would shift every later roll and id, and so change what is public.
        for system, step in steps:
            draft.dice = draft.secret_dice = SeededDice(step.__name__, change=draft.world.week)
            draft.new_ids(100 - draft.world.campaign.last_id % 100)
            take_steps(draft, [(system, step)])

    monkeypatch.setattr(STUDIO, "draw", sketch)
    monkeypatch.setattr(week, "take_steps", take_steps_with_equal_luck)
    monkeypatch.setattr("bot.chat.entry.MOST_COMMANDS", 10_000)

    async def play(pair, twin, rules=FOG, thorough=True):
        seeds = random.Random(pair)
        tokens = SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())
        monkeypatch.setattr("bot.model.seeds.secrets", tokens)
        async with Simulation(tmp_path / f"{twin}", threads=True).running() as simulation:
            server = Server(simulation)
            witness = Witness(server, scenes)
            await campaign(witness, rules, random.Random(f"{pair} {twin}"), twin, thorough)
            assert crashes(simulation.env) == []
            return witness.read, await server.world()

    return play


async def campaign(witness, rules, chance, twin, thorough):
    server = witness.server
    board = road_of_three(rules)
    board.region("Keep", military=4 + twin)
    board.region("Lea", military=6 - twin, defense=30)
    await begin(server, board)
    others = {"Vel": server.two, "Oss": server.three}
    for number in (1, 2):
        for god, member in others.items():
            recruit = RECRUITS[twin] if (number, god) == (1, "Vel") else None
            await do_hidden_things(member, god, chance, recruit)
            await show_off(member, god)
            await member("turn ready")
        if number == 1:
            # The two battles are between different armies, and give the same rumour.
            await server.two("nation attack", region="Lea", confirm=True)
        if number == 2 and thorough:
            await witness.look_around("in the week")
        await server.advance()
        witness.note(f"the maps of week {number}'s post", [])
    await witness.look_around("after the close")
    for command, options in AFTER_A_CLOSE:
        await witness.ask("after the close", command, **options)
    if thorough:
        await witness.type_everywhere()
        await witness.read_the_site()
    witness.read_the_channel()


def leaks(here, there):
    """By place, the lines that only one of the twins showed."""
    found = {}
    for place in {**here, **there}:
        one, other = here.get(place, []), there.get(place, [])
        if one != other:
            found[place] = [x for x in one if x not in other], [x for x in other if x not in one]
    return found


@pytest.mark.parametrize("pair", range(PAIRS))
async def test_nothing_that_a_god_can_read_tells_the_histories_apart(history, pair):
    (here, world), (there, twin) = await history(pair, 0), await history(pair, 1)
    seen = may_see(world, world.gods.named("Ura"))
    changed = {after.id for _, after in twin.groups.changes_since(world.groups)}
    assert changed
    assert not changed & seen
    assert any("Jay" in lines for place, lines in here.items() if place.startswith("typing"))
    assert any("Lea" in line for line in here["the channel"])
    found = leaks(here, there)
    assert not found, "\n".join(f"{place}\n  {a}\n  {b}" for place, (a, b) in found.items())


async def test_without_fog_they_are_told_apart_everywhere(history):
    (here, _), (there, _) = [await history(0, twin, "", thorough=False) for twin in (0, 1)]
    places = "\n".join(leaks(here, there))
    for place in ("the channel", "/nation region", "/leader list", "/chronicle search", "/map"):
        assert place in places
