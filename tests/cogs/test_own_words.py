"""A god's own names and lines for its miracles, and its own descriptions of its creations."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.campaign.verify import verify
from bot.files.uploads import Upload
from tests.cogs.test_copies_of_writing import in_discord, places_that_show
from tests.cogs.test_gm_commands import file_of

EVERYWHERE = {"discord", "search", "site", "export"}
HOSTILE = "=1+1 @everyone <@1> **loud** <script>x</script> [a](http://b.c) {} {god.id} {0!r} }{ \\"


@pytest.fixture
async def saga(sample):
    await sample.gm("gm rules system", on="domains", confirm=True)
    for god in ("Aurel", "Morwen"):
        await sample.gm("gm-edit god", god=god, ap=60, belief=200, field="rank", value="Lesser")
    return sample


def channel(server):
    return "\n".join(in_discord(server))


async def book(server):
    site = await (await server.three("chronicle site")).message.attachments[0].read()
    with ZipFile(BytesIO(site)) as pages:
        return {name: pages.read(name).decode() for name in pages.namelist() if ".html" in name}


async def make_heron(member, region="Saltmarsh", name="Pale Heron", **options):
    return await member(
        "god make", kind="creature", name=name, region=region, power="sphinx", **options
    )


async def work_a_ward(saga, line="Herons stood on every roof in {place}."):
    await saga.two("chronicle miracle", miracle="ward", name="Grey Vigil", line=line)
    sealed = await saga.two("god miracle", miracle="grey vigil", confirm=True)
    assert "Work Grey Vigil" in sealed
    return await saga.advance()


async def test_a_miracle_is_told_in_its_gods_words_and_its_figures_follow(saga):
    post = await work_a_ward(saga)
    assert "“Herons stood on every roof in Gullhaven.”\n↳ Grey Vigil · " in post
    assert "+3 Ward" in post
    assert "drew a circle" not in post
    assert "Grey Vigil" in await saga.two.suggestions("god miracle", "miracle")
    assert "Grey Vigil" not in await saga.one.suggestions("god miracle", "miracle")
    assert "Herons stood" in await saga.three("chronicle search", text="grey vigil gullhaven")
    assert "Herons stood on every roof in Gullhaven" in await saga.one("god sheet", god="Morwen")
    assert "Grey Vigil" in await saga.two("god miracle", miracle="ward")
    await saga.one.refused("god miracle", miracle="Grey Vigil")
    (verdict,) = await verify([Upload(*await file_of(await saga.gm("gm export")))], 1)
    assert verdict.fault is None


async def test_a_line_follows_its_edit_its_removal_and_a_forgetting(saga):
    await work_a_ward(saga)
    assert await places_that_show(saga, "Herons") == EVERYWHERE
    editing = await (await saga.two("chronicle mine")).press("Edit 1")
    await editing.submit(text="Egrets wept for {god}.")
    assert "Herons" not in channel(saga)
    assert "“Egrets wept for Morwen.”" in channel(saga)

    await (await saga.gm("chronicle mine", member=saga.two)).press("Remove 1")
    assert "Egrets" not in channel(saga)
    assert "Morwen drew a circle around Gullhaven" in channel(saga)

    await saga.two("chronicle miracle", miracle="ward", line="Bitterns boomed.")
    assert "Bitterns" in channel(saga)
    await saga.two("privacy forget", confirm=True)
    assert not await places_that_show(saga, "Bitterns")


async def test_an_unsigned_miracle_shows_neither_name_nor_line(saga):
    await saga.two("chronicle miracle", miracle="curse", name="Brine", line="Salt in {place}.")
    await saga.gm("gm rules set", key="divinity.resistance", value="0")
    await saga.gm("gm-edit region", region="Highmere", faith=1)
    await saga.two("god miracle", miracle="Brine", target="Highmere", unsigned=True, confirm=True)
    post = await saga.advance()
    assert "unknown god cursed Highmere" in post
    await saga.two("chronicle miracle", miracle="Brine", line="Salt again.")
    told = [channel(saga), (await book(saga))["week-1.html"]]
    told.append((await saga.one("nation region", region="Highmere")).text)
    told.append((await saga.one("chronicle search", text="Highmere", week=1)).text)
    assert not [text for text in told if "Brine" in text or "Salt in" in text or "Salt ag" in text]


async def test_an_omen_goes_by_either_name(saga):
    await saga.two("god domain", domain="storm", confirm=True)
    await saga.two("chronicle miracle", miracle="tempest", name="Long Howl")
    await saga.two("god miracle", miracle="tempest", target="Highmere", confirm=True)
    assert "foretells Long Howl" in await saga.advance()
    assert "Long Howl of Morwen" in await saga.one("play")
    for name in ("Long Howl", "Tempest"):
        asked = await saga.one("god omen", side="against", omen=f"{name} on Highmere")
        assert "Oppose the Long Howl" in asked


async def test_hostile_words_stay_text(saga):
    await make_heron(saga.two, text=HOSTILE)
    await work_a_ward(saga, HOSTILE)
    sent = [embed.description or "" for each in saga.channel.history() for embed in each.embeds]
    assert any(r"\*\*loud\*\* \<script>x\</script> \[a\]" in text for text in sent)
    assert "{} {god.id} {0!r} }{" in channel(saga)
    assert "@everyone" not in "".join(sent)
    assert not [page for page in (await book(saga)).values() if "<script>x" in page]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"line": "{plaec}"}, "cannot name {plaec}"),
        ({"line": "a" * 241}, "the limit is 240"),
        ({"line": "{god}" * 5}, "at most 4"),
        ({"name": "CURSE", "line": "Fine."}, "Another miracle"),
    ],
)
async def test_bad_words_change_nothing(saga, options, cause):
    assert cause in await saga.two.refused("chronicle miracle", miracle="ward", **options)


async def test_by_touch(saga):
    form = await (await saga.two("play")).tap("Divine", "Make a miracle your own", "Ward")
    assert "“Hush, Gullhaven.”" in await form.submit(name="Vigil", line="Hush, {place}.")
    assert "Vigil" in (await (await saga.two("play")).tap("Divine", "Work a miracle")).choices
    await saga.wait(seconds=10)
    form = await (await saga.two("play")).tap("Divine", "Make a creature", "Sphinx", "Saltmarsh")
    await form.submit(name="Pale Heron", text="It wades in dreams.")
    assert "It wades in dreams." in channel(saga)
    assert "Sphinx" not in channel(saga)


async def test_a_description_replaces_the_stock_one_wherever_it_was_shown(saga):
    made = await make_heron(saga.two, text="It wades in dreams.")
    assert "↳ “It wades in dreams.”" in made
    await saga.advance()
    shown = [channel(saga), (await saga.one("god creations", creation="Pale Heron")).text]
    assert not [text for text in shown if "Sphinx" in text]
    pages = [page for name, page in (await book(saga)).items() if name != "rules.html"]
    assert not [page for page in pages if "wrong questions" in page]
    await saga.two("privacy forget", confirm=True)
    assert not await places_that_show(saga, "wades")
    assert "Sphinx." in channel(saga)


async def test_a_late_description_reaches_only_its_own_creation(saga):
    await make_heron(saga.one, "Highmere", "Gilt Cat")
    await make_heron(saga.two)
    await saga.advance()
    await saga.two("chronicle describe", subject="Pale Heron", text="It wades.")
    assert channel(saga).count("Saltmarsh.\n↳ “It wades.”") == 2
    assert channel(saga).count("Highmere.\n↳ Sphinx.") == 2


async def test_the_words_follow_the_seat_and_obey_the_switch(saga):
    saved = await saga.two("chronicle miracle", miracle="ward", line="Hush.")
    await saga.gm("gm-edit god", god="Morwen", player=saga.three)
    assert (await saved.press("Edit")).is_refusal
    editing = await (await saga.three("chronicle mine")).press("Edit 1")
    assert (await editing.submit(text="a" * 241)).is_refusal
    await saga.gm("gm say", allowed=False)
    assert "switched off" in await saga.three.refused("chronicle miracle", miracle="ward", name="X")
    assert "switched off" in await saga.three.refused(
        "god make", kind="creature", name="Cat", region="Saltmarsh", text="Purrs."
    )
    await saga.gm("chronicle miracle", miracle="ward", name="Vigil", as_="Morwen")
    reset = await saga.gm("chronicle miracle", miracle="Vigil", name="None", as_="Morwen")
    assert "is called Ward" in reset


async def test_a_name_cannot_fill_in_a_worn_line(saga):
    await saga.two("chronicle miracle", miracle="ward", name="{god} *Vigil*")
    for _ in range(2):
        await saga.two("god miracle", miracle="ward", confirm=True)
        post = await saga.advance()
    assert r"Morwen worked {god} \*Vigil\* upon Gullhaven" in post
