"""A file of borders, and a sheet with no header, through `/gm import`."""

from tests.cogs.test_import_previews import change


async def test_borders_come_as_names_beside_a_sheet(server):
    regions = ("land.csv", b"ID,Region\n7,Oak\n9,Elm")
    borders = ("adjacencies.csv", b"From;To;Type\n7;9;sea")
    await server.gm("gm import", file=regions, names=borders, confirm=True)
    assert [border.sea for border in (await server.world()).borders] == [True]


async def test_a_sheet_with_no_header_is_previewed_and_its_columns_can_be_named(server):
    asked = await server.gm("gm import", file=("a.csv", b"Oak,Velmar\nElm,Orm"), confirm=True)
    assert "I am not sure of these" in asked
    asked = await change(asked, 0, "Column 2, with “Velmar”", "Nation")
    await asked.press("Confirm")
    assert [nation.name for nation in (await server.world()).nations] == ["Velmar", "Orm"]
