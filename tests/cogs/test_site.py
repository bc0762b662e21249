"""The chronicle's site, opened from a file in Chromium, on a phone with no network."""

import asyncio
import re
import zipfile
from contextlib import contextmanager
from io import BytesIO

import discord
from playwright.sync_api import expect, sync_playwright

from bot.present.writing.search import wording
from bot.store.search import Query
from rules.base.event import EVERYONE
from rules.base.names import fold
from rules.survey import survey
from tests.support.browser import CHROMIUM, PHONE

ATTACK = "<img src=x onerror=alert(1)> </script>{{7*7}}"


async def site_of(server, folder):
    (file,) = (await server.one("chronicle site")).message.attachments
    zipfile.ZipFile(BytesIO(await file.read())).extractall(folder)
    return folder


@contextmanager
def phone():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page, faults = browser.new_context(viewport=PHONE, offline=True).new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: faults.append(line.text))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        yield page
        assert faults == []


async def test_every_page_fits_a_phone_and_holds_no_secret(sample, tmp_path):
    hidden = {sample.guild.default_role: discord.PermissionOverwrite(read_message_history=False)}
    hidden[sample.one.actor] = discord.PermissionOverwrite(read_message_history=True)
    cellar = sample.guild.create_text_channel("cellar", overwrites=hidden)
    await sample.one("nation edit", name=ATTACK, description=ATTACK)
    await sample.one("chronicle write", title=ATTACK, text=f"{ATTACK} <@{sample.two.actor.id}>")
    await sample.one("say", text="A public boast.")
    await sample.one("say", text="A whispered boast.", where=cellar)
    await sample.one("leader recruit", name="Ray")
    await sample.one("character create", name="Wren", cult="Scrappers")
    await sample.gm("gm-add relic", name="Cup", holder="Tidemark")
    await sample.advance()
    await sample.one("god act", text="Hidden poison.", secret=True)
    await sample.one("god smite", region="Saltmarsh", confirm=True)
    assert "whispered" in await sample.one("chronicle search", text="boast")
    found = await sample.two("chronicle search", text="boast")
    assert "public boast" in found
    assert "whispered" not in found
    assert "About" in await sample.two("chronicle search", text="onerror")

    site = await site_of(sample, tmp_path / "site")
    texts = {
        each.name: each.read_text("utf-8")
        for each in site.iterdir()
        if each.suffix in (".html", ".js")
    }
    secrets = f"Hidden poison|Smite Saltmarsh|whispered boast|{sample.two.actor.id}|https?:"
    assert [name for name, text in texts.items() if re.search(secrets, text)] == []
    kinds = {re.sub(r"-\d+", "", name): name for name in texts if name.endswith(".html")}
    assert {
        f"{kind}.html"
        for kind in ["god", "nation", "region", "ethos", "leader", "relic", "character", "voices"]
    } <= {*kinds}
    links = {
        link for text in texts.values() for link in re.findall(r'(?:href|src)="([\w.-]+)', text)
    }
    assert [link for link in links if not (site / link).exists()] == []
    solenne = (await sample.world()).nations.named(ATTACK)

    def browse():
        with phone() as page:
            shown = 0
            for name in {*kinds.values(), "week-1.html", f"nation-{solenne.id}.html"}:
                page.goto((site / name).as_uri())
                assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name
                shown += ATTACK in page.inner_text("main")
            return shown

    assert await asyncio.to_thread(browse) >= 3


async def test_the_map_plays_and_the_search_finds_but_spoils_nothing(sample, tmp_path):
    await sample.advance()
    await sample.gm("gm-edit nation", nation="Solenne", field="add regions", value="Ashford")
    await sample.one("chronicle write", title="Épée", text="The **king** was ||a goose||.")
    assert "goose" not in re.search(r"Épée.*", await sample.advance())[0]
    assert "It says nothing" in await sample.two("chronicle search", text="goose")
    site = await site_of(sample, tmp_path / "site")
    ashford = (await sample.world()).regions.named("Ashford")

    def browse():
        with phone() as page:
            page.goto((site / "week-1.html").as_uri())
            caption, picture = page.locator(".atlas figcaption"), page.locator(".atlas svg")
            page.locator(f'[data-region="{ashford.id}"]').click()
            expect(caption).to_have_text("Ashford · Plains · empty")
            whole = picture.get_attribute("viewBox")
            page.get_by_label("Zoom in").click()
            assert picture.get_attribute("viewBox") != whole
            page.get_by_label("Play").click()
            caption.get_by_role("link", name="Solenne").click()
            expect(page.locator("h1")).to_have_text("Solenne")
            expect(page.locator(".chart")).to_contain_text("Solenne 3")

            page.get_by_role("link", name="Search").click()
            page.get_by_role("searchbox").fill("goose")
            expect(page.locator("#count")).to_have_text("0 found.")
            page.get_by_role("searchbox").fill("KING epee")
            page.get_by_role("link", name="Épée").click()
            expect(page.locator(".story strong")).to_have_text("king")
            spoiler = page.locator(".spoiler")
            expect(spoiler).to_have_css("color", "rgba(0, 0, 0, 0)")
            spoiler.click()
            expect(spoiler).not_to_have_css("color", "rgba(0, 0, 0, 0)")

    await asyncio.to_thread(browse)


