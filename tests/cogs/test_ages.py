"""A year's shape, through the panel, the commands and the posts."""

import pytest

from tests.support.conversation import text_of


@pytest.fixture
async def saga(sample):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm rules set", key="ages.weeks", value="3")
    await sample.gm("gm rules set", key="events.lucky_percent", value="100")
    return sample


def posts_of(saga, words):
    embeds = (embed for message in saga.channel.history() for embed in message.embeds)
    return [embed for embed in embeds if words in (embed.title or "")]


async def test_setup_begins_a_saga(server):
    assert (
        "`saga`"
        in (await server.gm("gm setup", world="generated", regions=20))
        .message.embeds[0]
        .description
    )
    assert (await server.world()).rules.systems.ages
    assert "laurels" in await server.one("rules", topic="brief")


async def test_standings_say_who_leads_and_what_it_takes_to_place(saga):
    await saga.gm(
        "gm-edit nation", nation="Tidemark", field="add regions", value="Ashford, Fernhollow"
    )
    for shown in (await saga.one("turn standings"), await (await saga.one("play")).tap("Laurels")):
        assert "Land · Morwen +2" in shown
        assert "With 1 more region, it would pay you 3 laurels." in shown
        assert "ends as Week 3 closes" in shown
    assert "You are 1st at +2, for 4 laurels" in await saga.two("turn standings")


async def test_an_ambition_is_chosen_at_a_tap_and_unveiled_in_the_ages_own_post(saga):
    await saga.gm("gm rules set", key="ages.turning", value="false")
    await saga.one("god domain", domain="sun", confirm=True)
    await saga.advance()
    wish = (await saga.one.suggestions("god ambition", "ambition"))[1]
    assert f"Your secret ambition is {wish}" in await (await saga.one("play")).tap(wish)
    assert "Your secret ambition" not in await saga.three("turn standings")
    await saga.advance()
    assert not posts_of(saga, "is over")
    await saga.advance()
    (post,) = posts_of(saga, "The Age of Dawn is over")
    assert post.image.url.endswith("nations-week-3-timelapse.gif")
    assert any(f"Aurel ({wish}" in text_of(each) for each in saga.posts())
    assert posts_of(saga, "The Age of Heroes begins")

    await saga.gm("gm rollback", week=3, confirm=True)
    assert not any(renown.laurels for renown in (await saga.world()).renowns)
    await saga.advance()
    await saga.gm("gm repost", week=2)
    await saga.wait(seconds=10)
    assert len(posts_of(saga, "The Age of Dawn is over")) == 2


async def test_a_wonder_is_begun_from_the_panel_and_given_up_by_command(saga):
    await saga.gm("gm-edit nation", nation="Solenne", gold=20, tech=20)
    assert "30 Production" in await saga.one("nation wonder")
    await (await saga.one("play")).tap(
        "Regions", "Build a wonder", "First granary", "Great", "Do it"
    )
    assert "Solenne, 0 of 30" in await saga.two("nation wonder")
    assert "5 Gold and 4 Tech back" in await saga.one("nation wonder", abandon=True)
    assert "no wonder" in await saga.one.refused("nation wonder", abandon=True)


async def test_a_system_is_previewed_before_a_running_game_takes_it_up(sample):
    asked = await sample.gm("gm rules system", on="ages")
    assert "An age starts this week" in asked
    assert not (await sample.world()).rules.systems.ages
    await asked.press("Confirm")
    assert (await sample.world()).rules.systems.ages


async def test_a_gm_who_reads_an_ambition_is_seen_to(saga):
    await saga.advance()
    assert " of " in await saga.gm("god ambition", as_="Aurel")
    assert "A GM" in await saga.one("turn report", week=2)
