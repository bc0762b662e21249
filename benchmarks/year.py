"""A year over loopback: `python -m benchmarks.year [WEEKS [SEED]]`. It fails on any broken promise."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.host import Host
from tests.support.loopback import Loopback
from tests.support.saga_run import SagaRun


async def main(weeks: int = 52, seed: int = 1) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            host = Host(discord, Path(folder))
            run = SagaRun(discord, host, seed)
            try:
                await run.play(weeks)
                requests = await run.audit()
            finally:
                await host.kill()
        for each in run.standings():
            print(
                f"{each['place']}. {each['god'][1]}: {each['laurels']} laurels, {each['glory']} Glory"
            )
    print(f"{weeks} weeks, {run.taps} taps, {run.kills} kills, a rollback and {requests} requests.")
    print(f"{len(run.refusals)} taps or commands were refused.", *run.refusals, sep="\n")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
