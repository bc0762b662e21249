import asyncio
from datetime import timedelta

import pytest

from bot.clock import Clock
from bot.jobs.loop import AT_ONCE, JobLoop, TryLater


async def settled():
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.fixture
async def running():
    loops = []

    def start(job, **how):
        loops.append(JobLoop("test", Clock(), job, 1, **how))
        loops[-1].start()
        return loops[-1]

    yield start
    for loop in loops:
        await loop.stop(0)


async def test_only_the_latest_plan_counts_and_the_longest_waiting_goes_first(running):
    done, now = [], Clock().now()

    async def job(guild):
        done.append(guild)
        if done == [3]:
            raise TryLater

    loop = running(job)
    for guild, hours in ((1, -1), (2, -5), (3, -3), (2, 9), (4, -2), (5, -2), (1, -2), (1, -1)):
        loop.plan(guild, now + timedelta(hours=hours))
    loop.plan(4, None)
    loop.suspend(5)
    await settled()
    assert done == [3, 1]
    loop.resume(5)
    loop.retry_now(3)
    await settled()
    assert done == [3, 1, 3, 5]


async def test_a_loop_gives_way_until_the_other_has_caught_up(running):
    freed, served = asyncio.Event(), asyncio.Event()

    async def serve(_):
        served.set()

    urgent = running(lambda _: freed.wait())
    for guild in (1, 2):
        urgent.plan(guild, AT_ONCE)
    await settled()
    running(serve, gives_way_to=[urgent]).plan(1, AT_ONCE)
    await settled()
    assert not served.is_set()
    freed.set()
    await asyncio.wait_for(served.wait(), 60)


async def test_a_loop_is_stuck_while_a_job_overruns_or_once_it_has_ended(running, monkeypatch):
    release = asyncio.Event()
    loop = running(lambda _: release.wait())
    loop.plan(1, AT_ONCE)
    await settled()
    assert not loop.is_stuck
    monkeypatch.setattr("bot.jobs.loop._STUCK_SECONDS", -1)
    assert loop.is_stuck
    release.set()
    monkeypatch.undo()
    await settled()
    assert not loop.is_stuck
    await loop.stop(0)
    await settled()
    assert loop.is_stuck