async def test_back_returns_to_the_atlas_and_the_search_as_they_were(sample, tmp_path):
    await sample.advance(3)
    site = await site_of(sample, tmp_path / "site")

    def browse():
        with phone() as page:
            page.goto((site / "maps.html").as_uri())
            page.get_by_label("Week").fill("1")
            page.get_by_label("Layer").select_option("Gods")
            page.get_by_label("Zoom in").click()
            drawn = page.inner_html(".atlas svg")
            page.get_by_role("link", name="Search").click()
            page.get_by_role("searchbox").fill("highmere")
            expect(page.locator("#found a").first).to_be_visible()
            found = page.inner_text("#found")
            page.locator("#found a").first.click()
            expect(page.locator("h1")).to_have_text("Highmere")

            page.go_back()
            expect(page.get_by_role("searchbox")).to_have_value("highmere")
            assert page.inner_text("#found") == found
            page.go_back()
            expect(page.locator(".atlas .week")).to_have_text("Week 2")
            expect(page.get_by_label("Week")).to_have_value("1")
            expect(page.get_by_label("Layer")).to_have_value("Gods")
            assert page.inner_html(".atlas svg") == drawn

    await asyncio.to_thread(browse)


async def test_the_atlas_shows_each_week_as_it_was(sample, tmp_path):
    await sample.advance()
    armies = sorted(map(str, survey(await sample.world()).armies.values()))
    assert armies
    await sample.gm("gm-edit region", region="Highmere", field="military", value="9")
    await sample.gm("gm-add region", name="Atlantis", terrain="plains", neighbours="Highmere")
    await sample.gm("gm-add ruin", region="Atlantis", name="The Sunken Stair")
    await sample.gm("gm-edit region", region="Highmere", field="name", value="Newmere")
    await sample.gm("gm-edit region", region="Newmere", field="terrain", value="glacier")
    await sample.one("nation edit", name="Newland")
    site = await site_of(sample, tmp_path / "site")
    regions = (await sample.world()).regions
    mere, island = (f'[data-region="{regions.named(n).id}"]' for n in ("Newmere", "Atlantis"))

    def browse():
        with phone() as page:
            page.goto((site / "week-1.html").as_uri())
            caption = page.locator(".atlas figcaption")
            page.locator(mere).click()
            expect(caption).to_contain_text("Highmere · Plains · Human · in Solenne")
            expect(page.locator(island)).to_be_hidden()
            expect(page.locator(".atlas [href^=patch]")).to_have_count(2)
            assert sorted(page.locator(".atlas .army").all_text_contents()) == armies
            assert "Newland" not in page.text_content(".atlas")

            page.get_by_label("Week").fill("1")
            expect(caption).to_contain_text("Newmere · Glacier · Human · in Newland")
            expect(page.locator(".atlas [href^=patch]")).to_have_count(0)
            page.locator(island).click()
            expect(caption).to_have_text("Atlantis · Plains · empty · Ruin")
            page.get_by_role("link", name="Names").click()
            page.get_by_role("link", name="The Sunken Stair").click()
            expect(page.locator("main")).to_contain_text("It lies in Atlantis")
            expect(page.locator("[data-sign=ruin]").first).to_be_visible()

    await asyncio.to_thread(browse)


async def test_the_site_finds_what_the_bot_finds_and_opens_its_line(sample, tmp_path):
    await sample.one("leader recruit", name="Ødin’s Æon")
    await sample.one("chronicle write", title="Straße", text="Of **Ἑλλάς**, 한빛 and sea-wolves.")
    await sample.advance()
    await sample.one("say", text="Ødin rolls [[1d1+6]].")
    site = await site_of(sample, tmp_path / "site")
    wanted = ["odin's aeon", "ØDIN`S", "STRASSE ελλας", "한빛", "sea wolves", "e", "aurel", "week"]
    by_the_bot = {}
    for text in wanted:
        async with sample.simulation.bot.store.search_index(sample.guild.id) as index:
            while await index.extend(wording()):
                pass
            query = Query(fold(text).split(), [EVERYONE])
            stories = [each async for found in index.stories(query, 999) for each in found]
            by_the_bot[text] = len(await index.lines(query, 999)) + len(stories)
            by_the_bot[text] += len(await index.asides(query, [sample.channel.id], 999))
    assert all(by_the_bot[text] for text in wanted[:-1])
    awkward = "".join(map(chr, range(0x21, 0x3000, 7))) + " Νelmar νel ﬁ ″´ \u200d𝐀 한"

    def browse():
        with phone() as page:
            page.goto((site / "search.html").as_uri())
            assert page.evaluate("folded", awkward).split() == fold(awkward).split()
            for text in wanted:
                page.get_by_role("searchbox").fill(text)
                while page.get_by_text("Show more").is_visible():
                    page.get_by_text("Show more").click()
                assert page.locator("#found [href*='#']").count() == by_the_bot[text], text

            page.get_by_role("searchbox").fill("odin's aeon")
            page.locator("#found [href*='#line']").first.click()
            expect(page.locator(":target")).to_contain_text("Ødin’s Æon")
            expect(page.locator(":target")).to_be_in_viewport()

    await asyncio.to_thread(browse)


async def test_a_voice_has_its_week_its_scene_and_its_dice(sample, tmp_path):
    await sample.advance()
    await sample.one("scene open", title="The Ford", players="Morwen")
    thread = sample.channel.threads[-1]
    await sample.one("say", text="I leap [[1d1+6]].", where=thread)
    site = await site_of(sample, tmp_path / "site")
    page = (site / "voices-1.html").read_text("utf-8")
    assert re.search(r"Week 2</a>.*The Ford.*I leap.*🎲.*1d1", page, re.DOTALL)


async def test_a_gm_takes_a_post_out_of_the_chronicle(sample):
    await sample.one("say", text="Regretted words.")
    await sample.one("chronicle write", text="Lasting lore.")
    await sample.two.refused("chronicle mine", member=sample.one)
    posts = await sample.gm("chronicle mine", member=sample.one)
    assert "Lasting" in posts
    await posts.press("Remove 2")
    assert "It says nothing" in await sample.two("chronicle search", text="regretted")
