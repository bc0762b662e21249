"""A corrected sheet, as a GM brings it in."""

from tests.bot.files.test_second_import import CORRECTED, FIRST


async def test_a_correction_is_previewed_made_once_and_undone(server):
    await server.gm("gm import", file=("a.csv", FIRST.encode()), confirm=True)
    await server.gm("gm seat hand", god="Aurel", player=server.one)
    before, corrected = (await server.game()).world, ("b.csv", CORRECTED.encode())
    asked = await server.gm("gm import", file=corrected)
    assert "Solene → Solenne" in asked
    await asked.press("Confirm")
    assert "Solenne" in await server.one("nation sheet")
    assert "already matches" in await server.gm("gm import", file=corrected)
    await server.gm("gm undo", confirm=True)
    after = (await server.game()).world
    for table in ("regions", "borders", "nations", "groups", "seats"):
        assert getattr(after, table) == getattr(before, table)


async def test_a_great_many_changes_can_still_be_confirmed(server):
    def sheet(name):
        rows = (f"{name} {n},Realm,{len(name)},{name} {n // 2}" for n in range(400))
        return "land.csv", "\n".join(["Region,Nation,Population,Neighbours", *rows]).encode()

    await server.gm("gm import", file=sheet("Marches"), confirm=True)
    await server.gm("gm-add god", name="Sol")
    await server.gm("gm-edit nation", nation="Realm", ruler="Sol")
    asked = await server.gm("gm import", file=sheet("Marshes"))
    await asked.press("Confirm")
    assert {region.name[:7] for region in (await server.game()).world.regions} == {"Marshes"}


async def test_a_player_is_not_left_landless_without_a_question(server):
    await server.gm("gm import", file=("a.csv", FIRST.encode()), confirm=True)
    await server.gm("gm seat hand", god="Aurel", player=server.one)
    conquest = ("b.csv", FIRST.replace("Solene", "Karthia").encode())
    asked = await server.gm("gm import", file=conquest, confirm=True)
    assert "Aurel has a player, and is left with no land" in asked
    assert (await server.game()).world.nations.named("Solene").capital
    await asked.press("Confirm")
    assert not (await server.game()).world.nations.named("Solene").capital
