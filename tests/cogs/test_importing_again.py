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
