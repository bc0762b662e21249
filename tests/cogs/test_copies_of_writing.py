"""Every copy of a piece of writing follows it, and none goes further than its writer meant."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.conversation import text_of
from tests.support.deeds import seal_an_attack


def in_discord(server):
    places = (server.channel, *server.channel.threads)
    shown = (message for place in places for message in place.history())
    return [text_of(message) for message in shown if not message.flags.ephemeral]


async def places_that_show(server, word):
    site = await (await server.three("chronicle site")).message.attachments[0].read()
    with ZipFile(BytesIO(site)) as pages:
        texts = [pages.read(name) for name in pages.namelist() if name.endswith((".html", ".js"))]
    export = await (await server.gm("gm export")).message.attachments[0].read()
    found = {
        "discord": any(word in text for text in in_discord(server)),
        "search": "It says nothing" not in await server.three("chronicle search", text=word),
        "site": any(word.encode() in text for text in texts),
        "export": word.encode() in export,
    }
    return {place for place, shows in found.items() if shows}


async def test_an_edit_a_removal_and_a_forgetting_reach_every_copy(sample):
    everywhere = {"discord", "search", "site", "export"}
    await sample.one("chronicle write", title="Genesis", text="First quince.")
    await sample.two("chronicle write", title="Tides", text="Salt and medlar.")
    await sample.two("say", text="I offer a medlar.")
    assert "Genesis: First quince." in await sample.advance()
    mine = await sample.one("chronicle mine")

    await (await mine.press("Edit 1")).submit(text="First damson.")
    assert "Genesis: First damson." in text_of(sample.posts()[-1])
    assert sample.posts()[-1].attachments
    assert not any("quince" in text for text in in_discord(sample))
    assert await places_that_show(sample, "damson") == everywhere

    await mine.press("Remove 1")
    assert "Genesis" not in text_of(sample.posts()[-1])
    assert "Tides: Salt and medlar." in text_of(sample.posts()[-1])
    await sample.two("privacy forget", confirm=True)
    assert await places_that_show(sample, "medlar") == set()
    assert await places_that_show(sample, "damson") == set()
    assert not (await sample.game()).stale_copies


async def test_forgetting_clears_the_messages_of_an_archived_campaign(sample):
    await sample.one("chronicle write", text="A quince.")
    await sample.one("say", text="Another quince.")
    await sample.advance()
    await sample.gm("gm campaign restart", world="sample", confirm=True)
    assert sum("quince" in text for text in in_discord(sample)) == 4
    await sample.one("privacy forget", confirm=True)
    assert not any("quince" in text for text in in_discord(sample))


async def test_a_story_added_after_the_close_is_posted(sample):
    sealed = await seal_an_attack(sample)
    await sample.advance()
    told = await (await sealed.press("Add a story")).submit(text="I had my reasons.")
    assert not told.private
    assert "What came of it" in told
    assert "Removed." in await sample.gm.press(told.message, "Remove")
    assert not any("my reasons" in text for text in in_discord(sample))


async def test_a_cancelled_order_takes_no_story(sample):
    sealed = await seal_an_attack(sample)
    form = await sealed.press("Add a story")
    await sealed.press(sealed.buttons[0])
    assert "came to nothing" in await form.submit(text="I had my reasons.")


async def test_a_gm_can_remove_any_writing_without_reading_a_secret(sample):
    await sample.one("god describe", text="Bright and vain.")
    await sample.one("chronicle write", text="First light.")
    sealed = await seal_an_attack(sample)
    await (await sealed.press("Add a story")).submit(text="A hidden grudge.")
    theirs = await sample.gm("chronicle mine", member=sample.one)
    assert "First light." in theirs
    assert "grudge" not in theirs
    assert "There is none" in await sample.gm("chronicle mine", member=sample.one, text="grudge")
    for number in "123":
        assert "Removed." in await theirs.press(f"Remove {number}")
    assert "There is none" in await sample.one("chronicle mine")


async def test_a_story_on_a_private_deal_asks_before_it_goes_public(sample):
    await sample.one("deal treaty", nation="Tidemark", kind="peace", private=True)
    accepted = await sample.two("deal answer", nation="Solenne", accept=True, confirm=True)
    form = await sample.two.press(accepted.result.response, "Add a story")
    asked = await form.submit(text="The bribe was large.")
    assert asked.private
    assert "It says nothing" in await sample.three("chronicle search", text="bribe")
    assert not (await asked.press("Tell everybody")).private
    assert "was large" in await sample.three("chronicle search", text="bribe")


@pytest.mark.parametrize(
    "line", ["Creature: Old Grim, dragon, Highmere", "Miracle: Tempest, Gullhaven"]
)
async def test_a_secret_act_asks_before_its_approval_shows(sample, line):
    await sample.house_rules("[systems]\ndomains = true")
    await sample.one("god act", text="I stir in the dark.", secret=True)
    form = await (await sample.gm("gm queue")).press("Approve with edits")
    asked = await form.submit(edits=line)
    assert "Let everybody see this?" in asked
    assert (await sample.world()).free_acts
    await asked.press("Confirm")
    assert not (await sample.world()).free_acts
    assert not any("in the dark" in text for text in in_discord(sample))


async def test_one_switch_covers_all_of_members_text(sample):
    raised = await sample.one("god monolith", region="Barleyholt")
    form = await raised.press("Add a story")
    lore = await sample.one("chronicle write", text="First light.")
    await sample.one("scene open", title="Parley", players="Morwen")
    await sample.gm("gm say", allowed=False)
    attempts = {
        "say": {"text": "Spam."},
        "chronicle write": {"text": "Spam."},
        "chronicle describe": {"subject": "Solenne", "text": "Spam."},
        "god describe": {"text": "Spam."},
        "god act": {"text": "Spam."},
        "roll": {"dice": "d6 Spam."},
        "scene open": {"title": "Spam.", "players": "Morwen"},
        "scene close": {"summary": "Spam.", "where": sample.channel.threads[0]},
    }
    for command, options in attempts.items():
        assert "switched off" in await sample.one.refused(command, **options)
    assert "switched off" in await form.submit(text="Spam.")
    assert "switched off" in await lore.press("Edit")
    await sample.one("roll", dice="d6")
    await sample.one("god act", text="For the GM alone.", secret=True)
    await sample.gm("gm announce", text="Order is restored.")


async def test_the_writing_switch_covers_a_new_gods_own_description(sample):
    await sample.gm("gm say", allowed=False)
    assert "switched off" in await sample.three.refused("god create", name="Nu", domain="spam")
    await sample.three("god create", name="Nu")
