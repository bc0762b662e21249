"""Letters from god to god."""

import pytest

from tests.cogs.test_calls import inbox
from tests.cogs.test_crowning import book_of
from tests.support.conversation import text_of


async def write(member, to, text, **options):
    said = await member("letter", to=to, text=text, **options)
    return await said.press("Send it") if "Send it" in said.buttons else said


async def mailbox(member):
    return await (await member("play")).tap("Letters")


async def read(member):
    return await (await member("play")).press("Read")


async def about(member, sender):
    """One letter of the first unread conversation."""
    return await (await read(member)).choose(sender)


@pytest.fixture
async def table(sample):
    await sample.gm("gm-edit god", god="Thessaly", player=sample.three)
    return sample


async def test_two_gods_plot_in_one_conversation(sample):
    asked = await sample.one("letter", to="morwen", text="Strike at dawn?")
    assert "Who can read it" in asked
    assert "Read" not in (await sample.two("play")).buttons
    assert (await asked.press("Send it")).private
    assert "1 letter from Aurel" in await sample.two("play")
    sent = await (await (await read(sample.two)).press("Reply")).submit(
        text="At dusk.\n\n@everyone"
    )
    assert sent.text.index("Strike at dawn?") < sent.text.index("At dusk.")
    assert "Read" not in (await sample.two("play")).buttons
    assert "At dusk." in await read(sample.one)
    assert "Send it" not in (await sample.one("letter", to="Morwen", text="So be it")).buttons
    assert (await mailbox(sample.two)).buttons.count("Read") == 1


async def test_the_panel_says_who_can_read_and_encloses_an_offer(sample):
    await sample.one("deal offer", nation="Tidemark", want="1 gold", private=True)
    page = await (await mailbox(sample.one)).tap("Write a letter", "Morwen")
    assert "Who can read it" in page
    page = await page.choose(next(each for each in page.choices if "Gold" in each))
    assert "Write it unsigned" not in page.buttons
    await (await page.press("Write it")).submit(text="A small favour.")
    letter = await read(sample.two)
    assert "1 Gold" in letter
    await letter.press("Decline")
    assert not (await sample.world()).offers
    assert "no longer open" in await (await mailbox(sample.one)).press("Read")


async def test_an_offer_just_made_can_go_in_a_letter_and_be_countered(sample):
    page = await (await sample.one("play")).tap("Deals", "Offer a treaty", "Tidemark", "Peace")
    made = await page.tap("4 weeks", "Send it")
    await (await made.tap("Add a letter", "Write it")).submit(text="Let us rest.")
    assert {"Accept", "Counter", "Decline"} <= set((await read(sample.two)).buttons)


async def test_a_reply_goes_to_all_and_names_may_hold_commas(table):
    await table.gm("gm-edit god", god="Thessaly", field="name", value="Thessaly, the Green")
    await write(table.one, "Thessaly, the Green, Morwen", "A league?")
    await (await (await read(table.two)).press("Reply to all")).submit(text="Gladly.")
    assert "Gladly." in await read(table.three)
    assert "Gladly." in await read(table.one)


async def test_bad_letters_are_refused(sample):
    assert "is the writer" in await sample.one.refused("letter", to="Aurel", text="Hm")
    assert "Zork" in await sample.one.refused("letter", to="Zork", text="Hm")
    assert "play a god" in await sample.three.refused("letter", to="Aurel", text="Hm")
    await sample.gm("gm say", allowed=False)
    assert "switched off" in await sample.one.refused("letter", to="Morwen", text="Hm")


async def test_an_unsigned_letter_is_answered_without_unmasking_it(table):
    await write(table.one, "Morwen, Thessaly", "Beware the tide", unsigned=True)
    await write(table.one, "Morwen", "And the moon", unsigned=True)
    box = await mailbox(table.two)
    assert box.buttons.count("Read") == 2
    letter = await read(table.three)
    answered = await (await letter.press("Reply")).submit(text="Who are you?")
    heard = await read(table.one)
    assert "Who are you?" in heard
    await (await heard.press("Reply")).submit(text="A friend.")
    again = await read(table.three)
    assert "A friend." in again
    for said in (box, letter, answered, again):
        assert "Aurel" not in said
    assert "Morwen" not in again
    assert "A friend" not in await mailbox(table.two)


