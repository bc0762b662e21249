"""The habits of every command."""

import asyncio

from bot.chat import replies
from tests.support.conversation import Member


async def test_a_near_miss_is_answered_with_suggestions(sample):
    assert "Did you mean Highmere" in await sample.one.refused("nation region", region="Highmear")
    assert "Highmere" in await sample.one("nation region", region=" hÍghmere ")
    assert await sample.one.suggestions("god monolith", "region") == [
        "All",
        "Highmere",
        "Barleyholt",
    ]


async def test_only_a_gm_acts_for_another(sample):
    assert "Only a GM" in await sample.two.refused("god monolith", region="Barleyholt", as_="Aurel")
    await sample.two.refused("god monolith", region="Barleyholt")
    await sample.gm("god monolith", region="Barleyholt", as_=sample.one.actor.mention)
    assert "AP 10" in await sample.one("god sheet")


async def test_the_gm_role_makes_a_gm(sample):
    role = sample.guild.create_role("Narrator")
    narrator = Member(sample, "narrator", [role])
    await narrator.refused("gm status")
    await sample.gm("gm setup", role=role)
    assert "Week 1" in await narrator("gm status")


async def test_a_name_stays_text(sample):
    said = await sample.three("god create", name="__x__ @everyone [a](b) <@1>")
    assert "\\_\\_x\\_\\_ @\u200beveryone \\[a\\](b) \\<@1>" in said
    assert "80" in await sample.gm.refused("gm-add god", name="x" * 81)


async def test_a_long_list_has_pages(sample):
    for number in range(40):
        await sample.gm("gm-add god", name=f"God {number:02}")
    first = await sample.one("god list")
    assert "Page 1 of 2" in first
    assert "Thessaly" not in first
    assert "Thessaly" in await first.press("Next")


async def test_any_field_can_be_set(sample):
    edited = await sample.gm(
        "gm-edit region", region="Highmere", faith=0, field="SPIRIT", value="D6 + 2"
    )
    assert "Faith 0" in edited
    assert "Spirit d6+2" in edited
    assert "both" in await sample.gm.refused("gm-edit region", region="Highmere", field="spirit")
    assert "0 to 10" in await sample.gm.refused("gm-edit region", region="Highmere", faith=11)
    assert "Forest" in await sample.gm.suggestions("gm-edit region", "value", field="terrain")


async def test_a_slow_answer_is_deferred_in_private(sample, monkeypatch):
    store = sample.simulation.bot.store
    read = store.game

    async def slowly(guild):
        await asyncio.sleep(0.02)
        return await read(guild)

    monkeypatch.setattr(replies, "PATIENCE", 0.001)
    monkeypatch.setattr(store, "game", slowly)
    refusal = await sample.one.tries("god monolith", region="Gullhaven")
    assert refusal.is_refusal
    assert refusal.private
    result = await sample.one("god monolith", region="Barleyholt")
    assert result.result.response.ephemeral
    assert not result.private
    assert "raised a Monolith" in result


async def test_confirm_checks_the_gm_role_again(sample):
    role = sample.guild.create_role("Narrator")
    narrator = Member(sample, "narrator", [role])
    await sample.gm("gm setup", role=role)
    question = await narrator("gm advance")
    await sample.gm("gm setup", role=sample.guild.create_role("Successor"))
    assert "Only a GM" in await question.press("Confirm")
    assert "Nothing changed" in await question.press("Cancel")
    assert (await sample.world()).week == 1


async def test_an_added_nation_can_be_edited_by_field(sample):
    await sample.gm("gm-add region", name="Tarn", neighbours="highmere")
    assert "Tarn" in await sample.gm("gm-add nation", name="Tarnfolk", capital="tarn")
    assert "Gold 12" in await sample.gm(
        "gm-edit nation", nation="tarnfolk", field="gold", value="12"
    )
    # The valid half of a refused edit is not kept.
    await sample.gm.refused("gm-edit nation", nation="Tarnfolk", gold=3, field="tech", value="lots")
    await sample.gm("gm-edit god", god="Aurel", field="name", value="null")
    assert "Belief 50" in await sample.one("god sheet", god="NULL")
