"""What an import will do, for the GM who must confirm it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rapidfuzz import fuzz, process

from bot.present.cards import Section, sections
from bot.present.text import bold, key_name, name, plain, sentence
from rules.core.stats import stat
from rules.gm.importing import MapImport
from rules.names import fold
from rules.refusal import counted
from rules.ruleset.section import STATS
from rules.view import View
from rules.world import Region

_MOST_LINES = 20
_MOST_COMPARED = 200
_ALIKE = 85


def import_notes(map_import: MapImport) -> list[Section]:
    return sections(("Notes", map(sentence, map_import.notes)))


def import_details(before: View, after: View) -> list[Section]:
    return sections(
        ("What changes", _first(_changes(before, after))),
        ("Check these", _first([*_lookalikes(before, after), *_swollen(before, after)])),
    )


def _first(rows: Iterable[str]) -> list[str]:
    rows = list(rows)
    more = len(rows) - _MOST_LINES
    return [*rows[:_MOST_LINES], f"And {more:,} more."] if more > 0 else rows


def _changes(before: View, after: View) -> Iterator[str]:
    for region in before.regions:
        if region.id in after.regions:
            old, new = _facts(before, region), _facts(after, after.regions[region.id])
            edits = [
                f"{label} {old.get(label, 'none')} → {value}"
                for label, value in new.items()
                if old.get(label, "none") != value
            ]
            if edits:
                yield f"{bold(region)}: {', '.join(edits)}"


def _facts(view: View, region: Region) -> Mapping[str, object]:
    facts: dict[str, object] = {"Terrain": key_name(region.terrain)}
    if group := view.groups.get(region.id):
        patron = view.gods.get(group.patron) or view.pantheons.get(group.patron)
        ethos = view.ethoi.get(group.ethos)
        facts["Nation"] = name(view.nations[group.nation])
        facts["Patron"] = name(patron) if patron else "none"
        facts["Ethos"] = name(ethos) if ethos else "none"
        facts["Species"] = plain(group.species)
        facts["Traits"] = "/".join(map(key_name, group.traits)) or "none"
        facts |= {key_name(which): stat(view, group, which) for which in STATS}
    return facts


def _lookalikes(before: View, after: View) -> Iterator[str]:
    """A misspelt name makes a new thing, and nothing else would show it."""
    for table in ("regions", "nations", "gods", "ethoi"):
        old, new = getattr(before, table), getattr(after, table)
        known = [thing.name for thing in new if thing.id in old]
        for thing in islice((thing for thing in new if thing.id not in old), _MOST_COMPARED):
            like = process.extractOne(
                thing.name, known, scorer=fuzz.ratio, processor=fold, score_cutoff=_ALIKE
            )
            if like:
                yield f"{bold(thing)} is new, and looks like {plain(like[0])}."
            if table != "regions":
                known.append(thing.name)


def _swollen(before: View, after: View) -> Iterator[str]:
    old = {group.id: group.swell for group in before.groups}
    if count := sum(group.swell > old.get(group.id, 0) for group in after.groups):
        most = after.rules.groups.max_rank
        yield (
            f"Population is over {most} in {counted(count, 'region')}. "
            "The excess counts as Swell, which lapses unless its god pays again."
        )
