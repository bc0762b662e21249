"""A host with no network, an old SQLite, a full disk, a mistyped path, or sudo."""

import os
import sqlite3
import ssl
from types import SimpleNamespace

import aiohttp
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.locks import claim
from bot.cli.process import Logins, plain_login
from bot.clock import Clock
from bot.model.game import Game, ServerSettings
from bot.settings import Settings
from bot.store import Store, StoreError
from rules.base.refusal import Refusal
from rules.world import World
from tests.support.payloads import GM

NOBODY = 65534


async def store_with_a_game(folder, guild=1):
    store = Store(folder, Clock())
    start = Game.new(guild, World.blank(), ServerSettings(0, 5))
    async with store.change(guild, "setup", start=start):
        pass
    return store


async def test_the_process_waits_for_discord_to_come_back(discord, host, guild):
    async def dropped(request, serve):
        if "The next try is in" in host.log:
            return serve()
        request.transport.abort()
        return serve()

    discord.fault = dropped
    await host.start()
    discord.fault = None
    assert "Discord cannot be reached" in host.log
    assert "Week 1" in str(await discord.slash(guild, GM, "gm setup", world="generated"))


def test_restarts_stay_under_the_limit_on_logins(tmp_path):
    now = Clock().now().timestamp()
    clock = SimpleNamespace(now=lambda: SimpleNamespace(timestamp=lambda: now))
    end, count = now + 24 * 3600, 0
    with claim(tmp_path):
        logins = Logins(Settings(data=tmp_path, _env_file=None), clock)
        assert logins.wait_seconds() == 0
        while (now := now + 60 + logins.wait_seconds()) < end:
            logins.note()
            count += 1
    assert 500 < count < 1000


def test_a_missing_certificate_store_is_named():
    cause = ssl.SSLCertVerificationError("unable to get local issuer certificate")
    with pytest.raises(Refusal, match=r"local issuer.*Install Certificates"), plain_login():
        raise aiohttp.ClientConnectorCertificateError(None, cause)


def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    result = CliRunner().invoke(app, ["backup"], env={"DIVINEWEEK_DATA": str(tmp_path)})
    assert (result.exit_code, "needs 3.37 or later" in result.output) == (1, True)


def test_an_sqlite_without_text_search_is_named(monkeypatch, tmp_path):
    connect = sqlite3.connect

    def without_modules(path):
        db = connect(path)
        db.execute("CREATE TABLE pragma_module_list (name)")
        return db

    monkeypatch.setattr(sqlite3, "connect", without_modules)
    result = CliRunner().invoke(app, ["backup"], env={"DIVINEWEEK_DATA": str(tmp_path)})
    assert (result.exit_code, "without FTS5" in result.output) == (1, True)


def test_a_windows_path_is_never_read_with_escapes(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DIVINEWEEK_DATA", raising=False)
    (tmp_path / ".env").write_text(r'DIVINEWEEK_DATA="C:\bots\divine\new"')
    result = CliRunner().invoke(app, ["backup"])
    assert (result.exit_code, "use single quotes" in result.output) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == [".env"]
    (tmp_path / ".env").write_text(r"DIVINEWEEK_DATA='C:\bots\divine\new'")
    assert str(Settings().data) == r"C:\bots\divine\new"


async def test_a_full_disk_is_named_and_leaves_no_partial_file(monkeypatch, tmp_path):
    def full(_):
        raise OSError(28, "No space left on device")

    store = await store_with_a_game(tmp_path / "data")
    scratch = await store_with_a_game(tmp_path / "scratch", 0)
    monkeypatch.setattr(os, "fsync", full)
    try:
        with pytest.raises(StoreError, match=r"No space left.*check the disk"):
            await store.replace(1, scratch)
    finally:
        await store.close()
        await scratch.close()
    assert list(tmp_path.rglob("*.partial")) == []


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away")
async def test_root_leaves_nothing_that_the_bot_cannot_write(host):
    data = host.folder / "data"
    await (await store_with_a_game(data)).close()
    for path in (data, *data.iterdir()):
        os.chown(path, NOBODY, NOBODY)
    for command in (["backup"], ["restore", 1]):
        assert (await host.command(*command))[0] == 0
        assert {path.stat().st_uid for path in data.rglob("*")} == {NOBODY}
