"""An import is a short conversation."""

SHEET = (
    "land.csv",
    b"name,owner nation,terrain,population,culture\nOak,Velmar,hills,95000,Velmari",
)


async def change(said, menu, subject, option):
    asked = await said.member.choose(said.message, subject, menu)
    return await said.member.choose(asked.message, option)


async def test_confirm_takes_the_safe_guesses_and_names_them(server):
    done = await server.gm("gm import", file=SHEET, confirm=True)
    for guess in ("“owner nation” → Nation", "“hills” → Mountain", "“95000” is 10", "→ People"):
        assert guess in done
    assert [nation.name for nation in (await server.world()).nations] == ["Velmar"]


async def test_menus_change_a_guess_and_a_column(server):
    asked = await server.gm("gm import", file=SHEET)
    asked = await change(asked, 1, "Terrain “hills”", "Forest")
    asked = await change(asked, 0, "“culture”", "Species")
    assert "“hills” → Forest" in asked
    await asked.press("Confirm")
    world = await server.world()
    assert [region.terrain for region in world.regions] == ["forest"]
    assert [world.species_of(group) for group in world.groups] == ["Velmari"]


async def test_confirm_does_not_take_a_doubtful_guess(server):
    asked = await server.gm("gm import", file=("a.csv", b"Region\nFen\nFen"), confirm=True)
    assert "I am not sure of these" in asked
    await asked.press("Confirm")
    assert [region.name for region in (await server.world()).regions] == ["Fen", "Fen 2"]


async def test_a_refused_sheet_can_be_read_another_way(server):
    refused = await server.gm.tries("gm import", file=("a.csv", b"Region,God\nFen,#REF!"))
    assert (refused.is_refusal, refused.buttons) == (True, ["Cancel"])
    assert "Confirm" in (await change(refused, 0, "“God”", "Left out")).buttons


async def test_every_guess_is_within_reach_of_the_menus(server):
    rows = "".join(f"R{n},Zzq{n}\n" for n in range(30))
    asked = await server.gm("gm import", file=("a.csv", f"Region,Terrain\n{rows}".encode()))
    more = await server.gm.choose(asked.message, "More…", 1)
    assert "“Zzq29” → Marsh" in await change(more, 0, "Terrain “Zzq29”", "Marsh")


async def test_the_encoding_is_named_and_can_be_given(server):
    file = ("a.csv", "Region\nŁęgowo".encode("cp1250"))
    asked = await server.gm("gm import", file=file, confirm=True)
    assert "I am not sure of these" in asked
    assert "Windows-1250" in asked
    western = "Windows-1252 (Western European)"
    assert "£êgowo" in await change(asked, 1, "The file's letters", western)
    await server.gm("gm import", file=file, encoding="cp1250", confirm=True)
    assert [region.name for region in (await server.world()).regions] == ["Łęgowo"]


async def test_confirm_asks_again_if_play_has_changed_what_it_would_do(server):
    await server.gm("gm import", file=("a.csv", b"Region,Terrain\nOak,Forest\nFen,"), confirm=True)
    asked = await server.gm("gm import", file=("a.csv", b"Region,Terrain\nOak,Forest\nFen,Marsh"))
    await server.gm("gm-edit region", region="Oak", field="terrain", value="desert")
    again = await asked.press("Confirm")
    assert "The game has changed since the preview" in again
    assert "Desert" in again
    assert (await server.world()).regions.named("Oak").terrain == "desert"
    await server.gm("gm-add god", name="Sol")
    await again.press("Confirm")
    assert [region.terrain for region in (await server.world()).regions] == ["forest", "marsh"]


async def test_owners_given_only_by_code_are_nations_and_undo_takes_all_back(server):
    await server.gm("gm import", file=SHEET, confirm=True)
    before = await server.world()
    coded = b"name,population,owner_country_code\nOak,8,VEL\nElm,14,VEL\nYew,3,ORM"
    await server.gm("gm import", file=("a.csv", coded), confirm=True)
    world = await server.world()
    assert [world.nations[group.nation].name for group in world.groups] == ["VEL", "VEL", "ORM"]
    await server.gm("gm undo", confirm=True)
    after = await server.world()
    assert (after.regions, after.nations) == (before.regions, before.nations)
    assert after.groups == before.groups


async def test_a_damaged_map_is_refused_in_plain_words(server):
    for text in (b'{"features": [{"type"', b'{"features": [,]}'):
        assert "cut short or damaged" in await server.gm.tries("gm import", file=("a.json", text))
