"""`divineweek sandbox`, played in a real browser."""

import pytest

from tests.support.browser import CHROMIUM, open_sandbox

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")


def test_a_newcomer_joins_and_plays_a_week():
    with open_sandbox() as browser:
        browser.view_as("Player 3")
        assert "What to do next" in browser.press("What should I do?")
        assert "Played by @Player 3" in browser.run("god create", name="Sol", domain="the dawn")
        assert "Only you can see this" in browser.run("god people", region="Highmere", name="Ash")
        sheet = browser.run("god people", region="Ashford", name="Ashfolk")
        assert "Population 2" in sheet
        assert "-#" not in sheet

        browser.view_as("GM")
        assert browser.messages.filter(has_text="What to do next").count() == 0
        assert "#divine-week" in browser.run("gm status")
        browser.run("gm advance", confirm=True)
        assert "Standings" in browser.wait_for("Week 5 closes.*Seed")

        browser.view_as("Player 3")
        assert "Week 4: your report" in browser.press("My report")


def test_the_weekly_post_appears_while_nobody_touches_the_page():
    with open_sandbox(speed=15) as browser:
        browser.run("gm deadline", when="in 2 minutes")
        assert browser.messages.filter(has_text="Standings").count() == 1
        assert "Week 4" in browser.wait_for("Week 5 closes.*Seed")


def test_from_an_empty_server_to_a_first_order_with_one_command():
    with open_sandbox("--empty") as browser:
        browser.run("gm setup", world="sample")
        assert "Sunday" in browser.press("Sundays at 18:00 UTC")
        browser.view_as("Player 1")
        browser.press("Create my god")
        browser.submit("Sol")
        browser.press("Create my people")
        browser.press("Ashford")
        browser.submit("Fordfolk")
        browser.press("What next?")
        assert "Sealed until the week closes" in browser.press("Settle Stonecleft")
