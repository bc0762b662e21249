"""Ages from Genesis, over loopback: `python -m benchmarks.year [AGES [WEEKS_AN_AGE [SEED]]]`.

It fails on an unhandled error, a request that Discord refuses, or anything lost or doubled.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.forking import ForkedHost
from tests.support.loopback import Loopback
from tests.support.saga_run import SagaRun


async def main(ages: int = 3, weeks_an_age: int = 13, seed: int = 1) -> None:
    with TemporaryDirectory() as folder:
        async with Loopback() as discord:
            host = ForkedHost(discord, Path(folder))
            run = SagaRun(discord, host, seed)
            try:
                await run.play(ages, weeks_an_age)
                requests = await run.audit()
            except Exception as error:
                error.add_note("\n".join([host.log, *run.refusals]))
                raise
            finally:
                await host.kill()
        for each in run.standings():
            print(
                f"{each['place']}. {each['god'][1]}: {each['laurels']} laurels, {each['glory']} Glory"
            )
    print(f"{ages} ages of {weeks_an_age} weeks, a rollback, and kills in {dict(run.kills)}.")
    print(
        f"{run.taps} taps, {len(run.letters)} letters, {run.promises} promises and "
        f"{len(run.direct_messages())} direct messages. Discord refused none of {requests} requests."
    )
    print(f"The game refused {len(run.refusals)} taps or commands.", *run.refusals, sep="\n")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
