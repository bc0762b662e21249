"""List what is not yet marked for translation, in the given files and folders, or everywhere.

markers   calls of `tr`, `phrase`, `Refusal` and the like that are written wrongly
literals  strings that look like English and have no marker, which is only a guess
season    words that a season in a made-up language still shows in English
"""

import argparse
import asyncio
from collections.abc import Iterable

from scripts.translation.english import english_in
from scripts.translation.markers import Finding, faults_in, sources
from scripts.translation.messages import in_commands
from tests.support.pseudo import NOWHERE, traced
from tests.support.tour import unmarked_in_a_season


def _markers() -> Iterable[Finding]:
    return (fault for source in sources() for fault in faults_in(source))


def _literals() -> Iterable[Finding]:
    known = {each.phrase.template for each in asyncio.run(in_commands())}
    return (found for source in sources() for found in english_in(source, known))


def _season() -> Iterable[Finding]:
    literals = list(_literals())
    found: list[Finding] = traced(asyncio.run(unmarked_in_a_season()), literals)
    return found


_CHECKS = {"markers": _markers, "literals": _literals, "season": _season}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", choices=_CHECKS)
    parser.add_argument("paths", nargs="*", default=[""])
    asked = parser.parse_args()
    wanted = (*asked.paths, NOWHERE)
    findings = sorted({each for each in _CHECKS[asked.check]() if each.file.startswith(wanted)})
    for finding in findings:
        print(str(finding).replace("\n", "\\n"))
    print(f"{len(findings):,} found.")
    raise SystemExit(bool(findings))
