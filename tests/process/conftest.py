import pytest

from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.openapi import check_request


@pytest.fixture(autouse=True)
def posts_without_maps(monkeypatch):
    """A new process takes seconds over its first map, so a test that is about them asks for `maps`."""
    monkeypatch.setenv("NO_MAPS", "1")


@pytest.fixture
def maps(posts_without_maps, monkeypatch):
    monkeypatch.delenv("NO_MAPS")


@pytest.fixture
async def discord():
    async with Loopback() as loopback:
        yield loopback
    for request in loopback.requests:
        check_request(request.method, request.route, request.body)


@pytest.fixture
def guild(discord):
    return discord.add_guild()


@pytest.fixture
async def host(discord, tmp_path):
    """A traceback in the bot's log fails the test."""
    host = Host(discord, tmp_path)
    yield host
    await host.kill()
    print(host.log)
    assert "Traceback" not in host.log
