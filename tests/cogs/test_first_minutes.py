"""A new GM and a new player, who type one command between them."""


async def test_a_gm_and_a_player_need_only_buttons(server):
    begun = await server.gm("gm setup")
    form = await begun.press("Choose another time")
    assert "every Friday at 19:00" in await form.submit(
        day=["Friday"], time="7pm", timezone="london"
    )

    form = await server.one.press(server.posts()[0], "Create my god")
    homes = await (await form.submit(name="Sol", domain="")).press("Create my people")
    assert homes.message.attachments
    assert (await (await server.one("play")).press("Create my people")).text == homes.text
    await (await homes.tap(homes.buttons[0], "Name it…")).submit(name="Dawnfolk")
    advice = await server.one("help")
    for step in ("Raise a Monolith", "Plan for growth", "Recruit a leader", "Settle"):
        said = await advice.press(next(label for label in advice.buttons if label.startswith(step)))
        assert not said.is_refusal
        advice = await said.press("What next?")
    assert "Sealed until the week closes" in said
    await server.wait(days=2)
    assert (await server.world()).week == 2


async def test_one_button_schedules_the_game(server):
    assert "Sunday" in await (await server.gm("gm setup")).press("Sundays at 18:00 UTC")


async def test_a_dismissed_leader_leaves_their_relics_in_the_vault(sample):
    await sample.one("leader recruit", name="Ray")
    await sample.gm("gm-add relic", name="Cup", holder="Ray")
    await sample.two.refused("leader dismiss", leader="Ray")
    await sample.one.refused("leader dismiss", leader="Ray")
    await sample.one("leader recruit", confirm=True)
    assert "dismissed Ray" in await sample.one("leader dismiss", leader="Ray")
    assert "in the vault of Solenne" in await sample.two("relic list")
