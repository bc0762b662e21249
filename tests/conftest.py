import gc
import logging
import math
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.campaign.studio import STUDIO
from bot.store import schema

pytest.register_assert_rewrite("tests.support")

from bot.cli.sandbox import Simulation  # noqa: E402
from rules.gods.absence import USUAL_PATIENCE, Patience  # noqa: E402
from tests.support.blank_file import connect_to_a_copy  # noqa: E402
from tests.support.board import Board  # noqa: E402
from tests.support.conversation import Server, crashes  # noqa: E402
from tests.support.dice import loaded_secrets  # noqa: E402
from tests.support.openapi import check_request  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the bot does once it has loaded, so that collecting garbage is rare and quick."""
    gc.set_threshold(20_000)
    gc.freeze()


@pytest.fixture(autouse=True)
def unflushed_files(monkeypatch):
    """No power is cut here. The bot's own processes, in `tests/process`, wait for the disk."""
    monkeypatch.setattr(schema, "_PRAGMAS", schema._PRAGMAS.replace("FULL", "OFF"))


@pytest.fixture(autouse=True)
def copied_files(monkeypatch):
    """The migrations run once for all new files. In `tests/process` the bot runs them each time."""
    monkeypatch.setattr("bot.store.pool.connect", connect_to_a_copy)


@pytest.fixture(autouse=True)
def loaded_dice(monkeypatch):
    """A test rolls the same dice on every run. Set DICE to any word to try others."""
    monkeypatch.setattr("bot.model.seeds.secrets", loaded_secrets(os.environ.get("DICE", "")))


@pytest.fixture(autouse=True)
def hurried_maps(monkeypatch):
    """Painting a base takes a second, so maps are plain unless a test asks for `ornate_maps`."""
    monkeypatch.setattr(STUDIO, "_rushed_until", math.inf)


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    """Most tests close weeks over idle players, so no stand-in comes without `usual_patience`."""
    monkeypatch.setattr("bot.campaign.setup.USUAL_PATIENCE", Patience())


@pytest.fixture
def usual_patience(endless_patience, monkeypatch):
    monkeypatch.setattr("bot.campaign.setup.USUAL_PATIENCE", USUAL_PATIENCE)


@pytest.fixture
def ornate_maps(hurried_maps, monkeypatch):
    monkeypatch.setattr(STUDIO, "_rushed_until", 0)


@pytest.fixture
def board():
    return Board()


@pytest.fixture
async def simulation(tmp_path, caplog):
    """The bot on simcord. A crash in a command, a button or a background task fails the test."""
    async with Simulation(tmp_path / "data", threads=True).running() as running:
        yield running
        assert crashes(running.env) == []
        for request in running.env.http_requests:
            check_request(request.method, request.path, request.json)
    logged = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.WARNING]
    assert [record.exc_info[1] for record in logged] == []


@pytest.fixture
async def server(simulation):
    """A server with no campaign yet. It is Thursday 1 January 2026, 00:00 UTC."""
    return Server(simulation)


@pytest.fixture
async def sample(server):
    """The sample campaign. `one` plays Aurel, `two` plays Morwen, and `three` has no god."""
    await server.gm("gm setup", world="sample", preset="book")
    await server.gm("gm-edit god", god="Aurel", player=server.one)
    await server.gm("gm-edit god", god="Morwen", player=server.two)
    return server
