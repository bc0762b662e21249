"""The long fault run: `python -m benchmarks.faults [KILLS [STORMS [SEED]]]`. It fails on any broken promise.

Discord answers badly throughout. A storm is a second of play with no kill in it.
Set NO_MAPS=1 to spend the time on kills, and not on pictures.
"""

import asyncio
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.fault_run import MOMENTS, FaultRun
from tests.support.host import Host
from tests.support.loopback import Loopback


async def main(kills: int = 200, storms: int = 30, seed: int = 1) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            host = Host(discord, Path(folder))
            fault_run = FaultRun(discord, host, seed)
            try:
                await fault_run.set_up()
                discord.fault = fault_run.misbehave
                for kill in range(kills):
                    if kill % 10 == 5:
                        jump = timedelta(hours=fault_run.chance.randint(-50, 50))
                        host.set_clock(discord.now() + jump, discords_too=False)
                    if kill % 20 == 9:
                        await discord.drop_gateway()
                        await fault_run.pay_in(fault_run.guilds[0])
                    await fault_run.kill_and_restart(MOMENTS[kill % len(MOMENTS)])
                for storm in range(storms):
                    jump = timedelta(hours=fault_run.chance.randint(-50, 50))
                    time_passes = fault_run.chance.random() < 0.5 and jump > timedelta()
                    host.set_clock(discord.now() + jump, discords_too=time_passes)
                    await fault_run.play(1)
                    if storm % 3 == 2:
                        await fault_run.kill_and_restart("storm")
                discord.fault = None
                weeks = await fault_run.audit()
            finally:
                await host.kill()
            assert "Traceback" not in host.log, host.log
    print(
        f"Kills in {dict(fault_run.kills)}, {discord.resumes} resumes, and {dict(fault_run.faults)}."
    )
    kept = fault_run.acknowledged.total()
    print(f"{kept} acknowledged changes kept; {weeks} weeks closed and posted once each.")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
