"""The GM's desk."""

import hashlib
import re
import subprocess
import sys

import pytest

from bot.files.uploads import LARGEST_UPLOAD
from rules.gm.removing import REMOVABLE
from tests.support.browser import CHROMIUM
from tests.support.conversation import Server, text_of
from tests.support.invariants import check_world


async def file_of(said):
    (file,) = said.message.attachments
    return file.filename, await file.read()


async def test_undo_shows_what_it_takes_back_and_goes_further_each_time(sample):
    await sample.gm("gm-edit god", god="Aurel", belief=7)
    await sample.one("god monolith", region="Barleyholt")
    asked = await sample.gm("gm undo")
    assert "AP 15 → 10" in asked
    await asked.press("Confirm")
    stale = await sample.gm("gm undo")
    await sample.gm("gm undo", confirm=True)
    assert (await stale.press("Confirm")).is_refusal
    assert re.search(r"Belief 50.*AP 15", (await sample.one("god sheet")).text, re.DOTALL)
    assert "raised a Monolith" not in await sample.advance()


async def test_a_rollback_brings_orders_back_with_a_notice_and_a_new_seed(sample):
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    pledge = await sample.one("turn status")
    first = await sample.advance()
    seed = re.search(r"Seed (\w+)", first)[1]
    assert hashlib.sha256(seed.encode()).hexdigest() in pledge
    await sample.gm("gm rollback", week=1, confirm=True)
    notice = text_of(sample.posts()[-1])
    assert "Week 1 is open again" in notice
    assert "Smite Saltmarsh" in await sample.one("turn orders")
    second = await sample.advance()
    assert second.count("In a conflict") == first.count("In a conflict")
    assert hashlib.sha256(re.search(r"Seed (\w+)", second)[1].encode()).hexdigest() in notice


async def test_a_gm_who_plays_sees_no_secrets_and_is_announced(sample):
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    await sample.gm("god bless", region="Highmere", as_="Aurel")
    before = await sample.game()
    assert "Aurel smote" in await sample.gm("gm preview")
    assert await sample.game() == before
    assert "god smite" in await sample.gm("gm log", player=sample.one)
    assert re.search(
        r"as Aurel.*Belief 50 → 45", (await sample.gm("gm log", thing="aurel")).text, re.DOTALL
    )
    await sample.gm("gm seat hand", god="Thessaly", player=sample.gm)
    assert "mite" not in await sample.gm("gm log")
    for command in ("preview", "export"):
        await sample.gm(f"gm {command}")
        assert f"The GM who plays Thessaly {command}" in text_of(sample.posts()[-1])


async def test_joining_by_approval_with_seats_and_missed_weeks(sample):
    await sample.gm("gm seat joining", approval=True, seats=3)
    asked = await sample.three("god create", name="Eos")
    assert (await asked.press("Approve (GM)")).is_refusal
    await (await sample.gm("gm queue")).press("Approve (GM)")
    assert "full" in await sample.gm.refused("god create", name="Late")
    await sample.one("turn ready")
    await sample.two("god smite", region="Barleyholt", confirm=True)
    await sample.advance()
    assert {god.name for god in (await sample.world()).gods if god.missed} == {"Eos"}
    await sample.gm("gm seat retire", god="Eos", confirm=True)
    await sample.gm("gm seat add", god="Aurel", player=sample.three)
    await sample.three("turn ready")
    (status,) = [m for m in sample.channel.history() if "Where the game stands" in text_of(m)]
    assert re.search(r"Week 2.*Ready 1/2", text_of(status), re.DOTALL)


async def test_house_rules_by_command_and_by_file(sample):
    await sample.gm("gm rules set", key="Gods.Weekly AP", value="6")
    assert "gains 6 AP" in await sample.one("rules", topic="gods")
    assert r"gods.weekly\_ap" in await sample.gm.refused(
        "gm rules set", key="gods.weekly_ap", value="-1"
    )
    name, toml = await file_of(await sample.gm("gm rules download"))
    assert "in force already" in await sample.gm.refused(
        "gm rules upload", file=(name, toml.decode().replace("\n", "\r\n").encode("utf-16"))
    )
    for bad, key in (
        (b'groups.improvements.mill = { stat = "flour" }', "groups.improvements.mill.stat"),
        (b'war.scale = "galaxy"', "war.scale"),
        (b"gods.weekly_apples = 1", "weekly_apples"),
    ):
        assert key in (await sample.gm.refused("gm rules upload", file=(name, bad))).text.replace(
            "\\", ""
        )
    await sample.gm(
        "gm rules upload",
        file=(name, b'groups.improvements.mill = { stat = "production" }'),
        confirm=True,
    )
    await sample.one("nation build", improvement="mill", region="Barleyholt")
    await sample.advance()
    assert "groups.improvements.mill, which is in play" in await sample.gm.refused(
        "gm rules reset", confirm=True
    )


