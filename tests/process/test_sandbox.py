"""`divineweek sandbox`, played in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, PHONE, open_chromium, play_under_a_fast_tick

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")


@pytest.fixture(scope="module")
def sandbox():
    """Playwright holds this thread's event loop meanwhile, so no test of this file can be async."""
    with open_chromium() as chromium:
        yield chromium.sandbox


def test_a_newcomer_joins_and_plays_a_week(maps, sandbox):
    with sandbox("--sample") as browser:
        browser.view_as("Player 3")
        assert "What to do next" in browser.press("What should I do?")
        assert "Played by @Player 3" in browser.run("god create", name="Sol", domain="the dawn")
        assert "Only you can see this" in browser.run("god people", region="Highmere", name="Ash")
        browser.run("god people", region="Ashford", name="Ashfolk")
        sheet = browser.press("See Ashford")
        assert "Population 2" in sheet
        assert "-#" not in sheet

        browser.view_as("GM")
        assert browser.messages.filter(has_text="What to do next").count() == 0
        browser.run("gm status")
        assert "divine-week" in browser.press("Settings")
        browser.run("gm advance", confirm=True)
        assert "Week 4" in browser.wait_for("Standings.*Week 5 closes")

        browser.view_as("Player 3")
        assert "Week 4: your report" in browser.press("My report")


def test_the_weekly_post_appears_while_nobody_touches_the_page(sandbox):
    with sandbox("--sample", speed=15) as browser:
        browser.run("gm deadline", when="in 2 minutes")
        assert browser.messages.filter(has_text="Standings").count() == 1
        assert "Week 4" in browser.wait_for("Standings.*Week 5 closes")


def test_from_an_empty_server_to_a_first_order_with_one_command(sandbox):
    with sandbox("--empty") as browser:
        browser.run("gm setup", world="sample")
        assert "every seven days" in browser.press("A season")
        browser.view_as("Player 1")
        browser.press("Create my god")
        browser.submit("Sol")
        browser.press("Create my people")
        browser.press("Ashford")
        browser.press("Name it…")
        browser.submit("Fordfolk")
        browser.press("Regions")
        browser.choose("Settle empty land")
        browser.choose("Stonecleft")
        browser.press("Seal it")
        assert "Stonecleft" in browser.wait_for("Sealed until the week closes")


def test_no_action_is_lost_to_the_tick(sandbox):
    play_under_a_fast_tick(12, sandbox)


def test_a_thread_opens_for_those_who_may_see_it_and_can_be_left(sandbox):
    with sandbox("--sample") as browser:
        browser.run("thread")
        assert "Week 3" in browser.place()
        browser.run("back")
        assert browser.place() == "divine-week"

        browser.view_as("Player 1")
        opened = browser.run("scene open", title='A "Parley"', players="Morwen", private=True)
        assert 'open in #A "Parley"' in opened
        browser.run("thread", name="parley")
        assert browser.place() == 'A "Parley"'
        browser.run("say", text="Well met.")
        assert "Aurel" in browser.wait_for("Well met")
        browser.view_as("Player 3")
        assert browser.place() == "divine-week"
        assert "no such thread" in browser.run("thread", name="parley")


def test_a_kept_game_goes_on_with_its_players(sandbox, tmp_path):
    with sandbox("--sample", "--keep", tmp_path) as browser:
        browser.view_as("Player 3")
        browser.run("god create", name="Sol", domain="the dawn")
        browser.run("scene open", title="Parley", players="Morwen", private=True)
    with sandbox("--keep", tmp_path) as browser:
        browser.wait_for("Standings")
        browser.view_as("Player 3")
        assert "Played by @Player 3" in browser.run("god sheet")
        assert "In turn" in browser.run("thread", name="Parley")
        assert browser.place() == "Parley"


def test_a_game_kept_in_genesis_opens_on_its_welcome(sandbox, tmp_path):
    for _ in range(2):
        with sandbox("--keep", tmp_path) as browser:
            assert "Create my god" in browser.wait_for("A world awaits its gods")


def test_one_person_plays_against_rivals_and_closes_the_week(maps, sandbox):
    with sandbox() as browser:
        browser.press("Create my god")
        browser.submit("Sol")
        assert "You are ready" in browser.press("Surprise me")
        browser.press("Close Genesis (GM)")
        assert "First came Sol" in browser.wait_for("In the beginning")
        browser.press("Close the week (GM)")
        assert browser.wait_for("Standings").count("Glory") == 4


def test_a_menu_forgets_its_pick_and_a_reply_opens_in_view(maps, sandbox):
    with sandbox("--sample") as browser:
        browser.view_as("Player 1")
        browser.run("nation raise", region="Highmere", units=1)
        browser.run("play")
        for _ in range(2):
            browser.press("Orders (1)")
            expect(browser.messages.last.get_by_role("combobox")).to_have_text("What will you do?")
            assert "Order: Raise 1 Military" in browser.choose("Cancel an order")
            browser.press("Home")

        browser.page.set_viewport_size(PHONE)
        browser.press("My report")
        expect(browser.messages.last).to_be_in_viewport()


def test_direct_messages_and_message_commands(sandbox):
    with sandbox("--sample") as browser:
        browser.view_as("Player 1")
        browser.run("say", text="Well met.")
        browser.run("apps", use="Who wrote this?")
        assert "Player 1" in browser.wait_for("wrote that, as Aurel")
        browser.run("apps", use="Add to chronicle", message="Well met")
        assert "Well met" in browser.wait_for("In the chronicle")

        browser.run("me", direct_messages=True)
        browser.view_as("GM")
        browser.run("gm advance", confirm=True)
        browser.view_as("Player 1")
        browser.run("dms")
        browser.wait_for("Your report is ready")
        assert "Week 4: your report" in browser.press("My report")
        browser.press("Open my panel")
        assert "Production to spend" in browser.press("Regions")
        browser.page.locator("#viewer-picker").select_option(label="Player 2")
        expect(browser.messages).to_have_count(0)
        browser.run("back")
        assert browser.place() == "divine-week"
