"""Drawing on the realm, by command and by touch. The player always hears of it."""

import pytest


@pytest.fixture
async def realm(sample):
    """Highmere has 1 Production, and Barleyholt has 9."""

    def stock(draft):
        for group in draft.world.groups:
            amounts = {"Highmere": 1, "Barleyholt": 9}
            draft.update(group, production=amounts.get(draft.world.regions[group.id].name, 0))

    async with sample.simulation.bot.store.change(sample.guild.id, "test") as change:
        change.play(stock)
    return sample


async def left_in(server, name):
    world = await server.world()
    return world.groups[world.regions.named(name).id].stock


async def test_a_command_that_is_told_to_draw_says_what_it_drew(realm):
    done = await realm.one("nation research", region="Highmere", amount=4, draw=True)
    assert done.private
    assert "drew Production from the realm: 3 from Barleyholt" in done
    assert await left_in(realm, "Barleyholt") == 6


async def test_a_command_that_cannot_pay_asks_before_it_draws(realm):
    asked = await realm.one("nation raise", region="Highmere", units=3)
    assert "would draw Production from the realm: 5 from Barleyholt" in asked
    assert await left_in(realm, "Barleyholt") == 9
    assert "Raise 3 Military" in await asked.press("Confirm")
    assert await left_in(realm, "Barleyholt") == 4


async def test_it_is_refused_if_told_not_to_draw_or_the_realm_is_short_too(realm):
    await realm.one.refused("nation raise", region="Highmere", units=3, draw=False)
    await realm.one.refused("nation raise", region="Highmere", units=9)
    assert await left_in(realm, "Barleyholt") == 9


async def test_the_panel_shows_what_it_would_draw_before_it_seals(realm):
    look = await (await realm.one("play")).tap("Regions", "Raise Military", "Highmere", "3")
    assert "5 from Barleyholt" in look
    assert await left_in(realm, "Barleyholt") == 9
    await look.press("Seal it")
    assert await left_in(realm, "Barleyholt") == 4


async def test_the_panel_offers_to_finish_a_part_payment(realm):
    look = await (await realm.one("play")).tap("Regions", "Train soldiers", "Highmere")
    assert "Cost: 1 Production" in look
    look = await look.press("Draw on the realm")
    assert "Cost: 2 Production" in look
    assert "1 from Barleyholt" in look
    await look.tap("Pay from here alone", "Draw on the realm", "Do it")
    assert await left_in(realm, "Barleyholt") == 8
