"""`/chronicle search` finds through its index what reading the whole history would."""

import sqlite3
from contextlib import closing

from bot.campaign import searching
from bot.present.wording import Weight, headline, weight_of
from bot.present.writing.search import wording
from bot.store.search import Query, Wording
from rules.base.event import EVERYONE
from rules.base.names import fold

NOTHING = "It says nothing."


def store_of(server):
    return server.simulation.bot.store


async def indexed(server, *words, week=None):
    async with store_of(server).search_index(server.guild.id) as index:
        found = await index.lines(Query(words, [EVERYONE], week), 10_000)
    return [(line.week, headline(line.event)) for line in found]


async def test_the_index_agrees_with_reading_everything(sample):
    await sample.advance(3)
    await sample.gm("gm rollback", week=3, confirm=True)
    await searching.catch_up(store_of(sample), sample.guild.id)
    async with store_of(sample).history(sample.guild.id) as history:
        entries = await history.entries([EVERYONE], bulky=False)
    told = [(e.week, headline(e.event)) for e in entries[::-1] if weight_of(e.event) > Weight.LOG]
    assert len(await indexed(sample, "e")) > 3
    for text in ["e", "ur", "urel", "the e", "1", '"', "*", "or not", "lerua"]:
        for week in (None, 1, 2, 3, 9):
            assert await indexed(sample, *text.split(), week=week) == [
                (when, line)
                for when, line in told
                if week in (None, when) and all(word in fold(line) for word in text.split())
            ]


async def test_stories_are_found_by_parts_of_words_without_case_or_accents(sample):
    await sample.one("chronicle write", title="Dawn", text="Éowyn met 龍王 at abcd-bcde.")
    for text in ("EOW", "wyn dawn", "龍", "龍王"):
        assert "Éowyn met" in await sample.two("chronicle search", text=text)
    assert NOTHING in await sample.two("chronicle search", text="abcde")
    assert NOTHING in await sample.two("chronicle search", text="eowyn", week=2)


async def test_a_secret_story_is_found_by_its_god_alone_until_it_is_undone(sample):
    store, guild = store_of(sample), sample.guild.id
    await sample.one("chronicle write", text="A quiet plot.")
    aurel = (await sample.game()).god_played_by(sample.one.actor.id)
    with closing(sqlite3.connect(store.folder / f"{guild}.sqlite3")) as db, db:
        db.execute("UPDATE events SET audience = ? WHERE kind = 'Chronicled'", (aurel.id,))
    assert "A quiet plot." in await sample.one("chronicle search", text="plot")
    assert NOTHING in await sample.two("chronicle search", text="plot")
    async with store.change(guild, "undo") as change:
        change.undoes = [change.game.last_change]
        change.play(lambda draft: draft.update(aurel, name="Aurelia"))
    assert NOTHING in await sample.one("chronicle search", text="plot")


async def test_edited_writing_is_found_by_its_new_words_alone(sample):
    await sample.one("chronicle write", text="A heron.")
    assert "A heron." in await sample.one("chronicle search", text="heron")
    form = await (await sample.one("chronicle mine")).press("Edit 1")
    await form.submit(text="A crane.")
    assert NOTHING in await sample.one("chronicle search", text="heron")
    assert "A crane." in await sample.one("chronicle search", text="crane")


async def test_a_forgotten_members_words_leave_the_index(sample):
    await sample.one("chronicle write", text="Ξψξ xylophone")
    await sample.two("chronicle write", text="A drum.")
    await sample.one("chronicle search", text="xylophone")
    # FTS5 leaves out the start that a token shares with the one before it.
    traces = [b"xylophone", "ψξ".encode().hex()[2:].encode()]

    def kept():
        files = store_of(sample).folder.glob(f"{sample.guild.id}.sqlite3*")
        data = b"".join(path.read_bytes() for path in files)
        return [trace in data for trace in traces]

    assert kept() == [True, True]
    await sample.one("privacy forget", confirm=True)
    assert kept() == [False, False]
    assert "A drum." in await sample.two("chronicle search", text="drum")


async def test_reworded_events_are_indexed_again(sample):
    await sample.advance()
    async with store_of(sample).search_index(sample.guild.id) as index:
        while await index.extend(Wording("older", lambda _: "Quoth", str)):
            pass
    assert await indexed(sample, "quoth")
    assert NOTHING in await sample.one("chronicle search", text="quoth")


async def test_a_week_is_indexed_when_it_closes(sample):
    await sample.advance()
    async with store_of(sample).search_index(sample.guild.id) as index:
        assert not await index.extend(wording())


async def test_stories_wait_to_be_indexed_again_when_folding_changes(sample, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr("bot.store.search._folded", str.upper)
        older.setattr(
            "bot.campaign.searching.wording", lambda: Wording("older", lambda _: None, str)
        )
        await sample.one("chronicle write", text="A drum.")
        assert NOTHING in await sample.one("chronicle search", text="drum")
    assert "A drum." in await sample.one("chronicle search", text="drum")
