"""Pin a release: play a saga into its second age, and keep what it stored and showed.

On the released commit, run `python -m tests.releases.record tests/releases/NAME`.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from bot.cli.sandbox import Simulation
from bot.files.parts import write_parts
from tests.releases.reading import sheets_of, surface_of
from tests.support.conversation import Server

PART_BYTES = 400_000
"""Small enough that the campaign comes in several parts."""


def a_picture():
    picture = BytesIO()
    Image.new("RGB", (8, 8), "gold").save(picture, "PNG")
    return "face.png", picture.getvalue()


async def first_week(server):
    gm, one, two, three = server.gm, server.one, server.two, server.three
    await gm("gm setup", world="sample", preset="saga")
    await gm("gm-add region", name="Farhold", neighbours="Rimefell, Underdeep")
    await gm("gm-add region", name="Nethermoor", neighbours="Parrot Isle")
    await gm("gm-edit god", god="Aurel", player=one, ap=90, belief=120)
    await gm("gm-edit god", god="Morwen", player=two, ap=90, belief=120)
    await gm("gm schedule", day="Sunday", time="18:00", timezone="Europe/Berlin")
    await gm("gm rules set", key="gods.weekly_ap", value="6")
    await gm("gm rules set", key="nations.capital_gold", value="4")
    await gm("gm-add ruin", region="Stonecleft", name="The Sunless Stair")
    await gm("gm-add ware", name="Spear", price=20, damage=4)
    await three("god create", name="Ysolde", domain="frost")
    await three("god people", region="Rimefell", name="Rimefolk", species="Frostkin")
    await gm("gm seat computer", god="Thessaly")
    await gm("gm-add god", name="Oru")
    await gm("gm seat computer", god="Oru", level="hard")
    await three("character create", name="Till", cult="Judges", body=3, skills="Melee 2")
    await two("character create", name="Brack", cult="Scrappers", skills="Toughness 2")
    await three("character gear", action="buy", item="Spear")
    await one("god domain", domain="Harvest", confirm=True)
    await two("god domain", domain="Sea", confirm=True)
    await one("leader recruit", name="Ilsabet")
    await two("leader recruit", name="Corvin", region="Saltmarsh")
    await gm("gm-add relic", name="The First Sickle", holder="Ilsabet", power="Charisma")
    await one("nation plan", region="Barleyholt", works="fortification, workshop, research")
    await one("nation dogma", ethos="The Golden Round")
    await one("nation edit", colour="plum")
    await two("nation steward", aim="balance")
    form = await (await one("god monolith", region="Barleyholt")).press("Add a story")
    await form.submit(text="The stone walked there by itself.")
    await one("chronicle write", title="The first dawn", text="It rose over *Highmere*.")
    await one("god describe", text="A face too bright to see.", picture=a_picture())


async def second_week(server):
    gm, one, two, three = server.gm, server.one, server.two, server.three
    await three("ethos found", name="The Long Winter", world_view="Animist", ideal="Hearth")
    await two.press((await one("nation trade", nation="Tidemark")).message, "Accept")
    await two("god make", kind="land", name="Gull Rock", region="Gullhaven", confirm=True)
    await one("god make", kind="landmark", name="The Nine Wells", region="Highmere", confirm=True)
    await one("god make", kind="creature", name="The Pale Heron", region="Highmere", confirm=True)
    await one("chronicle describe", subject="The Pale Heron", text="It stands on one leg all year.")
    await one("leader investigate", region="Stonecleft", leader="Ilsabet", confirm=True)
    await gm("gm-edit nation", nation="Solenne", gold=99)
    await gm("gm undo", confirm=True)


async def third_week(server):
    gm, one, two = server.gm, server.one, server.two
    await one("god make", kind="order", name="The Gleaners", confirm=True)
    await two("god make", kind="artifact", name="The Brine Horn", confirm=True)
    await two("god make", kind="avatar", name="The Drowned Queen", confirm=True)
    form = await (await one("nation raise", region="Barleyholt")).press("Add a story")
    await form.submit(text="They left the barley standing.")
    await one("say", text="Let there be bread. [[d6]]")
    await gm("gm announce", title="The still sea", text="For three nights it stood still.")


async def ordinary_week(server):
    for player in (server.one, server.two, server.three):
        advice = await (await player("play")).press("Suggest my week")
        if "Do it" in advice.buttons:
            await advice.press("Do it")


async def open_week(server):
    gm, one, two, three = server.gm, server.one, server.two, server.three
    await gm("gm-edit god", god="Aurel", ap=30, belief=200)
    await gm("gm event", card="Plague", target="Highmere")
    await gm("deal treaty", nation="Solenne", kind="Alliance", as_="Thessaly")
    await one("deal answer", nation="Greenward", accept=True, confirm=True)
    await two("deal offer", nation="Solenne", give="2 gold", want="1 tech", private=True)
    form = await (await one("nation raise", region="Highmere")).press("Add a story")
    await form.submit(text="The horns sounded twice.")
    await two("god smite", region="Elderwood", confirm=True)
    await two("god act", text="I drown the moon.", ap=2, secret=True)
    await three("character attack", target="Brack", weapon="Spear")
    await three("turn ready")


async def record(folder):
    with TemporaryDirectory() as data:
        async with Simulation(Path(data), threads=True).running() as simulation:
            server = Server(simulation)
            for week in (first_week, second_week, third_week, *[ordinary_week] * 12):
                await week(server)
                await server.advance()
                await server.wait(hours=1)
            await open_week(server)
            export = await (await server.gm("gm export")).message.attachments[0].read()
            in_parts = partial(write_parts, "export", PART_BYTES)
            parts = await simulation.bot.store.dump(server.guild.id, in_parts)
            shown = {"sheets": await sheets_of(server), "surface": surface_of(simulation.bot)}
            with closing(sqlite3.connect(Path(data) / f"{server.guild.id}.sqlite3")) as db:
                db.execute("VACUUM INTO ?", (f"{data}/copy",))
        folder.mkdir(exist_ok=True)
        with ZipFile(folder / "campaign.zip", "w", ZIP_DEFLATED) as archive:
            archive.write(f"{data}/copy", "campaign.sqlite3")
            archive.writestr("export.json", export)
            for part in parts:
                archive.writestr(part.name, part.data)
    for name, content in shown.items():
        text = json.dumps(content, indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
