from tests.support.saga_run import SagaRun


async def test_a_short_saga_from_genesis_loses_and_doubles_nothing(discord, host):
    run = SagaRun(discord, host, seed=1)
    await run.play(ages=2, weeks_an_age=2)
    assert await run.audit() > 100
    assert len(run.standings()) == 8
