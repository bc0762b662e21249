"""Play a week in the sandbox and photograph its post for the README. It needs Chromium."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.browser import open_sandbox  # noqa: E402


def main() -> None:
    with open_sandbox() as browser:
        browser.view_as("Player 3")
        browser.run("god create", name="Ysolde", domain="rivers and roads")
        browser.run("god people", region="Ashford", name="Fordfolk")
        browser.run("god monolith")
        browser.view_as("GM")
        rolls = {"winner_roll": 7, "loser_roll": 4}
        browser.run("gm conflict", winner="Morwen", loser="Aurel", scale="Household", **rolls)
        browser.run("gm advance", confirm=True)
        browser.view_as("Player 1")
        browser.wait_for("Standings")
        browser.page.locator("#messages-toggle").click()
        size = {"width": 960, "height": 634}
        browser.screenshot(ROOT / "docs/images/sandbox.png", size, start="Standings")


if __name__ == "__main__":
    main()
