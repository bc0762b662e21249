"""Perils, marches and private offers, through the panel and through commands."""

import pytest


@pytest.fixture
async def saga(sample):
    """A running game that takes up events."""
    await sample.gm("gm rules system", on="events", confirm=True)
    await sample.gm("gm-edit nation", nation="Solenne", gold=30)
    return sample


async def test_a_peril_is_shown_with_its_odds_and_met_from_the_first_screen(saga):
    assert "cloud of dust beyond Barleyholt" in await saga.gm(
        "gm event", card="HORDE", target="barleyholt"
    )
    assert "already" in await saga.gm.refused("gm event", card="horde", target="Barleyholt")
    await saga.advance()
    for screen in (
        await saga.one("play"),
        await saga.one("turn report"),
        await saga.three("nation peril"),
    ):
        assert "strikes Barleyholt as Week 2 closes" in screen
        assert "buy them off" in screen.text.lower()
    assert "strikes Barleyholt" not in await saga.three("play")
    assert "Reveres Aurel" in await (await saga.one("play")).tap("Go to Barleyholt")
    assert "Buy them off" in await (await saga.one("play")).tap("Buy them off")
    assert "took the gold of Aurel" in await saga.advance()


async def test_a_remedy_by_command_finds_its_peril(saga):
    assert "suits nothing" in await saga.one.refused("nation peril", remedy="shut the gates")
    for place in ("Highmere", "Barleyholt"):
        await saga.gm("gm event", card="plague", target=place)
    assert "Say which peril" in await saga.one.refused("nation peril", remedy="Shut the gates")
    name = (await saga.one.suggestions("nation peril", "peril"))[0]
    assert "75%" in await saga.one("nation peril", peril=name, remedy="shut the gates")
    assert "has lifted" in await saga.gm("gm event", call_off=name)
    assert name in await saga.gm.refused("gm event", call_off=name)
    await saga.gm("gm undo", confirm=True)
    assert name in await saga.two("nation peril")


async def test_only_a_gm_plays_a_card_and_only_with_the_system(sample):
    assert "switched off" in await sample.gm.refused("gm event", card="flood")
    assert "GM" in await sample.one.refused("gm event", card="flood")


async def test_a_march_is_sealed_and_told(saga):
    sealed = await saga.one("nation march", to="Barleyholt", units=2)
    assert sealed.private
    assert "March 2 Military from Highmere to Barleyholt" in sealed
    await saga.advance()
    assert "marched 2 Military" in await saga.one("turn report")


async def test_a_private_offer_is_seen_by_its_two_rulers_alone(saga):
    made = await saga.one("deal offer", nation="Tidemark", give="17 gold", private=True)
    assert made.private
    assert "17 Gold" in await saga.two("play")
    for screen in ("play", "deal list", "turn report"):
        assert "17 Gold" not in await saga.three(screen)
    assert (await saga.two("deal answer", nation="Solenne", accept=True, confirm=True)).private
    assert "17 Gold" not in await saga.advance()


async def test_sheets_show_unrest_ideals_and_temperament(saga):
    await saga.gm("gm-edit nation", nation="Delvers", field="temperament", value="Hermit")
    assert "wants to be let alone" in await saga.one("nation sheet", nation="Delvers")
    assert "Unrest 1: 1 Fruitful" in await saga.one("nation region", region="Barleyholt")
    assert "+1 Production, but +1 Unrest" in await saga.one("ethos show", ethos="The Golden Round")


async def test_three_perils_in_one_region_fit_the_first_screen(saga):
    for card in ("horde", "the worm", "plague"):
        await saga.gm("gm event", card=card, target="Highmere")
    assert (await saga.one("play")).text.count("strikes Highmere") == 3
