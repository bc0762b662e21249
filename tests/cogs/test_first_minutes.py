"""A new GM and a new player, who type one command between them."""


async def test_a_gm_and_a_player_need_only_buttons(server):
    begun = await server.gm("gm setup", world="generated")
    form = await (await begun.press("A season")).press("Set the day and time")
    assert "every Friday at 19:00" in await form.submit(
        day=["Friday"], time="7pm", timezone="london"
    )

    form = await server.one.press(server.posts()[0], "Create my god")
    homes = await (await form.submit(name="Sol", domain="")).press("Create my people")
    assert homes.message.attachments
    await (await homes.tap(homes.buttons[0], "Name it…")).submit(name="Dawnfolk")
    helped = await server.one("help")
    assert "Getting started" in helped
    assert set(helped.buttons) <= {*(await server.one("play")).buttons, "Play"}
    assert "Found my ethos" in helped.buttons
    assert "You are ready" in await helped.tap("Suggest my week", "Do it, and say Ready")
    await server.wait(days=2)
    assert (await server.world()).week == 2


async def test_help_and_the_panel_tell_a_gm_alone_what_the_game_lacks(server):
    await server.gm("gm setup", world="blank")
    for command in ("help", "play"):
        told = await server.gm(command)
        assert "The map is empty" in told
        assert "Set the schedule" in told.buttons
        assert "The map is empty" not in await server.one(command)


async def test_a_member_who_may_not_write_gives_no_domain_on_the_panel(server):
    await server.gm("gm setup", world="generated")
    await server.gm("gm say", allowed=False)
    form = await server.one.press(server.posts()[0], "Create my god")
    assert "switched off" in await form.submit(name="Sol", domain="the dawn")
    assert not (await server.world()).gods.has_name("Sol")


async def test_a_dismissed_leader_leaves_their_relics_in_the_vault(sample):
    await sample.one("leader recruit", name="Ray")
    await sample.gm("gm-add relic", name="Cup", holder="Ray")
    await sample.two.refused("leader dismiss", leader="Ray")
    await sample.one.refused("leader dismiss", leader="Ray")
    await sample.one("leader recruit", confirm=True)
    assert "dismissed Ray" in await sample.one("leader dismiss", leader="Ray")
    assert "in the vault of Solenne" in await sample.two("relic list")
