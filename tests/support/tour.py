"""A short season through the real bot in the made-up language, keeping all that members are shown."""

import json
import math
import os
import random
import re
import zipfile
from contextlib import ExitStack
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from discord import Permissions, app_commands
from matplotlib.text import Text as ChartText
from msgspec import Struct
from msgspec.structs import asdict

from bot.campaign.studio import STUDIO
from bot.cli.sandbox import Simulation
from bot.locales import reading_in
from bot.maps import lettering
from bot.present.manual import TOPICS
from bot.present.wording import wordings, words
from bot.store import schema
from bot.workers import run_slow
from rules.base.event import Ref
from rules.base.phrases import Joined, Phrase
from rules.world import TABLES, Condition, Named
from scripts.translation.messages import all_messages
from tests.support.conversation import Member, Server
from tests.support.pseudo import (
    CODE,
    every_server_reading,
    in_english,
    leaks_in,
    write_translation,
)
from tests.support.seasons import season

ROUNDS = int(os.environ.get("TOUR_ROUNDS", 2))
"""Each is a week in which every command is tried."""
_TAPS = 120
_WRITING = "Ψυχή"
"""All that members write, numbered. It is in neither alphabet."""
_ENDS_THE_TOUR = re.compile(
    r"gm (setup|reset|delete|end|say|rules|pause|rollback)|privacy forget|gm-edit remove"
)
_SHOWN = {"content", "title", "description", "label", "placeholder", "text"}
_NAMING = {"name", "people", "species", "language", "tradition", "domain"}


def _names_in(value):
    """Those of the things in a row or an event. A condition's name may be the bot's own word."""
    if isinstance(value, tuple):
        for each in value:
            yield from _names_in(each)
    elif isinstance(value, Struct) and not isinstance(value, Phrase | Joined | Condition):
        for field, each in asdict(value).items():
            if field in _NAMING and isinstance(each, str):
                yield each
            yield from _names_in(each)


def _shown_in(body):
    """The texts of a request to Discord."""
    if isinstance(body, dict):
        shown = _SHOWN | ({"name", "value"} if "inline" in body else set())
        yield from (body[key] for key in shown if isinstance(body.get(key), str))
        yield from (choice["name"] for choice in body.get("choices", ()))
        body = list(body.values())
    for each in body if isinstance(body, list) else ():
        yield from _shown_in(each)


def _registered_in(command):
    """What a reader of the made-up language sees of a command, or of one of its options."""
    field = "description" if command.get("description") else "name"
    yield command.get(f"{field}_localizations", {}).get(CODE, command[field])
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from _registered_in(part)


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts = []
        # A link may fall within a name, as a region's does in that of its peril.
        html = re.sub(r'(?<=\w )<a href="[^"]*">([^<]*)</a>', r"\1", html)
        self.feed(re.sub(r"(?s)<code>.*?</code>", "", html))

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        self.texts += [text for key, text in attrs if key in ("alt", "aria-label", "placeholder")]


