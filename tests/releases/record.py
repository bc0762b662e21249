"""Pin a release: play a small campaign with every system, and keep what it stored and showed.

On the released commit, run `python -m tests.releases.record tests/releases/NAME`.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from bot.cli.sandbox import Simulation
from tests.releases.reading import sheets_of, surface_of
from tests.support.conversation import Server


async def first_week(server):
    gm, one, two, three = server.gm, server.one, server.two, server.three
    await gm("gm setup", world="sample", preset="balanced")
    await gm("gm-edit god", god="Aurel", player=one, ap=60, belief=90)
    await gm("gm-edit god", god="Morwen", player=two, ap=60, belief=90)
    await gm("gm schedule", day="Sunday", time="18:00", timezone="Europe/Berlin")
    await gm("gm rules set", key="gods.weekly_ap", value="6")
    await gm("gm rules set", key="nations.capital_gold", value="4")
    await gm("gm-add ruin", region="Stonecleft", name="The Sunless Stair")
    await gm("gm-add ware", name="Spear", price=20, damage=4)
    await three("god create", name="Ysolde", domain="frost")
    await three("god people", region="Rimefell", name="Rimefolk", lifestyle="Nomadic")
    await three("ethos found", name="The Long Winter", world_view="Animist", ideal="Hearth")
    await three("character create", name="Till", cult="Judges", body=3, skills="Melee 2")
    await two("character create", name="Brack", cult="Scrappers", skills="Toughness 2")
    await three("character gear", action="buy", item="Spear")
    await one("leader recruit", name="Ilsabet")
    await two("leader recruit", name="Corvin", region="Saltmarsh")
    await gm("gm-add relic", name="The First Sickle", holder="Ilsabet", power="Charisma")
    await gm("gm-add relic", name="The Lost Bell")
    await gm("gm-edit relic", relic="The Lost Bell", field="lost in", value="Fernhollow")
    await one("nation plan", region="Barleyholt", works="fortification, workshop, research")
    await one("nation transfer", to="Barleyholt", amount=2)
    await one("nation raise", region="Barleyholt")
    await one("nation dogma", ethos="The Golden Round")
    form = await (await one("god monolith", region="Barleyholt")).press("Add a story")
    await form.submit(text="The stone walked there by itself.")
    await one("chronicle write", title="The first dawn", text="It rose over *Highmere*.")
    await one("god describe", text="A face too bright to see.")
    await one("relic research", relic="The Lost Bell", confirm=True)
    await two("nation influence", kind="Espionage", region="Barleyholt", confirm=True)


async def second_week(server):
    gm, one, two = server.gm, server.one, server.two
    await two.press((await one("nation trade", nation="Tidemark")).message, "Accept")
    await two.press((await one("god pantheon", name="The Court", gods="Morwen")).message, "Agree")
    await two("ethos schism", name="The Storm Oath", adopt="Trickery", region="Saltmarsh")
    await two("nation settle", region="Amber Waste")
    await one("god people", region="Ashford", name="Fordfolk", social="Militaristic")
    await one("leader investigate", region="Stonecleft", confirm=True)
    await one("god bless", region="Highmere", boon="Defense")
    await gm(
        "gm-add condition",
        name="Murrain",
        target="Gullhaven",
        stat="Production",
        amount=-1,
        weeks=9,
    )
    await gm("gm-edit nation", nation="Solenne", gold=99)
    await gm("gm undo", confirm=True)


async def third_week(server):
    gm, one, two = server.gm, server.one, server.two
    said = await two("nation attack", region="Barleyholt", confirm=True, **{"from": "Saltmarsh"})
    await (await said.press("Add a story")).submit(text="The fleet came up with the tide.")
    await one("god smite", region="Elderwood", confirm=True)
    await two("leader preach", region="Elderwood", confirm=True)
    await gm("gm announce", title="The still sea", text="For three nights it stood still.")


async def open_week(server):
    gm, one, two, three = server.gm, server.one, server.two, server.three
    await gm("deal treaty", nation="Solenne", kind="Alliance", as_="Thessaly")
    await one("deal answer", nation="Greenward", accept=True, confirm=True)
    await two("deal offer", nation="Solenne", give="2 gold", want="1 production")
    await three("deal treaty", nation="Tidemark", kind="Peace", weeks=4)
    await one("nation raise", region="Highmere")
    await one("god guide", region="Underdeep")
    await two("god people", region="Fernhollow", name="Reedkin", regional="ARBOREAL")
    await three("nation settle", region="Stonecleft")
    await two("god act", text="I drown the moon.", ap=2, secret=True)
    await three("character attack", target="Brack", weapon="Spear")
    await three("turn ready")


async def record(folder):
    with TemporaryDirectory() as data:
        async with Simulation(Path(data), threads=True).running() as simulation:
            server = Server(simulation)
            for week in (first_week, second_week, third_week):
                await week(server)
                await server.advance()
                await server.wait(hours=1)
            await open_week(server)
            export = await (await server.gm("gm export")).message.attachments[0].read()
            shown = {"sheets": await sheets_of(server), "surface": surface_of(simulation.bot)}
            with closing(sqlite3.connect(Path(data) / f"{server.guild.id}.sqlite3")) as db:
                db.execute("VACUUM INTO ?", (f"{data}/copy",))
            await server.advance()
            shown["next-week"] = await sheets_of(server)
        with ZipFile(folder / "campaign.zip", "w", ZIP_DEFLATED) as archive:
            archive.write(f"{data}/copy", "campaign.sqlite3")
            archive.writestr("export.json", export)
    for name, content in shown.items():
        text = json.dumps(content, indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
