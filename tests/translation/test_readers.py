"""What is public is in the server's language, and what is private in the member's."""

import discord
import pytest

from bot import locales
from scripts.translation.markers import marked_in, sources
from tests.support.conversation import Server, text_of


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Each sentence of these translations is the English one, after a sign of its language."""
    made = tmp_path_factory.mktemp("locales")
    english = {texts[0] for source in sources() for _, texts in marked_in(source)}
    plain = [text for text in english if " " in text and not set(text) & set('"\\\n')]
    for code, sign in (("de", "ß"), ("es", "ñ")):
        entries = (f'msgid "{text}"\nmsgstr "{sign}{text}"\n' for text in plain)
        (made / f"{code}.po").write_text("\n".join(entries), "utf-8")
    return made


@pytest.fixture(autouse=True)
def on_discord(folder, monkeypatch):
    """Members' locales, by id. simcord gives everybody American English."""
    monkeypatch.setattr(locales, "FOLDER", folder)
    chosen, read = {}, discord.Interaction._from_data

    def with_locale(interaction, data):
        user = int(data.get("member", data)["user"]["id"])
        read(interaction, data | {"locale": chosen.get(user, "fr")})

    monkeypatch.setattr(discord.Interaction, "_from_data", with_locale)
    return chosen


def languages_in(*messages):
    text = " ".join(map(text_of, messages))
    return {code for code, sign in (("de", "ß"), ("es", "ñ")) if sign in text}


async def reads(member):
    return languages_in((await member("turn status")).message)


@pytest.fixture
async def german(sample, on_discord):
    """A German table, at which `one` has Discord in Spanish."""
    await sample.gm("gm setup", language="de")
    on_discord[sample.one.actor.id] = "es-419"
    return sample


async def test_a_new_campaign_takes_the_servers_locale(server):
    server.simulation.bot.get_guild(server.guild.id).preferred_locale = discord.Locale.spain_spanish
    await server.gm("gm setup", world="sample", preset="book")
    assert (await server.game()).server.language == "es"
    assert languages_in(*server.posts()) == {"es"}


async def test_a_member_reads_their_choice_or_their_discords_or_the_servers(german, on_discord):
    assert (await reads(german.one), await reads(german.two)) == ({"es"}, {"de"})
    await german.one("me", language="English")
    assert await reads(german.one) == set()
    await german.one("me", language="auto")
    assert await reads(german.one) == {"es"}
    on_discord[german.one.actor.id] = "en-GB"
    assert await reads(german.one) == set()
    assert "English, Deutsch oder Español" in await german.two.refused("me", language="../de")


async def test_an_older_game_stays_in_english_unless_a_member_asks(sample, on_discord):
    async with sample.simulation.bot.store.change(sample.guild.id, "me") as change:
        change.set_server(language=None)
    on_discord[sample.one.actor.id] = "de"
    assert await reads(sample.one) == set()
    await sample.one("me", language="es")
    assert await reads(sample.one) == {"es"}


async def test_a_replys_language_follows_its_privacy(german):
    one = german.one
    for said in (
        await one("roll", dice="d6"),
        await one("roll", dice="d6", secret=True),
        await one("chronicle write", title="Dawn", text="It rose."),
        await one("deal offer", nation="Tidemark", want="1 gold"),
        await one("deal offer", nation="Greenward", want="1 gold", private=True),
        await one("nation raise", region="Highmere", units=1),
        await one.tries("nation raise", region="Highmere", units=999),
        await one("play"),
    ):
        assert languages_in(said.message) == ({"es"} if said.private else {"de"}), said


async def test_posts_are_the_servers_and_a_direct_message_is_the_members(german):
    await german.one("me", direct_messages=True)
    await german.advance()
    assert languages_in(*german.posts()) == {"de"}
    assert languages_in(*german.one.actor.user.dm_channel.history()) == {"es"}


async def test_a_new_language_reaches_the_standing_message_and_changes_no_game(german):
    before = await german.world()
    await german.gm("gm setup", language="es")
    game = await german.game()
    (status,) = [each for each in german.channel.history() if each.id == game.server.status]
    assert languages_in(status) == {"es"}
    assert game.world == before


async def test_a_members_language_is_forgotten_with_them(german):
    await german.one("me", language="en")
    await german.one("privacy forget", confirm=True)
    wishes = german.simulation.bot.wishes
    assert wishes.language_last_read(german.guild.id, german.one.actor.id) is None


async def test_an_export_brings_its_language_only_to_a_server_with_no_campaign(german):
    (file,) = (await german.gm("gm export")).message.attachments
    export = (file.filename, await file.read())
    await german.gm("gm setup", language="es")
    for server, kept in ((german, "es"), (Server(german.simulation), "de")):
        await server.gm("gm import", file=export, confirm=True)
        assert (await server.game()).server.language == kept
