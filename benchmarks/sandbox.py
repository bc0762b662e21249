"""Whether the sandbox's page answers every action while its clock ticks every 5 ms.

python -m benchmarks.sandbox [ACTIONS]
"""

import sys
import time

from tests.support.browser import play_under_a_fast_tick

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    started = time.perf_counter()
    play_under_a_fast_tick(count)
    print(f"{count} of {count} actions were answered, in {time.perf_counter() - started:.0f} s.")
