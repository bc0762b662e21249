"""What a GM reads before and after a change names who did it, and to what."""

from pathlib import Path

from rules.core.stats import stat
from rules.ruleset.section import STATS

SAMPLES = Path(__file__).parents[1] / "samples"


async def test_the_log_names_the_member_whose_seat_it_is(sample):
    await sample.gm("gm seat hand", god="Aurel", player=sample.three)
    log = await sample.gm("gm log")
    assert "(three) as Aurel" in log
    assert "(one) as Aurel" in log


async def test_only_the_schedule_is_credited_to_the_clock(sample):
    await sample.gm("gm seat computer", god="Thessaly")
    await sample.one("privacy forget", confirm=True)
    (export,) = (await sample.gm("gm export")).message.attachments
    await sample.gm("gm import", file=("old.json", await export.read()), confirm=True)
    log = await sample.gm("gm log")
    assert "The computer ·" in log
    assert "A GM ·" in log
    assert "The clock" not in log


async def test_removing_a_nation_says_what_its_player_loses(sample):
    await sample.one("leader recruit", name="Ray")
    asked = await sample.gm("gm-edit remove", kind="nation", name="Solenne")
    assert "Aurel loses Solenne, Highmere, Barleyholt and Ray." in asked
    assert "Aurel is left with no land." in asked
    assert "loses" not in await sample.gm("gm-edit remove", kind="nation", name="Delvers")
    assert "loses their seat" in await sample.gm("gm-edit remove", kind="god", name="Morwen")


async def test_an_import_on_an_empty_server_begins_a_saga_and_offers_a_schedule(server):
    sheet = ("land.csv", b"Region,Nation,Neighbours\nAsh,Vel,Moor\nMoor,Ura,Ash")
    asked = await server.gm("gm import", file=sheet)
    assert "on the `saga` rules" in asked
    done = await asked.press("Confirm")
    assert (await server.world()).campaign.preset == "saga"
    assert "say when weeks close" in done
    assert done.buttons
    assert "saga" not in await server.gm("gm import", file=("more.csv", b"Region\nFen"))


async def test_a_first_import_keeps_the_files_figures_whatever_ideals_are_drawn(server):
    rows = "".join(f"R{n},N{n},1,1,0,3/5,E{n}\n" for n in range(12))
    sheet = f"Region,Nation,Population,Production,Culture,Military,Ethos\n{rows}"
    await server.gm("gm import", file=("land.csv", sheet.encode()), confirm=True)
    world = await server.world()
    for group in world.groups:
        assert [stat(world, group, which) for which in STATS] == [1, 1, 0, 1, 3, 5]


async def test_an_upload_names_new_content_in_words_and_says_what_nobody_can_reach(server):
    await server.gm("gm setup", world="sample")
    file = ("house.toml", (SAMPLES / "miracle-of-no-domain.toml").read_bytes())
    asked = await server.gm("gm rules upload", file=file)
    for said in (asked, await asked.press("Confirm")):
        assert "Out of reach" in said
        assert not set("{}[]") & set(said.text)


async def test_an_act_is_approved_only_at_the_price_on_the_screen(sample):
    await sample.one("god act", text="I raise a hill.", ap=1)
    stale, shown = await sample.gm("gm queue"), await sample.gm("gm queue")
    await (await shown.press("Reprice")).submit(ap="2", belief="0")
    await (await sample.one("turn orders")).press("Pay 2 AP for act 1")
    before = await sample.world()
    assert "price has changed" in await stale.press("Approve")
    assert "price has changed" in await stale.press("Approve with edits")
    assert await sample.world() == before
    await (await sample.gm("gm queue")).press("Approve")
    assert (await sample.world()).gods.named("Aurel").ap == before.gods.named("Aurel").ap - 2


async def test_the_log_and_the_desk_name_a_cancel_and_an_edit(sample):
    await sample.one("nation raise", region="Highmere")
    await sample.one("turn orders", cancel=1)
    assert "Cancel an order" in await sample.gm("gm log")
    await sample.gm("gm-edit region", region="Elderwood", faith=6)
    desk = await (await sample.gm("play")).tap("GM", "Undo…")
    assert any("Elderwood" in note for note in desk.choices.values())
