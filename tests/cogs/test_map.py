async def test_setup_generates_a_world_and_posts_its_map(server):
    assert "2 to 2,000" in await server.gm.refused("gm setup", regions=5000)
    await server.gm.refused("gm setup", world="blank", regions=5)
    assert "24 regions" in await server.gm("gm setup", regions=24)
    assert "24 regions" in server.posts()[0].attachments[0].description


async def test_past_weeks_keep_their_maps(sample):
    async def alt(**options):
        return (await sample.one("map", **options)).message.attachments[0].description

    await sample.gm("gm-edit nation", nation="Solenne", field="add regions", value="Ashford")
    await sample.advance()
    assert "Changed: Ashford." in sample.posts()[-1].attachments[0].description
    await sample.gm("gm-edit nation", nation="Tidemark", field="add regions", value="Ashford")
    await sample.advance(2)
    assert "Solenne, 3" in await alt(week=1)
    assert "Tidemark, 3" in await alt(week=2)
    assert "Changed" not in await alt()
    assert "Aurel, 3" in await alt(layer="GODS")
    await sample.one.refused("map", week=9)
    await sample.one.refused("map", layer="weather")
