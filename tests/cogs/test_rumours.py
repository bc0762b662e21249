"""Fog in posts, reports, search and the book, and what is told when it lifts."""

import io
import zipfile

import pytest

from bot.campaign.verify import Verdict, verify
from bot.files.uploads import Upload
from rules.world import Turn
from tests.support.conversation import text_of

TRUTH = "attacked Tidemark at Saltmarsh"
HEARSAY = "drove off an attack"
STORY = "We crept through the reeds."


@pytest.fixture
async def war(sample, monkeypatch):
    """Aurel has attacked Morwen in vain. Thessaly, whom `three` plays, saw nothing."""
    monkeypatch.setattr("rules.core.battles.GREAT_BATTLE", 1000)
    await sample.gm("gm-edit god", god="Thessaly", player=sample.three)
    await sample.gm("gm-edit region", region="Saltmarsh", military=30)
    await sample.gm("gm-edit region", region="Barleyholt", military=1)
    await sample.gm("gm rules set", key="systems.fog", value="true")
    sealed = await sample.one("nation attack", region="Saltmarsh", confirm=True)
    await (await sealed.press("Add a story")).submit(text=STORY)
    sample.seed = (await sample.game()).seeds.public
    sample.post = await sample.advance()
    return sample


async def whole_week(member):
    report = await member("turn report", week=1)
    return (await report.press("The whole week")).text.replace("*", "")


async def book(server):
    (file,) = (await server.one("chronicle site")).message.attachments
    with zipfile.ZipFile(io.BytesIO(await file.read())) as site:
        pages = [name for name in site.namelist() if name.endswith((".html", ".js"))]
        return " ".join(site.read(name).decode() for name in pages)


async def verdicts(server):
    (file,) = (await server.gm("gm export")).message.attachments
    return await verify([Upload(file.filename, await file.read())], None)


def channel(server):
    threads = (message for thread in server.channel.threads for message in thread.history())
    return "\n".join(map(text_of, [*server.channel.history(), *threads])).replace("*", "")


async def is_hidden(server):
    week = await whole_week(server.three)
    found = (await server.three("chronicle search", text="Saltmarsh")).text.replace("*", "")
    assert (HEARSAY in week) != (TRUTH in week)
    assert (HEARSAY in found, TRUTH in found) == (HEARSAY in week, TRUTH in week)
    assert (STORY in week) == (TRUTH in week)
    return HEARSAY in week


async def test_the_table_hears_a_rumour_and_the_witnesses_the_truth(war):
    assert "Somebody came against Saltmarsh" in war.post
    assert "is kept until the fog lifts" in war.post
    site = await book(war)
    assert HEARSAY in site
    for secret in (" at Saltmarsh and ", STORY, war.seed):
        assert secret not in channel(war) + site
    assert await is_hidden(war)
    for member in (war.one, war.two):
        week = await whole_week(member)
        assert (week.count(TRUTH), HEARSAY in week, STORY in week) == (1, False, True)
    assert await verdicts(war) == [Verdict(Turn(1))]


async def test_a_report_tells_what_a_neighbour_did_in_sight(war):
    await war.two("nation disband", region="Saltmarsh", units=1)
    await war.advance()
    seen = (await war.one("turn report")).text.partition("Your people saw")[2]
    assert "Saltmarsh sent 1 Military home" in seen
    assert "Your people saw" not in await war.three("turn report")


async def test_all_is_told_when_the_age_is_over_and_hidden_again_by_a_rollback(war):
    for key, value in (("ages.weeks", "2"), ("systems.ages", "true")):
        await war.gm("gm rules set", key=key, value=value)
    await war.advance()
    assert await is_hidden(war)
    await war.advance()
    assert not await is_hidden(war)
    assert (await whole_week(war.one)).count(TRUTH) == 1
    assert war.seed in channel(war)
    assert TRUTH in channel(war).partition("The fog lifts")[2]
    site = await book(war)
    assert (" at Saltmarsh and " in site, STORY in site, HEARSAY in site) == (True, True, False)
    assert await verdicts(war) == [Verdict(Turn(week)) for week in (1, 2, 3)]

    await war.gm("gm rollback", week=3, confirm=True)
    assert await is_hidden(war)


async def test_switching_fog_off_tells_all_until_that_is_undone(war):
    await war.gm("gm rules set", key="systems.fog", value="false")
    assert not await is_hidden(war)
    assert war.seed in channel(war)
    await war.gm("gm undo", confirm=True)
    assert await is_hidden(war)


async def test_the_end_of_the_game_tells_all(war):
    await war.gm("gm campaign goal", week=2)
    await war.advance()
    assert not await is_hidden(war)


async def test_a_gm_who_plays_finds_no_hidden_deed_in_the_log(war):
    await war.two("nation disband", region="Saltmarsh", units=1)
    assert "/nation disband" in await war.gm("gm log", week=2)
    await war.gm("gm-edit god", god="Thessaly", player=war.gm)
    await war.gm("gm-edit region", region="Saltmarsh", military=2)
    log = await war.gm("gm log", week=2)
    assert "/nation disband" not in log
    assert "Military" not in log
