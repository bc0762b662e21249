"""Photograph the sandbox's last weekly post for the README. It needs Chromium."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.browser import open_sandbox  # noqa: E402


def main() -> None:
    with open_sandbox("--sample") as browser:
        browser.view_as("Player 1")
        browser.wait_for("Standings")
        browser.page.locator("#messages-toggle").click()
        size = {"width": 760, "height": 1040}
        browser.screenshot(ROOT / "docs/images/sandbox.png", size, start="Standings")


if __name__ == "__main__":
    main()
