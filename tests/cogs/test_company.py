"""Haggling with computer gods, and their letters."""

import pytest

from rules.base.phrases import PLACEHOLDER
from rules.computers.letters import VOICES, notes_on
from rules.computers.mind import STYLES
from rules.computers.seats import seat_computer
from rules.draft import Draft
from rules.world import Seat
from tests.cogs.test_letters import mailbox, write
from tests.support.board import Board

NAMED = {"conquered": "region", "attacked": "region", "threat": "region", "plea": "leader"}


@pytest.fixture
async def table(sample):
    await sample.gm("gm seat computer", god="Morwen", style="Warlord")
    return sample


async def received(server):
    """By Aurel, from the computer."""
    god = (await server.world()).gods.named("Aurel").id
    async with server.simulation.bot.store.trial((await server.game()).guild) as change:
        return await change.history.mail.from_computers(god, 0)


def of_cause(letters, cause):
    return [each for each in letters if each.words.template in VOICES["warlord"][cause]]


def test_every_style_has_its_own_lines_for_every_cause():
    assert set(VOICES) == set(STYLES)
    lines = [line for voice in VOICES.values() for each in voice.values() for line in each]
    assert len(lines) == len(set(lines))
    for voice in VOICES.values():
        assert set(voice) == set(VOICES["warlord"])
        for cause, each in voice.items():
            assert set(PLACEHOLDER.findall(" ".join(each))) <= {"you", NAMED.get(cause)}


async def test_it_answers_a_letter_once_a_week_and_never_in_the_same_words(table):
    for _ in range(4):
        await write(table.one, "Morwen", "Shall we be friends?")
        await write(table.one, "Morwen", "Well?")
        await table.advance()
    answers = of_cause(await received(table), "answer")
    assert [each.week for each in answers] == [1, 2, 3]
    assert len({each.words for each in answers}) == 3
    assert {each.author for each in answers} == {None}


async def test_an_unsigned_letter_gets_no_answer(table):
    await write(table.one, "Morwen", "Guess who", unsigned=True)
    assert not of_cause(await received(table), "answer")


async def test_a_betrayal_brings_one_letter_though_it_was_also_an_attack(table):
    await table.one("deal offer", nation="Tidemark", give="leave Saltmarsh alone for 2 weeks")
    await table.gm("gm-edit region", region="Barleyholt", military=30)
    await table.one("nation attack", region="Saltmarsh", confirm=True)
    await table.advance()
    letters = [each for each in await received(table) if each.week == 2]
    assert letters == of_cause(letters, "betrayed") != []


async def test_a_refused_god_writes_no_more(table):
    await table.gm("gm-edit nation", nation="Solenne", gold=20)
    await table.one("deal offer", nation="Tidemark", give="5 gold")
    assert of_cause(await received(table), "gift")
    await (await mailbox(table.one)).tap("Refuse…", "Morwen")
    before = await received(table)
    await write(table.one, "Morwen", "Hello")
    await table.advance(2)
    assert await received(table) == before


async def test_a_counter_is_countered_and_accepted_in_the_panel(table):
    await table.gm("gm-edit nation", nation="Solenne", gold=20)
    await table.gm("gm-edit nation", nation="Tidemark", tech=5)
    await (await table.one("play")).press("Decline")
    await table.one("deal offer", nation="Tidemark", give="1 gold", want="3 tech")
    look = await (await table.one("play")).press("Counter")
    await look.tap("Gold", "2 Gold", "Send it")
    await (await table.one("play")).press("Accept")
    solenne = (await table.world()).nations.named("Solenne")
    assert (solenne.gold, solenne.tech) == (18, 1)


def test_it_writes_when_a_close_makes_a_neighbour_of_a_player_or_puts_one_ahead():
    board = Board.sample()
    board.do(seat_computer, board.god("Morwen"))
    board.world = board.world.put(Seat(1, board.god("Aurel").id))

    def causes(owner, aurel, morwen):
        before = board.world
        board.region("Barleyholt", nation=owner)
        for god, place in (("Aurel", aurel), ("Morwen", morwen)):
            board.do(Draft.update, board.god(god), standing=place)
        board.do(Draft.add, board.world.campaign, week=1)
        return [note.cause for note in notes_on(before, board.world, ())]

    assert causes("Delvers", 2, 1) == []
    assert causes("Solenne", 2, 1) == ["neighbours"]
    assert causes("Solenne", 1, 2) == ["overtaken"]
    assert causes("Solenne", 1, 2) == []


async def test_a_counter_comes_with_its_buttons(table):
    await table.gm("gm-edit nation", nation="Solenne", gold=20)
    await table.gm("gm-edit nation", nation="Tidemark", tech=5)
    said = await table.one("deal offer", nation="Tidemark", want="3 tech", private=True)
    assert said.private
    assert "accepted the offer of" in await said.press("Accept")
    assert (await table.world()).nations.named("Tidemark").tech == 2
