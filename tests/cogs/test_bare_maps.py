"""A map that lacks borders or peoples, from the file to the first week."""

from pathlib import Path

from rules.geography.borders import neighbours, pieces_of

NO_BORDERS = "a.csv", (Path(__file__).parents[1] / "samples/no-borders.csv").read_bytes()
READY = "Make it ready to play"


async def test_a_sheet_with_no_borders_says_what_that_stops_and_offers_three_ways(server):
    done = await server.gm("gm import", file=NO_BORDERS, confirm=True)
    for words in ("3 regions have no neighbour", "armies", "a picture", "a second file", "made-up"):
        assert words in done
    assert not (await server.world()).borders
    await (await done.press(READY)).press("Confirm")
    assert len(pieces_of(await server.world())) == 1
    real = b"Region,Neighbours\nOakrest,Fenwick"
    done = await server.gm("gm import", file=("b.csv", real), confirm=True)
    assert "1 region has no neighbour: Dunmire" in done
    world = await server.world()
    assert (len(world.borders), len(world.shapes), len(world.groups)) == (1, 0, 3)


async def test_a_map_in_pieces_says_so(server):
    file = "a.csv", b"Region,Neighbours\nOak,Fen\nFen,\nMoor,Crag\nCrag,"
    assert "The map is in 2 pieces" in await server.gm("gm import", file=file)


async def test_a_list_of_names_is_played_to_a_closed_week(server):
    file = "a.csv", "\n".join(f"Province {number}" for number in range(1, 25)).encode()
    asked = await (await server.gm("gm import", file=file)).press(READY)
    assert READY not in asked.buttons
    done = await asked.press("Confirm")
    assert all(nation.name in asked for nation in (await server.world()).nations)
    assert "already matches" in await server.gm("gm import", file=file, confirm=True)
    await done.press("Add 3 computer rivals")
    assert (await done.press("Add 3 computer rivals")).is_refusal
    await server.advance()
    world = await server.world()
    assert [bool(world.groups_of(world.nation_of(god))) for god in world.gods] == [True] * 3


async def test_on_a_map_of_countries_the_homes_shown_are_of_the_usual_size_and_apart(server):
    sizes = [10, 1, 9, *[4] * 9]
    rows = [f"L{n},N{n},{size},L{(n + 1) % 12}," for n, size in enumerate(sizes)]
    rows[5] += "Sol"
    file = "\n".join(["Region,Nation,Population,Neighbours,Patron", *rows]).encode()
    await server.gm("gm import", file=("a.csv", file), confirm=True)
    await server.one("god create", name="Luna")
    homes = await (await server.one("play")).press("Create my people")
    world = await server.world()
    shown = [region for region in world.regions if region.name in homes.buttons]
    assert homes.text.count("Population 4") == len(shown) == 5
    assert not any(world.regions.named("L5").id in neighbours(world, each.id) for each in shown)


async def test_one_offer_can_be_taken_by_itself(server):
    asked = await server.gm("gm import", file=("a.csv", b"Region\n1\n2\n3"))
    question = await server.gm.choose(asked.message, "Missing names", 1)
    await (await question.choose("Made up for me")).press("Confirm")
    world = await server.world()
    assert all(region.name.isalpha() for region in world.regions)
    assert (len(world.borders), len(world.groups)) == (0, 0)