class Tour:
    def __init__(self, server):
        self.server, self.chance = server, random.Random(1)
        self.texts, self.lettered, self.names = [], [], {"Divine Week", server.guild.name}
        self._requests_read = 0
        # The usual members have English words for names.
        role = server.guild.create_role(_WRITING, permissions=Permissions(manage_guild=True))
        server.gm = Member(server, self._written(), [role])
        server.one, server.two, server.three = (Member(server, self._written()) for _ in range(3))

    def note(self, where):
        requests = list(self.server.env.http_requests)
        for request in requests[self._requests_read :]:
            if request.path.endswith("/commands"):
                shown = (text for each in request.json or () for text in _registered_in(each))
            else:
                shown = _shown_in(request.json)
            self.texts += [(where, text) for text in shown]
        self._requests_read = len(requests)

    def note_names(self, world):
        self.names.update(_names_in(tuple(row for kind in TABLES for row in world.table(kind))))

    async def run(self, member, command, /, **options):
        said = await member.tries(command, **options)
        self.note(f"/{command}")
        self.note_names(await self.server.world())
        return said

    async def play(self):
        server = self.server
        await self.run(server.gm, "gm setup", world="sample", preset="saga")
        await self.run(server.gm, "gm schedule", day="Sunday", time="18:00", timezone="UTC")
        await self.run(server.gm, "gm seat computer", god="Thessaly")
        await self.run(server.gm, "gm-add ruin", region="Stonecleft")
        for member, god in ((server.one, "Aurel"), (server.two, "Morwen")):
            await self.run(server.gm, "gm-edit god", god=god, player=member, ap=60, belief=200)
            await self.run(member, "character create", name=self._written(), cult="Scrappers")
        for volume, topics in TOPICS.items():
            for topic in topics:
                await self.run(server.gm, volume, topic=topic)
        for _ in range(ROUNDS):
            await self._try_every_command()
            for member in (server.one, server.three, server.gm):
                await self._tap_about(member, await self.run(member, "play"), _TAPS // 3)
            await server.wait(weeks=1)
            await self.run(server.gm, "gm advance", confirm=True)
        await self._read_the_site()
        async with server.simulation.bot.store.history(server.guild.id) as history:
            entries = await history.entries(None, bulky=False)
        self.names.update(_names_in(tuple(entry.event for entry in entries)))

    def _written(self):
        return f"{_WRITING} {self.chance.randrange(10**6)}"

    async def _try_every_command(self):
        server = self.server
        for command in server.simulation.bot.tree.walk_commands():
            name = command.qualified_name
            if not isinstance(command, app_commands.Command) or name == "chronicle site":
                continue
            player = self.chance.choice([server.one, server.one, server.two, server.three])
            member = server.gm if name.startswith("gm") else player
            options = await self._options_for(member, command)
            if not _ENDS_THE_TOUR.match(name):
                await self._tap_about(member, await self.run(member, name, **options), 1)
            elif command.get_parameter("confirm") and name != "gm setup":
                await self.run(member, name, **{**options, "confirm": False})

    async def _options_for(self, member, command):
        options, chance = {}, self.chance
        for option in command.parameters:
            name, kind = option.display_name, option.type.name
            if name == "language" and command.name in ("me", "setup"):
                continue
            if name == "as" or not (option.required or chance.random() < 0.3):
                continue
            if option.choices:
                options[name] = chance.choice(option.choices).value
            elif kind == "string":
                offered = option.autocomplete and await member.actor.autocomplete(
                    self.server.channel, command.qualified_name, name, ""
                )
                options[name] = chance.choice(offered)["value"] if offered else self._written()
            elif kind == "integer":
                options[name] = min(max(chance.randint(1, 3), option.min_value), option.max_value)
            elif kind in ("boolean", "user", "attachment"):
                others = {"boolean": chance.random() < 0.5, "user": self.server.two}
                options[name] = others.get(kind, ("any.json", b"{}"))
        return options

    async def _tap_about(self, member, said, taps):
        for _ in range(taps):
            labels = [*said.buttons, *said.choices] if said.message else []
            labels = [each for each in labels if labels.count(each) == 1]
            off = (
                {each.get("label") for each in said.components if each.get("disabled")}
                if labels
                else ()
            )
            if labels := [each for each in labels if each not in off]:
                label = self.chance.choice(labels)
                said = await said.tap(label)
                self.note(f"the tap “{in_english(label)}”")
            elif taps > 1:
                said = await self.run(member, "play")

    async def _read_the_site(self):
        (file,) = (await self.run(self.server.gm, "chronicle site")).message.attachments
        site = zipfile.ZipFile(BytesIO(await file.read()))
        for name in site.namelist():
            if name.endswith(".html"):
                self.texts += [(name, text) for text in _Page(site.read(name).decode()).texts]

        def data_in(name):
            return json.loads(site.read(name).decode().partition(" = ")[2].removesuffix(";"))

        self.texts += [
            ("words.js", re.sub(r"\{\w+\}", "", each)) for each in data_in("words.js").values()
        ]
        self.texts += [("search-data.js", label) for label, *_ in data_in("search-data.js")]

    def read_a_long_season(self):
        """Its events are those that a short one seldom meets."""
        for week in season():
            self.note_names(week.after)
            for report in week.reports:
                if type(report.event) in wordings():
                    self.names.update(_names_in(report.event))
                    self.texts.append((type(report.event).__name__, words(report.event)))

    def leaks(self):
        names = {re.sub(r"(?i)^(the|of) ", "", name) for name in self.names} | self.names
        # A map breaks a name over lines, and may set it in capitals.
        parts = {word for name in names for word in (*name.split(), *name.upper().split())}
        on_pictures = leaks_in((("a picture", text) for text in self.lettered), parts)
        return leaks_in(self.texts, names) + on_pictures


def _watch_pictures(stack, lettered):
    """They are drawn here, and not in another process, so that their words can be read."""

    def watching(draw, place):
        def watched(*arguments):
            lettered.append(str(arguments[place] or ""))
            return draw(*arguments)

        return watched

    lettering.lettered.cache_clear()
    stack.enter_context(patch.object(lettering, "_ink_of", watching(lettering._ink_of, 0)))
    stack.enter_context(patch.object(ChartText, "set_text", watching(ChartText.set_text, 1)))
    stack.enter_context(patch("bot.workers._drawing.run", run_slow))
    stack.enter_context(patch.object(STUDIO, "_rushed_until", math.inf))


def _watch_names(stack, names):
    """A preview coins names that are never stored."""

    def ref(row):
        if not isinstance(row, Condition):
            names.add(row.name)
        return Ref(row.id, row.name)

    stack.enter_context(patch.object(Named, "ref", property(ref)))


async def unmarked_in_a_season():
    dice = random.Random(1)
    seeds = SimpleNamespace(token_hex=lambda size: dice.randbytes(size).hex())
    with TemporaryDirectory() as folder, ExitStack() as stack:
        write_translation(await all_messages(), Path(folder))
        language = stack.enter_context(every_server_reading(Path(folder)))
        stack.enter_context(patch("bot.model.seeds.secrets", seeds))
        stack.enter_context(patch("bot.chat.entry.MOST_COMMANDS", math.inf))
        stack.enter_context(
            patch.object(schema, "_PRAGMAS", schema._PRAGMAS.replace("FULL", "OFF"))
        )
        async with Simulation(Path(folder) / "data", threads=True).running() as simulation:
            tour = Tour(Server(simulation))
            _watch_pictures(stack, tour.lettered)
            with ExitStack() as while_playing:
                _watch_names(while_playing, tour.names)
                await tour.play()
        with reading_in(language):
            tour.read_a_long_season()
    return tour.leaks()
