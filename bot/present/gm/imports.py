"""What an import will do, for the GM who must confirm it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rapidfuzz import fuzz, process

from bot.cards import Section, sections
from bot.cards.text import bold, key_name, name, names, plain, sentence
from rules.base.names import fold
from rules.base.refusal import counted
from rules.core.stats import military, stat
from rules.gm.importing import MapImport
from rules.ruleset.section import STATS
from rules.view import View
from rules.world import Named, Nation, Region

Facts = Mapping[str, object]

_MOST_LINES = 20
_MOST_COMPARED = 200
_ALIKE = 85


def import_notes(map_import: MapImport) -> list[Section]:
    return sections(("Notes", map(sentence, map_import.notes)))


def import_details(before: View, after: View) -> list[Section]:
    """Every change, the gravest first. A wholly new map is the file itself, so it is summed up."""
    checks = [
        *_losses(before, after),
        *_first(_lookalikes(before, after)),
        *_swollen(before, after),
    ]
    if not any(region.id in after.regions for region in before.regions):
        return sections(
            ("Check these", checks),
            ("Removed", _removed(before, after)),
            ("Nations", _first(_nations(before, after))),
        )
    return sections(
        ("Check these", checks),
        ("Nations", _nations(before, after)),
        ("Regions", _regions(before, after)),
        ("Borders", _borders(before, after)),
    )


def _first(rows: Iterable[str]) -> list[str]:
    rows = list(rows)
    more = len(rows) - _MOST_LINES
    return [*rows[:_MOST_LINES], f"And {more:,} more."] if more > 0 else rows


def _removed(before: View, after: View) -> Iterator[str]:
    for table in ("regions", "nations", "ethoi", "leaders", "ruins", "conditions"):
        if gone := [row for row in getattr(before, table) if row.id not in getattr(after, table)]:
            more = f" ({len(gone):,} in all)" if len(gone) > _MOST_LINES else ""
            yield f"**{key_name(table)}**: {names(gone[:_MOST_LINES])}{more}"


def _losses(before: View, after: View) -> Iterator[str]:
    for old in before.nations:
        nation = after.nations.get(old.id)
        if nation and old.capital and not nation.capital:
            yield f"{bold(nation)} loses all its land."
            heirs = [after.groups.get(group.id) for group in before.groups_of(old)]
            if any(heir and heir.nation not in before.nations for heir in heirs):
                yield "↳ If it only has a new name, rename it first with `/gm-edit nation`."
    for god in after.gods:
        was = before.gods.get(god.id)
        if was and before.followers_of(was) and not after.followers_of(god):
            yield f"{bold(god)} loses every follower."


def _name_now(after: View, thing: Named | None) -> str:
    """Under its new name, so that a renaming is told once and not for every region."""
    return name(after.table(type(thing)).get(thing.id) or thing) if thing else "none"


def _edits(old: Facts, new: Facts) -> str:
    edits = {
        label: f"{old[label]} → {value}" if old else value
        for label, value in new.items()
        if old.get(label, "none") != value
    }
    if edits.get("Offense") == edits.get("Military"):
        edits.pop("Offense", None)
    return ", ".join(f"{label} {edit}" for label, edit in edits.items())


def _nations(before: View, after: View) -> Iterator[str]:
    def facts(view: View, nation: Nation) -> Facts:
        return {
            "Capital": _name_now(after, view.regions.get(nation.capital)),
            "Ruler": _name_now(after, view.gods.get(nation.ruler)),
        }

    for nation in after.nations:
        old = before.nations.get(nation.id)
        if edits := _edits(facts(before, old) if old else {}, facts(after, nation)):
            yield f"{bold(nation)}: {edits}"


def _regions(before: View, after: View) -> Iterator[str]:
    """Regions that change alike share a line."""
    alike: dict[str, list[Region]] = {}
    for region in after.regions:
        if told := _region_change(before, after, region):
            alike.setdefault(told, []).append(region)
    for told, regions in alike.items():
        yield f"{', '.join(map(bold, regions))}: {told}"


def _region_change(before: View, after: View, region: Region) -> str:
    was, terrain = before.regions.get(region.id), key_name(region.terrain)
    old, new = _people(before, after, region.id), _people(after, after, region.id)
    told = []
    if not was:
        told.append(f"new {terrain}")
    elif was.terrain != region.terrain:
        told.append(f"Terrain {key_name(was.terrain)} → {terrain}")
    if old and not new:
        told.append(f"emptied. {old['Nation']} loses it, with Population {old['Population']}")
    elif new and not old:
        told.append(f"peopled. {_edits(old, new)}")
    else:
        told.append(_edits(old, new))
    return ", ".join(filter(None, told))


def _people(view: View, after: View, region: int) -> Facts:
    if not (group := view.groups.get(region)):
        return {}
    return {
        "Nation": _name_now(after, view.nations[group.nation]),
        "People": plain(group.people),
        "Species": plain(group.species),
        "Traits": "/".join(map(key_name, group.traits)) or "none",
        "Patron": _name_now(after, view.patron(group.patron)),
        "Ethos": _name_now(after, view.ethoi.get(group.ethos)),
        "Military": military(view, group),
        **{key_name(which): stat(view, group, which) for which in STATS},
    }


def _borders(before: View, after: View) -> Iterator[str]:
    found: dict[str, list[str]] = {}
    for old, new in after.borders.changes_since(before.borders):
        if old and new:
            border, heading = new, f"Now by {new.kind}"
        elif new:
            border, heading = new, "New by sea" if new.sea else "New"
        elif old:
            border, heading = old, "Removed"
        ends = (name(after.regions[end]) for end in (border.low, border.high))
        found.setdefault(heading, []).append(" – ".join(ends))
    for heading, pairs in found.items():
        yield f"**{heading}**: {', '.join(pairs)}"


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
