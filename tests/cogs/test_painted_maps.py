"""From a picture and a list of names to a game."""

from io import BytesIO

from PIL import Image

from bot.cards import File
from bot.cards.zips import zipped
from tests.support.paintings import paint, saved

NAMES = ["Oakrest", "Dunmire", "Fenwick", "Highmere", "Tidehold", "Ashby", "Corran", "Skerry"]
PICTURE = ("map.png", saved(paint(len(NAMES), (360, 240), fill="nations").picture))
LIST = ("names.txt", "\n".join(NAMES).encode())


def names_in(world):
    """Without any islands that the gods have raised since."""
    return [region.name for region in world.regions][: len(NAMES)]


async def picture_in(said):
    return Image.open(BytesIO(await said.message.attachments[0].read()))


async def test_a_picture_and_a_list_become_an_atlas_and_a_first_week(server, ornate_maps):
    asked = await server.gm("gm import", file=PICTURE, names=LIST)
    assert (await picture_in(asked)).width >= 1200
    done = await asked.tap("Make it ready to play", "Confirm")
    world = await server.world()
    assert (names_in(world), len(world.shapes)) == (NAMES, len(NAMES))
    await done.press("Add 3 computer rivals")
    await server.advance()
    world = await server.world()
    assert world.week == 2
    assert any(nation.ruler and nation.capital for nation in world.nations)
    assert (await picture_in(await server.one("map"))).width > 500


async def test_the_names_may_be_zipped_with_the_picture(server):
    both = zipped("map.zip", [File(*LIST), File(*PICTURE)])
    await (await server.gm("gm import", file=(both.name, both.data))).press("Confirm")
    assert names_in(await server.world()) == NAMES


async def test_names_may_come_later_and_be_corrected_while_gods_hold_land(server):
    done = await (await server.gm("gm import", file=PICTURE)).press("Confirm")
    await done.press("Add 3 computer rivals")
    await server.advance()
    before = await server.world()
    asked = await server.gm("gm import", file=LIST, confirm=True)
    await asked.press("Confirm")
    assert names_in(await server.world()) == NAMES
    backwards = ("names.txt", "\n".join(reversed(NAMES)).encode())
    await (await server.gm("gm import", file=PICTURE, names=backwards)).press("Confirm")
    after = await server.world()
    assert names_in(after) == NAMES[::-1]
    assert ([*after.shapes], [*after.borders]) == ([*before.shapes], [*before.borders])


async def test_a_short_list_is_counted_and_a_picture_has_no_columns_to_ask_about(server):
    short = ("names.txt", "\n".join(NAMES[:-2]).encode())
    asked = await server.gm("gm import", file=PICTURE, names=short)
    assert "Names for 6 of 8 regions: it has none for 7 and 8" in asked
    assert "column" not in asked
    assert [menu["placeholder"] for menu in asked.menus] == ["Change a guess"]
    unnamed = await server.gm("gm import", file=PICTURE)
    assert (await picture_in(asked)).tobytes() != (await picture_in(unnamed)).tobytes()


async def test_an_imported_campaign_looks_after_absent_players(server, usual_patience):
    await (await server.gm("gm import", file=PICTURE, names=LIST)).press("Confirm")
    assert "a stand-in after 2 weeks" in await server.gm("gm seat list")
    assert "Absent players" not in await server.gm("gm status")
