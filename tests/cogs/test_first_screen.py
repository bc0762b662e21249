"""The first screen ranks by what is at stake, and says how many more wait."""

import pytest

from rules.domains.omens import foretell
from rules.effects.marks import mark_of


@pytest.fixture
async def saga(sample):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm-edit god", god="Aurel", ap=50, belief=200)
    await sample.gm("gm-edit god", god="Aurel", field="domains", value="sun")
    await sample.gm("gm-edit nation", nation="Solenne", gold=30)
    return sample


async def foretell_tempest(server):
    def rule(draft):
        world = draft.world
        mark = mark_of(world, world.gods.named("Morwen"), world.regions.named("Highmere"))
        foretell(draft, "tempest", mark, 0, falls=world.week)

    async with server.simulation.bot.store.change(server.guild.id, "test") as change:
        change.play(rule)


async def test_a_crowded_week_fits_and_counts_the_rest(saga):
    await saga.advance()
    for place in ("Highmere", "Barleyholt"):
        for card in ("horde", "plague"):
            await saga.gm("gm event", card=card, target=place)
    await saga.two("deal treaty", nation="Solenne", kind="Peace")
    first = await saga.one("play")
    assert "Page" not in first
    waiting = await first.press("See all")
    asked = waiting.text
    while "Next" in waiting.buttons and "Page 2 of 2" not in waiting:
        waiting = await waiting.press("Next")
        asked += waiting.text
    assert asked.count("⚠️") == 4
    assert asked.rindex("⚠️") < asked.index("offers")
    hidden = sum(
        asked.count(sign) - first.text.count(sign) for sign in ("⚠️", "✉️", "🙏", "🌿 Choose")
    )
    assert f"{hidden} more wait for you" in first


async def test_a_letter_is_never_pushed_to_a_second_page(saga):
    await saga.advance(3)
    for _ in range(3):
        await saga.two("deal offer", nation="Solenne", want="1 gold")
    await (await saga.two("letter", to="Aurel", text="Well?")).press("Send it")
    first = await saga.one("play")
    assert "📨" in first
    assert "Page" not in first
    assert "Characters" not in first.buttons


async def test_an_offer_that_cannot_be_accepted_says_why(saga):
    await saga.gm("gm-edit nation", nation="Solenne", gold=2)
    await saga.two("deal offer", nation="Solenne", want="9 gold")
    waiting = await saga.one("play")
    assert "Accept" not in waiting.buttons
    assert "takes 9 Gold from Solenne, which has 2" in waiting


async def test_an_omen_on_the_capital_leads_even_for_a_god_who_cannot_oppose_it(saga):
    for _ in range(3):
        await saga.two("deal offer", nation="Solenne", want="1 gold")
    await foretell_tempest(saga)
    first = await saga.one("play")
    assert first.text.index("Tempest") < first.text.index("✉️")
    assert "Oppose it" in first.buttons
    await saga.gm("gm-edit god", god="Aurel", belief=0)
    first = await saga.one("play")
    assert "Tempest" in first
    assert "Oppose it" not in first.buttons


async def test_a_peril_stays_until_its_remedy_is_sure(saga):
    await saga.gm("gm event", card="plague", target="Barleyholt")
    first = await (await saga.one("play")).press("Shut the gates")
    assert "a 25% risk" in first
    assert "Shut the gates is sealed" in first
    await saga.gm("gm event", card="horde", target="Highmere")
    assert "strikes Highmere" in await saga.one("play")
    await (await saga.one("play")).press("Buy them off")
    assert "strikes Highmere" not in await saga.one("play")


async def test_a_revolt_that_cannot_win_takes_no_place(saga):
    await saga.gm("gm event", card="revolt", target="Barleyholt")
    await saga.gm("gm-edit region", region="Barleyholt", military=30)
    assert "⚠️" not in await saga.one("play")
    assert "will come to nothing" in await saga.one("nation peril")
