"""Missed weeks: a private word, a stand-in, an offered seat, and catching up."""

import pytest

from bot.campaign.verify import verify
from bot.files.uploads import Upload
from bot.present.gods.absence import new_defaults
from rules.gods.absence import PatienceSet, patience_of

pytestmark = pytest.mark.usefixtures("usual_patience")
TAKE = "Take this seat"


async def miss(table, weeks, days=3):
    """Morwen's player is there, and Aurel's is not."""
    for _ in range(weeks):
        await table.two("turn ready")
        await table.wait(days=days)
        await table.advance()


def offers(table):
    return [
        post for post in table.posts() if post.embeds and "Who will" in str(post.embeds[0].title)
    ]


async def players_of_aurel(table):
    game = await table.game()
    return game.pings_for(game.world.gods.named("Aurel").id)


@pytest.fixture
async def offered(usual_patience, sample):
    await miss(sample, 4)
    assert len(offers(sample)) == 1
    return sample


async def test_a_word_then_a_stand_in_and_no_offer_within_seven_days(sample):
    await miss(sample, 1, days=0)
    assert "1 week has closed without you" in await sample.one("play")
    assert "without you" not in await sample.two("play")
    assert not (await sample.world()).computers
    await miss(sample, 3, days=0)
    panel = await sample.one("play")
    assert "A stand-in minds your god" in panel
    assert not offers(sample)
    screen = await panel.press("Catch up")
    for part in ("Aurel since Week 1", "You hold", "Waiting for you"):
        assert part in screen
    await miss(sample, 2, days=7)
    assert len(offers(sample)) == 1
    (file,) = (await sample.gm("gm export")).message.attachments
    assert not any(v.fault for v in await verify([Upload(file.filename, await file.read())], None))


async def test_of_two_who_press_one_is_seated_and_undo_gives_it_back(offered):
    before = await players_of_aurel(offered)
    panels = [await offered.three("play"), await offered.gm("play")]
    replies = [await panel.press(TAKE) for panel in panels]
    assert sorted("Aurel since Week 1" in reply for reply in replies) == [False, True]
    assert any("no longer on offer" in reply for reply in replies)
    assert len(await players_of_aurel(offered)) == 1
    assert await players_of_aurel(offered) != before
    assert not (await offered.world()).computers
    await offered.gm("gm undo", confirm=True)
    assert await players_of_aurel(offered) == before
    assert (await offered.game()).offered_seats


async def test_the_offer_lapses_when_the_player_returns(offered):
    panel = await offered.three("play")
    assert "offered your seat" in await offered.one("play")
    await offered.one("turn ready")
    assert "no longer on offer" in await panel.press(TAKE)
    await offered.advance()
    assert not (await offered.world()).computers


async def test_a_gm_approves_where_joining_needs_it(offered):
    before = await players_of_aurel(offered)
    await offered.gm("gm seat joining", approval=True)
    assert "must approve" in await (await offered.three("play")).press(TAKE)
    assert await players_of_aurel(offered) == before
    await (await offered.gm("gm queue")).press("Approve (GM)")
    assert "Aurel since Week 1" in await (await offered.three("play")).press("Catch up")


async def test_neither_being_away_nor_an_idle_co_player_is_absence(sample):
    await sample.gm("gm seat absence", offer=2)
    await sample.gm("gm seat add", god="Morwen", player=sample.three)
    await sample.one("turn away", weeks=3)
    await miss(sample, 3, days=7)
    assert not offers(sample)
    assert not any(god.absent for god in (await sample.world()).gods)
    # Its player was there in the first of the three, to say so.
    assert "2 weeks have closed without you" in await sample.one("play")


async def test_each_step_can_be_switched_off(sample):
    await sample.gm("gm seat absence", word=0, stand_in=0, offer=0)
    await miss(sample, 4)
    assert not offers(sample)
    assert not (await sample.world()).computers
    assert "without you" not in await sample.one("play")
    await sample.gm.refused("gm seat absence", offer=-1)


@pytest.mark.parametrize(
    ("label", "kept"), [("Yes, do that", (1, 2, 4)), ("No, leave it", (None, None, None))]
)
async def test_an_older_campaign_is_offered_the_defaults_once(sample, label, kept):
    game = await sample.game()
    assert not new_defaults(game)
    older = dict.fromkeys(("word_after", "stand_in_after", "offer_after"))
    async with sample.simulation.bot.store.change(game.guild, "import") as change:
        change.play(lambda d: d.update(d.world.campaign, patience_chosen=False, **older))
    await (await sample.gm("gm status")).press(label)
    assert patience_of(await sample.world()) == PatienceSet(*kept)
    assert "Absent players" not in await sample.gm("gm status")
