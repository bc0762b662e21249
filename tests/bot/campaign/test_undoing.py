"""After any play: rollback and undo restore the game, an export imports as the same, and weeks replay."""

import asyncio
import json
import random
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.campaign import timekeeping, undoing
from bot.campaign.importing import import_campaign
from bot.campaign.verify import Verdict, verify
from bot.clock import Clock
from bot.files.campaigns import read_export, write_export
from bot.files.uploads import Upload
from bot.model.events import SeedPledged
from bot.model.game import Game, PostKind, ServerSettings
from bot.model.seeds import digest_of
from bot.store import Store
from rules.catalogue import ACTIONS
from rules.start import begin
from rules.world import God, Turn, World
from tests.support.random_play import RandomPlay

GODS_ACTIONS = [action for action in ACTIONS.values() if action.actor is God]


class InTheDoor:
    """A change, with the face of a board."""

    def __init__(self, change):
        self.change, self.do = change, change.play

    @property
    def world(self):
        return self.change.world


def but_for_ids(world):
    return world.put(replace(world.campaign, last_id=0))


async def play_weeks(store, chance, weeks):
    """Returns the world as it stood just before each close."""
    eves = {}
    for _ in range(weeks):
        for _ in range(4):
            async with store.change(1, "play") as change:
                players = RandomPlay(InTheDoor(change), chance)
                for _ in range(25):
                    players.act(GODS_ACTIONS)
        async with store.change(1, "close") as change:
            eves[change.week] = but_for_ids(change.world)
            timekeeping.close_turn(change, change.turn)
    return eves


def after_random_play(check):
    @settings(max_examples=5)
    @given(st.integers(0, 2**32))
    def test(seed):
        async def run(folder):
            store, chance = Store(Path(folder), Clock()), random.Random(seed)
            try:
                async with store.change(
                    1, "setup", start=Game.new(1, World.blank(), ServerSettings(0, 1))
                ) as change:
                    change.play(begin, "sample")
                    timekeeping.pledge_seed(change)
                await check(store, chance, await play_weeks(store, chance, 4))
            finally:
                await store.close()

        with TemporaryDirectory() as folder:
            asyncio.run(run(folder))

    return test


async def everything(store, guild=1):
    async with store.history(guild) as history:
        return but_for_ids((await store.game(guild)).world), await history.entries(None)


@after_random_play
async def test_a_rollback_restores_the_eve_of_a_close_and_can_be_undone(store, chance, eves):
    week, (present, history) = chance.choice(list(eves)), await everything(store)
    seeds = (await store.game(1)).seeds
    async with store.change(1, "rollback") as change:
        await undoing.roll_back(change, week)
    assert but_for_ids(change.world) == eves[week]
    assert change.game.timetable.paused
    assert change.game.seeds.public != seeds.public
    assert all(post.subject < week for post in change.game.posts.where("kind", PostKind.WEEK))

    await play_weeks(store, chance, 1)
    undone = None
    while not undone or undone.purpose != "rollback":
        async with store.change(1, "undo") as change:
            undone = await undoing.undo(change)
    world, entries = await everything(store)
    assert (world, entries[: len(history)]) == (present, history)


@after_random_play
async def test_an_export_imports_as_the_same_game_and_its_weeks_replay(store, chance, eves):
    async with store.change(1, "rollback") as change:
        await undoing.roll_back(change, 3)
    await play_weeks(store, chance, 2)
    (file,) = await store.dump(1, partial(write_export, "game", 2**24))
    export = file.data
    await import_campaign(store, Clock(), 2, read_export(export), ServerSettings(0, 2))
    world, (*history, pledge) = await everything(store, 2)
    assert (world, history) == await everything(store, 1)
    seed = (await store.game(2)).seeds.public
    assert seed != (await store.game(1)).seeds.public
    assert pledge.event == SeedPledged(world.week, digest_of(seed))

    assert await verify([Upload("", export)], None) == [Verdict(Turn(week)) for week in eves]
    forged = json.loads(export)
    forged["tables"]["campaigns"][0]["week"] += 1
    file = Upload("", json.dumps(forged).encode())
    assert await verify([file], 4) == [Verdict(Turn(4), "the replay ends with other campaigns")]
