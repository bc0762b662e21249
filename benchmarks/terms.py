"""The game's terms that a newcomer meets before their first Ready, in Chromium at 390 px."""

import re
from collections.abc import Iterable

from tests.support.browser import PHONE, Browser, open_sandbox

TERMS = """
god people nation region land capital race gift flaw ethos creed domain miracle Genesis week
Ready order sealed GM seed SHA-256 Faith Belief AP Glory laurel Population Production Culture
Military Offense Defense Gold Tech Alienation Spirit Potential feature trait revere Proselytize
Conviction sanctuary Rank Fledgling creation Smite Ward Sign Curse Monolith plan settle leader
ruin relic ambition age prayer blessing steward trade treaty advancement wonder worship omen
peril
"""


def terms_in(texts: Iterable[str]) -> list[str]:
    text = "\n".join(texts).replace("Divine Week", "")
    terms = TERMS.split()
    return [term for term in terms if re.search(rf"\b{term}(s|d|ing)?\b", text, re.IGNORECASE)]


def _note(browser: Browser, seen: list[str]) -> None:
    seen += browser.messages.all_inner_texts()


def screens_before_ready(browser: Browser, *, step_by_step: bool) -> list[str]:
    seen: list[str] = []
    browser.run("gm setup")
    browser.view_as("Player 1")
    browser.page.set_viewport_size(PHONE)
    browser.wait_for("Where the game stands")
    _note(browser, seen)
    browser.press("Create my god")
    browser.submit("Sol")
    _note(browser, seen)
    for _ in range(4 if step_by_step else 0):
        browser.press("Choose for me")
        _note(browser, seen)
    return seen


if __name__ == "__main__":
    for way, step_by_step in (("Surprise me", False), ("Choose for me", True)):
        with open_sandbox("--empty") as sandbox:
            met = terms_in(screens_before_ready(sandbox, step_by_step=step_by_step))
        print(f"{way}: {len(met)} terms: {', '.join(met)}")
