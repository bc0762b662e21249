"""Make the pictures of the README and the player's guide, by playing its week in the sandbox.

It needs Chromium. The dice are seeded, so that the same world is made on every run.
"""

import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.browser import DESKTOP, PHONE, Browser, open_sandbox  # noqa: E402
from tests.support.first_week import GENESIS_CLOSES, STEPS, Step, advised_in  # noqa: E402

IMAGES = ROOT / "docs/images"
_TALL_PHONE = {**PHONE, "height": 1600}
"""A whole message must fit on the screen to be photographed."""
_PIXELS_OF = """async image => {
    await image.decode();
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL().split(",")[1];
}"""


def scroll_to_the_end(browser: Browser) -> None:
    """The page goes back to its old place if it is used before it has noticed the scroll."""
    browser.page.mouse.move(300, 400)
    browser.page.mouse.wheel(0, 10_000)
    browser.page.wait_for_timeout(1000)


def tap(label: str, browser: Browser) -> None:
    """The panel shows a few choices as buttons, and many as a menu."""
    scroll_to_the_end(browser)
    newest = browser.messages.last
    has_menu = newest.get_by_role("combobox").count()
    if has_menu and not newest.get_by_role("button", name=label, exact=True).count():
        browser.choose(label)
    else:
        browser.press(label)


def take(step: Step, browser: Browser) -> None:
    if step.verb == "close":
        browser.view_as("GM")
        browser.run("gm advance", confirm=True)
        browser.view_as("Player 1")
    elif step.verb == "submit":
        browser.submit(*step.what.values())
    elif step.verb == "run":
        browser.run(step.what)
    else:
        tap(step.what or advised_in(browser.last_message()), browser)
    if step.shows:
        browser.wait_for(step.shows, 120)


def photograph(step: Step, browser: Browser) -> None:
    """Only the message that answered the step, as a phone shows it."""
    browser.page.set_viewport_size(_TALL_PHONE)
    scroll_to_the_end(browser)
    browser.page.mouse.move(0, 0)
    browser.page.evaluate("document.activeElement.blur()")
    shot = browser.messages.filter(has_text=step.shows).last.screenshot()
    browser.page.set_viewport_size(DESKTOP)
    picture = Image.open(BytesIO(shot)).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / step.picture, optimize=True)


def save_the_new_world(browser: Browser) -> None:
    """The map as Genesis has left it."""
    browser.run("map")
    scroll_to_the_end(browser)
    pixels = browser.messages.last.locator("img").last.evaluate(_PIXELS_OF)
    picture = Image.open(BytesIO(b64decode(pixels))).convert("RGB")
    picture.thumbnail((1100, 1100))
    picture.save(IMAGES / "map.jpg", quality=80)


def main() -> None:
    with open_sandbox(dice="") as browser:
        browser.view_as("Player 1")
        for step in STEPS:
            take(step, browser)
            if step.picture:
                photograph(step, browser)
            if step is GENESIS_CLOSES:
                save_the_new_world(browser)


if __name__ == "__main__":
    main()