async def test_a_gm_finds_no_letter_anywhere_else(sample):
    await sample.gm("gm-edit god", god="Thessaly", player=sample.gm)
    await write(sample.one, "Thessaly", "Zanzibar", unsigned=True)
    for plays in (True, False):
        if not plays:
            await sample.gm("gm-edit god", god="Thessaly", player=sample.three)
        assert "letter" not in (await sample.gm("gm log")).text.lower()
        assert "letter" not in (await sample.gm("gm undo")).text.lower()
        assert not any(
            "letter" in each for each in await sample.gm.suggestions("gm undo", "change")
        )
        assert "There is none" in await sample.gm("chronicle mine", member=sample.one)
        assert "It says nothing" in await sample.gm("chronicle search", text="Zanzibar")
    assert "Zanzibar" not in await sample.advance()
    assert "letter" not in (await sample.one("turn report")).text.lower()
    assert not any("Zanzibar" in page for page in (await book(sample.gm)).values())


async def book(member):
    return await book_of(await member("chronicle site"))


async def test_a_refusal_is_silent_and_stops_unsigned_letters_too(table):
    await write(table.one, "Morwen", "Before", unsigned=True)
    await (await mailbox(table.two)).tap("Refuse…", "Aurel")
    refused = await write(table.one, "Morwen", "After", unsigned=True)
    taken = await write(table.one, "Thessaly", "After", unsigned=True)
    assert refused.text.replace("Morwen", "Thessaly") == taken.text
    await write(table.one, "Morwen", "After")
    box = await mailbox(table.two)
    assert "Before" in box
    assert "After" not in box
    await (await box.press("Refuse…")).choose("Aurel")
    await write(table.one, "Morwen", "Again")
    assert "Again" in await mailbox(table.two)


async def test_refusing_an_unknown_writer_does_not_name_them(sample):
    await write(sample.one, "Morwen", "First", unsigned=True)
    listed = await (await about(sample.two, "Unsigned")).press("Refuse this writer")
    assert "Aurel" not in listed
    assert "Aurel" in listed.choices
    await write(sample.one, "Morwen", "Second", unsigned=True)
    await write(sample.one, "Morwen", "Third")
    box = await mailbox(sample.two)
    assert "Second" not in box
    assert "Third" in box


async def test_a_report_keeps_the_words_and_a_trace_is_logged(sample):
    sent = await write(sample.one, "Morwen", "Vile words", unsigned=True)
    await (await about(sample.two, "Unsigned")).press("Report it")
    await (await sent.tap("You, unsigned", "Edit")).submit(text="Kind words")
    report = await (await sample.gm("gm status")).press("Look into it")
    assert "Vile words" in report
    assert "Aurel" not in report
    assert "Aurel" in await report.press("Who wrote it?")
    assert "learnt who wrote a letter that Morwen reported" in await sample.gm("gm log")
    await report.press("Remove the letter")
    assert "withdrawn" in await mailbox(sample.two)
    assert "Nothing waits" in await sample.gm("gm queue")


async def test_a_letter_is_edited_for_an_hour_and_withdrawn_at_any_time(sample):
    sent = await write(sample.one, "Morwen", "Ten gold")
    edited = await (await sent.tap("You", "Edit")).submit(text="Two gold")
    assert "edited" in edited
    await sample.wait(hours=2)
    letter = await (await mailbox(sample.one)).tap("Read", "You")
    assert "Edit" not in letter.buttons
    await letter.press("Withdraw it")
    assert "Read" not in (await sample.two("play")).buttons
    assert "gold" not in await mailbox(sample.two)


async def test_letters_follow_the_seat_and_outlast_a_rollback_but_not_their_author(sample):
    await sample.advance()
    await write(sample.one, "Morwen", "For the seat")
    old = await mailbox(sample.two)
    await sample.gm("gm rollback", week=1, confirm=True)
    await sample.gm("gm-edit god", god="Morwen", player=sample.three)
    await sample.gm("gm-edit god", god="Thessaly", player=sample.two)
    assert "not in your mailbox" in await old.press("Read")
    assert "For the seat" in await read(sample.three)
    await sample.one("privacy forget", confirm=True)
    assert "For the seat" not in await mailbox(sample.three)


