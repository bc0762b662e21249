"""The sandbox as a person meets it: the real process, and its page in Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESKTOP = {"width": 1100, "height": 800}
PHONE = {"width": 390, "height": 844}

_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_PATIENCE_MS = 30_000
_QUERIES = re.compile(r'"kind":"(autocomplete_command|browse_|configure_)')
_HURRIED = """
from bot import cli
from bot.cli.sandbox import page
from bot.model import seeds
from tests.support.dice import loaded_secrets
from tests.support.launch import draw_no_maps
dice = {dice!r}
if dice is not None:
    seeds.secrets = loaded_secrets(dice)
if {no_maps}:
    draw_no_maps()
real, start = page.wall_time, page.wall_time()
page.wall_time = lambda: start + (real() - start) * {speed}
page.TICK_SECONDS = {tick}
cli.app()
"""


@contextmanager
def open_sandbox(*options, **how):
    """One sandbox, in a browser of its own."""
    with open_chromium() as chromium, chromium.sandbox(*options, **how) as browser:
        yield browser


@contextmanager
def open_chromium():
    with sync_playwright() as playwright:
        yield Chromium(playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE))


class Chromium:
    """It takes seconds to start, so it can show one sandbox after another, each in a new tab."""

    def __init__(self, browser):
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        (self._pid,) = (p["id"] for p in processes["processInfo"] if p["type"] == "browser")
        self._window = browser.new_context(viewport=DESKTOP)
        self._window.set_default_timeout(_PATIENCE_MS)
        # The window would close with its last tab.
        self._window.new_page()

    @contextmanager
    def sandbox(self, *options, speed=1, tick=1, limit=300, dice=None):
        """A fresh one, seen as the GM. Its clock runs at `speed`, and moves every `tick` seconds.

        With a word for `dice`, it draws the same seeds on every run.
        Some of Playwright's calls have no timeout, so after `limit` seconds both processes are killed.
        """
        with (
            _serving(speed, tick, options, limit, dice) as address,
            _watchdog(limit, lambda: os.kill(self._pid, signal.SIGKILL)),
            self._window.new_page() as page,
        ):
            page.goto(address)
            yield Browser(page)


@contextmanager
def _watchdog(seconds, kill):
    timer = threading.Timer(seconds, kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


@contextmanager
def _serving(speed, tick, options, limit, dice):
    no_maps = "NO_MAPS" in os.environ
    hurried = ["-c", _HURRIED.format(speed=speed, tick=tick, no_maps=no_maps, dice=dice)]
    program = ["-m", "bot"] if speed == tick == 1 and not no_maps and dice is None else hurried
    command = [sys.executable, *program, "sandbox", *options]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    with _watchdog(limit, process.kill), process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            assert address, "the sandbox printed no address"
            yield address[0]
        finally:
            process.terminate()
    assert process.returncode == 0


def _is_an_action(response):
    request = response.request
    return request.method == "POST" and not _QUERIES.search(request.post_data or "")


class Browser:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list > [data-message-id]")
        self._settle()

    def view_as(self, viewer):
        """Become "GM", "Player 1", "Player 2" or "Player 3"."""
        picker = self.page.locator("#viewer-picker")
        (chosen,) = picker.select_option(label=viewer)
        self._until(f"simcordPreview.viewerId === '{chosen}'")
        self._settle()

    def run(self, command, **options):
        """Send a slash command, and return the last message. `as_` spells the option `as`."""
        self.page.locator("#channel-composer-input").fill(f"/{command}")
        name = self.page.get_by_text(f"/{command}", exact=True)
        self.page.locator(".command-entry").filter(has=name).click()
        for option, value in options.items():
            self._fill(option.removesuffix("_"), str(value))
        return self._act(self.page.locator("#send-message"))

    def press(self, label):
        """Press the newest button with this label, and return the last message."""
        return self._act(self.messages.get_by_role("button", name=label, exact=True).last)

    def choose(self, label=None, menu=0):
        """Pick from a menu of the newest message that has any: by default, its first choice."""
        menus = self.page.get_by_role("combobox")
        self.messages.filter(has=menus).last.get_by_role("combobox").nth(menu).click()
        options = self.page.get_by_role("option").filter(visible=True)
        return self._act((options.filter(has_text=label) if label else options).first)

    def submit(self, *values):
        """Fill in the open form's first boxes, and return the last message."""
        form = self.page.get_by_role("dialog")
        for n, value in enumerate(values):
            form.get_by_role("textbox").nth(n).fill(value)
        return self._act(form.get_by_role("button", name="Submit"))

    def place(self):
        """The channel or thread that is shown."""
        return self.page.locator("#channel-name").inner_text()

    def last_message(self):
        return self.messages.last.inner_text()

    def wait_for(self, text, seconds=30):
        """The newest message that matches this pattern, once there is one. Nothing is pressed meanwhile."""
        message = self.messages.filter(has_text=re.compile(text, re.DOTALL)).last
        expect(message).to_be_visible(timeout=seconds * 1000)
        return message.inner_text()

    def screenshot(self, path, size=DESKTOP, *, start=None):
        """The channel's end, or from the newest message that has the text `start`."""
        self.page.set_viewport_size(size)
        self.page.mouse.move(0, 0)
        self.page.wait_for_timeout(300)  # The page lays itself out again some frames later.
        self._settle()
        self.page.locator("#channel-timeline").evaluate("e => e.scrollTo(0, e.scrollHeight)")
        if start:
            self.messages.filter(has_text=start).last.evaluate("e => e.scrollIntoView()")
        self.page.screenshot(path=path)
        self.page.set_viewport_size(DESKTOP)

    def _fill(self, option, value):
        field = self.page.locator(f'.command-option-input[data-option="{option}"]')
        if not field.count():
            self.page.locator(".command-ghost").click()
            self._suggestion(option).click()
        field.fill(value)
        # Members, roles, channels and fixed choices are picked. Anything else goes as typed.
        heading = self.page.locator(".command-popup-heading:visible").all_inner_texts()
        if heading and "MATCHING" not in heading[0]:
            self._suggestion(value).click()
        else:
            self.page.wait_for_timeout(300)  # Autocomplete asks the bot after a pause in typing.
        self._settle()

    def _suggestion(self, label):
        exactly = re.compile(f"^{re.escape(label)}$", re.IGNORECASE)
        return self.page.locator(".command-suggestion-label", has_text=exactly).first

    def _act(self, control):
        self._settle()
        with self.page.expect_response(_is_an_action) as sent:
            control.click()
        assert sent.value.ok, f"the page's action got a {sent.value.status}"
        assert not sent.value.json()["uncertain"], "the page says that the outcome is uncertain"
        self._settle()
        return self.last_message()

    def _settle(self):
        self._until("window.simcordPreview?.ready && !simcordPreview.pendingAction")

    def _until(self, condition):
        self.page.wait_for_function(f"() => {condition}")


_FAST_TICK = 0.005


def play_under_a_fast_tick(actions: int, sandbox=open_sandbox) -> None:
    """Commands and taps by turns. Each must bring a new answer, or this raises."""
    with sandbox("--sample", tick=_FAST_TICK, limit=120 + 5 * actions) as browser:
        browser.view_as("Player 1")
        for number in range(actions):
            before = browser.messages.last.get_attribute("data-message-id")
            if number % 2:
                browser.press("What next?")
            else:
                browser.run("god sheet")
            after = browser.messages.last.get_attribute("data-message-id")
            assert after != before, f"action {number + 1} got no answer"
