"""What must not give away who wrote a letter, or who reported one."""

from rules.gods.absence import weeks_absent
from tests.cogs.test_letters import about, mailbox, read, write


async def kept_about(member):
    shown = await member("privacy show")
    (file,) = shown.message.attachments
    return shown.text, await file.read()


async def test_a_writer_cannot_tell_from_what_is_kept_that_a_letter_was_reported(sample):
    await write(sample.one, "Morwen", "Vile words")
    before = await kept_about(sample.one)
    assert b"Vile words" in before[1]
    await (await about(sample.two, "Aurel")).press("Report it")
    assert await kept_about(sample.one) == before


async def test_only_a_signed_letter_ends_an_absence(sample):
    await sample.advance(2)
    before = await sample.world()
    assert weeks_absent(before, before.gods.named("Aurel"))
    await write(sample.one, "Morwen", "Boo", unsigned=True)
    assert await sample.world() == before
    await write(sample.one, "Morwen", "I am back")
    after = await sample.world()
    assert not weeks_absent(after, after.gods.named("Aurel"))


async def test_a_gm_who_plays_cannot_tell_who_wrote_to_them(sample):
    async def behind_the_screen():
        said = [await sample.gm(command) for command in ("gm log", "gm undo", "turn status")]
        return [each.text for each in said], await sample.gm.suggestions("gm undo", "change")

    await sample.gm("gm-edit god", god="Thessaly", player=sample.gm)
    await sample.one("turn ready")
    before = await behind_the_screen()
    sent = await write(sample.two, "Thessaly", "Boo", unsigned=True)
    await (await sent.tap("You, unsigned", "Edit")).submit(text="Boo!")
    await (await (await read(sample.gm)).press("Reply")).submit(text="Coward")
    await (await about(sample.two, "Thessaly")).press("Report it")
    await (await mailbox(sample.two)).tap("Read", "You, unsigned", "Withdraw it")
    assert await behind_the_screen() == before
    report = await (await sample.gm("gm status")).press("Look into it")
    assert "Coward" in report
    assert "Morwen" not in report
