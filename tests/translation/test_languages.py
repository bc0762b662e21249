"""A `.po` file is all that a language needs, and it reaches every kind of work."""

import msgspec
import pytest

from bot import locales
from bot.campaign import verify
from bot.locales import language_named, listed, reading_in, tr, tr_plural, worded
from bot.model.events import Peeked
from bot.present.manual import page_text
from bot.present.wording import words
from bot.workers import run_apart, run_slow
from rules.base.event import Ref
from rules.base.names import called
from rules.base.phrases import ENGLISH, Phrase, content, phrase
from rules.core.lines import line_of
from rules.ruleset import load_ruleset
from tests.support.conversation import text_of
from tests.support.pseudo import every_server_reading

GIFT = load_ruleset().domains["sea"].gift
PO = f"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\\n"

msgid "{{count}} week"
msgid_plural "{{count}} weeks"
msgstr[0] "eine Woche"
msgstr[1] "wenige ({{count}})"
msgstr[2] "viele ({{count}})"

msgid "Done."
msgstr "Fertig."

#, fuzzy
msgid "nothing"
msgstr "unsicher"

msgid "A new group has its Production at once {{ruling}}. "
"A nation starts with {{starting_gold}} Gold, and its capital yields {{capital_gold}} a week {{house}}."
msgstr "Gold zu Beginn: {{starting_gold}} {{ruling}} {{capital_gold}} {{house}}"

msgid "The GM who plays {{god}} previewed the week."
msgstr "{{god}} hat gespickt."

msgid "None of your regions can do that. In {{region}}: {{reason}}"
msgstr "Nirgends, auch nicht in {{region}}. {{reason}}"

msgid "Rolled {{total}}"
msgstr "Gewürfelt: {{summe}}"

msgid "Week {{week}}"
msgstr "Woche"

msgctxt "title"
msgid "Wagon ring"
msgstr "Wagenburg"

msgctxt "content"
msgid "{GIFT}"
msgstr "Eine Gabe."

msgctxt "content"
msgid "Who wrote this?"
msgstr "Wer hat denn eigentlich diesen Beitrag geschrieben?"
"""


@pytest.fixture
def german(tmp_path):
    (tmp_path / "de.po").write_text(PO, "utf-8")
    with every_server_reading(tmp_path, "de") as language:
        yield language


def test_a_language_is_found_by_its_code_or_by_its_first_part(german):
    assert language_named("de_AT") is language_named("de") is german
    assert language_named("fr") is language_named("../de") is ENGLISH


def test_plurals_lists_and_numbers_are_the_languages_own(german):
    with reading_in(german):
        weeks = [tr_plural("{count} week", "{count} weeks", n) for n in (1, 3, 5000)]
        assert listed(weeks) == "eine Woche, wenige (3) und viele (5.000)"
        assert tr("nothing") == "nothing"
    assert locales.language() is ENGLISH


def test_the_books_content_is_translated_and_a_gms_own_is_not(german):
    house = load_ruleset("book", '[domains.sea]\ngift = "Done."')
    with reading_in(german):
        assert worded(line_of(load_ruleset(), "domains", "sea", "gift").text) == "Eine Gabe."
        assert worded(line_of(house, "domains", "sea", "gift").text) == "Done."
        assert worded(content(house.domains["sea"].gift)) == "Done."
        assert (worded(called("wagon_ring")), tr("Done.")) == ("Wagenburg", "Fertig.")


def test_a_pages_paragraph_is_one_template(german):
    rules = load_ruleset()
    with reading_in(german):
        page = page_text("rules", "production", rules)
    assert f"\nGold zu Beginn: {rules.nations.starting_gold} " in page


def test_a_misspelt_or_lost_placeholder_leaves_the_english(german):
    with reading_in(german):
        assert (tr("Rolled {total}", total=3), tr("Week {week}", week=2)) == ("Rolled 3", "Week 2")


def test_a_stored_template_cannot_reach_into_its_values():
    forged = Phrase("{a.__class__} {a:>999999999} {b}", (("a", "x"),))
    assert worded(forged) == forged.template


async def test_threads_and_processes_read_as_their_task_does(german):
    for run in (run_slow, run_apart):
        with reading_in(german):
            assert await run(worded, phrase("Done.")) == "Fertig."
        assert await run(worded, phrase("Done.")) == "Done."


async def test_commands_answers_and_posts_are_in_the_servers_language(german, sample):
    registered = next(each.json for each in sample.env.http_requests if each.method == "PUT")
    (menu,) = [each for each in registered if each["name"] == "Who wrote this?"]
    assert menu["name_localizations"] == {"de": "Wer hat denn eigentlich diesen…"}

    refusal = await sample.one.refused("nation raise", region="all", units=999)
    assert "Nirgends, auch nicht in Highmere." in refusal
    await sample.gm("gm-edit god", god="Thessaly", player=sample.gm)
    await sample.gm("gm preview")
    assert "Thessaly hat gespickt." in text_of(sample.posts()[-1])


def test_what_an_older_release_stored_in_english_still_shows():
    stored = '{"god": [1, "Aurel"], "deed": "exported the campaign"}'
    event = msgspec.json.decode(stored, type=Peeked)
    assert event.god == Ref(1, "Aurel")
    assert words(event) == "The GM who plays Aurel exported the campaign."


async def test_verify_minds_the_facts_of_a_week_and_not_their_wording(sample):
    await sample.one("nation raise", region="Highmere", units=1)
    await sample.gm("gm-edit nation", nation="Tidemark", field="add_regions", value="Highmere")
    await sample.advance()
    (file,) = (await sample.gm("gm export")).message.attachments
    export = msgspec.json.decode(await file.read())
    (row,) = [each for each in export["tables"]["events"] if each["kind"] == "OrderFailed"]
    told = msgspec.json.decode(row["data"])

    async def fails_with(**changes):
        row["data"] = msgspec.json.encode(told | changes).decode()
        (verdict,) = await verify.verify([verify.Upload("", msgspec.json.encode(export))], 1)
        return verdict.failed

    assert not await fails_with(reason=phrase("{region} was lost, alas.", region="Highmere"))
    assert not await fails_with(reason="As an older release put it.")
    assert await fails_with(cost={"gold": 99})
