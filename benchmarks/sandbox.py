"""Whether the sandbox's page answers every action while its clock ticks every 5 ms.

python -m benchmarks.sandbox [ACTIONS]
"""

import sys
import time

from tests.support.browser import open_sandbox

TICK_SECONDS = 0.005


def play(actions: int) -> None:
    """Commands and taps by turns. Each must bring a new answer, or this raises."""
    with open_sandbox("--sample", tick=TICK_SECONDS, limit=120 + 5 * actions) as browser:
        browser.view_as("Player 1")
        for number in range(actions):
            before = browser.messages.last.get_attribute("data-message-id")
            if number % 2:
                browser.press("What next?")
            else:
                browser.run("god sheet")
            after = browser.messages.last.get_attribute("data-message-id")
            assert after != before, f"action {number + 1} got no answer"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    started = time.perf_counter()
    play(count)
    print(f"{count} of {count} actions were answered, in {time.perf_counter() - started:.0f} s.")
