from tests.support.saga_run import SagaRun


async def test_a_short_saga_by_taps_loses_and_doubles_no_week(discord, host):
    run = SagaRun(discord, host, seed=1)
    await run.play(4)
    assert await run.audit() > 100
    assert len(run.standings()) == 8
