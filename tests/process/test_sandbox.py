"""`divineweek sandbox`, played in a real browser."""

import pytest

from tests.support.browser import CHROMIUM, open_sandbox

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")


def test_a_newcomer_joins_and_the_week_closes_by_itself():
    with open_sandbox() as browser:
        browser.view_as("Player 3")
        assert "/god create" in browser.press("What should I do?")
        assert "Belief 50" in browser.run("god create", name="Sol", domain="the dawn")
        assert "Population" in browser.run("god people", region="Ashford", name="Ashfolk")

        browser.view_as("GM")
        assert "What to do next" not in browser.messages.all_inner_texts()[1]
        browser.run("gm schedule", day="Sunday", time="18:00", timezone="UTC", early=True)
        for player in ("Player 1", "Player 2", "Player 3"):
            browser.view_as(player)
            browser.run("turn ready")
        assert "Sol" in browser.wait_for("Standings")

        report = browser.press("My report")
        assert "Week 1: your report" in report
        assert "Only you can see this" in report
