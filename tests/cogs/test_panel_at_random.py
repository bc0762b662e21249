"""Random taps, through restarts, closes and doubled taps. The fixtures fail on any crash."""

import os
import random
from collections import Counter

import pytest

from bot.panel.actions import PANEL_ACTIONS
from rules.gods.pantheons import pantheon_names
from tests.support.conversation import components_of
from tests.support.invariants import check_world

STEPS = int(os.environ.get("PANEL_STEPS", 500))
SECRET = "Zzyzx"
LEAVES_THE_PANEL = (
    "Add a story",
    "Full sheet",
    "Edit the sheet",
    "Create a character",
    "Ask a GM for a free act",
)


class Thumb:
    def __init__(self, server, member, chance):
        self.server, self.member, self.chance = server, member, chance
        self.screen = self.world = None
        self.names = iter(range(10**6))

    def controls(self):
        """Ways onward are likelier than ways back."""
        found = []
        for item in components_of(self.screen.message):
            if "options" in item:
                found += self.chance.choices([c["label"] for c in item["options"]], k=4)
            elif "label" in item and not item.get("disabled"):
                found += [item["label"]] * (6 if item["style"] == 1 else 1)
        return [label for label in found if label not in LEAVES_THE_PANEL]

    async def step(self):
        if self.screen is None:
            self.screen, self.world = await self.member("play"), await self.server.world()
        was, is_fresh = self.screen, self.world == await self.server.world()
        label = self.chance.choice(self.controls())
        if was.buttons.count(label) > 1:
            self.screen = None
            return
        said = await was.tap(label)
        has_form = bool(said.result.modal)
        if has_form:
            said = await self.fill(said)
        if said is None or not said.message.flags.components_v2:
            assert not (is_fresh and said and said.is_refusal), (was, label, said)
            self.screen = None
            return
        assert said.private
        assert {"Home", "Back", "Map"} & set(said.buttons), f"a dead end: {said}"
        assert not (is_fresh and "🚫" in said), (was, label, said)
        assert SECRET not in str(said.drawn) or self.member is self.server.two
        world = await self.server.world()
        if world != self.world and is_fresh and not has_form and self.chance.random() < 0.3:
            said = await was.as_it_was().tap(label)
            assert await self.server.world() == world, f"{label} was done twice"
            assert "out of date" in said
        self.screen, self.world = said, world

    async def fill(self, said):
        asks_name = "'custom_id': 'name'" in str(said.result.modal)
        if "Join a pantheon" in str(said.result.modal):
            world = await self.server.world()
            return await said.submit(name=next(iter(pantheon_names(world))))
        if asks_name and said.result.modal["custom_id"].startswith("dw:do:"):
            return await said.submit(name=f"Name {self.member.actor.name} {next(self.names)}")
        return None


@pytest.mark.parametrize("seed", range(4))
async def test_random_taps(sample, seed):
    chance = random.Random(seed)
    if seed % 2:
        await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm seat computer", god="Thessaly")
    await sample.gm("gm-add ruin", region="Stonecleft")
    await sample.gm("gm-add ware", name="Spear", price=1)
    for member, god, nation in (
        (sample.one, "Aurel", "Solenne"),
        (sample.two, "Morwen", "Tidemark"),
    ):
        await member("character create", name=f"Hero of {god}", cult="Scrappers")
        await sample.gm("gm-edit god", god=god, ap=60, belief=200)
        await sample.gm("gm-add relic", name=f"Cup of {god}", holder=nation)
    await sample.two("ethos schism", name=SECRET, region="Saltmarsh")
    thumbs = [Thumb(sample, each, chance) for each in (sample.one, sample.two, sample.three)]
    for step in range(1, STEPS + 1):
        if step % 12 == 1:
            thumb = chance.choice(thumbs)
        await thumb.step()
        if step % 4 == 0:
            await sample.wait(seconds=2)
        if step % 170 == 0:
            await sample.advance()
            for ethos in (await sample.world()).ethoi.where("name", SECRET):
                await sample.gm("gm-edit ethos", ethos=ethos.name, field="name", value="Told")
                thumbs[1].screen = None
        if step % 230 == 0:
            await sample.simulation.restart()
    check_world(await sample.world())
    async with sample.simulation.bot.store.history(sample.guild.id) as history:
        records = await history.journal.standing_since(0)
    done = Counter(record.purpose.removeprefix("play ") for record in records)
    assert len(done.keys() & PANEL_ACTIONS.keys()) >= 12, done
