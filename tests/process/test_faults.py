"""The short form of each fault run. `python -m benchmarks.faults` is the long one."""

import asyncio
import json
import resource
import sys
from datetime import timedelta

import pytest

from tests.support.ordeal import MOMENTS, Ordeal
from tests.support.payloads import GM


@pytest.fixture
async def ordeal(discord, host):
    ordeal = Ordeal(discord, host, seed=1, servers=2)
    await ordeal.set_up()
    return ordeal


async def close_a_week(ordeal):
    for guild in ordeal.guilds:
        await ordeal.pay_in(guild)
        await ordeal.discord.slash(guild, GM, "gm advance", confirm=True)


async def test_kills_at_random_moments(ordeal):
    for moment in MOMENTS:
        await ordeal.kill_and_restart(moment)
    await close_a_week(ordeal)
    assert await ordeal.audit() >= 2


async def test_bad_answers_dropped_connections_a_resume_and_a_jumping_clock(ordeal, discord, host):
    discord.fault = ordeal.misbehave
    for jump in (timedelta(days=3), -timedelta(days=2), timedelta(hours=5), timedelta(days=9)):
        await close_a_week(ordeal)
        host.set_clock(discord.now() + jump, discords_too=False)
        await ordeal.play(0.7)
    await discord.drop_gateway()
    await close_a_week(ordeal)
    assert (discord.resumes, len(discord.identities)) == (1, 1)
    assert await ordeal.audit() >= 10
    assert ordeal.faults


@pytest.mark.skipif(sys.platform != "linux", reason="it limits a running process as Linux does")
async def test_a_full_disk_refuses_changes_and_loses_none(ordeal, discord, host):
    await close_a_week(ordeal)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (0, -1))
    host.set_clock(discord.now() + timedelta(days=3))
    for guild in ordeal.guilds:
        assert "nothing changed" in json.dumps(await ordeal.pay_in(guild))
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    host.set_clock(discord.now() + timedelta(minutes=20))
    await discord.until(lambda: all(discord.posts(guild, "Week 2") for guild in ordeal.guilds))
    assert await ordeal.audit() == 4


async def test_fifty_members_spend_the_same_points_once(ordeal, discord):
    guild, members = ordeal.guilds[0], range(1000, 1050)
    await discord.slash(guild, GM, "gm-edit god", god="Aurel", ap=7)
    for member in members:
        await discord.slash(guild, GM, "gm seat add", god="Aurel", player=discord.user(member))
    answers = await asyncio.gather(
        *(discord.slash(guild, m, "god swell", region="Highmere", ranks=2) for m in members)
    )
    assert sum("swelled" in json.dumps(answer) for answer in answers) == 3
    assert "AP 1*" in json.dumps(await discord.slash(guild, 1000, "god sheet"))
