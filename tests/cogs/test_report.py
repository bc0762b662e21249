"""My report is about its reader, the channel stays quiet, and All is every region."""

import pytest

from bot.present.blows import blows
from bot.present.digest import as_they_ended
from rules.base.event import Ref
from rules.ethos.conversion import Converted


@pytest.fixture
async def conquest(sample):
    await sample.gm("gm-edit region", region="Saltmarsh", military=30, population=6)
    await sample.one("nation raise", region="Highmere")
    for _ in range(8):
        await sample.two("nation attack", region="Barleyholt", confirm=True)
        post = await sample.advance()
        if "conquered" in post:
            return sample.posts()[-1]
    raise AssertionError("Barleyholt never fell")


async def test_a_lost_region_comes_first_and_the_public_week_is_a_tap_further(sample, conquest):
    report = await sample.one.press(conquest, "My report")
    assert report.private
    assert report.text.splitlines()[1:3] == [
        "Lost",
        "- Tidemark conquered Barleyholt from Solenne.",
    ]
    assert len(report.text.splitlines()) <= 24
    assert "ruled" in report
    assert "from worship" in report
    assert "Standings" not in report
    assert "Standings" in await report.press("The whole week")
    assert "Last week: Tidemark conquered Barleyholt" in await sample.one("play")


async def test_the_same_conquest_is_the_winner_s_gain_and_no_blow(sample, conquest):
    lines = (await sample.two("turn report")).text.splitlines()
    assert lines[1:3] == ["Gained", "- Tidemark conquered Barleyholt from Solenne."]
    assert not [line for line in lines if line.startswith("- Defeat cost")]
    assert "Last week" not in await sample.two("play")


async def test_a_region_given_in_a_deal_is_lost_and_gained_by_that_deal(sample):
    await sample.advance()
    offer = await sample.one("deal offer", nation="Tidemark", give="Barleyholt")
    await sample.two.press(offer.message, "Accept")
    await sample.advance()
    for player, heading in ((sample.one, "Lost"), (sample.two, "Gained")):
        told = (await player("turn report")).text.splitlines()[1:3]
        assert told == [heading, "- Tidemark accepted the offer of Solenne: Barleyholt."]


async def test_a_report_gives_the_change_in_the_standings(sample):
    await sample.advance()
    was = next(each for each in (await sample.game()).standings if each.god.name == "Aurel")
    await sample.gm("gm-edit region", region="Barleyholt", population=9)
    await sample.advance()
    now = next(each for each in (await sample.game()).standings if each.god.name == "Aurel")
    assert f"Glory {now.glory} (+{now.glory - was.glory})" in await sample.one("turn report")


async def test_a_report_says_what_waits_and_an_onlooker_gets_the_whole_week(sample):
    await sample.advance()
    await sample.two("deal offer", nation="Solenne", want="1 gold")
    assert "Tidemark offers" in await sample.one("turn report")
    assert "Standings" in await sample.three("turn report")


async def test_a_public_reply_is_short_and_its_sheet_is_private(sample):
    await sample.gm("gm-edit region", region="Highmere", production=9)
    await sample.advance()
    built = await sample.one("nation build", improvement="farm", region="Highmere")
    assert not built.private
    assert len(built.text.splitlines()) <= 2
    sheet = await built.press("See Highmere")
    assert sheet.private
    assert "Population" in sheet


@pytest.mark.parametrize("typed", ["All", "all", " ALL "])
async def test_all_acts_in_every_region_and_is_one_change_to_undo(sample, typed):
    before = await sample.world()
    await sample.one("nation research", region=typed)
    after = await sample.world()
    nation = after.nations.named("Solenne")
    assert [group.stock for group in after.groups_of(nation)] == [0, 0]
    await sample.gm("gm undo", confirm=True)
    assert (await sample.world()).groups == before.groups


async def test_all_names_in_private_the_regions_that_it_left_out(sample):
    await sample.one("nation research", region="Barleyholt")
    some = await sample.one("nation research", region="All")
    assert some.private
    assert "Not done in 1 region" in some
    assert "Barleyholt" in some
    assert "None of your regions" in await sample.one.refused("nation research", region="All")


async def test_a_region_called_all_keeps_its_name(sample):
    """Nobody can give that name now, but an older game or an import may hold it."""
    async with sample.simulation.bot.store.change(sample.guild.id, "test") as change:
        change.play(lambda draft: draft.update(draft.world.regions.named("Barleyholt"), name="All"))
    await sample.one("nation research", region="all")
    world = await sample.world()
    assert world.groups[world.regions.named("Highmere").id].stock > 0


async def test_the_week_so_far_lists_sealed_orders_and_many_share_one_button(sample):
    raised = await sample.one("nation raise", region="All")
    assert "Cancel this order" not in raised.buttons
    assert "Barleyholt" in await raised.press("My orders")
    assert "Sealed: Raise 1 Military in Barleyholt" in await sample.one("turn report")
    assert "Sealed" not in await sample.two("turn report")


def test_a_region_that_changed_twice_lost_the_ethos_that_it_began_with():
    fen, dawn, dusk, night = (Ref(n, name) for n, name in enumerate(("Fen", "A", "B", "C"), 1))
    week = [Converted(fen, dusk, dawn, False, True, 0), Converted(fen, night, dusk, False, True, 0)]
    assert blows(as_they_ended(week), {dawn.id}) == [Converted(fen, night, dawn, False, True, 0)]
