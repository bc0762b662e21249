"""Who is reminded, and who is waited for."""

from tests.support.conversation import text_of

SUNDAYS = {"day": "Sunday", "time": "18:00", "timezone": "UTC"}


def reminders(server):
    return [post for post in server.posts() if "Still waiting for" in text_of(post)]


async def test_each_deadline_has_one_reminder(sample):
    await sample.gm("gm schedule", **SUNDAYS)
    await sample.wait(days=3)
    await sample.gm("gm schedule", **SUNDAYS, early=True)
    await sample.gm("gm pause")
    await sample.gm("gm resume")
    assert len(reminders(sample)) == 1

    await sample.gm("gm deadline", when="+7 days")
    assert len(reminders(sample)) == 1
    await sample.wait(days=7)
    assert len(reminders(sample)) == 2

    await sample.gm("gm pause")
    await sample.wait(days=2)
    await sample.gm("gm resume")
    await sample.wait(days=5)
    assert len(reminders(sample)) == 3
    assert (await sample.world()).week == 1


async def test_a_landless_god_who_has_left_is_not_waited_for(sample):
    async def week_after_both_are_ready():
        await sample.one("turn ready")
        await sample.two("turn ready")
        return (await sample.world()).week

    await sample.gm("gm schedule", **SUNDAYS, early=True)
    await sample.three("god create", name="Sol")
    await sample.advance(2)
    assert await week_after_both_are_ready() == 4

    # Once its player is back, it is waited for again.
    await sample.three("turn ready")
    assert await week_after_both_are_ready() == 5
    assert await week_after_both_are_ready() == 5


async def test_a_table_that_everybody_has_left_closes_only_on_its_deadline(server):
    await server.gm("gm setup", world="sample")
    await server.gm("gm schedule", **SUNDAYS, early=True)
    await server.one("god create", name="Sol")
    await server.advance(2)
    assert (await server.world()).week == 3
