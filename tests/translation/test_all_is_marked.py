"""Everything that a member reads comes through the catalogue. `scripts/find_unmarked.py` lists what does not."""

from scripts.translation.markers import faults_in, sources
from tests.support.tour import unmarked_in_a_season


def test_every_marker_is_written_rightly():
    assert [str(fault) for source in sources() for fault in faults_in(source)] == []


async def test_a_season_in_another_language_shows_no_english():
    # A miracle's line is written with placeholders, so its help shows them as they are typed.
    leaks = [
        leak
        for leak in await unmarked_in_a_season()
        if not ("{place}" in leak.line and leak.where in ("/gm setup", "/chronicle miracle"))
    ]
    found = [f"{' '.join(leak.words)} (in {leak.where}: {leak.line[:80]})" for leak in leaks]
    assert not found, "\n".join(found)
