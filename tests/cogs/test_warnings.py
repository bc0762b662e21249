"""Warnings and true replies, as a player meets them."""


async def test_a_warning_commits_nothing_until_confirm(sample):
    await sample.gm("gm-edit god", god="Aurel", belief=100)
    await sample.gm("gm-edit region", region="Barleyholt", field="patron", value="Morwen")
    before = await sample.world()
    asked = await sample.one("god bless", region="Barleyholt")
    assert asked.private
    assert "Barleyholt reveres Morwen" in asked
    assert await sample.world() == before
    done = await asked.press("Confirm")
    assert "Blessed with Production" in await done.press("See Barleyholt")
    assert not done.private
    assert "finished a new temple" in await sample.one(
        "nation build", improvement="temple", region="Barleyholt", production=1, confirm=True
    )


async def test_confirm_agrees_only_to_the_warnings_that_were_shown(sample):
    await sample.gm("gm-edit nation", nation="Solenne", gold=30)
    await sample.one("leader recruit")
    asked = await sample.one("leader recruit")
    assert "another costs 3 Gold" in asked
    assert len((await sample.world()).leaders) == 1

    await sample.gm("gm rules set", key="leaders.price", value="9")
    assert "another costs 9 Gold" in await asked.press("Confirm")
    assert len((await sample.world()).leaders) == 1


async def test_a_demand_reads_as_one(sample):
    await sample.gm("gm-edit nation", nation="Tidemark", gold=9)
    offer = await sample.one("deal offer", nation="Tidemark", want="5 gold")
    assert "a demand that Tidemark give 5 Gold" in await sample.two("deal list")
    accepted = await sample.two.press(offer.message, "Accept")
    assert "Tidemark gave Solenne what it demanded: 5 Gold" in accepted


async def test_preaching_names_the_ethos(sample):
    async with sample.simulation.bot.store.change(sample.guild.id, "test") as change:
        strayed = change.world.groups[change.world.regions.named("Barleyholt").id]
        change.play(lambda draft: draft.update(strayed, ethos=None, strayed_from=strayed.patron))
    await sample.one("leader recruit", name="Ida", region="Barleyholt")
    assert "preach no creed in" in await sample.one("leader preach", region="Saltmarsh")
    await sample.gm("gm-edit leader", leader="Ida", field="ethos", value="The Golden Round")
    assert "preach The Golden Round in" in await sample.one("leader preach", region="Saltmarsh")


async def test_a_defenders_sheet_keeps_its_buttons(sample):
    await sample.one("character create", name="Till", cult="Judges")
    await sample.two("character create", name="Brack", cult="Judges")
    await sample.one("character attack", target="Brack")
    buttons = (await sample.two("character sheet")).buttons
    assert {"Active Defense", "Roll", "Skills"} <= set(buttons)