async def test_a_spreadsheet_starts_a_game_after_a_preview(server):
    asked = await server.gm("gm import", file=("game.csv", b"Region;God;Pop;Mood\nFen;Sol;3;sad"))
    assert "“Mood”" in asked
    assert await server.game() is None
    await asked.press("Confirm")
    await server.gm("gm seat hand", god="Sol", player=server.one)
    assert "Population 3" in await server.one("nation sheet")
    assert "25 MiB" in await server.gm.refused(
        "gm import", file=("big.csv", bytes(LARGEST_UPLOAD + 1))
    )


async def test_a_campaign_is_archived_and_moves_to_another_server(sample):
    await sample.one("chronicle write", text="First light.")
    await sample.advance()
    world = await sample.world()
    assert "has begun" in await sample.gm("gm campaign restart", world="blank", confirm=True)
    assert not (await sample.world()).regions
    export, other = await sample.gm("gm export", archive=1), Server(sample.simulation)
    assert export.private
    name, data = await file_of(export)
    assert "damaged" in await other.gm.refused(
        "gm import", file=(name, data.replace(b'"terrain":"marsh"', b'"terrain":null'))
    )
    await other.gm("gm import", file=(name, data), confirm=True)
    assert await other.world() == world
    assert "First light." in await other.one("chronicle search", text="LIGHT first")


@pytest.mark.parametrize("kind", ["god", "region", "nation", "ethos", "leader"])
async def test_whatever_is_removed_the_game_goes_on(sample, kind):
    await sample.one("leader recruit", name="Ray")
    await sample.gm("gm-add relic", name="Cup", holder="Ray", ethos="The Golden Round")
    await sample.one("leader move", region="Ashford")
    await sample.one("deal offer", nation="Tidemark", give="Cup")
    await sample.two("nation attack", region="Barleyholt", confirm=True)
    for thing in (await sample.world()).table(REMOVABLE[kind]):
        await sample.gm("gm-edit remove", kind=kind, name=thing.name, confirm=True)
    await sample.advance()
    check_world(await sample.world())


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_a_rollback_spares_lore_and_needs_a_closed_week(sample):
    await sample.advance()
    await sample.one("chronicle write", text="First light.")
    for week in (-1, 0, 2):
        await sample.gm.refused("gm rollback", week=week)
    await sample.gm("gm rollback", week=1, confirm=True)
    assert "First light." in await sample.two("chronicle search", text="light")


async def test_an_imports_preview_shows_what_changes_and_what_looks_misspelt(sample):
    sheet = b"Region,Nation,Population\nBarleyholt,Solene,850\nAshfort,,"
    asked = await sample.gm("gm import", file=("land.csv", sheet))
    assert re.search(r"Barleyholt: Nation Solenne → Solene, .*Population 3 → 850", asked.text)
    assert "Solene is new, and looks like Solenne" in asked
    assert "Ashfort is new, and looks like Ashford" in asked
    assert "Population is over 10 in 1 region" in asked


async def test_an_import_replaces_a_map_only_if_its_preview_said_so(server):
    await server.gm("gm setup", world="blank")
    asked = await server.gm("gm import", file=("a.csv", b"Region\nFen"))
    await server.gm("gm-add region", name="Moor")
    assert "changed since the preview" in await asked.press("Confirm")


async def test_a_rule_that_names_a_key_takes_any_letter_case(sample):
    await sample.gm("gm rules set", key="groups.default_lifestyle", value="Nomadic")
    await sample.gm("gm rules set", key="groups.default_species", value="Wood Elf")
    groups = (await sample.world()).rules.groups
    assert (groups.default_lifestyle, groups.default_species) == ("nomadic", "Wood Elf")


async def test_a_rollback_does_not_bring_back_a_forgotten_members_application(sample):
    await sample.gm("gm seat joining", approval=True)
    await sample.three("god create", name="Vesper")
    await sample.advance()
    await sample.three("privacy forget", confirm=True)
    await sample.gm("gm rollback", week=1, confirm=True)
    assert not (await sample.world()).applications


async def test_verify_replays_an_export_in_a_process_of_its_own(sample, tmp_path):
    await sample.one("character create", name="Ash", cult="Judges")
    await sample.gm("gm rules set", key="gods.weekly_ap", value="5")
    await sample.advance()
    (export := tmp_path / "export.json").write_bytes(
        (await file_of(await sample.gm("gm export")))[1]
    )
    assert printed_by("verify", export) == "Week 1 matches.\n"


def printed_by(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "bot", *arguments], capture_output=True, text=True
    ).stdout
