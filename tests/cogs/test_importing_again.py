"""A corrected sheet, as a GM brings it in."""

import random
from pathlib import Path

import pytest
from msgspec.structs import asdict

from rules.world import TABLES
from rules.world.columns import links_of
from tests.bot.files.test_second_import import CORRECTED, FIRST, random_sheet
from tests.support.invariants import check_world

SAMPLES = Path(__file__).parents[1] / "samples"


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
    await server.gm("gm-edit nation", nation="Solene", field="gold", value="9")
    conquest = ("b.csv", FIRST.replace("Solene", "Karthia").encode())
    asked = await server.gm("gm import", file=conquest, confirm=True)
    assert "Aurel has a player, and is left with no land" in asked
    assert (await server.game()).world.nations.named("Solene").capital
    await asked.press("Confirm")
    assert not (await server.game()).world.nations.named("Solene").capital


def without_ids(world):
    """Every row of every table but the campaign's, with names in place of ids."""
    named = ("regions", "nations", "gods", "ethoi", "races")
    names = {row.id: row.name for table in named for row in getattr(world, table)}

    def described(row):
        fields = asdict(row) | {"id": names.get(row.id)}
        for name, column in links_of(type(row)).items():
            fields[name] = [names[each] for each in column.ids_in(getattr(row, name))]
        if "low" in fields:
            fields["low"], fields["high"] = sorted((fields["low"], fields["high"]))
        return fields

    tables = (table for table in TABLES.values() if table != "campaigns")
    return {table: sorted(map(described, getattr(world, table)), key=repr) for table in tables}


async def bring(server, sheet, *, as_a_correction=False):
    asked = await server.gm("gm import", file=("a.csv", sheet.encode()))
    if as_a_correction:
        question = await server.gm.choose(asked.message, "This file", 1)
        asked = await question.choose("A correction that begins the game anew")
    if "Confirm" in asked.buttons:
        await asked.press("Confirm")
    check_world(world := await server.world())
    return world


async def alone(server, sheet):
    await server.gm("gm campaign restart", world="blank", confirm=True)
    return await bring(server, sheet)


@pytest.mark.parametrize("name", ["figures", "misspelt"])
async def test_before_anyone_acts_a_corrected_file_gives_what_it_gives_alone(server, name):
    first, corrected = (
        (SAMPLES / f"{name}-{which}.csv").read_text() for which in ("first", "corrected")
    )
    await bring(server, first)
    world = await bring(server, corrected)
    assert without_ids(world) == without_ids(await alone(server, corrected))


@pytest.mark.parametrize("seed", range(8))
async def test_so_does_any_sheet_after_any_other(server, seed):
    chance = random.Random(seed)
    first, second = random_sheet(chance), random_sheet(chance)
    await bring(server, first)
    world = await bring(server, second, as_a_correction=True)
    assert await bring(server, second) == world
    assert without_ids(world) == without_ids(await alone(server, second))


async def test_a_correction_keeps_every_seat_and_the_rivals_play_again(server):
    await bring(server, (SAMPLES / "misspelt-first.csv").read_text())
    await server.gm("gm seat hand", god="Aurel", player=server.one)
    await server.gm("gm seat hand", god="Thessaly", player=server.two)
    await server.gm("gm seat computer", god="Morwen")
    await server.gm("gm setup", rivals=1, confirm=True)
    await server.wait(seconds=1)
    before = await server.world()
    assert before.groups.get(before.regions.named("Moor").id), "the rival has played"
    file = "b.csv", (SAMPLES / "misspelt-corrected.csv").read_bytes()
    asked = await server.gm("gm import", file=file, confirm=True)
    assert "Thessaly has a player, and is left with no land" in asked
    await asked.press("Confirm")
    await server.wait(seconds=1)
    check_world(world := await server.world())
    assert world.seats == before.seats
    assert not world.gods.has_name("Morwenn")
    assert world.nation_of(world.gods.named("Aurel")).language == "Solenne"
    rival = world.gods[max(computer.id for computer in world.computers)]
    assert [world.regions[group.id].name for group in world.followers_of(rival)] == ["Dunes"]
    assert "already matches" in await server.gm("gm import", file=file)
    await server.gm("gm undo", confirm=True)
    assert without_ids(await server.world()) == without_ids(before)


async def test_once_a_player_has_acted_what_the_file_lacks_is_kept(server):
    await bring(server, FIRST)
    await server.gm("gm seat hand", god="Aurel", player=server.one)
    await server.one("god monolith", region="Highmere")
    world = await bring(
        server, FIRST.replace("Dun,Karthia,Plains,Karth,3,3,2,2,1,Morwen,Old Way", "")
    )
    assert world.regions.has_name("Dun")
    assert world.regions.named("Highmere").monolith
