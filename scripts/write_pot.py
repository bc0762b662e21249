"""Write the template from which a translation starts: `python scripts/write_pot.py divineweek.pot`."""

import asyncio
import sys
from pathlib import Path

from babel.messages.pofile import write_po

from scripts.translation.messages import all_messages

if __name__ == "__main__":
    (target,) = sys.argv[1:] or ["divineweek.pot"]
    catalogue = asyncio.run(all_messages())
    with Path(target).open("wb") as file:
        write_po(file, catalogue, width=100, sort_by_file=True)
    print(f"{target} has {len(catalogue):,} messages.")
