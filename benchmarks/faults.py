"""The long fault run: `python -m benchmarks.faults [KILLS [STORMS [SEED]]]`. It fails on any broken promise.

Discord answers badly throughout. A storm is a second of play with no kill in it.
Set NO_MAPS=1 to spend the time on kills, and not on pictures.
"""

import asyncio
import sys
from collections import Counter
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.forking import ForkedHost
from tests.support.fault_run import MOMENTS, FaultRun
from tests.support.loopback import Loopback

TARGET = 2_000
_KILLS_A_ROUND = 100
"""Each round has new servers, since every start would otherwise take longer than the last."""


async def _kill(run: FaultRun, kills: int) -> None:
    for kill in range(kills):
        if kill % 10 == 5:
            jump = timedelta(hours=run.chance.randint(-50, 50))
            run.host.set_clock(run.discord.now() + jump, discords_too=False)
        if kill % 20 == 9:
            await run.discord.drop_gateway()
            await run.pay_in(run.guilds[0])
        await run.kill_and_restart(MOMENTS[kill % len(MOMENTS)])


async def _storm(run: FaultRun, storms: int) -> None:
    for _ in range(storms):
        jump = timedelta(hours=run.chance.randint(-50, 50))
        time_passes = run.chance.random() < 0.5 and jump > timedelta()
        run.host.set_clock(run.discord.now() + jump, discords_too=time_passes)
        await run.play(1)


async def _round(kills: int, storms: int, seed: str) -> Counter[str]:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            host = ForkedHost(discord, Path(folder))
            run = FaultRun(discord, host, seed)
            try:
                await run.set_up()
                discord.fault = run.misbehave
                await _kill(run, kills)
                await _storm(run, storms)
                discord.fault = None
                weeks = await run.audit()
                assert "Traceback" not in host.log
            except Exception as error:
                error.add_note(host.log)
                raise
            finally:
                await host.kill()
    return Counter(
        {
            "kills": run.kills.total(),
            **{f"kills in a {moment}": count for moment, count in run.kills.items()},
            **run.interrupted,
            "bad answers from Discord": run.faults.total(),
            "resumes": discord.resumes,
            "acknowledged changes, all kept": run.acknowledged.total(),
            "weeks, each closed and posted once": weeks,
            "interludes, each closed and posted once": run.interludes,
        }
    )


async def main(kills: int = TARGET, storms: int = 0, seed: int = 1) -> None:
    counts: Counter[str] = Counter()
    for done in range(0, kills, _KILLS_A_ROUND):
        some = min(_KILLS_A_ROUND, kills - done)
        counts.update(await _round(some, 0 if done else storms, f"{seed} {done}"))
        print(
            f"{counts['kills']} kills (target {TARGET}), with nothing lost or doubled.", flush=True
        )
    for what, count in sorted(counts.items()):
        print(f"{count:6} {what}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
