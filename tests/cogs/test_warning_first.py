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


async def test_old_buttons_ask_and_confirm_agrees_only_to_what_was_shown(sample):
    await sample.gm("gm-edit nation", nation="Solenne", gold=9)
    advice = await sample.one("help")
    await advice.press("Recruit a leader")
    assert "another costs 3 Gold" in await advice.press("Recruit a leader")
    assert len((await sample.world()).leaders) == 1

    await sample.one("nation plan", works="research", region="Highmere")
    asked = await advice.press("Plan for growth")
    assert "replaces the plan of Highmere: Research" in asked
    await sample.one("nation plan", works="farm", region="Highmere")
    refused = await asked.press("Confirm")
    assert refused.is_refusal
    assert "Highmere: Farm" in refused


async def test_every_command_that_can_warn_can_skip_it(simulation):
    lacking = set()
    for command in simulation.bot.tree.walk_commands():
        action = getattr(getattr(command, "callback", None), "performs", None)
        if action and action.warns and not command.get_parameter("confirm"):
            lacking.add(command.qualified_name)
    # It shares its action with /deal treaty, and only a treaty warns.
    assert lacking == {"deal offer"}


async def test_a_public_reply_hides_an_order_and_its_sheet_shows_the_owner_what_is_free(sample):
    build = {"improvement": "farm", "region": "Highmere", "production": 1, "gold": 8}
    await sample.gm("gm-edit nation", nation="Solenne", gold=8)
    plain = await sample.one("nation build", **build)
    assert not plain.private
    await sample.gm("gm undo", confirm=True)
    await sample.one("nation raise", region="Highmere")
    held = await sample.one("nation build", **build)
    assert (held.text, held.private) == (plain.text, False)
    own = await held.press("See Highmere")
    assert own.private
    assert own.text != (await sample.two.press(held.message, "See Highmere")).text


async def test_a_demand_reads_as_one(sample):
    await sample.gm("gm-edit nation", nation="Tidemark", gold=9)
    offer = await sample.one("deal offer", nation="Tidemark", want="5 gold")
    assert "a demand that Tidemark give 5 Gold" in await sample.two("deal list")
    accepted = await sample.two.press(offer.message, "Accept")
    assert "Tidemark gave Solenne what it demanded: 5 Gold" in accepted


async def test_preaching_names_the_ethos_and_is_advised_only_with_a_preacher_of_it(sample):
    async with sample.simulation.bot.store.change(sample.guild.id, "test") as change:
        strayed = change.world.groups[change.world.regions.named("Barleyholt").id]
        change.play(lambda draft: draft.update(strayed, ethos=None, strayed_from=strayed.patron))
    await sample.one("leader recruit", name="Ida", region="Barleyholt")
    assert "`/leader recruit` in Highmere" in await sample.one("help")
    assert "preach no creed in" in await sample.one("leader preach", region="Saltmarsh")
    await sample.gm("gm-edit leader", leader="Ida", field="ethos", value="The Golden Round")
    assert "`/leader preach` with Ida" in await sample.one("help")
    assert "preach The Golden Round in" in await sample.one("leader preach", region="Saltmarsh")


async def test_a_defenders_sheet_keeps_its_buttons(sample):
    await sample.one("character create", name="Till", cult="Judges")
    await sample.two("character create", name="Brack", cult="Judges")
    await sample.one("character attack", target="Brack")
    buttons = (await sample.two("character sheet")).buttons
    assert {"Active Defense", "Roll", "Skills"} <= set(buttons)
