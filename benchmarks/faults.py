"""The long fault run: `python -m benchmarks.faults [KILLS [STORMS [SEED]]]`. It fails on any broken promise."""

import asyncio
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.ordeal import MOMENTS, Ordeal


async def main(kills: int = 200, storms: int = 30, seed: int = 1) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            host = Host(discord, Path(folder))
            ordeal = Ordeal(discord, host, seed)
            try:
                await ordeal.set_up()
                for kill in range(kills):
                    if kill % 10 == 5:
                        jump = timedelta(hours=ordeal.chance.randint(-50, 50))
                        host.set_clock(discord.now() + jump, discords_too=False)
                    if kill % 20 == 9:
                        await discord.drop_gateway()
                        await ordeal.pay_in(ordeal.guilds[0])
                    await ordeal.kill_and_restart(MOMENTS[kill % len(MOMENTS)])
                discord.fault = ordeal.misbehave
                for _ in range(storms):
                    jump = timedelta(hours=ordeal.chance.randint(-50, 50))
                    time_passes = ordeal.chance.random() < 0.5 and jump > timedelta()
                    host.set_clock(discord.now() + jump, discords_too=time_passes)
                    await ordeal.play(1)
                weeks = await ordeal.audit()
            finally:
                await host.kill()
            assert "Traceback" not in host.log, host.log
    print(f"Kills in {dict(ordeal.kills)}, {discord.resumes} resumes, and {dict(ordeal.faults)}.")
    kept = ordeal.acknowledged.total()
    print(f"{kept} acknowledged changes kept; {weeks} weeks closed and posted once each.")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
