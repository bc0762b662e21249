"""Building a deal in the panel, countering it, and living with its promises."""

from io import BytesIO
from zipfile import ZipFile

from bot.cards import taps
from bot.panel.clauses import Bargain, Part, Slot
from rules.view import seen_by
from tests.support.board import Board


async def ask_for(member, look, label):
    return await member.choose(look.message, label, menu=1)


async def test_a_deal_is_built_countered_accepted_and_broken(sample):
    aurel, morwen = sample.one, sample.two
    await sample.gm("gm-edit nation", nation="Solenne", gold=20, tech=5)
    await sample.gm("gm-edit region", region="Barleyholt", military=20)
    look = await (await aurel("play")).tap("Deals", "Offer a swap, a gift or a promise", "Tidemark")
    look = await look.tap("Tech", "2 Tech", "Gold", "Another number…")
    look = await look.submit(number="7")
    look = await look.tap("A promise to leave a region alone", "Saltmarsh", "8 weeks")
    look = await ask_for(aurel, look, "A promise to pay each week")
    await look.tap("3 Gold a week", "4 weeks", "Make it private", "Send it")

    look = await (await morwen("play")).press("Counter")
    assert "You ask\n• 7 Gold\n• 2 Tech\n• A promise to leave Saltmarsh alone for 8 weeks" in look
    assert "Send it" not in look.buttons
    await look.tap("A promise to pay each week", "1 Gold a week", "4 weeks", "Send it")
    (offer,) = (await sample.world()).offers
    assert (offer.private, offer.give.promise.gold, offer.want.gold) == (True, 1, 7)

    await aurel("deal answer", nation="Tidemark", accept=True, confirm=True)
    for member in (aurel, morwen):
        assert "to leave Saltmarsh alone until Week 8 closes" in await member("play")
    assert "promised" not in await sample.three("deal list")
    assert "promise" not in await sample.advance()
    assert "paid Solenne 1 Gold" in await morwen("turn report", week=1)

    asked = await aurel("nation attack", region="Saltmarsh")
    assert "break your promise to Tidemark" in asked
    await asked.press("Confirm")
    assert "broke the word that it gave Tidemark in secret" in await sample.advance()
    for member in (aurel, morwen):
        assert "is free of a promise to pay" in await member("turn report", week=2)
        assert "🤝" not in await member("play")
    site = await (await sample.three("chronicle site")).message.attachments[0].read()
    with ZipFile(BytesIO(site)) as pages:
        book = b" ".join(pages.read(name) for name in pages.namelist() if name.endswith(".html"))
    assert b"in secret: a promise to leave" in book
    assert b"a promise to pay" not in book


async def test_commands_counter_release_and_break(sample):
    aurel, morwen = sample.one, sample.two
    await sample.gm("gm-edit nation", nation="Solenne", gold=20)
    offered = await aurel("deal offer", nation="Tidemark", give="2 gold a week for 3 weeks")
    assert "Only the ruler of Tidemark" in await aurel.press(offered.message, "Counter")
    assert "Your counter to Solenne" in await morwen.press(offered.message, "Counter")
    assert "Your counter to Solenne" in await morwen("deal counter", nation="Solenne")
    countered = await morwen(
        "deal counter", nation="Solenne", give="no treaty with Greenward for 2 weeks"
    )
    assert (await morwen.press(offered.message, "Accept")).is_refusal
    await aurel.press(countered.message, "Accept")
    assert "released Tidemark" in await aurel("deal release", nation="Tidemark")
    asked = await aurel("deal break", nation="Tidemark")
    await asked.press("Confirm")
    assert not (await sample.world()).promises
    await sample.gm("gm undo", confirm=True)
    assert "2 Gold is set aside" in await aurel("play")


async def test_a_computer_remembers_a_promise_that_was_broken_during_the_week(sample):
    await sample.gm("gm seat computer", god="Thessaly")
    await sample.one("deal offer", nation="Greenward", give="1 gold a week for 3 weeks")
    await sample.one("deal break", nation="Greenward", confirm=True)
    answer = await sample.one("deal treaty", nation="Greenward", kind="peace")
    assert "bad blood" in answer


def test_the_fullest_deal_fits_in_an_id_and_reads_back():
    board = Board.sample()
    view = seen_by(board.world, board.god("Aurel"))
    bargain = Bargain.of(view, board.nation("Tidemark").id)
    for asked in (False, True):
        for part in (Part.GOLD, Part.TECH, Part.PRODUCTION, Part.PAY):
            if (more := bargain.changed(Slot(part, asked), 1_000_000)).fits:
                bargain = more
    assert not more.fits
    assert len(taps.SendBargain(9_999_999, 9_999_999, 2**20, bargain.picks).custom_id()) <= 96
    assert Bargain.of(view, bargain.about, bargain.picks).terms == bargain.terms


async def test_empty_land_is_promised_from_the_panel_and_settling_it_betrays(sample):
    await sample.gm("gm-edit region", region="Barleyholt", production=30, population=30)
    await sample.advance()
    page = await (await sample.one("play")).tap("Deals", "Offer a treaty", "Tidemark", "No treaty")
    await page.tap("A promise to leave a region alone", "Ashford", "4 weeks", "Send it")
    await sample.two("deal answer", nation="Solenne", accept=True, confirm=True)
    assert "to leave Ashford alone" in await sample.two("play")
    await sample.advance()
    warned = await sample.one("nation settle", region="Ashford")
    assert "break your promise to Tidemark" in warned
    await warned.press("Confirm")
    assert "broke" in await sample.advance()
    assert not (await sample.world()).promises
    await sample.gm("gm rollback", week=3, confirm=True)
    assert "to leave Ashford alone" in await sample.one("play")
