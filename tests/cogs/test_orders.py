"""Sealed orders, as their owner, a rival and a GM see them."""

from tests.support.conversation import text_of


async def file_a_people(sample):
    return await sample.one("god people", region="Ashford", name="Fordfolk")


async def test_an_order_is_paid_for_in_its_owners_eyes_alone(sample):
    before = await sample.two("god sheet", god="Aurel")
    filed = await file_a_people(sample)
    assert filed.private
    assert "6 AP" in filed
    assert "AP 9" in await sample.one("god sheet")
    assert "Ashford" in await sample.one("turn orders")
    assert (await sample.two("god sheet", god="Aurel")).text == before.text
    assert "AP 15" in await sample.gm("god sheet", god="Aurel")
    assert "Ashford" not in await sample.two("turn orders")
    assert "Ashford" not in await sample.two("turn report", week=1)


async def test_cancelling_refunds_once(sample):
    filed = await file_a_people(sample)
    assert "Returned: 6 AP" in await filed.press("Cancel this order")
    assert "AP 15" in await sample.one("god sheet")
    assert (await filed.press("Cancel this order")).is_refusal
    await sample.one.refused("turn orders", cancel=1)


async def test_an_impossible_order_fails_with_its_reason_and_costs_nothing(sample):
    await sample.gm("gm-edit god", god="Aurel", ap=6)
    await file_a_people(sample)
    assert "beyond what sealed orders hold" in await sample.one.refused(
        "god monolith", region="Barleyholt"
    )
    await sample.gm("gm-edit region", region="Ashford", population=2)
    assert "Could not be done" not in await sample.advance()
    assert "Could not be done" in await sample.one("turn report")
    assert "AP 10" in await sample.one("god sheet")


async def test_a_gm_who_reads_orders_is_seen_to(sample):
    await file_a_people(sample)
    await sample.two.refused("turn orders", as_="Aurel")
    assert "Ashford" in await sample.gm("turn orders", as_="Aurel")
    assert "A GM looked" in await sample.one("turn report")


async def test_the_game_can_end_and_go_on(sample):
    await sample.gm("gm schedule", day="daily", time="noon", timezone="UTC")
    await sample.gm("gm campaign goal", week=2)
    await sample.gm("gm-add relic", name="Cup", holder="Solenne")
    await sample.house_rules("glory.relic = 500")
    assert "ended" not in await sample.advance()

    assert "The game has ended. Aurel won" in await sample.advance()
    await sample.wait(days=3)
    assert "ended" in await sample.one.refused("god monolith", region="Barleyholt")
    assert "Final standings" in await sample.two("turn standings")
    await sample.gm("gm campaign goal", glory=1)
    assert (await sample.world()).week == 3
    await sample.wait(days=1)
    assert "The game has ended" in text_of(sample.posts()[-1])
