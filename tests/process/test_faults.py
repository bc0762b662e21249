"""The short form of each fault run. `python -m benchmarks.faults` is the long one."""

import asyncio
import json
import resource
import sys
from datetime import timedelta

import pytest

from tests.support.fault_run import MOMENTS, FaultRun
from tests.support.payloads import GM


@pytest.fixture
async def fault_run(discord, host):
    fault_run = FaultRun(discord, host, seed=1, servers=2)
    await fault_run.set_up()
    return fault_run


async def close_a_week(fault_run):
    for guild in fault_run.guilds:
        await fault_run.pay_in(guild)
        await fault_run.discord.slash(guild, GM, "gm advance", confirm=True)


async def test_kills_at_random_moments(fault_run):
    for moment in MOMENTS:
        await fault_run.kill_and_restart(moment)
    await close_a_week(fault_run)
    assert await fault_run.audit() >= 2


async def test_bad_answers_dropped_connections_a_resume_and_a_jumping_clock(
    fault_run, discord, host
):
    discord.fault = fault_run.misbehave
    for jump in (timedelta(days=3), -timedelta(days=2), timedelta(hours=5), timedelta(days=9)):
        await close_a_week(fault_run)
        host.set_clock(discord.now() + jump, discords_too=False)
        await fault_run.play(0.7)
    await discord.drop_gateway()
    await close_a_week(fault_run)
    assert (discord.resumes, len(discord.identities)) == (1, 1)
    assert await fault_run.audit() >= 10
    assert fault_run.faults


@pytest.mark.skipif(sys.platform != "linux", reason="it limits a running process as Linux does")
async def test_a_full_disk_refuses_changes_and_loses_none(fault_run, discord, host):
    await close_a_week(fault_run)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (0, -1))
    host.set_clock(discord.now() + timedelta(days=3))
    for guild in fault_run.guilds:
        assert "nothing changed" in json.dumps(await fault_run.pay_in(guild))
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
    host.set_clock(discord.now() + timedelta(minutes=20))
    await discord.until(lambda: all(discord.posts(guild, "Week 2") for guild in fault_run.guilds))
    assert await fault_run.audit() == 4


async def test_fifty_members_spend_the_same_points_once(fault_run, discord):
    guild, members = fault_run.guilds[0], range(1000, 1050)
    await discord.slash(guild, GM, "gm-edit god", god="Aurel", ap=7)
    for member in members:
        await discord.slash(guild, GM, "gm seat add", god="Aurel", player=discord.user(member))
    answers = await asyncio.gather(
        *(discord.slash(guild, m, "god swell", region="Highmere", ranks=2) for m in members)
    )
    assert sum("swelled" in json.dumps(answer) for answer in answers) == 3
    assert "AP 1*" in json.dumps(await discord.slash(guild, 1000, "god sheet"))