async def test_an_unknown_writer_who_has_left_the_game_can_still_be_answered(sample):
    await write(sample.one, "Morwen", "Farewell", unsigned=True)
    await sample.gm("gm-edit remove", kind="god", name="Aurel", confirm=True)
    answered = await (await (await read(sample.two)).press("Reply")).submit(text="Wait")
    assert "Your letter is sent" in answered
    assert "Aurel" not in answered


async def test_a_crowded_mailbox_is_paged_and_the_rate_is_limited(sample):
    for number in range(15):
        await write(sample.one, "Morwen", f"Note {number}. " + "x " * 900, unsigned=number < 7)
        await sample.wait(seconds=5)
    assert "many letters" in await sample.one.refused("letter", to="Morwen", text="More")
    box = await read(sample.two)
    assert box.buttons.count("Read") == 5
    older = await box.press("Older")
    assert older.buttons.count("Read") == 3
    await older.press("Mark all read")
    assert "Read" not in (await sample.two("play")).buttons
    await sample.wait(hours=1)
    assert "Your letter is sent" in await write(sample.one, "Morwen", "More")


async def test_a_letter_is_announced_once_and_names_nobody(sample):
    await sample.two("me", direct_messages=True)
    await sample.two("turn ready")
    for _ in range(2):
        await write(sample.one, "Morwen", "Secret")
        await sample.wait(hours=4)
    (message,) = map(text_of, inbox(sample.two))
    assert "A letter has come" in message
    assert "Aurel" not in message
    assert "Secret" not in message


async def test_only_what_its_writer_gives_is_in_the_book(sample):
    await write(sample.one, "Morwen", "Openly mine")
    await write(sample.one, "Morwen", "Secretly mine", unsigned=True)
    await write(sample.two, "Aurel", "Never given")
    assert "Give to the book…" not in (await mailbox(sample.one)).buttons
    await sample.gm("gm campaign goal", week=1)
    await sample.advance()
    giving = await (await mailbox(sample.one)).tap("Give to the book…", "Give my signed letters")
    pages = await book(sample.three)
    assert "Openly mine" in pages["week-1.html"]
    assert not any("Secretly" in page or "Never given" in page for page in pages.values())
    await giving.press("Give all, and sign the unsigned")
    assert "Aurel to Morwen, sent unsigned" in (await book(sample.three))["week-1.html"]


async def test_letters_go_in_genesis_and_to_the_computer(server):
    await server.gm("gm setup", world="void")
    await server.one("god create", name="Aurel")
    await server.two("god create", name="Morwen")
    await write(server.one, "Morwen", "In the dark")
    assert "Genesis" in await read(server.two)
    await server.advance()
    world = await server.world()
    rival = world.gods[next(iter(world.computers)).id]
    assert "understands only offers" in await write(server.one, rival.name, "Hello")


async def test_an_export_carries_the_letters(sample):
    await write(sample.one, "Morwen", "Keep this", unsigned=True)
    (file,) = (await sample.gm("gm export")).message.attachments
    await (await read(sample.two)).tap("Unsigned", "Report it")
    await sample.gm("gm import", file=(file.filename, await file.read()), confirm=True)
    letter = await read(sample.two)
    assert "Keep this" in letter
    assert "Aurel" not in letter


async def test_each_age_of_a_saga_takes_its_own_letters_and_a_turning_begins_the_next(sample):
    async def give():
        await (await mailbox(sample.one)).tap("Give to the book…", "Give my signed letters")
        return " ".join((await book(sample.three)).values())

    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm rules set", key="ages.weeks", value="2")
    await write(sample.one, "Morwen", "Of the dawn")
    await sample.advance(2)
    assert (await sample.world()).campaign.interlude == "turning"
    await write(sample.one, "Morwen", "Between the ages")
    assert "Turning" in await read(sample.two)
    first = await give()
    assert "Of the dawn" in first
    assert "Between the ages" not in first
    await (await sample.one("play")).press("Stay")
    await sample.advance(3)
    assert "Between the ages" in await give()
