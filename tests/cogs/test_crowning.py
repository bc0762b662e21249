"""An age's end: the finale in the panel, the post, epilogues, the book and the hall of fame."""

import io
import zipfile

import pytest

from tests.support.conversation import text_of


@pytest.fixture
async def saga(sample):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm rules set", key="ages.weeks", value="2")
    return sample


@pytest.fixture
async def crowned(saga):
    """Aurel has won, by the landmark that its great miracle raised, among other things."""
    await saga.one("god domain", domain="craft", confirm=True)
    await saga.gm("gm-edit god", god="Aurel", ap=40)
    await saga.one("god people", name="Fordfolk", region="Ashford")
    first = await saga.one("play")
    assert "Your great miracle, Living walls, is free" in first
    await first.tap("Aim it", "Highmere", "Seal it")
    assert "Aim it" not in await saga.one("play")
    await saga.advance(2)
    return saga


def post_with(server, words):
    return [each for each in server.channel.history() if words in text_of(each)][-1]


async def book_of(reply):
    (file,) = reply.message.attachments
    with zipfile.ZipFile(io.BytesIO(await file.read())) as book:
        return {name: book.read(name).decode() for name in book.namelist() if ".html" in name}


async def test_the_post_crowns_and_an_epilogue_joins_the_channel_and_the_book(crowned):
    post = post_with(crowned, "The Age of Dawn is over")
    assert "Aurel is crowned" in text_of(post)
    assert "its great miracle, Living walls, on Highmere" in text_of(post)
    assert "played a god" in await crowned.gm.refused("chronicle epilogue", text="Mine too.")

    form = await crowned.one.press(post, "Write my epilogue")
    await form.submit(text="The sun <b>set</b>.")
    await crowned.wait(seconds=5)
    await crowned.one("chronicle epilogue", text="The sun <b>rose</b>.")
    await crowned.wait(seconds=5)
    shown = [text_of(m) for m in crowned.channel.history() if "epilogue of Aurel" in text_of(m)]
    assert ["rose" in each for each in shown] == [True]

    book = await book_of(await crowned.two.press(post, "Get the book"))
    assert "The sun &lt;b&gt;rose" in book["age-1.html"]
    assert "played by" in book["ages.html"]

    await crowned.one("privacy forget", confirm=True)
    await crowned.wait(seconds=5)
    assert not any("rose</b>" in text_of(each) for each in crowned.channel.history())


async def test_a_game_cut_short_says_where_a_last_word_goes(saga):
    await saga.gm("gm campaign end", confirm=True)
    assert "`/chronicle write`" in await saga.one.refused("chronicle epilogue", text="Now?")
    await saga.one("chronicle write", title="Farewell", text="Now.")


async def test_no_epilogue_comes_before_the_end(saga):
    assert "when the age is over" in await saga.one.refused("chronicle epilogue", text="Soon.")
    assert "Nobody has been crowned" in await (await saga.one("play")).tap(
        "Laurels", "Hall of fame"
    )


async def test_the_hall_outlasts_a_campaign_but_not_a_rollback_or_a_wish_to_be_forgotten(crowned):
    async def hall():
        return text_of((await crowned.two("chronicle fame")).message)

    assert "played by" in (first := await hall())
    await crowned.gm("gm rollback", week=2, confirm=True)
    assert "Nobody has been crowned" in await hall()
    await crowned.gm("gm undo", confirm=True)
    assert await hall() == first

    export = (await crowned.gm("gm export")).message.attachments[0]
    await crowned.gm("gm import", file=(export.filename, await export.read()), confirm=True)
    assert await hall() == first
    await crowned.gm("gm campaign restart", world="generated", confirm=True)
    assert await hall() == first

    await crowned.one("privacy forget", confirm=True)
    assert "Aurel" in await hall()
    assert "played by" not in await hall()
